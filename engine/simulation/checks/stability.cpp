#include "engine/simulation/checks/stability.h"

#include "engine/simulation/links/link_loads.h"
#include "engine/simulation/stepping/simulation.h"
#include "engine/structure/support_search.h"

namespace corbel {

namespace {

class StabilityFinder {
public:
    Stability run(Level level, Progress* progress) {
        // Something may rock or swing for ever.
        constexpr int mostBusyFrames = 10 * 60 * framesPerSecond;
        leaveOutFloating(level);
        Simulation simulation(level, {}, progress);
        const SimulationState start = simulation.state();
        const SimulationState& state = simulation.state();
        bool goesOn = true;
        for (int busyFrames = 0; goesOn && !hasFailed_ && busyFrames < mostBusyFrames;) {
            throwIfCancelled(progress);
            const EventIndex known = state.events.size();
            const bool isBusy = simulation.step();
            busyFrames += isBusy ? 1 : 0;
            goesOn = isBusy || !state.isAtRest();
            for (EventIndex index = known; index < state.events.size(); ++index) {
                note(state.events[index], start, level);
            }
        }
        markStanding(start, state);
        if (hasFailed_ || hasFloating_) {
            stability_.outcome = Stability::Outcome::Falls;
        } else if (!hasUnsolved_ && (!state.loads.isSolving() || !state.pieces.falling().empty())) {
            stability_.outcome = hasCracked_ ? Stability::Outcome::Cracks : Stability::Outcome::Sound;
        }
        return std::move(stability_);
    }

private:
    /// What floats would end the search at once, and hide what else is wrong. What hangs on a link stays, since it
    /// loads what it hangs on.
    void leaveOutFloating(Level& level) {
        GroundField ground(level.terrain);
        const SimulationState authored = unhashedStart(level);
        const std::set<Cell, GridOrder> tied = linkedCellsOf(authored.things);
        fixed_ = authored.standing;
        for (const std::vector<Block>& group : floatingGroups(authored.standing, ground)) {
            const bool hangs =
                std::ranges::any_of(group, [&](const Block& block) { return tied.contains(block.cell); });
            hangingGroups_ += hangs ? 1 : 0;
            hasFloating_ = hasFloating_ || !hangs;
            for (const Block& block : group) {
                fixed_.erase(block);
                if (!hangs) {
                    level.blocks.erase(block);
                }
            }
        }
    }

    void note(const Event& event, const SimulationState& start, const Level& level) {
        switch (event.type) {
        case EventType::Detached:
            // What a trigger throws is of no building.
            hasFailed_ = (event.block.building != noBuilding && --hangingGroups_ < 0) || hasFailed_;
            break;
        case EventType::Broken:
        case EventType::Split:
        case EventType::Lost:
        case EventType::Snapped:
        case EventType::Torn:
        case EventType::Buckled:
            hasFailed_ = true;
            markLoose(event.whole ? event.whole : event.piece, start, level);
            break;
        case EventType::Cracked:
        case EventType::Slipped:
        case EventType::Yielded:
            hasCracked_ = true;
            break;
        case EventType::Unsolved:
            hasUnsolved_ = true;
            break;
        default:
            break;
        }
    }

    void markLoose(std::optional<PieceId> id, const SimulationState& start, const Level& level) {
        if (!id || *id >= start.pieces.nextId() || start.pieces[*id].keptAs) {
            return;
        }
        const Piece& piece = start.pieces[*id];
        for (Block block : piece.shape->blocks) {
            block.cell += piece.home;
            if (level.blocks.holds(block) && !stability_.falling.holds(block)) {
                stability_.falling.insert(block);
            }
        }
    }

    void markStanding(const SimulationState& start, const SimulationState& end) {
        for (const Block& block : end.standing.changesSince(fixed_).removed) {
            // One that has joined a wide bundle still stands.
            if (!end.standing.at(block.cell)) {
                stability_.falling.insert(block);
            }
        }
        for (const auto& [cells, joint] : end.joints.all()) {
            const std::optional<Block> block = end.standing.at(cells.first);
            if (block && joint != start.joints.between(cells.first, cells.second) &&
                !stability_.cracked.holds(*block)) {
                stability_.cracked.insert(*block);
            }
        }
    }

    Stability stability_;
    BlockGrid fixed_;
    int hangingGroups_ = 0; ///< that have yet to become pieces, which is no fall
    bool hasFloating_ = false;
    bool hasFailed_ = false;
    bool hasCracked_ = false;
    bool hasUnsolved_ = false;
};

} // namespace

Stability stabilityOf(Level level, Progress* progress) {
    return StabilityFinder().run(std::move(level), progress);
}

} // namespace corbel
