#include "engine/simulation/runs/causes.h"

namespace corbel {

CauseChain causesOf(const EventLog& events, EventIndex index) {
    CauseChain chain;
    for (std::optional<EventIndex> link = index; link; link = events[*link].cause.event) {
        chain.events.push_back(*link);
        chain.action = events[*link].cause.action;
    }
    return chain;
}

CauseChain storyOf(const EventLog& events, EventIndex index) {
    const CauseChain chain = causesOf(events, index);
    const auto isCrack = [&](std::size_t link) {
        return link < chain.events.size() && (events[chain.events[link]].type == EventType::Cracked ||
                                              events[chain.events[link]].type == EventType::Slipped ||
                                              events[chain.events[link]].type == EventType::Yielded);
    };
    CauseChain story{{index}, chain.action};
    for (std::size_t link = 1; link < chain.events.size(); ++link) {
        if (events[chain.events[link]].type != EventType::Woke &&
            !(isCrack(link - 1) && isCrack(link) && isCrack(link + 1))) {
            story.events.push_back(chain.events[link]);
        }
    }
    return story;
}

std::optional<EventIndex> birthOf(const EventLog& events, PieceId piece) {
    for (EventIndex index = 0; index < events.size(); ++index) {
        const Event& event = events[index];
        if (event.piece == piece && (event.type == EventType::Detached || event.type == EventType::Split)) {
            return index;
        }
    }
    return std::nullopt;
}

std::optional<EventIndex> detachmentOf(const EventLog& events, PieceId piece) {
    std::optional<EventIndex> birth = birthOf(events, piece);
    while (birth && events[*birth].whole) {
        birth = birthOf(events, *events[*birth].whole);
    }
    return birth;
}

} // namespace corbel
