#include "engine/simulation/gear/gear_forces.h"

#include "engine/simulation/state/gear_figures.h"

namespace corbel {
namespace {

/// Pulls until the anchor closes in on the cable's end at `speed`, or as hard as it may.
void pullIn(const Cable& cable, double speed, double mostForce, Demolition& demolition) {
    const SimulationState& state = demolition.state();
    const Anchor& anchor = state.things.anchors[cable.anchor];
    demolition.wakeHeap(anchor.holder, cable.cause);
    const Vec3 point = anchor.poseAmong(state.pieces).position;
    Piece& piece = demolition.editPiece(anchor.holder);
    const Vec3 way = directionOr(cable.to - point, upward);
    const Vec3 arm = point - piece.pose.position;
    // A piece moves by the mean of its velocities before and after the frame's fall.
    const double closing = dot(piece.velocityAt(arm) + piece.freeGain() / 2.0, way);
    pushAt(arm, way * std::clamp((speed - closing) * piece.massAlong(way, arm), 0.0, mostForce * frameTime), piece);
    piece.stillFrames = 0;
}

/// Each returns whether the cable is still needed.
bool wind(Cable& cable, Demolition& demolition) {
    // Each rise in the force costs a solve.
    constexpr int stages = 6;
    constexpr double shortest = 3;
    const SimulationState& state = demolition.state();
    const Anchor anchor = state.things.anchors[cable.anchor];
    const bool goesOn = !anchor.isGone && cable.age < gear::winchFrames &&
                        distance(anchor.poseAmong(state.pieces).position, cable.to) > shortest;
    const int stage = std::min(stages, 1 + cable.age * stages / gear::winchRise);
    const double force = goesOn ? gear::winchForce * stage / stages : 0;
    if (std::exchange(cable.force, force) != force) {
        demolition.disturb(anchor, cable.cause);
    }
    if (goesOn && anchor.isOnPiece()) {
        pullIn(cable, gear::winchSpeed, force, demolition);
    }
    return goesOn;
}

bool hang(const Cable& cable, Demolition& demolition) {
    const SimulationState& state = demolition.state();
    const Anchor anchor = state.things.anchors[cable.anchor];
    if (!anchor.isOnPiece()) {
        return false;
    }
    if (cable.age >= gear::swingFrames) {
        demolition.haulAway(anchor.holder, cable.cause);
        return false;
    }
    const double stretch = distance(anchor.poseAmong(state.pieces).position, cable.to) - gear::chainLength;
    pullIn(cable, std::min(stretch / frameTime, gear::winchSpeed), std::numeric_limits<double>::infinity(), demolition);
    return true;
}

/// Returns whether the hand still has it.
bool carry(const GearState::Hold& hold, Demolition& demolition) {
    constexpr double followRate = 10; // 1/s
    constexpr double fastest = 12;    // m/s
    constexpr double strongest = 60;  // m/s²
    constexpr double furthest = 5;
    constexpr double spinKept = 0.8;
    const SimulationState& state = demolition.state();
    const Anchor& anchor = state.things.anchors[hold.anchor];
    if (!anchor.isOnPiece() || distance(state.pieces[anchor.holder].pose.position, hold.at) > furthest) {
        return false;
    }
    const auto atMost = [](const Vec3& vector, double most) {
        return directionOr(vector, Vec3(0)) * std::min(length(vector), most);
    };
    demolition.wakeHeap(anchor.holder, demolition.causeOfMotion(anchor.holder));
    const Piece& piece = state.pieces[anchor.holder];
    const Vec3 wanted = atMost((hold.at - piece.pose.position) * followRate, fastest);
    const Vec3 change = wanted - piece.velocity - piece.freeGain() / 2.0;
    demolition.accelerate(anchor.holder, atMost(change, strongest * frameTime), piece.spin * (spinKept - 1));
    return true;
}

} // namespace

void pushAt(const Vec3& arm, const Vec3& impulse, Piece& piece) {
    piece.velocity += impulse / piece.shape->mass;
    piece.spin += piece.spinFrom(cross(arm, impulse));
}

void tread(const Anchor& foot, double mass, Demolition& demolition) {
    const PieceSet& pieces = demolition.state().pieces;
    if (!foot.isOnPiece() || pieces[foot.holder].isRubble) {
        return;
    }
    const Vec3 arm = foot.poseAmong(pieces).position - pieces[foot.holder].pose.position;
    Piece& piece = demolition.editPiece(foot.holder);
    // What gives way takes its load down with it, and so feels less of that weight.
    const double felt = 1 / (1 / mass + 1 / piece.massAlong(upward, arm));
    pushAt(arm, upward * (-felt * gravity * frameTime), piece);
}

void applyGearForces(Demolition& demolition) {
    const SimulationState& state = demolition.state();
    GearState& gear = demolition.things().gear;
    for (Cable& cable : std::exchange(gear.cables, {})) {
        if (cable.gear == Gear::Winch ? wind(cable, demolition) : hang(cable, demolition)) {
            ++cable.age;
            gear.cables.push_back(cable);
        }
    }
    if (gear.hold && !carry(*gear.hold, demolition)) {
        gear.hold.reset();
    }
    if (gear.feet) {
        tread(state.things.anchors[*gear.feet], gear::playerMass, demolition);
    }
}

} // namespace corbel
