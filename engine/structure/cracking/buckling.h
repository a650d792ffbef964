#pragma once

#include "engine/structure/cracking/contact_statics.h"

namespace corbel {

/// The tangent stiffness of a yielded section, as a share of the elastic one: that of a rectangle halfway between its
/// first yield and its plastic moment.
constexpr double reducedModulus = 0.35;

/// The first way in which a structure would buckle, by linear theory.
struct BucklingMode {
    double share = 0;         ///< of its critical load that it bears. It buckles at 1.
    std::vector<Twist> shape; ///< of each lump
    std::vector<Wrench> push; ///< what its loads then add on each lump
    double amplitude = 0;     ///< of the shape, at which that alone would overload a section
    std::size_t section = 0;  ///< that one
};

/// No structure is nearer to buckling than a free-standing column of its whole size, with this strain and this square
/// of a radius of gyration.
double bucklingBoundOf(const Structure& graph, double strainOverGyration);

/// A quick look with the factors that `solved` has. If it says no, the structure is far from buckling.
bool mayBuckle(const Structure& graph, const LumpGraph& lumps, const ContactStatics& solved);

/// With no cracks, under `loads` on the lumps. A free structure is taken to be pinned where they act.
Work findBucklingMode(LumpGraph lumps, std::vector<Wrench> loads, bool isAnchored, BucklingMode& mode);

} // namespace corbel
