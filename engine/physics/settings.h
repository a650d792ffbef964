#pragma once

#include "engine/physics/constants.h"

#include <cstddef>
#include <cstdint>

namespace corbel {

/// A piece may sleep once no point of it has moved further than `distance` for `frames`.
struct SleepThreshold {
    double distance;
    int frames;
};

/// The tuned numbers of the rigid-body step. They are the same under all rules.
struct PhysicsSettings {
    // Contacts
    double restitution = 0.08;       ///< the share of its closing speed that a piece bounces back with
    double slowestBounce = 2;        ///< m/s; slower contacts do not bounce
    double fastestRebound = 1;       ///< m/s
    double rollingResistance = 0.06; ///< the lever of a contact's torque against rolling, as a share of its radius
    /// A ball presses a rut into the ground, which slows it by this share of gravity. It also throws soil aside, which
    /// takes its speed by a factor of e over this many metres.
    double ploughing = 0.12;
    double ploughingLength = 20;
    double gouging = 1.2; ///< the momentum along the ground that a fragment loses, as a share of the impulse of a hit
    /// m. Parts that have just come apart fit exactly, and without some play friction would wedge them. So they may
    /// overlap by this much at their sides, and all round while they slide. At rest, or on a standing floor, play
    /// underneath would let them sink.
    double clearance = 0.005;
    double slidingSpeed = 2;     ///< m/s
    float pushRate = 38;         ///< 1/s; the Baumgarte rate at which an overlap is undone
    float maxPushShare = 0.08F;  ///< of an overlap, in one substep
    double fastestPushOut = 0.7; ///< m/s
    /// The share of its impulse that a soft contact gives up in each substep. Less sinks in less, but makes stacks
    /// ring.
    float yieldShare = 0.05F;

    // Substeps: an island takes the fewest, doubled as often as it needs and can afford.
    int minSubsteps = 6;
    int maxSubsteps = 96;
    double ratioAtFewest = 10;             ///< of the island's mass to its lightest piece's, that the fewest can bear
    double radiusAtFewest = 8;             ///< m; of the largest piece that the fewest can bear
    std::size_t maxContactSubsteps = 4096; ///< contacts times substeps, in one island

    // Links
    int linkSubsteps = 24;         ///< that an island with any takes at least, if it can afford them
    double linkFrequency = 400;    ///< rad/s, at which all that is linked in an island would bounce on one link
    double linkDampingTime = 0.02; ///< s; a link's damping over its stiffness
    double fastestTakeUp = 2;      ///< m/s, at which a link that is stretched pulls itself together
    double linkDrag = 0.03;        ///< 1/s; the share of its speed that the air takes from what hangs
    double pinFriction = 0.01;     ///< m; the lever of the torque by which a link's force resists turning
    SleepThreshold stillOnLinks{0.003, 45}; ///< longer, since a pendulum lingers where it turns

    // Water
    double waterDamping = 2; ///< 1/s; the share of its speed that a floating piece loses to the waves that it makes
    double waterDrag = 0.5;  ///< half of the drag coefficient
    double addedMass = 0.5;  ///< of the water that a rising piece displaces beyond its own mass
    SleepThreshold stillAfloat{0.003, 60}; ///< long, since a bobbing piece lingers where it turns

    // Continuous collision
    /// In metres, and under half of the thinnest block. A piece that ends further than this from its expected path may
    /// have tunnelled, so the frame is solved again with a wider speculative margin.
    double safeStray = 0.22;
    int maxAttempts = 4;
    double fastestSpeed = 300; ///< m/s
    double fastestSpin = 120;  ///< rad/s

    // Sleep
    SleepThreshold stillAlone{0.003, 30};
    SleepThreshold stillInHeap{0.04, 15}; ///< looser, because a heap creeps for a long time in ways that nobody sees
    unsigned smallHeap = 64;              ///< up to this many touching pieces sleep and wake as one
    double creepSpeed = 0.25;             ///< m/s; a piece can chatter on rough ground at less, without going anywhere
    int longestCreep = 3 * framesPerSecond;
    int creepSetback = 3;          ///< the frames of creep that one faster frame undoes
    double noticeableSpeed = 0.25; ///< m/s; a slower piece wakes nothing
    double barelyMoving = 1;       ///< m/s; a hit wakes as much of a large heap as it could speed up to this
    double quietSpeed = 0.05;      ///< m/s; slower pieces keep their manifolds
    int framesServed = 4;          ///< for this many frames at a time

    // Crowds
    /// With more pieces falling in its collapse than this, a hit wakes only what it touches, and a frame has fewer
    /// attempts.
    std::size_t crowd = 128;
    int maxAttemptsInCrowd = 2;

    // What a step reports
    double harmlessSpeed = 3; ///< m/s; impacts up to this are not reported, and do no damage
};

} // namespace corbel
