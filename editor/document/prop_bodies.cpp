#include "editor/document/prop_bodies.h"

#include "engine/edits/block_edits.h"
#include "engine/io/formats/assets/assets.h"
#include "engine/io/formats/mesh/mesh_cells.h"
#include "engine/level/things/hosts.h"

namespace corbel {
namespace {

using Places = std::set<Int3, GridOrder>;

/// The most blocks along a body, unless they are of the largest size.
constexpr double blocksAlongABody = 32;
constexpr double longestBody = 256; // m

Material bodyMaterial() {
    Material material = builtInMaterial(Planks);
    material.name = "prop";
    material.look.opacity = 0;
    material.physics.isUnbreakable = true;
    return material;
}

/// Those that the mesh's surface passes through, once it is scaled, but for any that it barely enters.
Places placesOf(PropMesh mesh, double scale) {
    constexpr double graze = 0.25;
    for (PropMesh::Vertex& vertex : mesh.vertices) {
        vertex.position *= static_cast<float>(scale);
    }
    mesh.bounds = {mesh.bounds.min * scale, mesh.bounds.max * scale};
    const Int3 least = floorToInt(mesh.bounds.min + graze);
    const Int3 most = max(least, floorToInt(mesh.bounds.max - graze));
    Places places;
    for (const MeshCell& cell : meshCellsOf(mesh, nullptr)) {
        places.insert(clamp(cell.place, least, most));
    }
    return places;
}

/// A body is one solid that reaches the prop's own place, so each loose part gets a stem toward that.
Places joinedToOrigin(Places loose) {
    const auto cornerOf = [](const Int3& place) { return clamp(place, Int3(-1), Int3(0)); };
    Places joined;
    while (!loose.empty()) {
        Int3 place = std::ranges::min(loose, {}, [](const Int3& own) { return lengthSquared(Vec3(own) + 0.5); });
        std::vector open{place};
        loose.erase(place);
        while (joined.insert(place).second && place != cornerOf(place)) {
            const int axis = largestAxis(abs(Vec3(place - cornerOf(place))));
            place[axis] -= place[axis] > 0 ? 1 : -1;
        }
        for (std::size_t head = 0; head < open.size(); ++head) {
            for (const Face face : allFaces) {
                if (const Int3 next = open[head] + face.step(); loose.erase(next) > 0) {
                    joined.insert(next);
                    open.push_back(next);
                }
            }
        }
    }
    return joined;
}

BlockGrid bodyOf(const Entity& prop, const Level& level) {
    const std::optional<Block> block = bodyBlockOf(prop, level);
    return block ? level.blocks.ofKinds([&](const BlockKind& kind) {
        return kind.part == block->kind.part && kind.building == block->kind.building &&
               kind.material == block->kind.material;
    })
                 : BlockGrid();
}

/// `building` is that of the body that it had.
Result<void> giveBody(const Entity& prop, std::optional<BuildingId> building, Level& level) {
    const Result<PropMesh> mesh = loadPropMesh(prop.text("mesh"));
    if (!mesh) {
        return failure("", mesh.error().cause);
    }
    const Vec3 extent = mesh->bounds.size() * prop.number("scale");
    const double longest = std::max({extent.x, extent.y, extent.z});
    const double furthest = length(max(abs(mesh->bounds.min), abs(mesh->bounds.max))) * prop.number("scale");
    Level changed = level;
    const std::optional<MaterialId> material = changed.materials.adopt(bodyMaterial());
    if (mesh->indices.empty() || !(furthest <= longestBody) || !material) {
        return failure("", Text::tr("A solid prop must lie within {0} m of its place, and needs a material of its own",
                                    longestBody));
    }
    const Frame frame = Frame::of(prop.pose());
    BlockKind kind{
        .material = *material, .side = 1, .part = PartRef({frame, longest <= blocksAlongABody * fineCellSize})};
    while (longest > blocksAlongABody * kind.size() && kind.side < blockSides.back()) {
        kind.side *= 2;
    }
    std::vector<BlockRun> runs;
    for (const Int3& place : joinedToOrigin(placesOf(*mesh, prop.number("scale") / kind.size()))) {
        runs.push_back({{kind.part->origin + place * int{kind.side}, kind}});
    }
    const std::string name = prop.name.empty() ? Text::tr("Prop") : prop.name;
    const Result<BlockEdit> placed =
        building ? placeBlocksIn(*building, changed, runs, {}) : placeBlocks(changed, runs, {}, name);
    if (!placed) {
        return failure("", placed.error().cause);
    }
    level = placed->level;
    level.buildings.edit(building.value_or(level.buildings.nextId() - 1)).frame = frame;
    return {};
}

bool isCopyOfSolid(const Entity& prop, const Level& level) {
    return !level.entities
                .idsWhere([&](const Entity& other) {
                    return other.properties == prop.properties && bodyBlockOf(other, level);
                })
                .empty();
}

/// Returns the building that it was.
std::optional<BuildingId> takeBodyAway(const BlockGrid& body, Level& level) {
    std::optional<BuildingId> building;
    body.forEach([&](const Block& block) {
        if (level.blocks.holds(block)) {
            level.blocks.erase(block);
            building = block.kind.building;
        }
    });
    return building;
}

} // namespace

void fitPropBodies(const Level& before, Level& after) {
    std::vector<std::pair<Entity, std::optional<BuildingId>>> bare;
    const EntityList entities = after.entities;
    entities.forEachChange(before.entities, [&](EntityId, const Entity* old, const Entity* now) {
        const bool isProp = now != nullptr && now->kind() == EntityKind::Prop && !now->text("mesh").empty();
        const bool wasProp = old != nullptr && old->kind() == EntityKind::Prop;
        const bool hasNewMesh = isProp && wasProp && old->text("mesh") != now->text("mesh");
        if (isProp && wasProp && !hasNewMesh && old->at == now->at && old->yaw == now->yaw &&
            old->properties == now->properties) {
            return;
        }
        // A body that was moved or copied with its prop is not where it was, and fits already.
        const std::optional<Block> own = isProp ? bodyBlockOf(*now, after) : std::nullopt;
        if (own && !before.blocks.holds(*own)) {
            return;
        }
        const std::optional<BuildingId> building = wasProp ? takeBodyAway(bodyOf(*old, before), after) : std::nullopt;
        if (isProp && (building || hasNewMesh || (!wasProp && isCopyOfSolid(*now, before)))) {
            bare.emplace_back(*now, building);
        }
    });
    for (const auto& [prop, building] : bare) {
        // The switch says that it has none, and tells why when it is ticked.
        std::ignore = giveBody(prop, building, after);
    }
}

std::optional<ThingField> solidityOf(const Selection& selection, const Level& level) {
    std::vector<EntityId> ids = selection.idsOf(ObjectRef::Kind::Entity);
    const auto isOther = [&](EntityId id) {
        return !level.entities.contains(id) || level.entities[id].kind() != EntityKind::Prop;
    };
    if (ids.empty() || isOther(ids[0])) {
        return std::nullopt;
    }
    std::erase_if(ids, isOther);
    const auto set = [ids](Level& own, const std::string& text) -> Result<void> {
        for (const EntityId id : ids) {
            const Entity prop = own.entities[id];
            const std::optional<BuildingId> building = takeBodyAway(bodyOf(prop, own), own);
            if (const Result<void> given = text == "true" ? giveBody(prop, building, own) : Result<void>(); !given) {
                return given;
            }
        }
        return {};
    };
    return ThingField{.key = "solid", .shown = bodyBlockOf(level.entities[ids[0]], level).has_value(), .set = set};
}

} // namespace corbel
