#include "editor/scene/marks/goal_marks.h"

#include "engine/core/text.h"

namespace corbel {

void GoalMarks::addGoal(const Condition& condition, bool isSpared, const Level& level) {
    const std::uint32_t color = isSpared ? marks::met : marks::awake;
    if (condition.zone) {
        zones_.emplace_back(condition.zone->box, color);
        return;
    }
    const std::vector<BuildingId> ids =
        condition.building ? level.buildings.idsNamed(*condition.building) : std::vector<BuildingId>();
    for (const BuildingId id : ids) {
        const BlockGrid blocks =
            level.blocks.ofKinds([&](const BlockKind& kind) { return level.buildings.isWithin(kind.building, id); });
        if (!blocks.empty()) {
            labels_.push_back({blocks.bounds().centre(), isSpared ? Text::tr("Spare") : Text::tr("Goal"), color});
        }
    }
}

void GoalMarks::add(Session& session, Picture& picture) {
    const Challenge* challenge = session.mode().challenge();
    if (challenge == nullptr) {
        return;
    }
    if (std::exchange(run_, session.runNumber()) != run_) {
        labels_.clear();
        zones_.clear();
        for (const Challenge::Goal& goal : challenge->goals) {
            addGoal(goal.condition, false, session.document().level());
        }
        for (const Challenge::Goal& goal : challenge->spare) {
            addGoal(goal.condition, true, session.document().level());
        }
    }
    if (session.playback()->state().score.used.total() == 0) {
        picture.labels.insert(picture.labels.end(), labels_.begin(), labels_.end());
    }
    for (const auto& [zone, color] : zones_) {
        // A tape round it, at about the height of a fence.
        const std::optional<GroundHit> floor =
            session.ground().cast({{zone.centre().x, zone.max.y, zone.centre().z}, -upward}, zone.size().y);
        const double height = (floor ? zone.max.y - floor->distance : zone.min.y) + 0.6;
        picture.addOutline({{zone.min.x, height - 1, zone.min.z}, {zone.max.x, height, zone.max.z}}, {}, color, 0.9F,
                           3);
    }
}

} // namespace corbel
