#include "engine/core/nature.h"
#include "tests/benchmarks/peers/peer.h"

#include <btBulletDynamicsCommon.h>

#include <deque>

namespace corbel::bench {
namespace {

btVector3 toBullet(const Vec3f& v) {
    return {v.x, v.y, v.z};
}

class BulletWorld : public Peer {
public:
    BulletWorld() {
        world_.setGravity(toBullet(upward * -gravity));
        addBody(0, ground_, btTransform::getIdentity(), btVector3(0, 0, 0));
    }

    /// Bullet wants each body in its principal axes.
    void add(const PieceShape& shape) override {
        const glm::mat3 m(shape.inertia);
        btMatrix3x3 inertia(toBullet(m[0]), toBullet(m[1]), toBullet(m[2]));
        btMatrix3x3 axes;
        inertia.diagonalize(axes, 1e-6F, 30);
        btCompoundShape& compound = compounds_.emplace_back();
        for (const CompoundShape::Part& part : shape.collider.parts) {
            const btTransform place(btMatrix3x3::getIdentity(), toBullet(part.box.centre()));
            compound.addChildShape(btTransform(axes).inverse() * place,
                                   &boxes_.emplace_back(toBullet(part.box.size() / 2.0)));
        }
        addBody(static_cast<float>(shape.mass), compound, btTransform(axes, toBullet(shape.centre)),
                {inertia[0][0], inertia[1][1], inertia[2][2]});
        axes_.push_back(axes);
    }

    void step() override { world_.stepSimulation(static_cast<float>(frameTime), 0); }

    [[nodiscard]] bool isAwake(std::size_t piece) const override { return bodies_[piece + 1].isActive(); }

    [[nodiscard]] Pose poseOf(std::size_t piece) const override {
        const btTransform place = bodies_[piece + 1].getWorldTransform() * btTransform(axes_[piece]).inverse();
        const btVector3& at = place.getOrigin();
        const btQuaternion turn = place.getRotation();
        return {{at.x(), at.y(), at.z()}, {turn.w(), turn.x(), turn.y(), turn.z()}};
    }

private:
    void addBody(float mass, btCollisionShape& shape, const btTransform& place, const btVector3& inertia) {
        btRigidBody& body = bodies_.emplace_back(mass, nullptr, &shape, inertia);
        body.setCenterOfMassTransform(place);
        // Bullet multiplies the two sides' friction.
        body.setFriction(static_cast<float>(std::sqrt(friction)));
        world_.addRigidBody(&body);
    }

    std::vector<btMatrix3x3> axes_;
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

std::unique_ptr<Peer> bulletPeer() {
    return std::make_unique<BulletWorld>();
}

} // namespace corbel::bench
