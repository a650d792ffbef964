#include "engine/io/formats/minecraft/exporting/nbt_writer.h"

#include <zlib.h>

namespace corbel {

NbtWriter& NbtWriter::raw(std::uint64_t value, int bytes) {
    while (bytes-- > 0) {
        bytes_ += static_cast<char>(value >> 8 * bytes);
    }
    return *this;
}

void NbtWriter::addText(std::string_view value) {
    // Java's UTF-8 has no zero byte, and no letter of four bytes.
    std::string plain;
    for (std::size_t at = 0; at < value.size(); ++at) {
        const bool isLong = static_cast<unsigned char>(value[at]) >= 0xf0;
        plain += isLong || value[at] == 0 ? '?' : value[at];
        at += isLong ? 3 : 0;
    }
    raw(plain.size(), 2);
    bytes_ += plain;
}

NbtWriter& NbtWriter::member(Type type, std::string_view name) {
    raw(static_cast<std::uint8_t>(type), 1).addText(name);
    return *this;
}

NbtWriter& NbtWriter::number(Type type, std::string_view name, std::int64_t value) {
    return member(type, name).raw(value, 1 << (static_cast<int>(type) - 1));
}

NbtWriter& NbtWriter::text(std::string_view name, std::string_view value) {
    member(Type::String, name).addText(value);
    return *this;
}

NbtWriter& NbtWriter::list(std::string_view name, Type items, std::size_t count) {
    return member(Type::List, name).raw(static_cast<std::uint8_t>(items), 1).raw(count, 4);
}

std::string NbtWriter::gzipped() {
    constexpr int gzipHeader = 16;
    constexpr int usualMemory = 8;
    close();
    z_stream stream{.next_in = reinterpret_cast<Bytef*>(bytes_.data()), .avail_in = static_cast<uInt>(bytes_.size())};
    deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS + gzipHeader, usualMemory, Z_DEFAULT_STRATEGY);
    std::string packed(deflateBound(&stream, bytes_.size()), '\0');
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = packed.size();
    deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    deflateEnd(&stream);
    return packed;
}

} // namespace corbel
