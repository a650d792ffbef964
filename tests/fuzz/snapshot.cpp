#include "engine/core/hash.h"
#include "engine/io/native/level_reader.h"
#include "engine/runtime/embedding/embedded_run.h"

#include <iostream>

namespace corbel {
namespace {

/// Mends the checksum, which would else stop every changed snapshot at once.
std::string withChecksum(std::string bytes) {
    constexpr std::size_t checked = 17;
    const std::uint64_t sum = Hasher().add(std::string_view(bytes).substr(std::min(checked, bytes.size()))).value();
    for (std::size_t index = 0; index < sizeof(sum) && bytes.size() >= checked; ++index) {
        bytes[checked - sizeof(sum) + index] = static_cast<char>(sum >> (8 * index));
    }
    return bytes;
}

} // namespace
} // namespace corbel

/// What is restored must be written in a form that restores to the same hash.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace corbel;
    static EmbeddedRun game(loadLevel(CORBEL_LEVEL).value().level, {}, 0);
    // A hash visits every id, which would slow the search.
    constexpr PieceId mostPieces = 100'000;
    if (game.restore(withChecksum({reinterpret_cast<const char*>(data), size})) &&
        game.state().pieces.nextId() < mostPieces) {
        const std::string hash = game.state().hash();
        if (!game.restore(game.snapshot()) || game.state().hash() != hash) {
            std::cerr << "what was written does not read back the same\n";
            std::abort();
        }
    }
    return 0;
}
