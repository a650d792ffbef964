#include "engine/io/formats/gltf/colliders.h"

#include "engine/blocks/parts/flat_cut.h"

#include <nlohmann/json.hpp>

namespace corbel {
namespace {

constexpr const char* bodyExtension = "OMI_physics_body";

Json boxShape(const Vec3& size) {
    return {{"type", "box"}, {"box", {{"size", {size.x, size.y, size.z}}}}};
}

} // namespace

void Colliders::addShape(int parent, const Pose& pose, const char* role, const Json& shape) {
    file_.extend(file_.addNode("Shape", pose, parent), bodyExtension, role,
                 {{"shape", file_.listed("OMI_physics_shape", "shapes", shape)}});
}

void Colliders::makeBody(int node, const Json& motion) {
    // Godot makes one of its nodes of each, and of one with a body and a mesh it would make only the body.
    file_.moveMeshToChild(node);
    file_.extend(node, bodyExtension, "motion", motion);
}

void Colliders::addBody(int node, const Pose& pose, std::vector<Block> blocks, Motion motion) {
    constexpr std::array motionNames{"static", "kinematic", "dynamic"};
    Json body{{"type", motionNames[static_cast<std::size_t>(motion)]}};
    double mass = 0;
    for (Block& block : blocks) {
        mass += massOf(block.kind, materials_);
        block.kind = {
            .side = block.kind.side, .shape = block.kind.shape, .part = block.kind.part, .bundle = block.kind.bundle};
    }
    if (motion != Motion::Static) {
        body["mass"] = mass;
    }
    makeBody(node, body);

    for (const BlockRun& run : mergeIntoRuns(blocks)) {
        BlockKind kind = run.first.kind;
        const Part& part = *kind.part;
        const auto poseAt = [&](const Vec3& centre) {
            return Pose{pose.toLocal(centre), conjugate(pose.rotation) * part.pose.rotation};
        };
        if (kind.shape.isCube()) {
            addShape(node, poseAt(run.bounds().centre()), "collider", boxShape(part.boxOf(run.cells()).size()));
            continue;
        }
        if (flatCutOf(kind)) {
            forEachSolidBox(run, [&](const Box& box) {
                addShape(node, poseAt(part.pose.toWorld(box.centre())), "collider", boxShape(box.size()));
            });
            continue;
        }
        kind.part = PartRef({.isFine = part.isFine});
        if (const Block one = Block::firstOf(kind); !hulls_.contains(kind)) {
            hulls_[kind] = file_.meshFor(surfacesOf(BlockGrid({&one, 1}), materials_, one.centre()).merged, "Hull");
        }
        run.forEach([&](const Block& block) {
            addShape(node, poseAt(block.centre()), "collider",
                     {{"type", "convex"}, {"convex", {{"mesh", hulls_[kind]}}}});
        });
    }
}

void Colliders::addGround(int node) {
    if (const int mesh = file_.meshOf(node); mesh >= 0) {
        makeBody(node, {{"type", "static"}});
        addShape(node, {}, "collider", {{"type", "trimesh"}, {"trimesh", {{"mesh", mesh}}}});
    }
}

void Colliders::addTrigger(int node, const Box& box) {
    addShape(node, {box.centre()}, "trigger", boxShape(box.size()));
}

} // namespace corbel
