#include "engine/runtime/snapshot/archive.h"

#include "engine/core/text.h"
#include "engine/io/base/read_error.h"

namespace corbel {

void Archive::require(bool isSound) const {
    if (isReading_ && !isSound) {
        throw ReadError(Text::tr("byte {0}", offset_), Text::tr("the snapshot is damaged"));
    }
}

std::uint8_t Archive::byte(std::uint8_t value) {
    if (!isReading_) {
        written_.push_back(static_cast<char>(value));
        return value;
    }
    require(!isAtEnd());
    return source_[offset_++];
}

/// As a zigzag varint, which Protocol Buffers use too.
void Archive::number(std::int64_t& value) {
    std::uint64_t left = static_cast<std::uint64_t>(value) << 1 ^ static_cast<std::uint64_t>(value >> 63);
    std::uint64_t whole = 0;
    for (int shift = 0, goesOn = 1; goesOn != 0; shift += 7, left >>= 7) {
        require(shift < 64);
        const std::uint8_t part = byte((left & 0x7f) | (left > 0x7f ? 0x80 : 0));
        whole |= std::uint64_t{part & 0x7fU} << shift;
        goesOn = part & 0x80;
    }
    value = static_cast<std::int64_t>(whole >> 1 ^ -(whole & 1));
}

void Archive::bits(std::uint64_t& value, int bytes) {
    std::uint64_t whole = 0;
    for (int shift = 0; shift < 8 * bytes; shift += 8) {
        whole |= std::uint64_t{byte(static_cast<std::uint8_t>(value >> shift))} << shift;
    }
    value = whole;
}

std::size_t Archive::count(std::size_t size) {
    auto wide = static_cast<std::int64_t>(size);
    number(wide);
    require(wide >= 0 && std::cmp_less_equal(wide, source_.size() - offset_));
    return static_cast<std::size_t>(wide);
}

void Archive::text(std::string& value) {
    value.resize(count(value.size()));
    for (char& letter : value) {
        letter = static_cast<char>(byte(letter));
    }
}

} // namespace corbel
