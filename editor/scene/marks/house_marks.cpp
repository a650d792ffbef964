#include "editor/scene/marks/house_marks.h"

#include "editor/scene/marks/preview_marks.h"

namespace corbel {

void HouseMarks::addDimming(Session& session, Picture& picture) {
    constexpr std::uint32_t veil = 0x8b93a1;
    const std::optional<BuildingId> group = session.document().selection().group;
    const BuildingList& buildings = session.document().level().buildings;
    bool regroups = std::exchange(group_, group) != group;
    buildings.forEachChange(std::exchange(buildings_, buildings),
                            [&](BuildingId, const Building* then, const Building* now) {
                                regroups = regroups || (then != nullptr && now != nullptr && then->owner != now->owner);
                            });
    if (regroups) {
        outside_ = {};
    }
    const auto isOutside = [&](const BlockKind& kind) { return !buildings.isWithin(kind.building, group.value_or(0)); };
    addGrid(group ? outside_.update(session.world().shown, isOutside) : BlockGrid(), dimmed_,
            {.look = BlockDraw::Look::Tint, .color = veil, .strength = 0.7F}, picture.marks);
}

void HouseMarks::add(Session& session, Picture& picture) {
    addDimming(session, picture);
    const LoadFinding* finding = session.analysis().inspectedFinding();
    if (finding == nullptr) {
        return;
    }
    for (const auto& [color, width] : {std::pair{marks::rim, 7.0F}, {marks::aimed, 4.0F}}) {
        for (std::size_t index = 1; index < finding->path.size(); ++index) {
            picture.lines.push_back({finding->path[index - 1], finding->path[index], color, 1, width, true});
        }
    }
    picture.labels.push_back({finding->path.front(), Text::tr("Weight"), marks::aimed});
    if (const std::optional<std::size_t> remedy = session.inspection().target().remedy;
        remedy && *remedy < finding->remedies.size()) {
        addGrid(finding->remedies[*remedy].added, remedy_,
                {.look = BlockDraw::Look::Ghost, .color = marks::fits, .strength = 0.75F}, picture.marks);
    }
}

} // namespace corbel
