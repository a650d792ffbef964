#include "engine/io/formats/minecraft/nbt.h"

#include "engine/core/limits.h"

#include <zlib.h>

#include <array>
#include <memory>

namespace corbel {
namespace {

/// Hands each unpacked stretch to `take`.
void inflateAll(std::string_view bytes, const std::function<void(std::string_view)>& take) {
    constexpr int eitherHeader = 32;
    z_stream stream{.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data())),
                    .avail_in = static_cast<uInt>(bytes.size())};
    inflateInit2(&stream, MAX_WBITS + eitherHeader);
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
        if (stream.total_out > limits::unpackedBytes) {
            place.refuse(Text::tr("unpacked, the file is over the limit of {0} MiB", limits::unpackedBytes >> 20));
        }
        take({buffer.data(), buffer.size() - stream.avail_out});
    }
}

} // namespace

std::string unpacked(std::string_view bytes) {
    if (!bytes.starts_with("\x1f\x8b") && !bytes.starts_with("\x78")) {
        return std::string(bytes);
    }
    // A file that may be over the limit is measured before anything is kept of it.
    constexpr std::size_t bestRatio = 1032;
    if (bytes.size() * bestRatio > limits::unpackedBytes) {
        inflateAll(bytes, [](std::string_view) {});
    }
    std::string plain;
    inflateAll(bytes, [&](std::string_view stretch) { plain += stretch; });
    return plain;
}

NbtTag NbtTag::rootOf(std::string_view bytes) {
    ByteCursor cursor(bytes);
    if (!bytes.starts_with(static_cast<char>(Type::Compound))) {
        cursor.refuse(Text::tr("this is no file of Minecraft's Java Edition: it does not start with an NBT compound"));
    }
    cursor.take(1);
    cursor.take(cursor.big(2));
    const NbtTag root(Type::Compound, "", cursor);
    skip(Type::Compound, cursor, 0);
    return root;
}

NbtTag::Type NbtTag::readType(ByteCursor& cursor) {
    const ByteCursor place = cursor;
    const auto type = static_cast<Type>(cursor.big(1));
    if (type > Type::Longs) {
        place.refuse(Text::tr("{0} is no type of NBT tag", static_cast<int>(type)));
    }
    return type;
}

/// Of a number, or of an array's item.
std::size_t NbtTag::widthOf(Type type) {
    constexpr std::array<std::size_t, 13> widths{0, 1, 2, 4, 8, 4, 8, 1, 1, 0, 0, 4, 8};
    return widths[static_cast<std::size_t>(type)];
}

void NbtTag::skip(Type type, ByteCursor& cursor, int depth) {
    if (depth > limits::nesting) {
        cursor.refuse(Text::tr("nested deeper than the limit of {0}", limits::nesting));
    }
    if (type == Type::Compound) {
        for (Type member = readType(cursor); member != Type::End; member = readType(cursor)) {
            cursor.take(cursor.big(2));
            skip(member, cursor, depth + 1);
        }
    } else if (type == Type::List) {
        const Type item = readType(cursor);
        for (std::uint64_t left = cursor.big(4); left > 0 && item != Type::End; --left) {
            skip(item, cursor, depth + 1);
        }
    } else if (type <= Type::Double) {
        cursor.take(widthOf(type));
    } else {
        cursor.take(widthOf(type) * cursor.big(type == Type::String ? 2 : 4));
    }
}

void NbtTag::refuse(const std::string& cause) const {
    payload_.refuse(name_.empty() ? cause : fmt::format("{}: {}", quote(name_), cause));
}

void NbtTag::require(bool isOfType) const {
    if (!isOfType) {
        refuse(Text::tr("this tag is of the wrong type"));
    }
}

std::int64_t NbtTag::number() const {
    require(type_ >= Type::Byte && type_ <= Type::Long);
    const std::size_t unused = 64 - 8 * widthOf(type_);
    return static_cast<std::int64_t>(ByteCursor(payload_).big(widthOf(type_)) << unused) >> unused;
}

std::string_view NbtTag::text() const {
    require(type_ == Type::String);
    ByteCursor cursor = payload_;
    return cursor.take(cursor.big(2));
}

std::string_view NbtTag::array(std::size_t width) const {
    require((type_ == Type::Bytes || type_ >= Type::Ints) && widthOf(type_) == width);
    ByteCursor cursor = payload_;
    return cursor.take(width * cursor.big(4));
}

void NbtTag::forEachItem(const std::function<void(const NbtTag&)>& visit) const {
    require(type_ == Type::List || type_ == Type::Ints);
    ByteCursor cursor = payload_;
    const Type item = type_ == Type::List ? readType(cursor) : Type::Int;
    for (std::uint64_t left = cursor.big(4); left > 0 && item != Type::End; --left) {
        visit({item, name_, cursor});
        skip(item, cursor, 0);
    }
}

void NbtTag::forEachMember(const std::function<void(std::string_view, const NbtTag&)>& visit) const {
    require(isCompound());
    ByteCursor cursor = payload_;
    for (Type member = readType(cursor); member != Type::End; member = readType(cursor)) {
        const std::string_view name = cursor.take(cursor.big(2));
        visit(name, {member, name, cursor});
        skip(member, cursor, 0);
    }
}

std::optional<NbtTag> NbtTag::find(std::string_view name) const {
    std::optional<NbtTag> found;
    forEachMember([&](std::string_view key, const NbtTag& member) {
        if (key == name) {
            found = member;
        }
    });
    return found;
}

NbtTag NbtTag::operator[](std::string_view name) const {
    const std::optional<NbtTag> member = find(name);
    if (!member) {
        refuse(Text::tr("the tag {0} is missing", quote(name)));
    }
    return *member;
}

} // namespace corbel
