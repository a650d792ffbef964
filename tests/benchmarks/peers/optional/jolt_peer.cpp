#include "engine/core/nature.h"
#include "tests/benchmarks/peers/peer.h"

// Jolt's other headers need this one first.
#include <Jolt/Jolt.h>

#include <Jolt/Core/Factory.h>
#include <Jolt/Core/JobSystemThreadPool.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/BroadPhase/ObjectVsBroadPhaseLayerFilterTable.h>
#include <Jolt/Physics/Collision/ObjectLayerPairFilterTable.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/StaticCompoundShape.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>

namespace corbel::bench {
namespace {

constexpr JPH::ObjectLayer groundLayer = 0;
constexpr JPH::ObjectLayer pieceLayer = 1;

JPH::Vec3 toJolt(const Vec3f& v) {
    return {v.x, v.y, v.z};
}

class JoltWorld : public Peer {
public:
    explicit JoltWorld(int threads) : jobs_(JPH::cMaxPhysicsJobs, JPH::cMaxPhysicsBarriers, threads - 1) {
        constexpr unsigned maxBodies = 1 << 16;
        constexpr unsigned maxContacts = 1 << 18;
        for (const JPH::ObjectLayer layer : {groundLayer, pieceLayer}) {
            layers_.MapObjectToBroadPhaseLayer(layer, JPH::BroadPhaseLayer(layer));
            pairs_.EnableCollision(layer, pieceLayer);
        }
        system_.Init(maxBodies, 0, maxContacts, maxContacts, layers_, filter_.emplace(layers_, 2, pairs_, 2), pairs_);
        system_.SetGravity(toJolt(upward * -gravity));
        const JPH::Ref ground = new JPH::BoxShape(toJolt({groundReach, 5, groundReach}));
        addBody({ground, toJolt({0, -5, 0}), JPH::Quat::sIdentity(), JPH::EMotionType::Static, groundLayer});
    }

    void add(const PieceShape& shape) override {
        JPH::StaticCompoundShapeSettings compound;
        for (const CompoundShape::Part& part : shape.collider.parts) {
            const JPH::Ref box = new JPH::BoxShape(toJolt(part.half));
            box->SetDensity(densityOf(shape));
            compound.AddShape(toJolt(part.box.centre()), JPH::Quat::sIdentity(), box);
        }
        bodies_.push_back(addBody({compound.Create().Get(), toJolt(shape.centre), JPH::Quat::sIdentity(),
                                   JPH::EMotionType::Dynamic, pieceLayer}));
    }

    void step() override {
        if (system_.Update(static_cast<float>(frameTime), 1, &scratch_, &jobs_) != JPH::EPhysicsUpdateError::None) {
            throw std::runtime_error("Jolt has no room for so many contacts");
        }
    }

    [[nodiscard]] bool isAwake(std::size_t piece) const override {
        return system_.GetBodyInterfaceNoLock().IsActive(bodies_[piece]);
    }

    [[nodiscard]] Pose poseOf(std::size_t piece) const override {
        const JPH::Vec3 at = system_.GetBodyInterfaceNoLock().GetPosition(bodies_[piece]);
        const JPH::Quat turn = system_.GetBodyInterfaceNoLock().GetRotation(bodies_[piece]);
        return {{at.GetX(), at.GetY(), at.GetZ()}, {turn.GetW(), turn.GetX(), turn.GetY(), turn.GetZ()}};
    }

private:
    JPH::BodyID addBody(JPH::BodyCreationSettings body) {
        body.mFriction = static_cast<float>(friction);
        return system_.GetBodyInterface().CreateAndAddBody(body, JPH::EActivation::Activate);
    }

    JPH::TempAllocatorImpl scratch_{512 << 20};
    JPH::JobSystemThreadPool jobs_;
    JPH::BroadPhaseLayerInterfaceTable layers_{2, 2};
    JPH::ObjectLayerPairFilterTable pairs_{2};
    std::optional<JPH::ObjectVsBroadPhaseLayerFilterTable> filter_;
    JPH::PhysicsSystem system_;
    std::vector<JPH::BodyID> bodies_;
};

} // namespace

std::unique_ptr<Peer> joltPeer(int threads) {
    if (JPH::Factory::sInstance == nullptr) {
        JPH::RegisterDefaultAllocator();
        JPH::Factory::sInstance = new JPH::Factory();
        JPH::RegisterTypes();
    }
    return std::make_unique<JoltWorld>(threads);
}

} // namespace corbel::bench
