#pragma once

#include "engine/core/tuning.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace corbel {

/// Batches are this wide on every instruction set, so the order of the arithmetic never depends on it.
constexpr std::size_t batchWidth = 16;
using LaneValues = std::array<float, batchWidth>;
using LaneVectors = std::array<LaneValues, 3>;

/// Each vector is padded to four floats. Body 0 stands for all that cannot move.
struct alignas(64) SolverBody {
    using Vector = std::array<float, 4>;
    Vector velocity{};
    Vector spin{};
    Vector travel{}; ///< since the frame began
    Vector turn{};
};

struct alignas(64) SolverMass {
    SolverBody::Vector inverse{};      ///< first, with nothing after it
    SolverBody::Vector inertiaFromX{}; ///< of the inverse inertia: xx, xy, xz
    SolverBody::Vector inertiaFromY{}; ///< yy, yz, zz
    SolverBody::Vector halfTurn{};     ///< of its corners, in half a frame
};

/// Up to sixteen contacts that share no moving body, side by side. Unused lanes and points have no mass.
struct alignas(64) ContactBatch {
    struct Side {
        std::array<std::uint32_t, batchWidth> body;
        LaneValues inverseMass;
        LaneVectors inertiaFromX;
        LaneVectors inertiaFromY;
    };
    struct Point {
        LaneVectors armA;
        LaneVectors armB;
        LaneValues gap;
        LaneValues gapAfter;
        LaneValues normalMass;
        LaneValues frictionMass;
        LaneValues impulse; ///< in the current substep
        LaneVectors frictionImpulse;
        LaneValues totalImpulse; ///< in all substeps so far
        LaneVectors totalFriction;
        LaneValues bounceSpeed;
    };
    std::size_t pointCount;
    std::size_t laneCount;

    alignas(64) Side a;
    Side b;
    LaneVectors normal;
    std::array<Point, 4> points;
};

enum class SolverPass : std::uint8_t {
    WarmStart,   ///< applies the impulses that the contacts start with
    Solve,       ///< with bias and softness, which undo overlaps
    Relax,       ///< without them, which takes back the speed that the bias added
    Restitution, ///< leaves each impact with its slight rebound
};

/// For a batch that has its bodies, normals and points. It works out each point's effective masses, and its bounce from
/// the velocities before the frame.
void prepareBatch(ContactBatch& batch, SolverBody* bodies, const SolverMass* masses, float substepTime,
                  const Tuning& tuning);

void runSolverPass(SolverPass pass, std::span<ContactBatch> batches, SolverBody* bodies, float substepTime,
                   const Tuning& tuning);

} // namespace corbel
