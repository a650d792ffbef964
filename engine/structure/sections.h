#pragma once

#include "engine/structure/structure.h"
#include <boost/container/small_vector.hpp>
#include <functional>

namespace corbel {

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

/// All but their moduli. `lumpOf` is by block. With `isWanted`, only of the joints for which it holds.
std::vector<Section> sectionsBetween(const Structure& graph, std::span<const std::uint32_t> lumpOf,
                                     const std::function<bool(const Joint&)>& isWanted = {});

} // namespace corbel
