#pragma once

#include "engine/structure/sections.h"

namespace corbel {

/// Bonded blocks that are taken as one rigid body.
struct Lump {
    Vec3 centre{0};
    double mass = 0;
    Vec3 inertia{0}; ///< about the grid's axes, through its centre
};

/// Where a block of a piece lies on something that does not give. It can only push there, and how hard follows from
/// how the piece bends.
struct Bearing {
    std::uint32_t block;
    Face face;
    Box patch; ///< from the origin of its structure; this and the face are in the axes of its part
};

/// A building or a piece as a bounded number of lumps, so that solving it costs about the same at any size. A small one
/// has a lump for each block. A large one is cut by a lattice, which is finer near a focus.
struct LumpGraph {
    std::vector<Lump> lumps;
    std::vector<std::uint32_t> lumpOfBlock;
    std::vector<Section> sections;
    std::size_t jointSections = 0; ///< those that follow are bearings
    bool isCoarse = false;         ///< some lumps are more than a block with its slivers

    /// `foci` are in the blocks' grid. Cracks and the foci add to `maxLumps`.
    LumpGraph(const Structure& graph, std::size_t maxLumps, std::span<const Vec3> foci = {},
              std::span<const Bearing> bearings = {});
    /// Long lumps would make a frame too stiff to swing truly. So here the segments of bare beams add to `maxLumps`.
    static LumpGraph forSwinging(const Structure& graph, std::size_t maxLumps);

private:
    LumpGraph(const Structure& graph, std::pair<std::vector<std::uint32_t>, std::uint32_t> partition,
              std::span<const Bearing> bearings);
};

} // namespace corbel
