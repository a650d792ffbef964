#include "editor/document/inspected.h"

#include "editor/document/session.h"
#include "engine/simulation/actions/actions.h"

namespace corbel {

void Inspection::set(const Inspected& target) {
    target_ = target;
    targetCourse_ = session_.course();
}

const Piece* Inspection::piece() const {
    const PieceSet& pieces = session_.world().pieces;
    const bool exists = target_.piece && *target_.piece < pieces.nextId() && pieces[*target_.piece].shape;
    return exists ? &pieces[*target_.piece] : nullptr;
}

std::optional<Block> Inspection::block() const {
    if (!target_.cell || !target_.piece) {
        return target_.cell ? session_.world().standing.at(*target_.cell) : std::nullopt;
    }
    if (const Piece* holder = piece()) {
        const auto found = std::ranges::find(holder->shape->blocks, *target_.cell, &Block::cell);
        return found != holder->shape->blocks.end() ? std::optional(*found) : std::nullopt;
    }
    return std::nullopt;
}

const Event* Inspection::event() const {
    return target_.event && targetCourse_ == session_.course() ? &session_.playback()->record().events[*target_.event]
                                                               : nullptr;
}

const Action* Inspection::action() const {
    const Playback* playback = session_.playback();
    return playback != nullptr && target_.action && *target_.action < playback->record().actions->size()
               ? &(*playback->record().actions)[*target_.action]
               : nullptr;
}

std::vector<EventIndex> Inspection::brokenBlocks() const {
    constexpr std::size_t most = 2000;
    const EventLog events = session_.playback() != nullptr ? session_.playback()->state().events : EventLog();
    std::vector<EventIndex> broken;
    for (std::size_t index = events.size(); index-- > 0 && broken.size() < most;) {
        if (events[index].type == EventType::Broken) {
            broken.push_back(index);
        }
    }
    return broken;
}

void Inspection::addChain(EventIndex last) {
    const RunRecord& record = session_.playback()->record();
    const CauseChain chain = storyOf(record.events, last);
    for (const EventIndex index : chain.events) {
        causes_.push_back({CauseLink::Kind::Event, index, record.events[index].at});
    }
    if (chain.action) {
        const Action& action = (*record.actions)[*chain.action];
        causes_.push_back(
            {CauseLink::Kind::Action, *chain.action,
             isForcing(action.operation) ? causes_.back().at : placeOf(action, session_.document().level().entities)});
    } else {
        causes_.push_back({CauseLink::Kind::UnheldAtStart, 0, causes_.back().at});
    }
}

void Inspection::explain() {
    causes_.clear();
    causesCourse_ = session_.course();
    if (event() != nullptr) {
        addChain(*target_.event);
    } else if (const Piece* loose = piece()) {
        // How it came to be a piece comes first, and then why it is loose at all, unless the one led to the other.
        // Only rubble that was there from the start is told by what last moved it.
        const std::optional<EventIndex> birth = birthOf(session_.playback()->record().events, *target_.piece);
        if (const std::optional<EventIndex> last = birth ? birth : loose->cause) {
            addChain(*last);
        }
        const std::optional<EventIndex> detached = detachmentOf(session_.playback()->record().events, *target_.piece);
        const auto isDetachment = [&](const CauseLink& link) {
            return link.kind == CauseLink::Kind::Event && link.index == detached;
        };
        if (detached && std::ranges::none_of(causes_, isDetachment)) {
            addChain(*detached);
        }
        if (causes_.empty()) {
            causes_.push_back({CauseLink::Kind::RubbleAtStart, 0, loose->pose.position});
        }
    }
}

std::vector<CauseLink> Inspection::causes() const {
    return causesCourse_ == session_.course() ? causes_ : std::vector<CauseLink>();
}

} // namespace corbel
