#pragma once

#include "engine/blocks/block.h"
#include "engine/core/shared.h"

#include <map>

namespace corbel {

/// The marks on half a metre of the map, each from 0 to 255.
struct Stain {
    std::uint8_t film = 0; ///< of settled dust
    std::uint8_t clay = 0; ///< how much of the film is the red of brick and soil, and not grey
    std::uint8_t scar = 0; ///< the turf is torn, and plants lie flat
    std::uint8_t soot = 0;

    bool operator==(const Stain&) const = default;
};

/// What a collapse leaves on the ground, as a map of tiles that copies share.
class Stains {
public:
    static constexpr int tileShift = 5;
    static constexpr int tileSide = 1 << tileShift;
    /// Past this, the tile that was marked longest ago is clean again.
    static constexpr std::size_t maxTiles = 1024;

    /// Row by row along z.
    struct Tile {
        std::array<Stain, std::size_t{tileSide} * tileSide> stains{};
        std::array<std::uint16_t, std::size_t{tileSide} * tileSide> piles{}; ///< the depth of debris, in millimetres
        std::uint64_t marked = 0;
    };
    /// By their places, whose y is 0.
    using Tiles = std::map<Int3, Shared<Tile>, GridOrder>;

    [[nodiscard]] const Shared<Tiles>& tiles() const { return tiles_; }
    [[nodiscard]] Stain at(const Vec3& point) const;
    /// In metres.
    [[nodiscard]] double pileAt(const Vec3& point) const;

    /// Each adds an amount from 0 to 1 that fades toward the rim. What is there already covers less and less.
    void settle(const Vec3& at, double radius, double amount, double clay);
    void scar(const Vec3& at, double radius, double amount);
    void scorch(const Vec3& at, double radius, double amount);
    /// Cubic metres, or less than none to take them away.
    void pile(const Vec3& at, double volume);

    [[nodiscard]] std::size_t bytesBeyond(const Stains& earlier) const;

private:
    [[nodiscard]] const Tile* find(const Cell& cell) const;
    Tile& edit(const Int3& key);
    /// Calls `mark(stain, share)` in a disc.
    template <class Mark>
    void stamp(const Vec3& at, double radius, const Mark& mark);

    Shared<Tiles> tiles_;
    std::uint64_t marks_ = 0;
};

} // namespace corbel
