#include "engine/simulation/gear/gear_state.h"

#include "engine/simulation/gear/gear_figures.h"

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
    if (feet) {
        add(anchors[*feet], upward * (-gear::playerMass * gravity));
    }
}

void GearState::addTo(Hasher& hasher, const Anchors& anchors) const {
    for (const Cable& cable : cables) {
        hasher.addEach(cable.to).addEach(cable.from).add(cable.age);
    }
    if (hold) {
        hasher.addEach(hold->at);
    }
    if (feet && anchors[*feet].holder != groundId) {
        hasher.addEach(anchors[*feet].at);
    }
}

} // namespace corbel
