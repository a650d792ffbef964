#pragma once

#include <map>
#include <string>

namespace corbel {

/// A Minecraft block and how it is set, such as oak_stairs[facing=north,half=top].
struct BlockState {
    std::string name; ///< with its namespace, unless that is the game's own
    std::map<std::string, std::string, std::less<>> properties;

    /// From text such as minecraft:oak_log[axis=x].
    static BlockState named(std::string_view text);
    /// As the game's files have it, with any namespace but its own.
    static std::string nameIn(std::string_view text);
    [[nodiscard]] std::string text() const;
    [[nodiscard]] std::string fullName() const { return name == bareName() ? "minecraft:" + name : name; }

    /// Empty if it is not given.
    [[nodiscard]] std::string_view operator[](std::string_view property) const {
        const auto found = properties.find(property);
        return found != properties.end() ? std::string_view(found->second) : "";
    }

    /// Without any namespace, since mods name their blocks by the game's families.
    [[nodiscard]] std::string bareName() const { return name.substr(name.find(':') + 1); }

    [[nodiscard]] bool isAir() const {
        return name == "air" || name == "cave_air" || name == "void_air" || name == "structure_void";
    }
    bool operator==(const BlockState&) const = default;
};

} // namespace corbel
