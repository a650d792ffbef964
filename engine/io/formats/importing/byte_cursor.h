#pragma once

#include "engine/io/base/read_error.h"

#include <bit>
#include <utility>

namespace corbel {

/// The whole number that up to eight bytes hold.
inline std::uint64_t numberIn(std::string_view bytes, std::endian order) {
    std::uint64_t value = 0;
    for (std::size_t index = 0; index < bytes.size(); ++index) {
        const char byte = bytes[order == std::endian::big ? index : bytes.size() - 1 - index];
        value = value << 8 | static_cast<unsigned char>(byte);
    }
    return value;
}

/// Reads one stretch of a file, and refuses to read past its end.
class ByteCursor {
public:
    explicit ByteCursor(std::string_view bytes, std::size_t offset = 0) : bytes_(bytes), offset_(offset) {}

    [[nodiscard]] bool atEnd() const { return bytes_.empty(); }
    [[noreturn]] void refuse(const std::string& cause) const { throw ReadError(Text::tr("byte {0}", offset_), cause); }

    std::string_view take(std::size_t count) {
        if (count > bytes_.size()) {
            refuse(Text::tr("the file is cut short or damaged: {0} bytes should follow, and {1} do", count,
                            bytes_.size()));
        }
        offset_ += count;
        return std::exchange(bytes_, bytes_.substr(count)).substr(0, count);
    }

    ByteCursor stretch(std::size_t count) {
        const std::size_t start = offset_;
        return ByteCursor(take(count), start);
    }

    std::uint64_t little(std::size_t width) { return numberIn(take(width), std::endian::little); }
    std::uint64_t big(std::size_t width) { return numberIn(take(width), std::endian::big); }

private:
    std::string_view bytes_;
    std::size_t offset_;
};

} // namespace corbel
