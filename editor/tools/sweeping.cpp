#include "editor/tools/sweeping.h"

#include "engine/core/text.h"

namespace corbel {

std::optional<Vec3> pointInPlane(const Ray& ray, const Vec3& point, int axis) {
    const double distance = (point[axis] - ray.origin[axis]) / ray.direction[axis];
    return distance > 0 && distance < aimingReach ? std::optional(ray.at(distance)) : std::nullopt;
}

double placeAlong(const Ray& ray, const Vec3& point, int axis) {
    const Vec3 offset = ray.origin - point;
    const double slant = ray.direction[axis];
    return (offset[axis] - slant * dot(offset, ray.direction)) / std::max(1 - slant * slant, 1e-4);
}

std::optional<RayHit> aimOf(Session& session, const Pointer& pointer) {
    const Ray& ray = pointer.ray;
    if (!pointer.looksAtSection()) {
        return castRay(session.world(), session.shownGround(), ray);
    }
    return castAtSolids(session.world(), ray)
        .value_or(RayHit{.point = ray.at(draftingDistance),
                         .normal = -ray.direction,
                         .side = pointer.facing(),
                         .distance = draftingDistance});
}

Block cutAt(const RayHit& aim, const BlockKind& brush) {
    const Block hit = aim.single();
    if (!brush.part.isFine() || hit.kind.size() <= brush.size() || hit.kind.part.isBeam() || !hit.kind.shape.isCube()) {
        return hit;
    }
    BlockKind kind = hit.kind;
    kind.part = PartRef({hit.kind.part->frame, true});
    kind.side = brush.side;
    const Box inner = hit.box().grown(-fineCellSize / 2);
    const Vec3 point = clamp(kind.part->pose.toLocal(aim.point), inner.min, inner.max);
    return {kind.part->cellsIn({point, point}).min & -int{kind.side}, kind};
}

Preview::Grid gridUnder(const Block& anchor, Face growth, const Int3& reach) {
    Box around = anchor.box().swept(Vec3(reach) * anchor.kind.size());
    const double place = (growth.sign > 0 ? around.min : around.max)[growth.axis];
    around.min[growth.axis] = around.max[growth.axis] = place;
    return {around, growth.axis, anchor.kind.size()};
}

std::optional<ObjectRef> thingAt(Session& session, const RayHit& aim, const Ray& ray) {
    const std::optional<ThingHit> hit =
        castAtThings(session.document().level(), ray, distance(ray.origin, aim.point), session.world().slice);
    return hit ? std::optional(hit->thing) : std::nullopt;
}

void SweepGesture::update(const Pointer& pointer) {
    const Part& part = *sweep_.anchor.kind.part;
    const Vec3 start = part.pose.toLocal(start_);
    if (const std::optional<Vec3> point = pointInPlane(pointer.within(part.pose).ray, start, sweep_.growth.axis)) {
        const double size = sweep_.anchor.kind.size();
        // A hand that shakes while it clicks should not spread the box.
        sweep_.reach =
            distance(*point, start) < 0.2 * size ? Int3(0) : floorToInt((*point - sweep_.anchor.box().min) / size);
        sweep_.reach[sweep_.growth.axis] = 0;
    }
    if (std::exchange(proposed_, sweep_) != sweep_) {
        preview_ = propose();
        preview_.frame = part.beam ? Frame::of(part.pose) : part.frame;
        preview_.grid = gridUnder(sweep_.anchor, sweep_.growth, sweep_.reach);
    }
}

void SweepGesture::scroll(int notches) {
    sweep_.notches += std::max(notches, shallowestDepthOf(form_) - depthOf(form_, sweep_));
}

IntBox cellsAround(std::span<const BlockRun> runs) {
    Box around;
    for (const BlockRun& run : runs) {
        around.include(run.bounds());
    }
    return runs.empty() ? IntBox() : cellsCovering(around);
}

std::string sizeText(const Box& box) {
    const Vec3 size = round(box.size() * 1000.0) / 1000.0;
    return Text::tr("{0} × {1} m, {2} m high", size.x, size.z, size.y);
}

std::vector<BlockRun> withReflections(std::vector<BlockRun> runs, const std::optional<MirrorPlane>& mirror) {
    for (std::size_t index = 0, count = mirror ? runs.size() : 0; index < count; ++index) {
        runs.push_back(mirror->reflect(runs[index]));
    }
    return runs;
}

void previewSupport(Session& session, const BlockEdit& edit, Preview& preview) {
    const BlockGrid& after = preview.outcome.emplace(edit.level.fixedBlocks());
    preview.outcomeMaterials = edit.level.materials;
    const BlockGrid& floating = session.analysis().support().floating();
    for (const BlockGrid* changed : {&edit.removed, &edit.added}) {
        floatingNear(*changed, after, session.ground()).forEach([&](const Block& block) {
            if (!floating.at(block.cell) && !preview.unheld.at(block.cell)) {
                preview.unheld.insert(block);
            }
        });
    }
    if (!preview.unheld.empty()) {
        preview.say(Text::tr("{0} would float", preview.unheld.size()));
    }
}

void previewOverloads(Session& session, Preview& preview) {
    // While things move, the answer would be out of date before it came.
    if (!preview.outcome || !session.analysis().rulesHaveLoads() || !session.world().pieces.falling().empty()) {
        return;
    }
    if (const std::int64_t joints =
            session.analysis().overloadsWith(*preview.outcome, preview.outcomeMaterials).value_or(0);
        joints > 0) {
        preview.overloaded = session.analysis().overloadedInTrial();
        preview.say(joints == 1 ? Text::tr("a joint would be overloaded")
                                : Text::tr("{0} joints would be overloaded", joints));
    }
}

} // namespace corbel
