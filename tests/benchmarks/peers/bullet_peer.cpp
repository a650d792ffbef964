#include "engine/physics/constants.h"
#include "engine/structure/support_search.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/benchmarks/collapse_run.h"

#include <btBulletDynamicsCommon.h>

#include <deque>

namespace corbel::bench {
namespace {

btVector3 toBullet(const Vec3f& v) {
    return {v.x, v.y, v.z};
}

class BulletWorld {
public:
    BulletWorld() {
        world_.setGravity(toBullet(upward * -gravity));
        addBody(0, ground_, btTransform::getIdentity(), btVector3(0, 0, 0));
    }

    /// Bullet wants each body in its principal axes.
    void addPiece(std::shared_ptr<const PieceShape> shape) {
        const glm::mat3 m(shape->inertia);
        btMatrix3x3 inertia(toBullet(m[0]), toBullet(m[1]), toBullet(m[2]));
        btMatrix3x3 axes;
        inertia.diagonalize(axes, 1e-6F, 30);
        btCompoundShape& compound = compounds_.emplace_back();
        for (const CompoundShape::Part& part : shape->collider.parts) {
            const btTransform place(btMatrix3x3::getIdentity(), toBullet(part.box.centre()));
            compound.addChildShape(btTransform(axes).inverse() * place,
                                   &boxes_.emplace_back(toBullet(part.box.size() / 2.0)));
        }
        addBody(static_cast<float>(shape->mass), compound, btTransform(axes, toBullet(shape->centre)),
                {inertia[0][0], inertia[1][1], inertia[2][2]});
        pieces_.emplace_back(std::move(shape), axes);
    }

    void step() { world_.stepSimulation(static_cast<float>(frameTime), 0); }

    [[nodiscard]] bool anyAwake() const {
        return std::any_of(bodies_.begin() + 1, bodies_.end(), [](const btRigidBody& body) { return body.isActive(); });
    }

    [[nodiscard]] PieceSet pieces() const {
        PieceSet set;
        for (std::size_t i = 0; i < pieces_.size(); ++i) {
            const btTransform place = bodies_[i + 1].getWorldTransform() * btTransform(pieces_[i].second).inverse();
            const btVector3& at = place.getOrigin();
            const btQuaternion turn = place.getRotation();
            set.add({pieces_[i].first,
                     {{at.x(), at.y(), at.z()}, {turn.w(), turn.x(), turn.y(), turn.z()}},
                     {},
                     {},
                     !bodies_[i + 1].isActive()});
        }
        return set;
    }

private:
    void addBody(float mass, btCollisionShape& shape, const btTransform& place, const btVector3& inertia) {
        btRigidBody& body = bodies_.emplace_back(mass, nullptr, &shape, inertia);
        body.setCenterOfMassTransform(place);
        // Bullet multiplies the two sides' friction.
        body.setFriction(static_cast<float>(std::sqrt(friction)));
        world_.addRigidBody(&body);
    }

    std::vector<std::pair<std::shared_ptr<const PieceShape>, btMatrix3x3>> pieces_;
    btStaticPlaneShape ground_{btVector3(0, 1, 0), 0};
    std::deque<btBoxShape> boxes_;
    std::deque<btCompoundShape> compounds_;
    std::deque<btRigidBody> bodies_;
    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    btDbvtBroadphase broadphase_;
    btSequentialImpulseConstraintSolver solver_;
    btDiscreteDynamicsWorld world_{&dispatcher_, &broadphase_, &solver_, &configuration_};
};

} // namespace

CollapseRun runInBullet(const Level& level) {
    BulletWorld world;
    GroundField ground(level.terrain);
    for (std::vector<Block>& group : floatingGroups(level.blocks, ground)) {
        world.addPiece(std::make_shared<PieceShape>(std::move(group), level.materials));
    }
    std::vector<double> steps;
    for (int frame = 0; frame < level.scenarios->front().frames && world.anyAwake(); ++frame) {
        steps.push_back(millisecondsOf([&] { world.step(); }));
    }
    return {StepTimes::of(steps), world.pieces()};
}

} // namespace corbel::bench
