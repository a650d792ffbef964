#include "engine/io/formats/minecraft/exporting/settling.h"

#include "engine/terrain/ground_field.h"

#include <ranges>
#include <utility>

namespace corbel {
namespace {

using CellLump = std::vector<std::pair<Int3, GameCell>>;

/// Takes out all that is joined by faces to the lowest of these cells.
CellLump takeLump(GameCells& cells) {
    CellLump lump{*cells.begin()};
    cells.erase(cells.begin());
    for (std::size_t next = 0; next < lump.size(); ++next) {
        for (const Face face : allFaces) {
            if (const auto taken = cells.extract(lump[next].first + face.step())) {
                lump.emplace_back(taken.key(), taken.mapped());
            }
        }
    }
    return lump;
}

} // namespace

GameCells settled(GameCells standing, GameCells rubble, bool dropsFloating, const Lattice& lattice,
                  const Terrain& terrain, Progress& progress) {
    GroundField ground(terrain);
    const auto isGround = [&](const Int3& cell) {
        return ground.distanceAt(lattice.cornerOf(cell) + lattice.unit / 2).distance < 0;
    };
    const Int3 up = axisStep(1);
    const auto loosen = [&](Int3 place, const GameCell& cell) {
        while (standing.contains(place) || isGround(place) || !rubble.try_emplace(place, cell).second) {
            place += up;
        }
    };
    std::vector<CellLump> floating;
    for (GameCells rest = dropsFloating ? std::exchange(standing, {}) : GameCells(); !rest.empty();) {
        CellLump lump = takeLump(rest);
        if (std::ranges::any_of(lump, [&](const auto& entry) { return isGround(entry.first - up); })) {
            standing.insert(lump.begin(), lump.end());
        } else {
            floating.push_back(std::move(lump));
        }
    }
    for (const auto& [place, cell] : std::exchange(rubble, {})) {
        // Crumbs that lie in the cell of a wall or a floor are lost in it.
        if (cell.kind != GameCell::Kind::Mass || !standing.contains(place)) {
            loosen(place, cell);
        }
    }
    for (const auto& [place, cell] : floating | std::views::join) {
        loosen(place, cell);
    }

    while (!rubble.empty()) {
        throwIfCancelled(&progress);
        const CellLump lump = takeLump(rubble);
        const auto isBlocked = [&](int lift) {
            return std::ranges::any_of(lump, [&](const auto& entry) {
                const Int3 place = entry.first + up * lift;
                return standing.contains(place) || isGround(place) || lattice.cornerOf(place).y < limits::worldBottom;
            });
        };
        int lift = 0;
        while (isBlocked(lift)) {
            ++lift;
        }
        while (!isBlocked(lift - 1)) {
            --lift;
        }
        std::ranges::for_each(lump, [&](const auto& entry) { standing[entry.first + up * lift] = entry.second; });
        // What lies on half a cell of crumbs would hover over it.
        for (const auto& [place, cell] : lump) {
            const auto below = standing.find(place + up * (lift - 1));
            if (below != standing.end() && below->second.kind == GameCell::Kind::Mass &&
                below->second.mask == SampleMask::lowerHalf) {
                below->second.mask = SampleMask::full;
            }
        }
    }
    return standing;
}

} // namespace corbel
