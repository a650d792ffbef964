#include "engine/physics/solver/islands.h"
#include "engine/math/disjoint_sets.h"
#include <numbers>

namespace corbel {
namespace {

struct IslandLoad {
    double mass = 0;
    double lightest = std::numeric_limits<double>::max();
    std::size_t contacts = 0;
    std::size_t ties = 0; ///< counted from both ends
    double radius = 0;    ///< of its largest piece
    std::uint32_t pieces = 0;
    bool touchesRubble = false;
    bool isLinked = false;

    void add(const ActiveBody& body) {
        mass += body.mass;
        lightest = std::min(lightest, body.mass);
        contacts += body.contacts.size();
        ties += body.ties;
        radius = std::max(radius, body.radius);
        ++pieces;
        isLinked = isLinked || body.isLinked;
        for (const ContactEdge& edge : body.edges) {
            touchesRubble = touchesRubble || (edge.partner == ActiveBody::immovable && edge.other < standingBlocksId);
        }
    }
};

/// A soft contact sinks in by (weight on it / its lighter body's weight) * g * substep², so an island that may pile
/// much weight on a light piece takes shorter substeps, as far as its size allows. So does one with a long piece,
/// whose contacts have such levers that they take many passes to agree.
int substepsFor(const IslandLoad& island, const Tuning& tuning) {
    if (island.contacts + island.ties == 0 && !island.isLinked) {
        return 0;
    }
    // A link's bounce takes twenty substeps.
    const double forLinks =
        island.isLinked || island.ties > 0 ? 10 * std::numbers::inv_pi * tuning.linkFrequency * frameTime : 0;
    // Single precision would gain nothing from more than sixteen times the fewest.
    const double times = std::clamp(
        std::max(std::sqrt(island.mass / island.lightest / tuning.massRatio), island.radius / tuning.pieceRadius), 2.0,
        16.0);
    int substeps = Tuning::whole(tuning.substeps);
    const double wanted = std::max(forLinks, substeps * times);
    const std::size_t work = island.contacts + island.ties / 4;
    while (substeps < wanted && static_cast<double>(work) * 2 * substeps <= tuning.substepWork) {
        substeps *= 2;
    }
    return substeps;
}

SleepThreshold thresholdFor(const ActiveBody& body, const IslandLoad& island, const Tuning& tuning) {
    // What swings or bobs lingers where it turns.
    if (island.contacts == 0 && (body.isLinked || body.ties > 0 || body.isAfloat)) {
        return {tuning.clearance, Tuning::whole(2 * tuning.stillFrames)};
    }
    if (island.touchesRubble || island.pieces > tuning.smallHeap()) {
        const int frames = Tuning::whole(tuning.stillFrames / 2);
        return {tuning.creepSpeed * frames * frameTime, frames};
    }
    return {tuning.clearance, Tuning::whole(tuning.stillFrames)};
}

} // namespace

std::vector<int> formIslands(std::vector<ActiveBody>& bodies, std::span<const ActiveLink> links, const Tuning& tuning) {
    DisjointSets sets(bodies.size());
    for (std::uint32_t i = 0; i < bodies.size(); ++i) {
        for (const ContactEdge& edge : bodies[i].edges) {
            if (edge.partner != ActiveBody::immovable) {
                sets.unite(i, edge.partner);
            }
        }
    }
    for (const ActiveLink& link : links) {
        link.uniteBodies(sets);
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
        bodies[i].threshold = thresholdFor(bodies[i], load, tuning);
        substeps[i] = bodies[i].island == i ? substepsFor(loads[i], tuning) : substeps[bodies[i].island];
    }
    return substeps;
}

} // namespace corbel
