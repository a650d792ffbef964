#include "engine/level/things/adoption.h"

namespace corbel {
namespace {

class MaterialAdopter {
public:
    MaterialAdopter(const MaterialTable& from, MaterialTable& into) : from_(from), into_(into), ids_(from.size()) {}

    [[nodiscard]] bool fits() const { return fits_; }

    BlockGrid operator()(const BlockGrid& blocks) {
        BlockGrid carried;
        blocks.forEach([&](Block block) {
            adopt(block.kind);
            carried.insert(block);
        });
        return carried;
    }

    Entity operator()(Entity entity) {
        for (Action& action : entity.actions) {
            if (BlockKind* kind = kindAddedBy(action)) {
                adopt(*kind);
            }
        }
        return entity;
    }

private:
    void adopt(BlockKind& kind) {
        std::optional<MaterialId>& id = ids_[kind.material];
        if (!id && fits_) {
            id = into_.adopt(from_[kind.material]);
            fits_ = id.has_value();
        }
        kind.material = id.value_or(Stone);
        kind.note = 0;
    }

    const MaterialTable& from_;
    MaterialTable& into_;
    std::vector<std::optional<MaterialId>> ids_;
    bool fits_ = true;
};

} // namespace

Result<Level> withMaterials(const Level& source, MaterialTable materials) {
    Level level{.materials = std::move(materials),
                .buildings = source.buildings,
                .links = source.links,
                .entityTypes = source.entityTypes};
    MaterialAdopter adopt(source.materials, level.materials);
    level.blocks = adopt(source.blocks);
    source.entities.forEach([&](EntityId, const Entity& entity) { level.entities.add(adopt(entity)); });
    std::map<PrefabId, PrefabId> prefabs;
    source.buildings.forEach([&](BuildingId id, const Building& building) {
        if (!building.copyOf) {
            return;
        }
        const auto [found, isNew] = prefabs.try_emplace(building.copyOf->prefab, level.prefabs.nextId());
        if (isNew) {
            const Prefab& prefab = source.prefabs[found->first];
            Assembly contents{adopt(prefab.whole.blocks), {}, prefab.whole.links};
            std::ranges::transform(prefab.whole.entities, std::back_inserter(contents.entities), std::ref(adopt));
            level.prefabs.add(Prefab::of(prefab.name, contents));
        }
        level.buildings.edit(id).copyOf = {found->second, building.copyOf->move};
    });
    if (!adopt.fits()) {
        return failure("", Text::tr("A level holds at most {0} materials of its own", limits::materials));
    }
    return level;
}

Assembly assemblyOf(const Level& level) {
    Assembly all;
    level.blocks.forEach([&](Block block) {
        block.kind.building = 0;
        all.blocks.insert(block);
    });
    level.entities.forEach([&](EntityId, const Entity& entity) { all.entities.emplace_back(entity).owner.reset(); });
    level.links.forEach([&](LinkId, const Link& link) { all.links.emplace_back(link).owner.reset(); });
    return all;
}

} // namespace corbel
