#include "editor/scene/marks/preview_marks.h"
#include "editor/scene/things/link_draws.h"
#include "engine/edits/thing_bounds.h"
#include "engine/simulation/loads/load_survey.h"

#include <numbers>

namespace corbel {
namespace {

void addArrow(const Vec3& from, const Vec3& to, std::uint32_t color, float width, bool onTop, Picture& picture) {
    const Vec3 back = (from - to) * 0.18;
    const Vec3 side = directionOr(cross(back, to - picture.camera.eye), upward) * (0.45 * length(back));
    for (const auto& [ink, extra] : {std::pair{marks::rim, 2.0F}, {color, 0.0F}}) {
        for (const Vec3& start : {from, to + back + side, to + back - side}) {
            picture.lines.push_back({start, to, ink, 1, width + extra, onTop});
        }
    }
}

void addRing(const Vec3& centre, double radius, const LineDraw& style, Picture& picture) {
    constexpr int segments = 48;
    const auto pointAt = [&](int index) {
        const double angle = 2 * std::numbers::pi * index / segments;
        return centre + Vec3(std::cos(angle), 0, std::sin(angle)) * radius;
    };
    for (int index = 0; index < segments; ++index) {
        picture.lines.push_back(
            {pointAt(index), pointAt(index + 1), style.color, style.opacity, style.width, style.onTop});
    }
}

void addHandles(const Preview::Handles& handles, Picture& picture) {
    if (handles.hasRing) {
        const bool active = handles.active == Preview::Handles::ring;
        addRing(
            handles.centre, Preview::Handles::ringRadiusIn(picture.camera.heightAt(handles.centre)),
            {.color = active ? marks::aimed : marks::axes[1], .opacity = 1, .width = active ? 4 : 2.5F, .onTop = true},
            picture);
    }
    for (int axis = 0; axis < 3; ++axis) {
        const Vec3 arm = handles.axes[axis] * Preview::Handles::lengthIn(picture.camera.heightAt(handles.centre));
        const bool active = handles.active == axis;
        addArrow(handles.centre + 0.2 * arm, handles.centre + arm, active ? marks::aimed : marks::axes[axis],
                 active ? 5 : 3.5F, true, picture);
    }
}

} // namespace

void addRegions(const RegionMeshes& meshes, const BlockDraw& style, std::vector<BlockDraw>& draws, const Pose& pose) {
    const bool isTurned = pose.rotation != noRotation;
    for (const auto& [key, region] : meshes.regions()) {
        BlockDraw& draw = draws.emplace_back(style);
        draw.mesh = region.mesh;
        draw.pose =
            isTurned ? pose.carrying(region.pose) : Pose{region.pose.position + pose.position, region.pose.rotation};
        draw.bounds = isTurned ? region.bounds.placed(pose) : region.bounds.moved(pose.position);
        draw.isPiece = region.isOfBeam;
    }
}

void addGrid(const BlockGrid& blocks, RegionMeshes& meshes, const BlockDraw& style, std::vector<BlockDraw>& draws) {
    meshes.update(blocks);
    addRegions(meshes, style, draws);
}

void addSelectedEntities(const std::set<ObjectRef>& objects, const Level& level, Picture& picture) {
    for (const auto& [kind, id] : objects) {
        const Entity* entity = kind == ObjectRef::Kind::Entity ? level.entities.find(id) : nullptr;
        if (entity == nullptr) {
            continue;
        }
        picture.addOutline(entity->kind() == EntityKind::Zone ? entity->zoneBox() : handleOf(*entity), {},
                           marks::selected, 1, 2);
        if (objects.size() == 1 && (entity->kind() == EntityKind::Light || entity->kind() == EntityKind::Charge)) {
            addRing(entity->at, entity->number(entity->kind() == EntityKind::Light ? "range" : "radius"),
                    {.color = marks::selected, .opacity = 0.6F, .width = 1.5F}, picture);
        }
    }
}

void PreviewMarks::addGhost(const Box& box, Shape shape, std::uint32_t color, float opacity, Picture& picture) {
    constexpr std::size_t maxKept = 16;
    if (ghosts_.size() > maxKept) {
        ghosts_.clear();
    }
    std::shared_ptr<const BlockMesh>& mesh = ghosts_[shape];
    if (!mesh) {
        mesh = std::make_shared<BlockMesh>(meshBlocks(BlockGrid(std::array{Block{Cell(0), {.shape = shape}}})));
    }
    picture.marks.push_back({mesh, {box.min}, box, BlockDraw::Look::Ghost, color, opacity, box.size()});
    if (shape.isCube()) {
        // The dark rim shows on what has the ghost's own colour.
        picture.addOutline(box, {}, marks::rim, 0.6F, 3.5F);
        picture.addOutline(box, {}, color, 1);
    }
}

void PreviewMarks::addPlaced(const Preview::Placed& placed, Picture& picture) {
    const bool isSelection = selected_.blocks().sameAs(placed.blocks);
    if (!isSelection) {
        placed_.update(placed.blocks);
    }
    const RegionMeshes& meshes = isSelection ? selected_ : placed_;
    picture.materials = placed.materials.value_or(picture.materials);
    // Drawn solid under its tint, it shows its form, its material and its shadow.
    addRegions(meshes, {}, picture.solids, placed.pose);
    addRegions(meshes,
               {.look = BlockDraw::Look::Ghost,
                .color = placed.fits ? marks::fits : marks::refused,
                .strength = placed.fits ? 0.4F : 0.7F},
               picture.marks, placed.pose);
}

void PreviewMarks::addSelection(const BlockGrid& selection, const Preview::Outline& bounds, Picture& picture) {
    addGrid(selection, selected_, {.look = BlockDraw::Look::Tint, .color = marks::selected, .strength = 0.24F},
            picture.marks);
    if (!bounds.box.empty()) {
        picture.addOutline(bounds.box, bounds.grid, marks::selected, 0.9F);
    }
}

void PreviewMarks::addSpawn(const Spawn& spawn, Picture& picture) {
    if (distance(spawn.at, picture.camera.eye) < 4) {
        return;
    }
    addGhost({spawn.at - Vec3(0.25, 0, 0.25), spawn.at + Vec3(0.25, 1.35, 0.25)}, shapeNamed("pillar").value(),
             marks::spawn, 0.7F, picture);
    addGhost(Box::around(spawn.at + upward * 1.6, Vec3(0.2)), shapeNamed("ball").value(), marks::spawn, 0.7F, picture);
    const Vec3 facing = Camera{.yaw = glm::radians(spawn.yaw), .pitch = 0}.forward();
    addArrow(spawn.at + upward + 0.3 * facing, spawn.at + upward + 1.5 * facing, marks::spawn, 2, false, picture);
}

void PreviewMarks::add(const Preview& preview, Picture& picture) {
    using enum BlockDraw::Look;
    if (preview.placed) {
        addPlaced(*preview.placed, picture);
    }
    addGrid(preview.erased, erased_, {.look = Tint, .color = marks::refused, .strength = 0.5F}, picture.marks);
    addGrid(preview.dropped, dropped_, {.look = Tint, .color = marks::dropped, .strength = 0.45F}, picture.marks);
    addGrid(preview.unheld, unheld_, {.look = Stripes, .color = marks::floating, .strength = 0.5F}, picture.marks);
    addGrid(preview.overloaded, overloaded_,
            {.look = Stripes, .color = marks::load[LoadSurvey::overloadedGrade], .strength = 0.7F}, picture.marks);
    if (preview.aimed) {
        picture.addOutline(preview.aimed->box, preview.aimed->grid, marks::aimed, 0.6F);
    }
    picture.addWithin(preview.frame, [&] {
        if (const std::optional<Preview::Ghost>& ghost = preview.ghost) {
            addGhost(ghost->box, ghost->shape, ghost->builds ? marks::fits : marks::refused,
                     preview.isFaint ? 0.14F : 0.5F, picture);
        } else if (preview.extent) {
            picture.addOutline(*preview.extent, {}, marks::fits, 0.9F);
        }
    });
    if (preview.mirror) {
        picture.addWithin(preview.mirror->frame, [&] {
            addGhost(preview.mirror->pane().grown(0.005), Shape(), marks::mirror, 0.12F, picture);
        });
    }
    if (preview.edge) {
        picture.lines.push_back({(*preview.edge)[0], (*preview.edge)[1], marks::dropped, 1, 4});
    }
    for (std::size_t corner = 0; preview.band && corner < 4; ++corner) {
        picture.lines.push_back(
            {(*preview.band)[corner], (*preview.band)[(corner + 1) % 4], marks::selected, 1, 2, true});
    }
    for (const Box& box : preview.entities) {
        addGhost(box, Shape(), marks::fits, 0.3F, picture);
    }
    for (const Link& link : preview.links) {
        addProposedLink(link, picture);
    }
    if (preview.handles) {
        addHandles(*preview.handles, picture);
    }
}

} // namespace corbel
