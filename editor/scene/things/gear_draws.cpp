#include "editor/scene/things/gear_draws.h"

#include "editor/scene/marks/motion_marks.h"
#include "editor/scene/things/fixtures.h"
#include "engine/core/text.h"
#include "engine/simulation/state/gear_figures.h"

namespace corbel {
namespace {

constexpr std::uint32_t machineYellow = 0xf2b40c;
constexpr std::uint32_t cableGrey = 0x30323a;

void addWinch(const Cable& cable, const Vec3& hook, Picture& picture) {
    const Vec3 across = directionOr(cross(upward, hook - cable.to), Vec3(1, 0, 0)) * 0.3;
    picture.props.push_back(rodBetween(cable.to, hook, 0.05, cableGrey));
    picture.props.push_back({ballMesh(), {hook}, Vec3(0.3), machineYellow});
    picture.props.push_back(rodBetween(cable.to - across, cable.to + across, 0.36, cableGrey));
    for (const Vec3& side : {cable.to - across, cable.to + across}) {
        picture.props.push_back(rodBetween(side - across * 0.1, side + across * 0.1, 0.6, machineYellow));
        picture.props.push_back(rodBetween(side, side - upward * 0.6, 0.14, machineYellow));
    }
}

/// A lattice jib, which stands beside the ball's way.
void addCrane(const Cable& cable, const Vec3& ball, GroundField& ground, Picture& picture) {
    constexpr int bays = 14;
    constexpr double deepest = 80;
    const Vec3 back = directionOr((cable.from - cable.to) * Vec3(1, 0, 1), Vec3(1, 0, 0));
    const Vec3 across = cross(upward, back);
    const Vec3 above = cable.to + back * 15.0 + across * 7.0;
    const std::optional<GroundHit> hit = ground.cast({above, -upward}, deepest);
    const Vec3 foot = above - upward * ((hit ? hit->distance : gear::chainLength) - 1);
    picture.props.push_back({cubeMesh(), {foot + upward * 0.4}, {3, 1.6, 3}, machineYellow});
    picture.props.push_back({cubeMesh(), {foot - upward * 0.7}, {3.6, 0.8, 3.6}, cableGrey});
    const auto chord = [&](int bay, int side) {
        const double share = static_cast<double>(bay) / bays;
        return mix(foot, cable.to, share) + upward * (side * 0.7 * (1.1 - share));
    };
    for (int bay = 0; bay < bays; ++bay) {
        const int side = bay % 2 * 2 - 1;
        picture.props.push_back(rodBetween(chord(bay, side), chord(bay + 1, -side), 0.1, machineYellow));
    }
    for (const int side : {-1, 1}) {
        picture.props.push_back(rodBetween(chord(0, side), chord(bays, side), 0.18, machineYellow));
    }
    picture.props.push_back(rodBetween(cable.to, ball, 0.09, cableGrey));
}

/// They show through walls, with the numbers that the strip of time has.
void addChargeLabels(const Volley& volley, Picture& picture) {
    for (std::size_t index = 0; index < volley.charges.size(); ++index) {
        if (const Volley::Charge& charge = volley.charges[index]; charge.isPrimed) {
            picture.labels.push_back(
                {charge.at + upward * 0.4, Text::tr("{0} · {1:.2f} s", index + 1, charge.delay), marks::dropped});
        }
    }
}

} // namespace

void addGear(Session& session, Picture& picture) {
    const WorldView world = session.world();
    if (world.things == nullptr) {
        return;
    }
    const auto poseOf = [&](std::uint32_t anchor) {
        return drawnPose(world.things->anchors[anchor], world.pieces, session.playback());
    };
    for (const Rig::Charge& charge : world.things->rig->charges) {
        if (world.things->isPrimed(charge)) {
            picture.props.push_back({chargeMesh(), poseOf(charge.entity), Vec3(1.2, 1.2, 1.8)});
        }
    }
    if (PlayMode* play = session.play()) {
        addChargeLabels(play->planning().volley(), picture);
    }
    for (const Cable& cable : world.things->gear.cables) {
        if (cable.gear == Gear::Winch) {
            addWinch(cable, poseOf(cable.anchor).position, picture);
        } else {
            addCrane(cable, poseOf(cable.anchor).position, session.ground(), picture);
        }
    }
}

} // namespace corbel
