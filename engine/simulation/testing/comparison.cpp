#include "engine/simulation/testing/comparison.h"

#include "engine/simulation/stepping/simulation.h"

namespace corbel {
namespace {

/// For each block that stands no more, by its first cell, where it is. One that is broken or lost is nowhere.
using Departures = std::map<Cell, std::optional<Vec3>, GridOrder>;

Departures departuresIn(const SimulationState& state, const Level& level) {
    Departures departures;
    for (const Block& block : state.standing.changesSince(level.blocks).removed) {
        // One that was only chiselled or bundled still stands.
        if (!state.standing.at(block.cell)) {
            departures[block.cell];
        }
    }
    state.pieces.forEach([&](PieceId, const Piece& piece) {
        const Pose grid = piece.gridPose();
        for (const Block& block : piece.shape->blocks) {
            if (block.kind.building != noBuilding && !piece.keptAs) {
                forEachNarrow(block, [&](const Block& narrow) {
                    departures[narrow.cell + piece.home] = grid.toWorld(narrow.centre());
                });
            }
        }
    });
    return departures;
}

std::optional<Comparison::Parting> partingOf(const std::array<Departures, 2>& departures,
                                             const std::array<Level, 2>& levels) {
    for (const Departures& side : departures) {
        for (const auto& [cell, place] : side) {
            std::array<std::string, 2> fates{"standing", "standing"};
            double apart = 0;
            for (std::size_t index = 0; index < 2; ++index) {
                if (const auto found = departures[index].find(cell); found != departures[index].end()) {
                    fates[index] = found->second ? "loose" : "gone";
                    apart = std::max(apart, found->second && place ? distance(*found->second, *place) : 0);
                }
            }
            if (fates[0] == fates[1] && apart <= Comparison::tolerance) {
                continue;
            }
            const std::optional<Block> older = levels[0].blocks.at(cell);
            if (const std::optional<Block> newer = levels[1].blocks.at(cell);
                older && newer && older->cell == newer->cell) {
                return Comparison::Parting{0, levels[1].buildings[newer->kind.building].name, newer->centre(), fates};
            }
        }
    }
    return std::nullopt;
}

Comparison::Row& rowNamed(const std::string& name, std::map<std::string, std::size_t>& known,
                          std::vector<Comparison::Row>& rows) {
    const auto [entry, isNew] = known.try_emplace(name, rows.size());
    return isNew ? rows.emplace_back(Comparison::Row{name}) : rows[entry->second];
}

/// Materials go by their names and figures, since two files may list them in different orders.
bool areAlike(const Block& older, const Block& newer, const std::array<Level, 2>& levels) {
    const Material& before = levels[0].materials[older.kind.material];
    const Material& after = levels[1].materials[newer.kind.material];
    return older.kind.side == newer.kind.side && older.kind.shape == newer.kind.shape && before.name == after.name &&
           before.physics == after.physics;
}

std::vector<Comparison::Row> rowsOf(const std::array<Level, 2>& levels,
                                    const std::array<const SimulationState*, 2>& ends) {
    std::vector<Comparison::Row> rows;
    std::map<std::string, std::size_t> known;
    for (std::size_t side = 0; side < 2; ++side) {
        const BuildingList& buildings = levels[side].buildings;
        const std::vector<BuildingCounts> counts = countByBuilding(*ends[side], buildings);
        for (const BuildingId id : buildings.ids()) {
            std::optional<BuildingCounts>& sum = rowNamed(buildings[id].name, known, rows).counts[side];
            BuildingCounts total = sum.value_or(BuildingCounts{});
            std::ranges::transform(total, counts[id], total.begin(), std::plus());
            sum = total;
        }
        levels[side].blocks.forEach([&](const Block& block) {
            const auto row = [&] { return &rowNamed(buildings[block.kind.building].name, known, rows); };
            if (const std::optional<Block> other = levels[1 - side].blocks.at(block.cell);
                !other || other->cell != block.cell) {
                ++(side == 0 ? row()->removed : row()->added);
            } else if (side == 1 && !areAlike(*other, block, levels)) {
                ++row()->changed;
            }
        });
    }
    return rows;
}

} // namespace

bool Comparison::differs() const {
    const auto isChanged = [](const Row& row) {
        return row.added + row.removed + row.changed > 0 || row.counts[0] != row.counts[1];
    };
    return !isTerrainSame || !areRulesSame || !areActionsSame || !isHashSame || parting ||
           std::ranges::any_of(buildings, isChanged);
}

Comparison compare(const std::array<Level, 2>& levels, const std::array<Scenario, 2>& scenarios, Progress& progress) {
    const auto isSameAction = [](const Action& a, const Action& b) {
        return a.frame == b.frame && a.operation == b.operation;
    };
    Comparison comparison{.isTerrainSame = levels[0].terrain.digest() == levels[1].terrain.digest(),
                          .areRulesSame = levels[0].rules == levels[1].rules,
                          .areActionsSame =
                              std::ranges::equal(scenarios[0].actions, scenarios[1].actions, isSameAction)};
    std::array runs{Simulation(levels[0], scenarios[0].actions, &progress),
                    Simulation(levels[1], scenarios[1].actions, &progress)};
    const int frames = std::max(scenarios[0].frames, scenarios[1].frames);
    for (int frame = 1; frame <= frames; ++frame) {
        bool hasChanged = false;
        for (std::size_t side = 0; side < 2; ++side) {
            const std::size_t events = runs[side].state().events.size();
            const bool moved = frame <= scenarios[side].frames && runs[side].step();
            hasChanged = hasChanged || moved || runs[side].state().events.size() > events;
        }
        if (hasChanged && !comparison.parting && frame <= std::min(scenarios[0].frames, scenarios[1].frames)) {
            comparison.parting =
                partingOf({departuresIn(runs[0].state(), levels[0]), departuresIn(runs[1].state(), levels[1])}, levels);
            if (comparison.parting) {
                comparison.parting->frame = frame;
            }
        }
        reportProgress(&progress, static_cast<double>(frame) / frames);
    }
    comparison.buildings = rowsOf(levels, {&runs[0].state(), &runs[1].state()});
    comparison.isHashSame = runs[0].state().digest() == runs[1].state().digest();
    return comparison;
}

} // namespace corbel
