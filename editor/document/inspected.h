#pragma once

#include "engine/level/scenario.h"
#include "engine/simulation/state/event.h"

namespace corbel {

class Session;

/// What the user last pointed out. It may not exist in every frame.
struct Inspected {
    std::optional<Cell> cell; ///< of a block, in the piece's grid if there is a piece
    std::optional<PieceId> piece;
    std::optional<EventIndex> event;
    std::optional<std::size_t> action; ///< its index among those of the run

    std::optional<Vec3> joint;         ///< its place
    std::optional<std::size_t> remedy; ///< of that joint's finding, to be shown

    bool operator==(const Inspected&) const = default;
};

struct Piece;

/// One line of the answer to "Why did this fall?".
struct CauseLink {
    enum class Kind : std::uint8_t { Event, Action, UnheldAtStart, RubbleAtStart };

    Kind kind;
    std::uint32_t index; ///< of the event or the action
    Vec3 at;

    bool operator==(const CauseLink&) const = default;
};

/// Finds what is inspected in the frame that a session shows, and keeps the last answer to why it fell.
class Inspection {
public:
    explicit Inspection(Session& session) : session_(session) {}

    [[nodiscard]] const Inspected& target() const { return target_; }
    void set(const Inspected& target);
    /// Each is missing if it is not inspected, or does not exist in this frame.
    [[nodiscard]] std::optional<Block> block() const;
    [[nodiscard]] const Piece* piece() const;
    [[nodiscard]] const Event* event() const;
    [[nodiscard]] const Action* action() const;
    /// The events of the latest blocks to break, up to this frame.
    [[nodiscard]] std::vector<EventIndex> brokenBlocks() const;

    /// Traces the inspected event or piece back to actions or to the start. A simulation must be running.
    void explain();
    /// Of the last call of `explain`, the latest first. Empty once the run has taken another course.
    [[nodiscard]] std::vector<CauseLink> causes() const;

private:
    void addChain(EventIndex last);

    Session& session_;
    Inspected target_;
    std::pair<int, int> targetCourse_; ///< after an action, the same index may be another event's
    std::vector<CauseLink> causes_;
    std::pair<int, int> causesCourse_;
};

} // namespace corbel
