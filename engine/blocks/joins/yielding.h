#pragma once

#include "engine/blocks/block.h"
#include "engine/blocks/joint_states.h"

namespace corbel {

/// How a joint gives once it has yielded.
struct Ductility {
    double tension = 0; ///< in Pa; 0 if it is brittle
    double compression = 0;
    double turn = 0;      ///< in radians, at which it tears
    bool hasBars = false; ///< it cracks first, and crushes like any concrete

    /// That of the weaker side.
    static Ductility between(const MaterialPhysics& first, const MaterialPhysics& second);

    /// Whether plastic forces are all that it carries in this state.
    [[nodiscard]] bool governs(JointState state) const {
        return tension > 0 && (state == JointState::Yielded || (hasBars && state != JointState::Bonded));
    }
};

/// The mean distance of an area from a plane that lies `arm` from its centre. `own` is that from its centre's plane.
double leverAbout(double arm, double own);

/// What a fully plastic section bears. Each pair is the forces along its axes, and then the moments about them.
struct PlasticLimits {
    /// `levers` are the mean distances of its area from its centre. A pull or a push, and each moment, takes from what
    /// is left for bending, so the limits go by what it carries now.
    PlasticLimits(const Ductility& material, int axis, double area, const Vec3& levers, double pull = 0,
                  const Vec3& moment = Vec3(0));

    Vec3 forces; ///< along its own axis, that in tension
    Vec3 moments;
    double push;
};

/// One of the like joints that a tie stands for. Its normal is x.
struct TieSection {
    MaterialId material = Steel; ///< the weaker
    BeamSection outline;
    double area = 0;
    Vec3 levers{0};
};

/// A tie of a kept result. It finds its blocks by their places, as a link does.
struct KeptTie {
    std::array<Pose, 2> ends; ///< of its section on either side
    TieSection section;
    double play = 0;                         ///< as a Tie has it
    bool isToGround = false;                 ///< on its second side
    std::vector<std::array<Vec3, 2>> joints; ///< the centres of each one's blocks
    std::string unknownFields;
};

} // namespace corbel
