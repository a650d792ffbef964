#include "engine/edits/selection.h"

#include "engine/edits/building_sizes.h"

namespace corbel {

Selection Selection::withOwned(const Level& level) const {
    if (blocks.empty() ||
        level.buildings.idsWhere([](const Building& building) { return building.owner.has_value(); }).empty()) {
        return *this;
    }
    const BuildingSizes some(blocks);
    const BuildingSizes all(level.blocks);
    const auto isWhole = [&](BuildingId id) { return some[id] > 0 && some[id] == all[id]; };
    Selection grown = *this;
    level.blocks
        .ofKinds([&](const BlockKind& kind) {
            return !isWhole(kind.building) && level.buildings.anyAbove(kind.building, isWhole);
        })
        .forEach([&](const Block& block) {
            if (!blocks.holds(block)) {
                grown.blocks.insert(block);
            }
        });
    return grown;
}

Selection Selection::carriedOver(const Level& before, const Level& after) const {
    Selection kept = *this;
    if (!blocks.empty()) {
        for (const Block& block : after.blocks.changesSince(before.blocks).removed) {
            if (kept.blocks.holds(block)) {
                kept.blocks.erase(block);
            }
        }
    }
    // A building without blocks is not listed, and may be left out of the file.
    const BuildingSizes sizes(idsOf(ObjectRef::Kind::Building).empty() ? BlockGrid() : after.blocks);
    std::erase_if(kept.objects, [&](const ObjectRef& object) {
        const std::array isThere{sizes[object.id] > 0, after.entities.contains(object.id),
                                 after.links.contains(object.id), after.prefabs.contains(object.id),
                                 after.entityTypes->size() >= before.entityTypes->size() &&
                                     object.id < after.entityTypes->size()};
        return !isThere[static_cast<std::size_t>(object.kind)];
    });
    kept.group = group && after.buildings.contains(*group) ? group : std::nullopt;
    const auto formsIn = [&](const Level& level) { return level.buildings[form->building].forms.records.size(); };
    kept.form = form && form->in(after) != nullptr && formsIn(after) == formsIn(before) ? form : std::nullopt;
    const auto& edits = after.terrain.edits();
    const bool keepsPath =
        path && edits.size() == before.terrain.edits().size() && path->point < edits[path->edit].path.points().size();
    kept.path = keepsPath ? path : std::nullopt;
    return kept;
}

std::vector<std::uint32_t> Selection::idsOf(ObjectRef::Kind kind) const {
    std::vector<std::uint32_t> ids;
    for (auto object = objects.lower_bound({kind, 0}); object != objects.end() && object->kind == kind; ++object) {
        ids.push_back(object->id);
    }
    return ids;
}

} // namespace corbel
