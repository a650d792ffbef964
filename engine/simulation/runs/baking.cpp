#include "engine/simulation/runs/baking.h"

#include "engine/simulation/runs/run_warnings.h"
#include "engine/simulation/stepping/simulation.h"
#include "engine/simulation/ties/bends.h"
#include <set>

namespace corbel {
namespace {

/// The frame in which each standing block appeared, of those that were not authored.
using PlacedBlocks = std::map<Cell, int, GridOrder>;

BakedRun::LoosePiece appearing(const Piece& piece, int frame) {
    if (!piece.shape) {
        return {.life = {frame}, .poses = {{frame, piece.pose}}};
    }
    BakedRun::LoosePiece loose{piece.shape->blocks, piece.shape->centre, {frame}, {{frame, piece.pose}}};
    std::ranges::transform(piece.shape->collider.parts, std::back_inserter(loose.boxes), &CompoundShape::Part::box);
    return loose;
}

void addKey(BakedRun::LoosePiece& known, int frame, const Pose& pose) {
    const auto [lastFrame, last] = known.poses.back();
    if (pose.position == last.position && pose.rotation == last.rotation) {
        return;
    }
    // What has lain still needs a key at the end of that time too.
    if (lastFrame < frame - 1) {
        known.poses.emplace_back(frame - 1, last);
    }
    known.poses.emplace_back(frame, pose);
}

void addStandingChanges(const SimulationState& before, const SimulationState& state, PlacedBlocks& placed,
                        BakedRun& run) {
    const BlockGrid::Changes changes = state.standing.changesSince(before.standing);
    for (const Block& block : changes.removed) {
        const auto entry = placed.extract(block.cell);
        run.standing[{entry ? entry.mapped() : 0, state.frame}].insert(block);
    }
    for (const Block& block : changes.added) {
        placed[block.cell] = state.frame;
    }
    if (state.terrain.digest() != before.terrain.digest()) {
        run.terrains.emplace_back(state.frame, state.terrain);
    }
}

void addPieceChanges(const SimulationState& before, const SimulationState& state, BakedRun& run) {
    if (state.lastMoveFrame != state.frame && state.events.size() == before.events.size()) {
        return;
    }
    for (PieceId id = 0; id < state.pieces.nextId(); ++id) {
        const Piece& piece = state.pieces[id];
        if (id == run.pieces.size()) {
            run.pieces.push_back(appearing(piece, state.frame));
        }
        BakedRun::LoosePiece& known = run.pieces[id];
        if (piece.shape) {
            addKey(known, state.frame, piece.pose);
        } else {
            known.life.until = std::min(known.life.until, state.frame);
        }
    }
}

void addBendChanges(const SimulationState& state, const MaterialTable& materials, BakedRun& run) {
    std::set<std::uint32_t> present;
    for (Bend& bend : bendsOf(state.things.ties, materials, [&](PieceId id) { return state.pieces[id].gridPose(); })) {
        const BakedRun::LoosePiece first{std::move(bend.blocks), Vec3(0), {state.frame}, {{state.frame, bend.pose}}};
        BakedRun::LoosePiece& known = run.bends.try_emplace(bend.id, first).first->second;
        // One that has closed and opened again is shown meanwhile too.
        known.life.until = Lifetime::forever;
        addKey(known, state.frame, bend.pose);
        present.insert(bend.id);
    }
    for (auto& [id, known] : run.bends) {
        known.life.until = present.contains(id) ? known.life.until : std::min(known.life.until, state.frame);
    }
}

} // namespace

BakedRun bake(const Level& level, const Scenario& scenario, Progress& progress, std::vector<Problem>& warnings) {
    BakedRun run{.name = scenario.name, .frames = scenario.frames, .terrains = {{0, level.terrain}}};
    Simulation simulation(level, scenario.actions, &progress);
    SimulationState state = simulation.state();
    state.pieces.forEach([&](PieceId, const Piece& piece) { run.pieces.push_back(appearing(piece, 0)); });
    addBendChanges(state, level.materials, run);
    PlacedBlocks placed;
    while (state.frame < scenario.frames) {
        simulation.step();
        addStandingChanges(state, simulation.state(), placed, run);
        addPieceChanges(state, simulation.state(), run);
        state = simulation.state();
        addBendChanges(state, level.materials, run);
        // Writing the file takes the rest.
        reportProgress(&progress, 0.8 * state.frame / scenario.frames);
    }
    std::ranges::move(warningsOfRun(scenario, state, ""), std::back_inserter(warnings));
    for (const auto& [cell, frame] : placed) {
        const Block block = state.standing.at(cell).value();
        run.standing[{frame}].insert(block);
        state.standing.erase(block);
    }
    run.standing[{}] = state.standing;
    return run;
}

} // namespace corbel
