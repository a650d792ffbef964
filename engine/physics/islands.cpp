#include "engine/physics/islands.h"

namespace corbel {
namespace {

struct IslandLoad {
    double mass = 0;
    double lightest = std::numeric_limits<double>::max();
    std::size_t contacts = 0;
    double radius = 0; ///< of its largest piece
    std::uint32_t pieces = 0;
    bool touchesRubble = false;

    void add(const Mover& mover) {
        const PieceShape& shape = *mover.piece->shape;
        mass += shape.mass;
        lightest = std::min(lightest, shape.mass);
        contacts += mover.contacts.size();
        radius = std::max(radius, shape.radius);
        ++pieces;
        for (std::size_t c = 0; c < mover.contacts.size(); ++c) {
            touchesRubble =
                touchesRubble || (mover.partners[c] == Mover::immovable && mover.contacts[c].other < standingBlocksId);
        }
    }
};

/// A soft contact sinks in by (weight on it / its lighter body's weight) * g * substep², so an island that may pile
/// much weight on a light piece takes shorter substeps, as far as its size allows. So does one with a long piece,
/// whose contacts have such levers that they take many passes to agree.
int substepsFor(const IslandLoad& island) {
    constexpr double ratioAtFewest = 3;
    constexpr double radiusAtFewest = 8;
    constexpr std::size_t mostContactSubsteps = 8192;
    if (island.contacts == 0) {
        return 0;
    }
    const double wanted = fewestSubsteps * std::max({2.0, std::sqrt(island.mass / island.lightest / ratioAtFewest),
                                                     island.radius / radiusAtFewest});
    int substeps = fewestSubsteps;
    while (substeps < wanted && substeps < mostSubsteps && island.contacts * 2 * substeps <= mostContactSubsteps) {
        substeps *= 2;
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
        loads[movers[i].island].add(movers[i]);
    }
    std::vector<int> substeps(movers.size());
    for (std::uint32_t i = 0; i < movers.size(); ++i) {
        const IslandLoad& load = loads[movers[i].island];
        movers[i].islandSize = load.pieces;
        movers[i].stillness = load.touchesRubble || load.pieces > smallHeap ? stillInHeap : stillAlone;
        substeps[i] = movers[i].island == i ? substepsFor(loads[i]) : substeps[movers[i].island];
    }
    return substeps;
}

} // namespace corbel
