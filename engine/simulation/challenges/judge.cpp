#include "engine/simulation/challenges/judge.h"

#include "engine/core/text.h"
#include "engine/simulation/conditions/conditions.h"

namespace corbel {
namespace {

using Verdict = Score::Outcome;

std::optional<Gear> overspentTool(const Challenge& challenge, const Score& score) {
    const auto found =
        std::ranges::find_if(allGear, [&](Gear gear) { return score.used[gear] > challenge.tools[gear]; });
    return found != allGear.end() ? std::optional(*found) : std::nullopt;
}

class Judge {
public:
    Judge(const Challenge& challenge, const BuildingList& buildings, SimulationState& state)
        : challenge_(challenge), buildings_(buildings), state_(state), score_(state.score) {
        const std::pair now(state.events.size(), state.standingDigest);
        hasChanged_ =
            std::exchange(score_.watched, now) != now || score_.goalsMet.empty() || !state.pieces.falling().empty();
    }

    void run(std::span<const Action> actions) {
        for (const Action& action : actions) {
            count(action.operation);
        }
        watchGoals();
        if (overspentTool(challenge_, score_)) {
            decide(Verdict::Overspent);
        } else if (isSpoilt()) {
            decide(Verdict::Spoilt);
        } else if (score_.outcome == Verdict::Open) {
            decideIfDue();
        }
    }

private:
    void decide(Verdict outcome) {
        score_.outcome = outcome;
        score_.frame = state_.frame;
    }

    /// Whoever goes on after a win has to win again.
    void count(const Action::Operation& operation) {
        if (isMovement(operation)) {
            return;
        }
        if (const std::optional<Gear> gear = gearSpentBy(operation)) {
            ++score_.used[*gear];
        }
        score_.calmFrames = 0;
        decide(Verdict::Open);
    }

    [[nodiscard]] bool awaitsOrdeal() const { return state_.things.awaitsEntry(challenge_.ordeal); }

    void watchGoals() {
        score_.goalsMet.resize(challenge_.goals.size());
        if (awaitsOrdeal()) {
            return;
        }
        for (std::size_t index = 0; index < challenge_.goals.size(); ++index) {
            const Condition& condition = challenge_.goals[index].condition;
            if (condition.frame ? std::max(1, *condition.frame) == state_.frame : hasChanged_) {
                score_.goalsMet[index] = examine(condition, state_, buildings_).holds();
            }
        }
    }

    bool isSpoilt() {
        const auto found = std::ranges::find_if(challenge_.spare, [&](const Challenge::Goal& goal) {
            const int from = goal.condition.frame.value_or(0);
            return (state_.frame == from || (state_.frame > from && hasChanged_)) &&
                   !examine(goal.condition, state_, buildings_).holds();
        });
        score_.spoilt = found - challenge_.spare.begin();
        return found != challenge_.spare.end();
    }

    /// A shot that has missed may roll on for minutes.
    [[nodiscard]] bool isStray(PieceId id) const {
        constexpr int longestFlight = 5 * framesPerSecond;
        const Piece& piece = state_.pieces[id];
        return !piece.keptAs && piece.shape->typicalKind().building == noBuilding && piece.cause &&
               state_.frame - state_.events[*piece.cause].frame > longestFlight;
    }

    [[nodiscard]] bool hasAllRested() const {
        return !state_.loads.isSolving() &&
               std::ranges::all_of(state_.pieces.falling(), [&](PieceId id) { return isStray(id); });
    }

    /// A large heap creeps for a long time, and nobody wants to wait for that.
    bool hasSettled() {
        constexpr double creep = 0.5; // m/s
        constexpr int calmEnough = 3 * framesPerSecond;
        constexpr int restEnough = framesPerSecond;
        const auto isCalmPiece = [&](PieceId id) { return length(state_.pieces[id].velocity) < creep || isStray(id); };
        const bool isCalm = !state_.things.isPending(state_.frame) && !state_.forcing.isUnderWay() &&
                            std::ranges::all_of(state_.pieces.falling(), isCalmPiece);
        score_.calmFrames = isCalm ? score_.calmFrames + 1 : 0;
        return score_.calmFrames >= (state_.isAtRest() ? restEnough : calmEnough);
    }

    /// Props and planks bring nothing down.
    [[nodiscard]] bool canGoOn() const {
        const auto isLeft = [&](Gear gear) {
            return gear != Gear::Prop && gear != Gear::Plank && score_.used[gear] < challenge_.tools[gear];
        };
        const auto isPrimed = [&](const Rig::Charge& charge) { return state_.things.isPrimed(charge); };
        const auto isAwaited = [&](const Challenge::Goal& goal) { return goal.condition.frame > state_.frame; };
        return score_.used.total() == 0 || awaitsOrdeal() || std::ranges::any_of(allGear, isLeft) ||
               std::ranges::any_of(state_.things.rig->charges, isPrimed) ||
               std::ranges::any_of(challenge_.goals, isAwaited);
    }

    void decideIfDue() {
        const bool isSettled = hasSettled();
        const bool isLate = state_.frame >= challenge_.lastFrame();
        if (score_.meetsGoals() && (isSettled || isLate)) {
            decide(Verdict::Won);
        } else if (isLate) {
            decide(Verdict::OutOfTime);
        } else if (isSettled && hasAllRested() && !canGoOn()) {
            decide(Verdict::OutOfTools);
        }
    }

    const Challenge& challenge_;
    const BuildingList& buildings_;
    SimulationState& state_;
    Score& score_;
    bool hasChanged_;
};

std::string goalName(const std::vector<Challenge::Goal>& goals, std::size_t index, std::string_view list) {
    return goals[index].text.empty() ? fmt::format("{}[{}]", list, index) : quote(goals[index].text);
}

} // namespace

void judge(const Challenge& challenge, std::span<const Action> actions, const BuildingList& buildings,
           SimulationState& state) {
    const Verdict outcome = state.score.outcome;
    if (outcome != Verdict::Spoilt && outcome != Verdict::Overspent && state.frame <= challenge.lastFrame()) {
        Judge(challenge, buildings, state).run(actions);
    } else if (!state.score.isWon()) {
        // The game is lost, but the tools that are used after that are gone too.
        for (const Action& action : actions) {
            if (const std::optional<Gear> gear = gearSpentBy(action.operation)) {
                ++state.score.used[*gear];
            }
        }
    }
}

std::string lossText(const Challenge& challenge, const Score& score) {
    if (score.outcome == Verdict::Spoilt) {
        return Text::tr("a loss: {0} fails at frame {1}", goalName(challenge.spare, score.spoilt, "spare"),
                        score.frame);
    }
    if (const std::optional<Gear> gear = overspentTool(challenge, score)) {
        return Text::tr("a loss: it uses more than {0} of the tool {1}", challenge.tools[*gear],
                        quote(gearNames[static_cast<std::size_t>(*gear)]));
    }
    const std::size_t unmet = std::ranges::find(score.goalsMet, false) - score.goalsMet.begin();
    return Text::tr("a loss: {0} is not met in time",
                    goalName(challenge.goals, std::min(unmet, challenge.goals.size() - 1), "goals"));
}

} // namespace corbel
