#include "engine/io/formats/minecraft/nbt.h"

#include "engine/core/limits.h"

#include <array>
#include <boost/locale/utf.hpp>
#include <memory>

namespace corbel {
NbtTag NbtTag::rootOf(std::string_view bytes) {
    // Bedrock's root has no name, and the length of its first member's name has its low byte first.
    const bool isBedrock = bytes.size() > 5 && bytes[1] == 0 && bytes[2] == 0 && bytes[4] != 0 && bytes[5] == 0;
    NbtCursor cursor{ByteCursor(bytes), isBedrock ? std::endian::little : std::endian::big};
    if (!bytes.starts_with(static_cast<char>(Type::Compound))) {
        cursor.refuse(Text::tr("this is no Minecraft file: it does not start with an NBT compound"));
    }
    cursor.take(1);
    cursor.take(cursor.number(2));
    const NbtTag root(Type::Compound, "", cursor);
    skip(Type::Compound, cursor, 0);
    return root;
}

NbtTag::Type NbtTag::readType(NbtCursor& cursor) {
    const NbtCursor place = cursor;
    const auto type = static_cast<Type>(cursor.number(1));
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

void NbtTag::skip(Type type, NbtCursor& cursor, int depth) {
    if (depth > limits::nesting) {
        cursor.refuse(Text::tr("nested deeper than the limit of {0}", limits::nesting));
    }
    if (type == Type::Compound) {
        for (Type member = readType(cursor); member != Type::End; member = readType(cursor)) {
            cursor.take(cursor.number(2));
            skip(member, cursor, depth + 1);
        }
    } else if (type == Type::List) {
        const Type item = readType(cursor);
        for (std::uint64_t left = cursor.number(4); left > 0 && item != Type::End; --left) {
            skip(item, cursor, depth + 1);
        }
    } else if (type <= Type::Double) {
        cursor.take(widthOf(type));
    } else {
        cursor.take(widthOf(type) * cursor.number(type == Type::String ? 2 : 4));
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
    return static_cast<std::int64_t>(NbtCursor(payload_).number(widthOf(type_)) << unused) >> unused;
}

std::string_view NbtTag::text() const {
    require(type_ == Type::String);
    NbtCursor cursor = payload_;
    return cursor.take(cursor.number(2));
}

std::string_view NbtTag::array(std::size_t width) const {
    require((type_ == Type::Bytes || type_ >= Type::Ints) && widthOf(type_) == width);
    NbtCursor cursor = payload_;
    return cursor.take(width * cursor.number(4));
}

void NbtTag::forEachItem(const std::function<void(const NbtTag&)>& visit) const {
    require(type_ == Type::List || type_ == Type::Ints);
    NbtCursor cursor = payload_;
    const Type item = type_ == Type::List ? readType(cursor) : Type::Int;
    for (std::uint64_t left = cursor.number(4); left > 0 && item != Type::End; --left) {
        visit({item, name_, cursor});
        skip(item, cursor, 0);
    }
}

void NbtTag::forEachMember(const std::function<void(std::string_view, const NbtTag&)>& visit) const {
    require(isCompound());
    NbtCursor cursor = payload_;
    for (Type member = readType(cursor); member != Type::End; member = readType(cursor)) {
        const std::string_view name = cursor.take(cursor.number(2));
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

std::string fromJavaText(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const auto byte = [&](std::size_t index) { return static_cast<unsigned char>(text[index]); };
        const bool isPair =
            text.size() >= 6 && byte(0) == 0xed && byte(1) >> 4 == 0xa && byte(3) == 0xed && byte(4) >> 4 == 0xb;
        if (isPair) {
            const int point =
                0x10000 + ((byte(1) & 15) << 16 | (byte(2) & 63) << 10 | (byte(4) & 15) << 6 | (byte(5) & 63));
            boost::locale::utf::utf_traits<char>::encode(point, std::back_inserter(plain));
        } else {
            plain += text[0];
        }
        text.remove_prefix(isPair ? 6 : 1);
    }
    return plain;
}

} // namespace corbel
