#include "engine/structure/criterion.h"

#include "engine/core/nature.h"

namespace corbel {

Stresses stressesIn(const CrossSection& section, const Wrench& wholeForce) {
    const Wrench force = section.axes.toOwn(wholeForce);
    const int u = (section.axis + 1) % 3;
    const int v = (section.axis + 2) % 3;
    const Vec3 reach = max(-section.bounds.min, section.bounds.max);
    const double torsion =
        std::abs(force.about[section.axis]) * length(reach) / (section.secondMoments[u] + section.secondMoments[v]);
    Stresses stresses{.pull = section.sign * force.along[section.axis] / section.area,
                      .shear = length(glm::dvec2(force.along[u], force.along[v])) / section.area + torsion};
    for (const auto& [along, moment] : {std::pair{v, force.about[u]}, {u, -force.about[v]}}) {
        const double slope = section.sign * moment / section.secondMoments[along];
        const auto [low, high] = std::minmax({slope * section.bounds.min[along], slope * section.bounds.max[along]});
        stresses.bendingPull += high;
        stresses.bendingPush -= low;
    }
    return stresses;
}

Utilisation plasticUtilisationOf(const CrossSection& section, const Wrench& force) {
    const PlasticLimits limits = section.plasticLimitsUnder(force);
    const Wrench own = section.axes.toOwn(force);
    const Vec3 along = abs(own.along) / limits.forces;
    const Vec3 about = abs(own.about) / limits.moments;
    const double pull = section.sign * own.along[section.axis];
    const int u = (section.axis + 1) % 3;
    const int v = (section.axis + 2) % 3;
    return std::ranges::max(
        {Utilisation{-pull / limits.push, Stress::Compression},
         Utilisation{std::max({pull / limits.forces[section.axis], about[u], about[v]}), Stress::Tension},
         Utilisation{std::max({along[u], along[v], about[section.axis]}), Stress::Shear}},
        {}, &Utilisation::value);
}

Utilisation utilisationOf(const CrossSection& section, const Wrench& force, JointState state, double bearingShare) {
    if (section.ductility.governs(state)) {
        Utilisation load = plasticUtilisationOf(section, force);
        load.yields = state == JointState::Yielded;
        return load;
    }
    const Stresses stresses = stressesIn(section, force);
    // This is the Mohr-Coulomb criterion.
    const double cohesion = cohesionOf(section.tension, section.compression);
    const Utilisation shear{stresses.shear / (cohesion + friction * std::max(0.0, -stresses.pull)), Stress::Shear};
    if (state == JointState::Bonded) {
        Utilisation load = std::ranges::max(
            {Utilisation{(stresses.bendingPush - stresses.pull) / section.compression, Stress::Compression},
             Utilisation{(stresses.bendingPull + stresses.pull) / section.tension, Stress::Tension}, shear},
            {}, &Utilisation::value);
        load.yields = load.value > 1 && section.ductility.governs(JointState::Yielded) && !section.ductility.hasBars;
        return load;
    }
    const Utilisation crushing{-stresses.pull / bearingShare / section.compression, Stress::Compression};
    return state == JointState::Cracked ? std::ranges::max(crushing, shear, {}, &Utilisation::value) : crushing;
}

NeededLimits limitsFor(double utilisation, const CrossSection& section, const Wrench& force) {
    const auto [pull, bendingPull, bendingPush, shear] = stressesIn(section, force);
    return {std::max((bendingPull + pull) / utilisation, shear / utilisation - friction * std::max(0.0, -pull)),
            (bendingPush - pull) / utilisation};
}

} // namespace corbel
