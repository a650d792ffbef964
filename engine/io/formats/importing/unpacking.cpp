#include "engine/io/formats/importing/unpacking.h"

#include "engine/core/limits.h"
#include "engine/io/formats/importing/byte_cursor.h"

#include <zlib.h>

#include <functional>
#include <memory>

namespace corbel {
namespace {

/// Hands each unpacked stretch to `take`.
void inflateAll(std::string_view bytes, int window, const std::function<void(std::string_view)>& take) {
    z_stream stream{.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data())),
                    .avail_in = static_cast<uInt>(bytes.size())};
    inflateInit2(&stream, window);
    const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, inflateEnd);
    std::array<char, 1 << 16> buffer{};
    for (int status = Z_OK; status != Z_STREAM_END;) {
        stream.next_out = reinterpret_cast<Bytef*>(buffer.data());
        stream.avail_out = buffer.size();
        status = inflate(&stream, Z_NO_FLUSH);
        const ByteCursor place("", stream.total_in);
        if (status != Z_OK && status != Z_STREAM_END) {
            place.refuse(status == Z_BUF_ERROR ? Text::tr("the compressed data is cut short")
                                               : Text::tr("the compressed data is damaged"));
        }
        limitUnpacked(static_cast<double>(stream.total_out));
        take({buffer.data(), buffer.size() - stream.avail_out});
    }
}

} // namespace

void limitUnpacked(double bytes) {
    if (bytes > limits::unpackedBytes) {
        throw ReadError("", Text::tr("unpacked, the file is over the limit of {0} MiB", limits::unpackedBytes >> 20));
    }
}

std::string unpacked(std::string_view bytes) {
    constexpr int eitherHeader = 32;
    int window = MAX_WBITS + eitherHeader;
    if (bytes.starts_with("PK\3\4")) {
        ByteCursor header(bytes);
        header.take(8);
        const bool isStored = header.little(2) == 0;
        header.take(8);
        const std::size_t size = header.little(4);
        header.take(4);
        const std::size_t nameLength = header.little(2);
        const std::size_t start = 30 + header.take(nameLength + header.little(2)).size();
        if (isStored) {
            return std::string(header.take(size));
        }
        bytes.remove_prefix(start);
        window = -MAX_WBITS;
    } else if (!bytes.starts_with("\x1f\x8b") && !bytes.starts_with("\x78")) {
        return std::string(bytes);
    }
    // A file that may be over the limit is measured before anything is kept of it.
    constexpr std::size_t bestRatio = 1032;
    if (bytes.size() * bestRatio > limits::unpackedBytes) {
        inflateAll(bytes, window, [](std::string_view) {});
    }
    std::string plain;
    inflateAll(bytes, window, [&](std::string_view stretch) { plain += stretch; });
    return plain;
}

} // namespace corbel
