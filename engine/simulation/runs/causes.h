#pragma once

#include "engine/simulation/state/event.h"

#include "engine/core/shared.h"

namespace corbel {

using EventLog = SharedList<Event>;

/// An event and all that led to it.
struct CauseChain {
    std::vector<EventIndex> events;      ///< the latest first
    std::optional<std::uint32_t> action; ///< what set off the earliest; none for the start
};

CauseChain causesOf(const EventLog& events, EventIndex index);

/// The event that made the piece: its split from another, or its detachment. None for kept rubble.
std::optional<EventIndex> birthOf(const EventLog& events, PieceId piece);

/// The event in which the piece came loose, or the piece that it is a part of did. None for kept rubble.
std::optional<EventIndex> detachmentOf(const EventLog& events, PieceId piece);

/// The chain without what does not help to tell it: pieces that woke, and all but the ends of a run of cracks.
CauseChain storyOf(const EventLog& events, EventIndex index);

} // namespace corbel
