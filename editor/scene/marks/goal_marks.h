#pragma once

#include "editor/document/session.h"
#include "editor/scene/picture.h"

namespace corbel {

/// Shows a player what a challenge is about: its zones, and until the first tool is used a label on each building.
class GoalMarks {
public:
    void add(Session& session, Picture& picture);

private:
    void addGoal(const Condition& condition, bool isSpared, const Level& level);

    int run_ = -1;
    std::vector<LabelDraw> labels_;
    std::vector<std::pair<Box, std::uint32_t>> zones_;
};

} // namespace corbel
