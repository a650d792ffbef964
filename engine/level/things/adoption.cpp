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

    FormList operator()(FormList forms) {
        std::ranges::for_each(forms.found, [&](BlockRun& run) { adopt(run.first.kind); });
        for (FormRecord& form : forms.records) {
            BlockKind gables{form.spec.gables};
            adopt(gables);
            adopt(form.spec.box.first.kind);
            form.spec.gables = gables.material;
        }
        return forms;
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
        kind.state = into_.adoptState(from_.stateText(kind.state));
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
        level.buildings.edit(id).forms = adopt(building.forms);
        if (!building.copyOf) {
            return;
        }
        const auto [found, isNew] = prefabs.try_emplace(building.copyOf->prefab, level.prefabs.nextId());
        if (isNew) {
            const Prefab& prefab = source.prefabs[found->first];
            Assembly contents{
                adopt(prefab.whole.blocks), {}, prefab.whole.links, prefab.whole.members, adopt(prefab.whole.forms)};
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
    Assembly all{.forms = level.buildings[0].forms};
    std::vector<BuildingId> places(level.buildings.nextId());
    level.buildings.forEach([&](BuildingId id, const Building& building) {
        if (id > 0 && (building.isLoose || building.owner)) {
            all.members.push_back({building.name, building.isLoose});
            places[id] = all.members.size();
        }
    });
    level.blocks.forEach([&](Block block) {
        block.kind.building = places[block.kind.building];
        all.blocks.insert(block);
    });
    const auto disowned = [](auto thing) {
        thing.copy = thing.owner = std::nullopt;
        return thing;
    };
    level.entities.forEach([&](EntityId, const Entity& entity) { all.entities.push_back(disowned(entity)); });
    level.links.forEach([&](LinkId, const Link& link) { all.links.push_back(disowned(link)); });
    return all;
}

} // namespace corbel
