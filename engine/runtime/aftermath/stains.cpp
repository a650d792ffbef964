#include "engine/runtime/aftermath/stains.h"

namespace corbel {
namespace {

constexpr Int3 onMap{1, 0, 1};

std::size_t indexOnTile(const Cell& cell) {
    return (cell.z & (Stains::tileSide - 1)) * Stains::tileSide + (cell.x & (Stains::tileSide - 1));
}

/// Covers this share of what is still bare. Returns how much it has added.
double coverMore(std::uint8_t& cover, double share) {
    const double added = (255 - cover) * std::min(share, 1.0);
    cover = static_cast<std::uint8_t>(floorToInt(cover + added + 0.5));
    return added;
}

} // namespace

const Stains::Tile* Stains::find(const Cell& cell) const {
    const auto found = tiles_->find((cell >> tileShift) * onMap);
    return found != tiles_->end() ? &*found->second : nullptr;
}

Stain Stains::at(const Vec3& point) const {
    const Tile* tile = find(cellAt(point));
    return tile != nullptr ? tile->stains[indexOnTile(cellAt(point))] : Stain();
}

double Stains::pileAt(const Vec3& point) const {
    const Tile* tile = find(cellAt(point));
    return tile != nullptr ? tile->piles[indexOnTile(cellAt(point))] / 1000.0 : 0;
}

Stains::Tile& Stains::edit(const Int3& key) {
    Tiles& tiles = tiles_.edit();
    if (tiles.size() == maxTiles && !tiles.contains(key)) {
        tiles.erase(std::ranges::min_element(tiles, {}, [](const auto& entry) { return entry.second->marked; }));
    }
    Tile& tile = tiles[key].edit();
    tile.marked = ++marks_;
    return tile;
}

template <class Mark>
void Stains::stamp(const Vec3& at, double radius, const Mark& mark) {
    const Vec3 centre(at.x, cellSize / 2, at.z);
    const IntBox cells = cellsReachedBy(Box::around(centre, {radius, 0, radius}));
    cells.coarser(tileShift).forEach([&](const Int3& key) {
        Tile& tile = edit(key);
        cells.clipped({key * tileSide, (key + 1) * tileSide}).forEach([&](const Cell& cell) {
            const double share = 1 - lengthSquared(toMetres(cell) + cellSize / 2 - centre) / (radius * radius);
            if (share > 0) {
                mark(tile.stains[indexOnTile(cell)], share);
            }
        });
    });
}

void Stains::settle(const Vec3& at, double radius, double amount, double clay) {
    stamp(at, radius, [&](Stain& stain, double share) {
        // What lies on top is what shows, even on a film that is thick already.
        const double weight = amount * share * share;
        const double part = weight / (weight + stain.film / 510.0);
        stain.clay = static_cast<std::uint8_t>(floorToInt(glm::mix<double>(stain.clay, 255 * clay, part) + 0.5));
        coverMore(stain.film, weight);
    });
}

void Stains::scar(const Vec3& at, double radius, double amount) {
    stamp(at, radius, [&](Stain& stain, double share) { coverMore(stain.scar, amount * share); });
}

void Stains::scorch(const Vec3& at, double radius, double amount) {
    stamp(at, radius, [&](Stain& stain, double share) {
        coverMore(stain.soot, amount * share * share);
        coverMore(stain.scar, amount * share * 0.7);
    });
}

void Stains::pile(const Vec3& at, double volume) {
    // Bits lie across the borders of cells, and into each other.
    constexpr double area = 1.5 * cellSize * cellSize;
    std::uint16_t& depth = edit((cellAt(at) >> tileShift) * onMap).piles[indexOnTile(cellAt(at))];
    depth = static_cast<std::uint16_t>(std::clamp(std::round(depth + 1000 * volume / area), 0.0, 60'000.0));
}

std::size_t Stains::bytesBeyond(const Stains& earlier) const {
    constexpr std::size_t mapNode = 80;
    std::size_t bytes = 0;
    for (const auto& [key, tile] : *tiles_) {
        const auto known = earlier.tiles_->find(key);
        bytes += mapNode + (known != earlier.tiles_->end() && known->second.sameAs(tile) ? 0 : sizeof(Tile));
    }
    return tiles_.sameAs(earlier.tiles_) ? 0 : bytes;
}

} // namespace corbel
