#include "editor/scene/things/entity_draws.h"

#include "editor/scene/marks/motion_marks.h"
#include "editor/scene/things/fixtures.h"
#include "engine/looks/sky_colors.h"

namespace corbel {
namespace {

constexpr double markerRegion = 32; // m
constexpr std::uint32_t zoneColor = 0x86efac;

bool hasMarker(const Entity& entity) {
    return !entity.rides() || entity.kind() == EntityKind::Other;
}

bool isSlicedOff(const Vec3& at, std::optional<int> slice) {
    return slice && at.y >= *slice * cellSize;
}

Lamp lampOf(const Entity& light) {
    const double cone = light.number("cone");
    return {light.at, linearColorOf(light.color()) * light.number("intensity"), light.number("range"),
            light.pose().rotation * Vec3(0, 0, -1), cone > 0 ? std::cos(glm::radians(cone / 2)) : -1};
}

/// Where an entity is, and how it has turned since it was authored. None if it is not to be seen.
std::optional<Pose> motionOf(EntityId id, const Entity& entity, const WorldView& world, const Playback* playback) {
    if (world.things == nullptr) {
        const bool isHidden = world.level != nullptr && !world.level->buildings.isShown(holderOf(entity));
        return isHidden || isSlicedOff(entity.at, world.slice) ? std::nullopt : std::optional(Pose{entity.at});
    }
    return world.things->isThere(id, entity)
               ? std::optional(drawnPose(world.things->anchors[id], world.pieces, playback))
               : std::nullopt;
}

} // namespace

std::uint32_t markerColorOf(const Entity& entity, const Level& level) {
    constexpr std::array<std::uint32_t, entityKindNames.size()> builtIn{0xfde68a, 0xd6a86a, 0xe879f9, zoneColor,
                                                                        0xef4444, 0xfb923c, 0xc4b5fd};
    if (entity.kind() != EntityKind::Other) {
        return builtIn[static_cast<std::size_t>(entity.kind())];
    }
    const EntityType* type = findEntityType(*level.entityTypes, entity.type);
    return type != nullptr ? type->color : EntityType::defaultColor;
}

std::optional<EntityDraws::Shown> EntityDraws::shownFor(const Entity& entity, AssetCache& assets) {
    switch (entity.kind()) {
    case EntityKind::Light:
        return Shown{{lanternMesh(), Entity{.at = entity.at, .yaw = entity.yaw}.pose(), Vec3(1), entity.color()},
                     lampOf(entity)};
    case EntityKind::Sign:
        return Shown{{signMesh(entity), entity.pose()}};
    case EntityKind::Prop:
        return Shown{{assets.mesh(entity.text("mesh")), entity.pose(), Vec3(entity.number("scale"))}};
    case EntityKind::Charge:
        return Shown{{chargeMesh(), entity.pose()}};
    default:
        return std::nullopt;
    }
}

void EntityDraws::update(const WorldView& world, AssetCache& assets) {
    if (world.level == nullptr) {
        return;
    }
    std::vector<BuildingId> hidden = hidden_;
    if (!std::exchange(buildings_, world.level->buildings).sameAs(world.level->buildings)) {
        hidden = buildings_.idsWhere([](const Building& building) { return building.isHidden; });
    }
    const bool hidesOthers = std::exchange(hidden_, hidden) != hidden;
    if (std::exchange(slice_, world.slice) != world.slice || hidesOthers || !types_.sameAs(world.level->entityTypes)) {
        types_ = world.level->entityTypes;
        std::ranges::for_each(markers_, [](auto& region) { region.second.reset(); });
    }
    world.level->entities.forEachChange(
        std::exchange(entities_, world.level->entities), [&](EntityId id, const Entity* before, const Entity* after) {
            for (const Entity* entity : {before, after}) {
                if (entity != nullptr && hasMarker(*entity)) {
                    markers_[floorToInt(entity->at / markerRegion)].reset();
                }
            }
            // The new one comes first, so that a mesh which both have is not read again.
            const std::optional<Shown> shown = after != nullptr ? shownFor(*after, assets) : std::nullopt;
            shown_.erase(id);
            lights_.erase(id);
            zones_.erase(id);
            if (shown) {
                shown_[id] = *shown;
            }
            if (shown && shown->lamp) {
                lights_.insert(id);
            } else if (after != nullptr && after->kind() == EntityKind::Zone) {
                zones_[id] = after->zoneBox();
            }
        });
}

std::vector<Lamp> EntityDraws::lamps(const WorldView& world) const {
    std::vector<Lamp> found;
    for (const EntityId id : lights_) {
        std::optional<Lamp> lamp = shown_.at(id).lamp;
        if (const std::optional<Pose> motion = motionOf(id, entities_[id], world, nullptr); motion && lamp) {
            lamp->at = motion->position;
            lamp->direction = motion->rotation * lamp->direction;
            found.push_back(*lamp);
        }
    }
    return found;
}

void EntityDraws::add(const WorldView& world, const Playback* playback, Picture& picture) const {
    picture.props.reserve(picture.props.size() + shown_.size());
    for (const auto& [id, shown] : shown_) {
        if (world.things == nullptr && !world.slice && hidden_.empty()) {
            picture.props.push_back(shown.draw);
        } else if (const std::optional<Pose> motion = motionOf(id, entities_[id], world, playback)) {
            picture.props.emplace_back(shown.draw).pose = {motion->position,
                                                           motion->rotation * shown.draw.pose.rotation};
        }
    }
}

void EntityDraws::addMarkers(const WorldView& world, Picture& picture) {
    constexpr double furthest = 240;
    for (auto& [key, mesh] : markers_) {
        const Box region{Vec3(key) * markerRegion, Vec3(key + 1) * markerRegion};
        if (region.distanceTo(picture.camera.eye) > furthest) {
            continue;
        }
        if (!mesh) {
            auto made = std::make_shared<PropMesh>();
            for (const EntityId id : entities_.within(region)) {
                if (const Entity& entity = entities_[id];
                    hasMarker(entity) && !isSlicedOff(entity.at, slice_) && buildings_.isShown(holderOf(entity))) {
                    addMarker({entity.at - region.min, entity.pose().rotation}, markerColorOf(entity, *world.level),
                              *made);
                }
            }
            mesh = std::move(made);
        }
        if (!mesh->indices.empty()) {
            picture.props.push_back({.mesh = mesh, .pose = {region.min}, .isMarker = true});
        }
    }
    for (const auto& [id, box] : zones_) {
        if (box.distanceTo(picture.camera.eye) < furthest && buildings_.isShown(holderOf(entities_[id]))) {
            picture.addOutline(box, {}, zoneColor, 0.7F);
        }
    }
}

} // namespace corbel
