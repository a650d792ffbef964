#include "engine/physics/solver/islands.h"
#include "engine/math/disjoint_sets.h"

namespace corbel {
namespace {

struct IslandLoad {
    double mass = 0;
    double lightest = std::numeric_limits<double>::max();
    std::size_t contacts = 0;
    double radius = 0; ///< of its largest piece
    std::uint32_t pieces = 0;
    bool touchesRubble = false;
    bool isLinked = false;

    void add(const ActiveBody& body) {
        const PieceShape& shape = *body.piece->shape;
        mass += shape.mass;
        lightest = std::min(lightest, shape.mass);
        contacts += body.contacts.size();
        radius = std::max(radius, shape.radius);
        ++pieces;
        isLinked = isLinked || body.isLinked;
        for (std::size_t c = 0; c < body.contacts.size(); ++c) {
            touchesRubble = touchesRubble ||
                            (body.partners[c] == ActiveBody::immovable && body.contacts[c].other < standingBlocksId);
        }
    }
};

/// A soft contact sinks in by (weight on it / its lighter body's weight) * g * substep², so an island that may pile
/// much weight on a light piece takes shorter substeps, as far as its size allows. So does one with a long piece,
/// whose contacts have such levers that they take many passes to agree.
int substepsFor(const IslandLoad& island, const PhysicsSettings& settings) {
    if (island.contacts == 0 && !island.isLinked) {
        return 0;
    }
    const double least = island.isLinked ? static_cast<double>(settings.linkSubsteps) / settings.minSubsteps : 2;
    const double wanted =
        settings.minSubsteps * std::max({least, std::sqrt(island.mass / island.lightest / settings.ratioAtFewest),
                                         island.radius / settings.radiusAtFewest});
    int substeps = settings.minSubsteps;
    while (substeps < wanted && substeps < settings.maxSubsteps &&
           island.contacts * 2 * substeps <= settings.maxContactSubsteps) {
        substeps *= 2;
    }
    return substeps;
}

} // namespace

std::vector<int> formIslands(std::vector<ActiveBody>& bodies, std::span<const ActiveLink> links,
                             const PhysicsSettings& settings) {
    DisjointSets sets(bodies.size());
    for (std::uint32_t i = 0; i < bodies.size(); ++i) {
        for (const std::uint32_t partner : bodies[i].partners) {
            if (partner != ActiveBody::immovable) {
                sets.unite(i, partner);
            }
        }
    }
    for (const ActiveLink& link : links) {
        if (link.joinsBodies()) {
            sets.unite(link.bodies[0], link.bodies[1]);
        }
    }
    std::vector<IslandLoad> loads(bodies.size());
    for (std::uint32_t i = 0; i < bodies.size(); ++i) {
        bodies[i].island = sets.find(i);
        loads[bodies[i].island].add(bodies[i]);
    }
    std::vector<int> substeps(bodies.size());
    for (std::uint32_t i = 0; i < bodies.size(); ++i) {
        const IslandLoad& load = loads[bodies[i].island];
        bodies[i].islandSize = load.pieces;
        bodies[i].threshold =
            load.touchesRubble || load.pieces > settings.smallHeap ? settings.stillInHeap : settings.stillAlone;
        if (bodies[i].isLinked && load.contacts == 0) {
            bodies[i].threshold = settings.stillOnLinks;
        }
        if (bodies[i].piece->buoyancy > 0 && load.contacts == 0) {
            bodies[i].threshold = settings.stillAfloat;
        }
        substeps[i] = bodies[i].island == i ? substepsFor(loads[i], settings) : substeps[bodies[i].island];
    }
    return substeps;
}

} // namespace corbel
