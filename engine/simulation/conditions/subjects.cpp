#include "engine/simulation/conditions/subjects.h"

namespace corbel {

SubjectIndex::SubjectIndex(std::span<const Subject> subjects, const BuildingList& buildings)
    : buildings_(buildings), subjects_(subjects) {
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
    bool concerns = !ofAll_.empty() || (!building && !named_.empty());
    forEachNaming(building.value_or(noBuilding), [&](std::uint32_t index) {
        concerns = concerns || !subjects_[index].box || subjects_[index].box->overlaps(box);
    });
    if (!concerns) {
        boxes_.forEachOverlap(box, [&](std::uint32_t) { concerns = true; });
    }
    return concerns;
}

} // namespace corbel
