#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <vector>

/// What passes between Corbel and its helper programs. Both are of one build, so plain structs go as they are.
namespace corbel::helper {

constexpr int requestDescriptor = 0;
constexpr int replyDescriptor = 3;

/// A helper's exit status. After `Refused` the reply is the library's own message.
enum class Verdict : std::uint8_t { Done, Refused, OutOfMemory, TooManyTriangles };

/// What a helper may take for a request of so many bytes.
constexpr std::size_t memoryFor(std::size_t bytes) {
    return std::min((std::size_t{768} << 20) + 64 * bytes, std::size_t{3} << 30);
}
constexpr std::size_t secondsFor(std::size_t bytes) {
    return 10 + (bytes >> 20);
}

struct Writer {
    std::string bytes;

    template <class Item>
    Writer& put(const Item& item) {
        static_assert(std::is_trivially_copyable_v<Item>);
        bytes.append(reinterpret_cast<const char*>(&item), sizeof(item));
        return *this;
    }

    template <class Items>
    Writer& putList(const Items& items) {
        const std::span raw = std::as_bytes(std::span(items));
        put(raw.size()).bytes.append(reinterpret_cast<const char*>(raw.data()), raw.size());
        return *this;
    }
};

/// Past the end it reads zeros and empty lists.
struct Reader {
    std::string_view rest;

    template <class Item>
    Item take() {
        Item item{};
        rest.remove_prefix(rest.copy(reinterpret_cast<char*>(&item), sizeof(item)));
        return item;
    }

    std::string_view takeText() {
        const auto size = take<std::size_t>();
        const std::string_view text = rest.substr(0, size);
        rest.remove_prefix(text.size());
        return text;
    }

    template <class Item>
    std::vector<Item> takeList() {
        const std::string_view raw = takeText();
        std::vector<Item> items(raw.size() / sizeof(Item));
        raw.copy(reinterpret_cast<char*>(items.data()), items.size() * sizeof(Item));
        return items;
    }
};

/// A scene is its Axes; a count of materials, each with its name, Look, texture's name and embedded texture; and then
/// meshes, each with its material's number, its Corners, the sizes of its faces, and their indices.
enum class Axes : std::uint8_t { Unstated, MetresYUp, MetresZUp };

struct Look {
    std::array<float, 3> color{1, 1, 1};
    float opacity = 1;
    float glow = 0;
    std::array<float, 5> placement{0, 0, 1, 1, 0}; ///< of the texture: offset, scale, and turn about its middle
    std::array<std::uint8_t, 2> wraps{};           ///< repeat, clamp or mirror
    bool isCutOut = false;
    bool isDefault = false; ///< the file gives none
};

struct Corner {
    std::array<double, 3> position;
    std::array<float, 2> onImage;
    std::array<float, 4> color;
};

/// A request about a map is its three GeoTIFF tags of keys, numbers and text, and then three Points on the map: its
/// middle, and the samples beside that in its row and in its column.
using Point = std::array<double, 2>;

struct MapUnits {
    double across = 1;              ///< in metres, or for a map in angles in degrees
    double up = 0;                  ///< in metres, and negative for depths; 0 if it is not stated
    std::array<Point, 3> degrees{}; ///< the longitude and latitude of each point
    bool isProjected = false;       ///< whether those are known
};

} // namespace corbel::helper
