#include "engine/simulation/state/gear_state.h"

#include "engine/simulation/state/gear_figures.h"

namespace corbel {

void GearState::addPullsOnStanding(const Anchors& anchors, std::vector<PointLoad>& pulls) const {
    const auto add = [&](const Anchor& anchor, const Vec3& force) {
        if (anchor.holder == standingBlocksId) {
            pulls.push_back({anchor.cell, anchor.at, force});
        }
    };
    for (const Cable& cable : cables) {
        add(anchors[cable.anchor], directionOr(cable.to - cable.from, upward) * cable.force);
    }
    for (const GameBody& body : bodies) {
        for (std::uint32_t foot = 0; foot < GameBody::footCount; ++foot) {
            add(anchors[body.firstFoot + foot], upward * (-body.box.mass * gravity / GameBody::footCount));
        }
    }
    if (feet) {
        add(anchors[*feet], upward * (-gear::playerMass * gravity));
    }
}

void GearState::addTo(Hasher& hasher, const Anchors& anchors) const {
    for (const Cable& cable : cables) {
        hasher.addEach(cable.to).addEach(cable.from).add(cable.age);
    }
    for (const GameBody& body : bodies) {
        if (body.isThere) {
            hasher.add(body.box.body).addEach(body.box.at).addEach(body.box.size).add(body.box.yaw).add(body.box.mass);
        }
    }
    if (hold) {
        hasher.addEach(hold->at);
    }
    if (feet && anchors[*feet].holder != groundId) {
        hasher.addEach(anchors[*feet].at);
    }
}

} // namespace corbel
