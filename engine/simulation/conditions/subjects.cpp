#include "engine/simulation/conditions/subjects.h"

namespace corbel {

SubjectIndex::SubjectIndex(std::span<const Subject> subjects, const BuildingList& buildings) : subjects_(subjects) {
    std::vector<Box> boxes;
    for (std::uint32_t index = 0; index < subjects.size(); ++index) {
        const auto& [building, box] = subjects[index];
        if (building) {
            std::ranges::for_each(buildings.idsNamed(*building), [&](BuildingId id) { named_[id].push_back(index); });
        } else if (box) {
            boxed_.push_back(index);
            boxes.push_back(*box);
        } else {
            ofAll_.push_back(index);
        }
    }
    if (!boxes.empty()) {
        boxes_ = BoxTree(boxes);
    }
}

bool SubjectIndex::mayConcern(std::optional<BuildingId> building, const Box& box) const {
    const auto reaches = [&](std::uint32_t index) {
        return !subjects_[index].box || subjects_[index].box->overlaps(box);
    };
    bool concerns =
        !ofAll_.empty() || (building ? std::ranges::any_of(ofBuilding(*building), reaches) : !named_.empty());
    if (!concerns) {
        boxes_.forEachOverlap(box, [&](std::uint32_t) { concerns = true; });
    }
    return concerns;
}

} // namespace corbel
