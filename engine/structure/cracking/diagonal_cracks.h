#pragma once

#include "engine/structure/cracking/contact_statics.h"

namespace corbel {

/// A wall that is racked is pulled apart along a diagonal, which no joint lies across. This is the principal tension at
/// a bed joint, as a share of its limit, after Turnšek and Čačovič.
struct DiagonalTension {
    double load = 0; ///< 0 for a section that is ductile, or more upright than level
    Vec3 normal{0};  ///< of the crack that it would open

    static DiagonalTension in(const CrossSection& section, const Wrench& force);
};

/// The utilisation of a bonded section, with its diagonal tension.
inline double rackedLoadOf(const CrossSection& section, const Wrench& force) {
    return std::max(utilisationOf(section, force).value, DiagonalTension::in(section, force).load);
}

/// It steps through the joints that its plane passes between.
struct DiagonalCrack {
    std::size_t section; ///< where it starts
    double load;
    std::vector<std::uint32_t> joints;
};

/// One starts at the worst section of each zone that has a load of over `least`. It runs on as far as the load is over
/// `reach`, since its tip gathers stress.
std::vector<DiagonalCrack> diagonalCracksOf(const Structure& graph, const LumpGraph& lumps,
                                            const ContactStatics& solved, double least, double reach);

} // namespace corbel
