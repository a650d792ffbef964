#pragma once

#include "engine/blocks/joint_states.h"
#include "engine/structure/structure.h"
#include <boost/container/small_vector.hpp>

namespace corbel {

/// Bonded blocks that are taken as one rigid body.
struct Lump {
    Vec3 centre{0};
    double mass = 0;
    Vec3 inertia{0}; ///< about the grid's axes, through its centre
};

/// The like joints that two lumps, or a lump and the ground, share in one plane. Plane sections stay plane, so they
/// act as one cross-section of a beam.
struct Section : CrossSection {
    std::uint32_t a = 0;
    std::uint32_t b = 0; ///< or Joint::ground
    JointState state = JointState::Bonded;
    Vec3 centre{0};
    double modulus = 0;                                      ///< in N/m³
    boost::container::small_vector<std::uint32_t, 4> joints; ///< none if it stands for bearings
};

/// Where a block of a piece lies on something that does not give. It can only push there, and how hard follows from
/// how the piece bends.
struct Bearing {
    std::uint32_t block;
    Face face;
    Box patch; ///< in its structure
};

/// A building or a piece as a bounded number of lumps, so that solving it costs about the same at any size. A small one
/// has a lump for each block. A large one is cut by a lattice, which is finer near a focus.
struct LumpGraph {
    std::vector<Lump> lumps;
    std::vector<std::uint32_t> lumpOfBlock;
    std::vector<Section> sections;
    std::size_t jointSections = 0; ///< those that follow are bearings

    /// `foci` are in the blocks' grid. Cracks and the foci add to `maxLumps`.
    LumpGraph(const Structure& graph, std::size_t maxLumps, std::span<const Vec3> foci = {},
              std::span<const Bearing> bearings = {});
};

} // namespace corbel
