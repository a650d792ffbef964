#pragma once

#include "engine/blocks/joins/yielding.h"
#include "engine/blocks/joint_states.h"
#include "engine/structure/springs.h"

namespace corbel {

/// The least cohesion of a joint, as a share of its limit in compression.
constexpr double cohesionShare = 0.1;

/// What a bonded joint bears in shear without any pressure on it, from its limits.
inline double cohesionOf(double tension, double compression) {
    return std::max(tension, compression * cohesionShare);
}

enum class Stress : std::uint8_t { Tension, Compression, Shear };

/// A stress as a share of its limit. Above 1 the joint fails. Files and reports call it the joint's load.
struct Utilisation {
    double value = 0;
    Stress stress = Stress::Compression; ///< the one that governs
    bool yields = false;                 ///< it gives without breaking
};

/// A plane area through which a force passes: one joint, or many that act as one. Plane sections stay plane.
struct CrossSection {
    int axis = 0;
    double sign = 1;    ///< of the way along that axis from its first body to its second
    double tension = 0; ///< its limits, in Pa
    double compression = 0;
    double area = 0;
    Box bounds;            ///< about its centre
    Vec3 secondMoments{0}; ///< of its area, with the distance along each axis; in m⁴
    Axes axes;             ///< that all of these are in. Forces are in those of the whole structure.
    Ductility ductility;
    Vec3 levers{0}; ///< the mean distance of its area from its centre, along each axis

    /// Beside a force that it carries.
    [[nodiscard]] PlasticLimits plasticLimitsUnder(const Wrench& wholeForce) const {
        const Wrench force = axes.toOwn(wholeForce);
        return {ductility, axis, area, levers, sign * force.along[axis], force.about};
    }
};

/// The mean stresses on a cross-section, and the peaks that bending adds. All are in Pa.
struct Stresses {
    double pull;
    double bendingPull = 0;
    double bendingPush = 0;
    double shear;
};

Stresses stressesIn(const CrossSection& section, const Wrench& wholeForce);

/// The criterion of failure, for the simulation and for all that shows loads. A broken joint has no limit in tension
/// left to pass, and is crushed on the share of its area that still bears. One that has yielded, or hangs by its bars,
/// has its plastic limits.
Utilisation utilisationOf(const CrossSection& section, const Wrench& force, JointState state = JointState::Bonded,
                          double bearingShare = 1);

/// A ductile section's force, as a share of what yields all of it.
Utilisation plasticUtilisationOf(const CrossSection& section, const Wrench& force);

struct NeededLimits {
    double tension;
    double compression;
};

/// Limits, in Pa, with which a bonded joint's utilisation is at most `utilisation`.
NeededLimits limitsFor(double utilisation, const CrossSection& section, const Wrench& force);

} // namespace corbel
