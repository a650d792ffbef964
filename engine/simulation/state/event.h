#pragma once

#include "engine/blocks/block.h"
#include "engine/blocks/joint_states.h"
#include "engine/physics/bodies/contact.h"

#include "engine/structure/criterion.h"
#include <array>
#include <optional>
#include <string_view>

namespace corbel {

enum class EventType : std::uint8_t {
    Detached,
    Hit,
    Broken,
    Cracked,
    Split,
    Rested,
    Woke,
    Lost,
    Missed,
    Unsolved,
    Slipped,
    Snapped,
    Detonated,
    Triggered,
    Yielded,
    Torn,
    Buckled
};
constexpr std::array<std::string_view, 17> eventTypeNames{
    "detached", "hit",     "broken",  "cracked",   "split",     "rested",  "woke", "lost",   "missed",
    "unsolved", "slipped", "snapped", "detonated", "triggered", "yielded", "torn", "buckled"};

using EventIndex = std::uint32_t;

/// What led to something: an earlier event, an action, or with neither the start.
struct Cause {
    std::optional<EventIndex> event;
    std::optional<std::uint32_t> action; ///< its index in the simulation's list
    bool operator==(const Cause&) const = default;
};

struct Event {
    EventType type = EventType::Missed;
    Vec3 at{0};
    Cause cause;
    std::optional<PieceId> piece;
    double speed = 0; ///< of a hit
    double damage = 0;
    BlockKind block{.building = noBuilding}; ///< that broke, cracked or took the hit, or else one typical of the piece
    double load = 0;                 ///< of a joint that cracked, or a link that snapped; 0 if that lost a block
    int frame = 0;                   ///< it happened on the way from this frame to the next
    Stress stress = Stress::Tension; ///< that a joint cracked under
    std::optional<PieceId> whole;    ///< that a piece split from

    std::uint32_t thing = 0; ///< the level's id of the link that snapped, or of the charge or the trigger
    static constexpr std::uint32_t byName = 1; ///< as the `thing` of a miss: its action has a name, and no place
    static constexpr std::uint32_t oneQuakeTooMany = 2; ///< the same

    bool operator==(const Event&) const = default;
};

} // namespace corbel
