#include "engine/structure/cracking/failure.h"

#include "engine/core/nature.h"
#include "engine/math/disjoint_sets.h"
#include "engine/structure/cracking/contact_statics.h"
#include "engine/structure/equilibrium.h"

#include <map>
#include <memory>

namespace corbel {
namespace {

/// The mean stresses on a section, and the peaks that bending adds. All are in Pa.
struct Stresses {
    double pull;
    double bendingPull = 0;
    double bendingPush = 0;
    double shear;
};

Stresses stressesIn(const Section& section, const Wrench& force) {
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

class FailureAnalysis {
public:
    FailureAnalysis(const JointGraph& graph, const JointStates& states, const MaterialTable& materials,
                    const Loading& loading, const FailureSettings& settings, Failure& failure)
        : graph_(graph), materials_(materials), loading_(loading), settings_(settings),
          lumps_(graph, states, settings.maxLumps, loading.foci), statics_(lumps_, settings.lastingTime),
          failure_(failure) {}

    Work run() {
        failure_.isCoarse = lumps_.lumps.size() < graph_.blocks.size();
        for (std::uint32_t block = 0; block < graph_.blocks.size(); ++block) {
            add({block, graph_.centres[block], graph_.forces[block]}, statics_.loads());
        }
        addAll(loading_.lasting, statics_.loads());
        co_yield 45 * std::ssize(graph_.blocks) + 150 * std::ssize(lumps_.sections) + statics_.effortOfMaking();
        if (isBlow()) {
            // The blow finds the building already strained by its own weight.
            for (const Effort effort : statics_.solve()) {
                co_yield effort;
            }
            failure_.converged = statics_.isConverged();
            statics_.restart(loading_.blow.time);
            addAll(loading_.blow.loads, statics_.loads());
        }
        while (failure_.rounds < settings_.maxRounds && failure_.converged && !failure_.isFinished) {
            for (const Effort effort : statics_.solve()) {
                co_yield effort;
            }
            failure_.converged = statics_.isConverged();
            failure_.isFinished = failure_.converged && nextRound();
            failure_.rounds += failure_.converged ? 1 : 0;
            co_yield 80 * std::ssize(lumps_.sections);
        }
    }

private:
    [[nodiscard]] bool isBlow() const { return !loading_.blow.loads.empty(); }

    void add(const BlockLoad& load, std::vector<Wrench>& onLumps) const {
        const std::uint32_t lump = lumps_.lumpOfBlock[load.block];
        onLumps[lump] += actingFrom(load.at - lumps_.lumps[lump].centre, load.load);
    }

    void addAll(std::span<const BlockLoad> loads, std::vector<Wrench>& onLumps) const {
        std::ranges::for_each(loads, [&](const BlockLoad& load) { add(load, onLumps); });
    }

    /// Returns whether it is the last.
    bool nextRound() {
        std::vector<Load> loads;
        loads.reserve(lumps_.sections.size());
        double worst = 0;
        for (std::size_t index = 0; index < lumps_.sections.size(); ++index) {
            worst = std::max(worst, loads.emplace_back(loadOn(index, statics_.forceIn(index))).value);
        }
        if (failure_.rounds == 0) {
            failure_.firstLoad = worst;
            blameSuspects(loads);
        }
        if (findParts()) {
            return true;
        }
        const bool loosened = loosenCracks();
        const std::size_t earlierBreaks = failure_.breaks.size();
        for (std::size_t index = 0; index < loads.size(); ++index) {
            if (loads[index].value > 1 && loads[index].value >= settings_.together * worst) {
                fail(index, loads[index], blameFor(index, earlierBreaks));
            }
        }
        const auto cellOf = [](const Failure::Crush& crush) { return crush.block.cell; };
        std::ranges::stable_sort(failure_.crushed, GridOrder(), cellOf);
        failure_.crushed.erase(std::ranges::unique(failure_.crushed, {}, cellOf).begin(), failure_.crushed.end());
        return !failure_.crushed.empty() || (worst <= 1 && !loosened);
    }

    /// Near one balance the statics are linear, so a suspect's share of a force is found by solving for it alone.
    void blameSuspects(std::span<const Load> loads) {
        std::vector<std::vector<Twist>> responses;
        for (std::size_t suspect = 0; failure_.firstLoad > 1 && suspect < loading_.suspects.size(); ++suspect) {
            std::vector<Wrench> onLumps(lumps_.lumps.size());
            addAll(loading_.suspects[suspect], onLumps);
            responses.push_back(statics_.responseTo(std::move(onLumps)));
        }
        for (std::size_t index = 0; index < loads.size(); ++index) {
            if (loads[index].value <= 1) {
                continue;
            }
            Wrench withoutAny = statics_.forceIn(index);
            std::pair<double, std::size_t> lowest{std::numeric_limits<double>::max(), 0};
            for (std::size_t suspect = 0; suspect < responses.size(); ++suspect) {
                const Wrench share = statics_.forceUnder(index, responses[suspect]);
                lowest = std::min(lowest, {loadOn(index, statics_.forceIn(index) - share).value, suspect});
                withoutAny -= share;
            }
            overloadedAtFirst_[index] =
                loadOn(index, withoutAny).value <= 1 ? std::optional(lowest.second) : std::nullopt;
        }
    }

    [[nodiscard]] Failure::Blame blameFor(std::size_t index, std::size_t earlierBreaks) const {
        if (const auto found = overloadedAtFirst_.find(index); found != overloadedAtFirst_.end()) {
            return {.suspect = found->second};
        }
        const Vec3 at = lumps_.sections[index].centre + graph_.origin();
        const std::span earlier = std::span(failure_.breaks).first(earlierBreaks);
        const auto nearest = std::ranges::min_element(
            earlier, {}, [&](const Failure::Break& other) { return lengthSquared(other.at - at); });
        return {.earlierBreak = earlier.empty() ? std::nullopt : std::optional<std::size_t>(nearest - earlier.begin())};
    }

    [[nodiscard]] Load loadOn(std::size_t index, const Wrench& force) const {
        const Section& section = lumps_.sections[index];
        const Stresses stresses = stressesIn(section, force);
        const double cohesion = std::max(section.tension, section.compression / 10);
        const Load shear{stresses.shear / (cohesion + friction * std::max(0.0, -stresses.pull)), Stress::Shear};
        if (section.state == JointState::Bonded) {
            return std::ranges::max(
                {Load{(stresses.bendingPush - stresses.pull) / section.compression, Stress::Compression},
                 Load{(stresses.bendingPull + stresses.pull) / section.tension, Stress::Tension}, shear},
                {}, &Load::value);
        }
        // Each corner that bears stands for a quarter of the area.
        const double bearing = std::max(1, statics_.openingOf(index).bearingCorners) / 4.0;
        const Load crushing{-stresses.pull / bearing / section.compression, Stress::Compression};
        return section.state == JointState::Cracked ? std::ranges::max(crushing, shear, {}, &Load::value) : crushing;
    }

    void fail(std::size_t index, const Load& load, const Failure::Blame& blame) {
        Section& section = lumps_.sections[index];
        if (load.stress == Stress::Compression && !isBlow()) {
            crush(section, blame);
            return;
        }
        // What a blow crushes flies out as rubble, and so bears nothing more.
        if (load.stress == Stress::Compression) {
            statics_.gripOf(index) = {0, 0};
        }
        const JointState state = load.stress == Stress::Tension ? JointState::Cracked : JointState::Slipped;
        if (std::exchange(section.state, state) != state) {
            Failure::Break& broken =
                failure_.breaks.emplace_back(Failure::Break{{},
                                                            graph_.blocks[graph_.joints[section.joints[0]].a].kind,
                                                            state,
                                                            load.value,
                                                            section.centre + graph_.origin(),
                                                            blame});
            for (const std::uint32_t own : section.joints) {
                const Joint& joint = graph_.joints[own];
                broken.joints.emplace_back(graph_.blocks[joint.a].cell, graph_.blocks[joint.otherBlock()].cell);
            }
        }
    }

    void crush(const Section& section, const Failure::Blame& blame) {
        const auto limitOf = [&](std::uint32_t block) {
            return materials_[graph_.blocks[block].kind.material].physics.compressionLimit();
        };
        for (const std::uint32_t index : section.joints) {
            const Joint& joint = graph_.joints[index];
            failure_.crushed.push_back(
                {graph_.blocks[std::ranges::min(joint.otherBlock(), joint.a, {}, limitOf)], blame});
        }
    }

    /// Takes shear from the cracks that gape, and from the slipped joints that friction cannot hold. A sliding joint is
    /// softened step by step until its shear is within the friction. Returns whether that may change the balance.
    bool loosenCracks() {
        constexpr double softening = 0.02;
        constexpr double negligible = 0.01; // of the tension limit
        bool loosened = false;
        for (std::size_t index = 0; index < lumps_.sections.size(); ++index) {
            const Section& section = lumps_.sections[index];
            double& grip = statics_.gripOf(index).shear;
            if (section.state == JointState::Bonded || grip == 0) {
                continue;
            }
            const Stresses stresses = stressesIn(section, statics_.forceIn(index));
            const double gap = statics_.openingOf(index).narrowest;
            const double held = friction * std::max(0.0, -stresses.pull);
            if (gap > (section.state == JointState::Slipped ? 0 : settings_.gape)) {
                grip = 0;
                loosened = true;
            } else if (section.state == JointState::Slipped && stresses.shear > held + negligible * section.tension) {
                grip *= softening;
                loosened = true;
            }
        }
        return loosened;
    }

    [[nodiscard]] bool holds(std::size_t index) const {
        if (lumps_.sections[index].state == JointState::Bonded) {
            return true;
        }
        const ContactStatics::Opening opening = statics_.openingOf(index);
        return std::max({opening.widest, -opening.narrowest, opening.slip}) < settings_.gape;
    }

    /// Returns whether anything has come away.
    bool findParts() {
        const auto ground = static_cast<std::uint32_t>(lumps_.lumps.size());
        DisjointSets sets(ground + 1);
        for (std::size_t index = 0; index < lumps_.sections.size(); ++index) {
            if (holds(index)) {
                sets.unite(lumps_.sections[index].a, std::min(lumps_.sections[index].b, ground));
            }
        }
        const auto [partOf, count] = std::move(sets).numbered();
        // A piece touches no ground, which is then a set of its own.
        const bool isPiece = partOf[ground] == count - 1 &&
                             std::ranges::find(lumps_.sections, Joint::ground, &Section::b) == lumps_.sections.end();
        if (count <= (isPiece ? 2 : 1)) {
            return false;
        }
        failure_.parts.resize(count);
        for (std::size_t block = 0; block < graph_.blocks.size(); ++block) {
            if (const std::uint32_t part = partOf[lumps_.lumpOfBlock[block]]; part != partOf[ground]) {
                failure_.parts[part].push_back(graph_.blocks[block]);
            }
        }
        failure_.parts.erase(failure_.parts.begin() + partOf[ground]);
        return true;
    }

    const JointGraph& graph_;
    const MaterialTable& materials_;
    const Loading& loading_;
    const FailureSettings& settings_;
    LumpGraph lumps_;
    ContactStatics statics_;
    Failure& failure_;
    std::map<std::size_t, std::optional<std::size_t>> overloadedAtFirst_; ///< sections, each with the suspect to blame
};

Work runToItsEnd(std::unique_ptr<FailureAnalysis> analysis) {
    for (const Effort effort : analysis->run()) {
        co_yield effort;
    }
}

} // namespace

std::optional<std::size_t> lastBreakOf(const Failure& failure, std::span<const Block> blocks) {
    const auto isAmongThem = [&](const Cell& cell) {
        return std::ranges::binary_search(blocks, cell, GridOrder(), &Block::cell);
    };
    for (std::size_t index = failure.breaks.size(); index-- > 0;) {
        if (const auto& [a, b] = failure.breaks[index].joints[0]; isAmongThem(a) || isAmongThem(b)) {
            return index;
        }
    }
    return std::nullopt;
}

Work analyseFailure(const JointGraph& graph, const JointStates& states, const MaterialTable& materials,
                    const Loading& loading, const FailureSettings& settings, Failure& failure) {
    return runToItsEnd(std::make_unique<FailureAnalysis>(graph, states, materials, loading, settings, failure));
}

Effort analyseFailureWithin(Effort allowed, const JointGraph& graph, const JointStates& states,
                            const MaterialTable& materials, const Loading& loading, const FailureSettings& settings,
                            Failure& failure) {
    Effort spent = 0;
    for (const Effort effort : analyseFailure(graph, states, materials, loading, settings, failure)) {
        spent += effort;
        if (spent > allowed && failure.rounds > 0) {
            break;
        }
    }
    return spent;
}

} // namespace corbel
