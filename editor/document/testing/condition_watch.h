#pragma once

#include "engine/simulation/conditions/conditions.h"

namespace corbel {

class Session;

/// The conditions of the chosen scenario, as they stand in the frame that a session shows.
class ConditionWatch {
public:
    struct Verdict {
        Condition condition;
        Finding finding;
        bool isDue = false; ///< this is its frame, or nothing can change until then
    };

    explicit ConditionWatch(Session& session) : session_(session) {}

    /// Empty unless a simulation is being stepped through.
    const std::vector<Verdict>& verdicts();
    /// Those of the chosen condition, or without one those of all that are due.
    const std::vector<Sighting>& offenders();

    void choose(std::optional<std::size_t> index) { chosen_ = index; }

    /// A box that was drawn for the next condition.
    [[nodiscard]] const std::optional<Box>& drawnZone() const { return drawnZone_; }
    void setDrawnZone(const std::optional<Box>& zone) { drawnZone_ = zone; }

private:
    void update();

    using Moment =
        std::tuple<std::pair<int, int>, int, std::uint64_t, std::optional<std::size_t>, std::optional<std::size_t>>;

    Session& session_;
    std::optional<std::size_t> chosen_;
    std::optional<Box> drawnZone_;
    std::optional<Moment> known_;
    std::vector<Verdict> verdicts_;
    std::vector<Sighting> offenders_;
};

} // namespace corbel
