#include "engine/physics/islands.h"

namespace corbel {
namespace {

struct IslandLoad {
    double mass = 0;
    double lightest = std::numeric_limits<double>::max();
    std::size_t contacts = 0;
};

/// A soft contact sinks in by (weight on it / its lighter body's weight) * g * substep², so an island that may pile
/// much weight on a light piece takes shorter substeps, as far as its size allows.
int substepsFor(const IslandLoad& island) {
    constexpr double ratioAtFewest = 10;
    constexpr std::size_t mostContactSubsteps = 8192;
    if (island.contacts == 0) {
        return 0;
    }
    int substeps = fewestSubsteps;
    for (double borne = ratioAtFewest * island.lightest; borne < island.mass; borne *= 4) {
        if (substeps < mostSubsteps && island.contacts * 2 * substeps <= mostContactSubsteps) {
            substeps *= 2;
        }
    }
    return substeps;
}

} // namespace

std::vector<int> formIslands(std::vector<Mover>& movers) {
    std::vector<std::uint32_t> parents(movers.size());
    for (std::uint32_t i = 0; i < movers.size(); ++i) {
        parents[i] = i;
    }
    const auto rootOf = [&](std::uint32_t index) {
        while (parents[index] != index) {
            index = parents[index] = parents[parents[index]];
        }
        return index;
    };
    for (std::uint32_t i = 0; i < movers.size(); ++i) {
        for (const std::uint32_t partner : movers[i].partners) {
            if (partner != Mover::immovable) {
                const std::uint32_t a = rootOf(i);
                const std::uint32_t b = rootOf(partner);
                parents[std::max(a, b)] = std::min(a, b);
            }
        }
    }
    std::vector<IslandLoad> loads(movers.size());
    for (std::uint32_t i = 0; i < movers.size(); ++i) {
        movers[i].island = rootOf(i);
        IslandLoad& load = loads[movers[i].island];
        const double mass = movers[i].piece->shape->mass;
        load = {load.mass + mass, std::min(load.lightest, mass), load.contacts + movers[i].contacts.size()};
    }
    std::vector<int> substeps(movers.size());
    for (std::uint32_t i = 0; i < movers.size(); ++i) {
        substeps[i] = movers[i].island == i ? substepsFor(loads[i]) : substeps[movers[i].island];
    }
    return substeps;
}

} // namespace corbel
