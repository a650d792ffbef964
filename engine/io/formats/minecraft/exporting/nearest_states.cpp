#include "engine/io/formats/minecraft/exporting/nearest_states.h"

#include "engine/blocks/shape_form.h"
#include "engine/io/formats/minecraft/block_shapes.h"
#include "engine/looks/srgb.h"

namespace corbel {
namespace {

FormedState formed(const BlockState& state) {
    return {state, BlockTable::get().formOf(state)};
}

std::uint64_t maskOfState(const BlockState& state) {
    const ShapeForm form(shapeOf(formed(state), [](const Int3&) { return nullptr; }));
    return maskOfShape([&](const Vec3& at) { return form.contains(at, 1e-7); });
}

/// Of the same kind if it can be, and then by colour.
const BlockTable::Family& familyFor(const Material& material, bool needsStairs) {
    const auto kindOf = [](MaterialId like) {
        return like == ReinforcedConcrete || like == Plaster ? MaterialId{Concrete}
               : like == Tiles                               ? MaterialId{Bricks}
                                                             : like;
    };
    return *std::ranges::min_element(BlockTable::get().families(), {}, [&](const BlockTable::Family& family) {
        const Material& own = family.material;
        const bool isUnfit =
            own.look.isClear() != material.look.isClear() || (own.look.glow > 0) != (material.look.glow > 0);
        return distance(srgbBytesOf(own.look.color), srgbBytesOf(material.look.color)) +
               (kindOf(own.like) == kindOf(material.like) ? 0 : 60) + (isUnfit ? 1000 : 0) +
               (needsStairs && family.stem.empty() ? 10'000 : 0);
    });
}

/// A wall runs through a cell from its bottom to its top, however thin it is.
bool isUpright(std::uint64_t mask) {
    constexpr int layer = SampleMask::side * SampleMask::side;
    const int bottom = std::popcount(mask << (SampleMask::samples - layer));
    const int top = std::popcount(mask >> (SampleMask::samples - layer));
    return std::min(bottom, top) > 0 && 2 * std::min(bottom, top) >= std::max(bottom, top);
}

BlockState rodOf(const Material& material) {
    if (material.physics.isMetal()) {
        return {"iron_bars"};
    }
    const bool isTimber = material.like == Planks || material.like == Logs;
    return {isTimber ? "oak_fence" : "stone_brick_wall"};
}

BlockState nearestState(const GameCell& cell, const MaterialTable& materials) {
    // So many samples may differ before a block counts as chiselled since it came in.
    constexpr int slight = 6;
    const Material& material = materials[cell.material];
    const auto errorOf = [&](const BlockState& state) {
        const std::uint64_t mask = maskOfState(state);
        // A mass is rather covered than matched, so that walls and roofs stay closed.
        return SampleMask::difference(mask, cell.mask) +
               (cell.kind == GameCell::Kind::Mass ? 3 * std::popcount(cell.mask & ~mask) : 0);
    };
    if (const BlockState own = BlockState::named(materials.stateText(cell.state)); !own.name.empty()) {
        std::vector turns = turnsOf(formed(own));
        turns.insert(turns.begin(), own);
        if (BlockState best = std::ranges::min(turns, {}, errorOf);
            errorOf(best) <= slight || cell.kind == GameCell::Kind::Tumbled) {
            return best;
        }
    }
    if (cell.kind == GameCell::Kind::Rod) {
        return rodOf(material);
    }
    const FormedState cube = formed({familyFor(material, false).cube});
    if (material.look.isClear()) {
        const bool isThin = std::popcount(cell.mask) <= SampleMask::samples / 2 && isUpright(cell.mask);
        return {cube.state.name + (isThin ? "_pane" : "")};
    }
    std::vector candidates = turnsOf(cube);
    if (cube.form == BlockForm::Log && cell.kind == GameCell::Kind::Mass) {
        return {cube.state.name, {{"axis", std::string(1, "xyz"[cell.axis])}}};
    }
    if (cell.mask != SampleMask::full && (cell.kind != GameCell::Kind::Mass || !isUpright(cell.mask))) {
        const auto consider = [&](const char* ending) {
            std::ranges::copy(turnsOf(formed({familyFor(material, true).stem + ending})),
                              std::back_inserter(candidates));
        };
        consider("_slab");
        // Stairs are matched as slopes, of which a corner's has less to it than a slab. In the game it has more.
        if ((cell.mask & SampleMask::lowerHalf) != 0 && (cell.mask & ~SampleMask::lowerHalf) != 0) {
            consider("_stairs");
        }
    }
    return std::ranges::min(candidates, {}, errorOf);
}

} // namespace

Schematic schematicOf(const GameCells& cells, const MaterialTable& materials) {
    Box bounds;
    for (const auto& [place, cell] : cells) {
        bounds.include(Box{place, place + 1});
    }
    Schematic schematic{{Vec3(0), bounds.size()}, {{"air"}}, {{}}};
    std::map<std::string, std::uint32_t> numbers{{"air", 0}};
    const auto numberOf = [&](const BlockState& state) {
        const auto [found, isNew] = numbers.try_emplace(state.text(), numbers.size());
        if (isNew) {
            schematic.states.push_back(state);
        }
        return found->second;
    };
    const FormedState plain;
    std::map<GameCell, std::pair<FormedState, std::optional<std::uint32_t>>> known;
    for (const auto& [place, cell] : cells) {
        const auto [found, isNew] = known.try_emplace(cell);
        auto& [block, number] = found->second;
        if (isNew) {
            block = formed(nearestState(cell, materials));
            number = block.dependsOnNeighbours() ? std::nullopt : std::optional(numberOf(block.state));
        }
        const auto neighbourAt = [&, from = place](const Int3& step) {
            return cells.contains(from + step) ? &plain : nullptr;
        };
        schematic.regions[0].cells.push_back(
            {place - Int3(bounds.min), number ? *number : numberOf(completed(block, neighbourAt))});
    }
    return schematic;
}

} // namespace corbel
