#include "engine/core/nature.h"
#include "tests/benchmarks/peers/peer.h"

#include <box3d/box3d.h>

namespace corbel::bench {
namespace {

b3Vec3 toBox3d(const Vec3f& v) {
    return {v.x, v.y, v.z};
}

class Box3dWorld : public Peer {
public:
    explicit Box3dWorld(int threads) {
        b3WorldDef world = b3DefaultWorldDef();
        world.gravity = toBox3d(upward * -gravity);
        world.workerCount = threads;
        world_ = b3CreateWorld(&world);
        const b3BodyDef ground = b3DefaultBodyDef();
        addBox(b3CreateBody(world_, &ground), Box::around(Vec3(0, -5, 0), Vec3(groundReach, 5, groundReach)), 0);
    }
    Box3dWorld(const Box3dWorld&) = delete;
    Box3dWorld& operator=(const Box3dWorld&) = delete;
    ~Box3dWorld() override { b3DestroyWorld(world_); }

    void add(const PieceShape& shape) override {
        b3BodyDef body = b3DefaultBodyDef();
        body.type = b3_dynamicBody;
        body.position = toBox3d(shape.centre);
        bodies_.push_back(b3CreateBody(world_, &body));
        for (const CompoundShape::Part& part : shape.collider.parts) {
            addBox(bodies_.back(), part.box, densityOf(shape));
        }
    }

    void step() override {
        constexpr int usualSubsteps = 4;
        b3World_Step(world_, static_cast<float>(frameTime), usualSubsteps);
    }

    [[nodiscard]] bool isAwake(std::size_t piece) const override { return b3Body_IsAwake(bodies_[piece]); }

    [[nodiscard]] Pose poseOf(std::size_t piece) const override {
        const auto [at, turn] = b3Body_GetTransform(bodies_[piece]);
        return {{at.x, at.y, at.z}, {turn.s, turn.v.x, turn.v.y, turn.v.z}};
    }

private:
    static void addBox(b3BodyId body, const Box& box, float density) {
        b3ShapeDef shape = b3DefaultShapeDef();
        shape.density = density;
        shape.baseMaterial.friction = static_cast<float>(friction);
        const Vec3f half = box.size() / 2.0;
        const b3BoxHull hull = b3MakeOffsetBoxHull(half.x, half.y, half.z, toBox3d(box.centre()));
        b3CreateHullShape(body, &shape, &hull.base);
    }

    b3WorldId world_{};
    std::vector<b3BodyId> bodies_;
};

} // namespace

std::unique_ptr<Peer> box3dPeer(int threads) {
    return std::make_unique<Box3dWorld>(threads);
}

} // namespace corbel::bench
