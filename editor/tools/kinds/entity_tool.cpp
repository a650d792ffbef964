#include "editor/document/selection_commands.h"
#include "editor/tools/sweeping.h"
#include "editor/tools/tool_table.h"
#include "engine/edits/thing_edits.h"

namespace corbel {
namespace {

/// Where a click puts an entity of this type, and how that faces.
Entity entityAt(const std::string& type, const RayHit& aim, const Pointer& pointer) {
    Entity entity{.type = type};
    if (entity.kind() == EntityKind::Camera) {
        const Vec3 forward = pointer.view[2];
        entity.at = snappedIntoWorld(pointer.ray.origin);
        entity.yaw = std::round(glm::degrees(std::atan2(-forward.x, -forward.z)) * 10) / 10;
        entity.properties["pitch"] = std::clamp(std::round(glm::degrees(std::asin(forward.y)) * 10) / 10, -89.0, 89.0);
        return entity;
    }
    // Each stands out far enough to clear the surface, and still be on its block.
    constexpr std::array<double, entityKindNames.size() + 1> clearances{0.2, 0.05, 0, 0, 0.1, 0.25, 0, 0.25};
    const bool isOnWall = aim.block && std::abs(aim.normal.y) < 0.5;
    const Vec3 snapped = snappedIntoWorld(aim.point, 4);
    const Vec3 onSurface = snapped - aim.normal * dot(snapped - aim.point, aim.normal);
    entity.at = snappedIntoWorld(onSurface + aim.normal * clearances[static_cast<std::size_t>(entity.kind())]);
    if (entity.kind() != EntityKind::Zone && entity.kind() != EntityKind::Trigger) {
        entity.yaw = yawToward(isOnWall ? aim.normal : -pointer.ray.direction);
    }
    return entity;
}

/// Those that others refer to by name get one.
std::string nameForNew(EntityKind kind, const EntityList& entities) {
    const std::map<EntityKind, std::string> stems{{EntityKind::Zone, Text::tr("Zone")},
                                                  {EntityKind::Charge, Text::tr("Charge")},
                                                  {EntityKind::Trigger, Text::tr("Trigger")},
                                                  {EntityKind::Camera, Text::tr("Camera")}};
    return stems.contains(kind)
               ? freeName(stems.at(kind),
                          [&](const std::string& name) { return entities.findNamed(kind, name) != nullptr; })
               : "";
}

/// The entity, and its reflection if that lies elsewhere.
std::vector<Entity> withReflection(const Entity& entity, const std::optional<MirrorPlane>& mirror) {
    std::vector entities{entity};
    if (mirror && entity.kind() != EntityKind::Camera && distance(mirror->reflect(entity.at), entity.at) > 0.01) {
        entities.push_back(entity.moved(mirror->reflection()));
    }
    return entities;
}

class EntityDrag final : public Gesture {
public:
    EntityDrag(Session& session, const Brush& brush, Entity entity)
        : session_(session), mirror_(brush.mirror), entity_(std::move(entity)) {
        entity_.name = nameForNew(entity_.kind(), session.document().level().entities);
        if (entity_.kind() == EntityKind::Sign) {
            entity_.properties["text"] = Text::tr("Sign");
        }
    }

    void update(const Pointer& pointer) override {
        const std::optional<Vec3> point =
            entity_.kind() != EntityKind::Camera ? pointInPlane(pointer.ray, entity_.at, 1) : std::nullopt;
        first_ = first_ ? first_ : pointer.ray.direction;
        if (point && distance(*first_, pointer.ray.direction) > 0.03) {
            entity_.yaw = yawToward(*point - entity_.at);
        }
        if (const Result<BlockEdit> edit = placed()) {
            session_.document().setDraft(edit->level);
        }
    }

    void describe(Preview& preview) const override { preview.message = Text::tr("Facing {0}°", entity_.yaw); }

    void end() override {
        if (const Result<BlockEdit> edit = placed(); session_.apply(Text::tr("Place an entity"), edit)) {
            select(session_, {}, edit->things);
        }
    }

private:
    [[nodiscard]] Result<BlockEdit> placed() const {
        BlockEdit edit{session_.document().applied()};
        Result<void> done;
        for (Entity& entity : withReflection(entity_, mirror_)) {
            // A lamp is a part of its house. A sign or a charge is meant for one house alone.
            if (entity.kind() != EntityKind::Sign && entity.kind() != EntityKind::Charge) {
                entity.copy = copyUnder(entity, edit.level);
            }
            done = done.and_then([&] { return addEntity(entity, edit); });
        }
        return done.map([&] { return edit; });
    }

    Session& session_;
    std::optional<MirrorPlane> mirror_;
    Entity entity_;
    std::optional<Vec3> first_; ///< the way of the press
};

class EntityTool final : public Tool {
public:
    using Tool::Tool;

    [[nodiscard]] bool reachesSky() const override { return entityKindOf(brush().entityType) == EntityKind::Camera; }

    void hover(const RayHit& aim, const Pointer& pointer, Preview& preview) override {
        const Entity entity = entityAt(brush().entityType, aim, pointer);
        if (pointer.opposite) {
            const std::optional<ObjectRef> thing = thingAt(session(), aim, pointer.ray);
            preview.ghost =
                thing ? std::optional(Preview::Ghost{boundsOf({*thing}, session().document().level()), Shape(), false})
                      : std::nullopt;
        } else if (entity.kind() == EntityKind::Camera) {
            preview.message = Text::tr("Click to keep this view as a camera");
        } else {
            for (const Entity& one : withReflection(entity, brush().mirror)) {
                preview.entities.push_back(one.kind() == EntityKind::Zone ? one.zoneBox() : handleOf(one));
            }
        }
    }

    std::unique_ptr<Gesture> press(const RayHit& aim, const Pointer& pointer) override {
        if (!pointer.opposite) {
            return std::make_unique<EntityDrag>(session(), brush(), entityAt(brush().entityType, aim, pointer));
        }
        if (const std::optional<ObjectRef> thing = thingAt(session(), aim, pointer.ray)) {
            session().apply(Text::tr("Delete"), eraseAllOf(session().document().level(), {.objects = {*thing}}));
        }
        return nullptr;
    }
};

} // namespace

ToolInfo describeEntityTool() {
    const auto help = [] {
        return Text::tr("Click to place an entity of the chosen type, and drag the way to face. Shift removes one.");
    };
    return {.name = "entity",
            .label = [] { return Text::tr("E&ntity"); },
            .key = "O",
            .editing = {makeTool<EntityTool>, help},
            .dock = "things"};
}

} // namespace corbel
