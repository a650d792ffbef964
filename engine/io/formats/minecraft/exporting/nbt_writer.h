#pragma once

#include <cstdint>
#include <string>

namespace corbel {

/// Writes Java Edition's Named Binary Tags, in the order of the file.
class NbtWriter {
public:
    enum class Type : std::uint8_t {
        Short = 2,
        Int = 3,
        Long = 4,
        Bytes = 7,
        String = 8,
        List = 9,
        Compound = 10,
        Ints = 11,
        Longs = 12
    };

    /// Starts the compound that the file is.
    explicit NbtWriter(std::string_view name) { open(name); }

    /// Starts a member of a compound. Its payload comes next.
    NbtWriter& member(Type type, std::string_view name);
    NbtWriter& open(std::string_view name) { return member(Type::Compound, name); }
    /// Ends a compound, which in a list has no start.
    NbtWriter& close() { return raw(0, 1); }
    NbtWriter& number(Type type, std::string_view name, std::int64_t value);
    NbtWriter& whole(std::string_view name, std::int64_t value) { return number(Type::Int, name, value); }
    NbtWriter& text(std::string_view name, std::string_view value);
    /// The payloads of its items come next.
    NbtWriter& list(std::string_view name, Type items, std::size_t count);
    NbtWriter& raw(std::uint64_t value, int bytes);

    /// Ends the file, and compresses it.
    std::string gzipped();

private:
    void addText(std::string_view value);

    std::string bytes_;
};

} // namespace corbel
