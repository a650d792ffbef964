#pragma once

#include "engine/io/formats/importing/byte_cursor.h"

#include <functional>
#include <optional>

namespace corbel {

/// Java Edition writes its numbers big-endian, and Bedrock Edition little-endian.
struct NbtCursor : ByteCursor {
    std::endian order = std::endian::big;

    std::uint64_t number(std::size_t width) { return numberIn(take(width), order); }
};

/// A value of Minecraft's Named Binary Tag format. It is only a place in the file's bytes, which must outlive it, so
/// no file makes the reader allocate. Whatever is wrong throws a ReadError that names the byte.
class NbtTag {
public:
    /// The compound that a file is. Its whole structure is checked.
    static NbtTag rootOf(std::string_view bytes);

    [[noreturn]] void refuse(const std::string& cause) const;

    /// Of any whole type.
    [[nodiscard]] std::int64_t number() const;
    [[nodiscard]] std::string_view text() const;
    /// The bytes of an array whose items are `width` bytes each.
    [[nodiscard]] std::string_view array(std::size_t width) const;
    [[nodiscard]] bool isCompound() const { return type_ == Type::Compound; }

    [[nodiscard]] bool isText() const { return type_ == Type::String; }
    void forEachItem(const std::function<void(const NbtTag&)>& visit) const;
    void forEachMember(const std::function<void(std::string_view, const NbtTag&)>& visit) const;
    [[nodiscard]] std::optional<NbtTag> find(std::string_view name) const;
    /// Refuses a compound that lacks it.
    NbtTag operator[](std::string_view name) const;

private:
    enum class Type : std::uint8_t {
        End,
        Byte,
        Short,
        Int,
        Long,
        Float,
        Double,
        Bytes,
        String,
        List,
        Compound,
        Ints,
        Longs
    };

    NbtTag(Type type, std::string_view name, const NbtCursor& payload) : type_(type), name_(name), payload_(payload) {}
    static Type readType(NbtCursor& cursor);
    static std::size_t widthOf(Type type);
    static void skip(Type type, NbtCursor& cursor, int depth);
    void require(bool isOfType) const;

    Type type_;
    std::string_view name_;
    NbtCursor payload_;
};

/// Java writes a character past U+FFFF as two of three bytes each. This makes UTF-8 of those.
std::string fromJavaText(std::string_view text);

} // namespace corbel
