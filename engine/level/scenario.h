#pragma once

#include "engine/blocks/block.h"
#include "engine/level/condition.h"
#include "engine/level/forcing/forcing_actions.h"
#include "engine/level/gear.h"
#include "engine/terrain/terrain_edit.h"

#include <variant>

namespace corbel {

/// Breaks the block whose cube holds `at`, or with `to` every block whose centre lies between the two.
struct BreakAction {
    Vec3 at{0};
    std::optional<Vec3> to;
    bool operator==(const BreakAction&) const = default;
};

struct BlastAction {
    Vec3 at{0};
    double radius = 0;
    double strength = 0;
    double crater = 0; ///< the radius of the ball of ground that it digs out
    bool operator==(const BlastAction&) const = default;
};

struct ThrowAction {
    Vec3 at{0}; ///< the centre of its cube
    Vec3 velocity{0};
    BlockKind kind;
    bool operator==(const ThrowAction&) const = default;
};

/// Gives the standing block whose cube holds `at` another shape.
struct ChiselAction {
    Vec3 at{0};
    Shape shape;

    bool operator==(const ChiselAction&) const = default;
};

/// Lights the fuses of the charges of this name, or without a name of all.
struct DetonateAction {
    std::string charge;

    bool operator==(const DetonateAction&) const = default;
};

/// The player enters the zones of this name, which fires their triggers.
struct EnterAction {
    std::string zone;

    bool operator==(const EnterAction&) const = default;
};

struct Action {
    /// A BlockRun is placed, and a TerrainEdit is made.
    using Operation = std::variant<BreakAction, BlockRun, TerrainEdit, BlastAction, ThrowAction, ChiselAction,
                                   DetonateAction, EnterAction, GearAction, BodyAction, QuakeAction, WindAction>;

    int frame = 0;
    Operation operation;
    std::string unknownFields;
    bool operator==(const Action&) const = default;
};

/// Whether it is a quake or a wind, which act everywhere and for some time.
inline bool isForcing(const Action::Operation& operation) {
    return std::holds_alternative<QuakeAction>(operation) || std::holds_alternative<WindAction>(operation);
}

/// Multiplies a quake's peak or a wind's speed, and leaves any other as it is.
inline void scaleForcing(Action::Operation& operation, double factor) {
    if (auto* quake = std::get_if<QuakeAction>(&operation)) {
        quake->peak = quake->peakOrOwn() * factor;
    } else if (auto* wind = std::get_if<WindAction>(&operation)) {
        wind->velocity *= factor;
    }
}

/// False for one that names an entity instead, or acts everywhere.
inline bool hasPlace(const Action& action) {
    return !std::holds_alternative<DetonateAction>(action.operation) &&
           !std::holds_alternative<EnterAction>(action.operation) && !isForcing(action.operation);
}

/// Whether it only tells where the player or a game's body is.
inline bool isMovement(const Action::Operation& operation) {
    const auto* gear = std::get_if<GearAction>(&operation);
    const auto* body = std::get_if<BodyAction>(&operation);
    return (gear != nullptr && gear->isWalking()) || (body != nullptr && body->use != BodyAction::Use::Push);
}

/// The kind of the blocks that an action adds, or null.
template <class AnyAction>
auto* kindAddedBy(AnyAction& action) {
    auto* run = std::get_if<BlockRun>(&action.operation);
    auto* thrown = std::get_if<ThrowAction>(&action.operation);
    if (run != nullptr) {
        return &run->first.kind;
    }
    return thrown != nullptr ? &thrown->kind : nullptr;
}

/// The whole-number fields of a simulation's report.
enum class Count : std::uint8_t { Frames, RestFrame, Standing, Falling, Rubble, Broken, Lost };
constexpr std::array<std::string_view, 7> countNames{"frames", "restFrame", "standing", "falling",
                                                     "rubble", "broken",    "lost"};

struct Expectation {
    struct Range {
        std::int64_t least;
        std::int64_t most;
        bool operator==(const Range&) const = default;
    };
    Count count = Count::Frames;
    std::optional<Range> range; ///< none expects null: a `restFrame` that never came
    bool operator==(const Expectation&) const = default;
};

/// It rises with each release that changes any hash.
constexpr int physicsRevision = 2;

struct Scenario {
    static constexpr int defaultFrames = 600;

    std::string name;
    int frames = defaultFrames;
    std::vector<Action> actions;
    std::vector<Expectation> expectations;
    std::optional<std::string> expectedHash;
    std::string unknownFields;
    std::vector<Condition> conditions;
    std::string misspeltExpect;      ///< an unknown field that seems meant as its expectations, so that it cannot pass
    std::optional<int> hashRevision; ///< of the physics that gave `expectedHash`, if that is known

    [[nodiscard]] bool expectsAnything() const { return !expectations.empty() || expectedHash || !conditions.empty(); }
    [[nodiscard]] int frameOf(const Condition& condition) const { return condition.frame.value_or(frames); }
    bool operator==(const Scenario&) const = default;
};

} // namespace corbel
