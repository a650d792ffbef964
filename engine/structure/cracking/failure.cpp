#include "engine/structure/cracking/failure.h"

#include "engine/math/disjoint_sets.h"
#include "engine/structure/cracking/contact_statics.h"

#include <map>
#include <memory>

namespace corbel {
namespace {

/// What has found no balance by then goes on in another analysis.
constexpr int maxRounds = 24;

class FailureAnalysis {
public:
    FailureAnalysis(const Structure& graph, const MaterialTable& materials, const Loading& loading,
                    const FailureSettings& settings, Failure& failure)
        : graph_(graph), materials_(materials), loading_(loading), tuning_(settings.tuning),
          lumps_(graph, settings.maxLumps(), loading.foci, loading.bearings),
          statics_(lumps_, settings.tuning.longTime), failure_(failure) {}

    Work run() {
        failure_.isCoarse = lumps_.lumps.size() < graph_.blocks.size();
        applyLastingLoads();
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
        while (failure_.rounds < maxRounds && failure_.converged && !failure_.isFinished) {
            for (const Effort effort : statics_.solve()) {
                co_yield effort;
            }
            failure_.converged = statics_.isConverged();
            failure_.isFinished = failure_.converged && nextRound();
            failure_.rounds += failure_.converged ? 1 : 0;
            co_yield 80 * std::ssize(lumps_.sections);
        }
    }

    std::vector<CrackOpening> findOpenings(const Progress* progress) {
        applyLastingLoads();
        for (int round = 0; round == 0 || (round < maxRounds && statics_.loosenCracks(tuning_.gape)); ++round) {
            for (Work work = statics_.solve(); work.advance();) {
                throwIfCancelled(progress);
            }
        }
        std::vector<CrackOpening> openings;
        for (std::size_t index = 0; index < lumps_.sections.size() && statics_.isConverged(); ++index) {
            const Section& section = lumps_.sections[index];
            if (section.state == JointState::Bonded || !statics_.holds(index, tuning_.gape)) {
                continue;
            }
            const Twist motion = statics_.inelasticMotionOf(index);
            for (const std::uint32_t joint : section.joints) {
                const Vec3 arm = graph_.centreOf(graph_.joints[joint]) - section.centre;
                openings.push_back({joint, movementAt(arm, motion), utilisationUnder(index, statics_.forceIn(index))});
            }
        }
        return openings;
    }

    std::optional<std::vector<BlockLoad>> findReactions() {
        applyLastingLoads();
        for (Work work = statics_.solve(); work.advance();) {
        }
        if (!statics_.isConverged() || lumps_.lumps.size() < graph_.blocks.size()) {
            return std::nullopt;
        }
        std::vector<BlockLoad> reactions;
        for (std::size_t index = lumps_.jointSections; index < lumps_.sections.size(); ++index) {
            const Section& section = lumps_.sections[index];
            const auto block = std::ranges::find(lumps_.lumpOfBlock, section.a) - lumps_.lumpOfBlock.begin();
            reactions.push_back({static_cast<std::uint32_t>(block), section.centre, statics_.forceIn(index)});
        }
        return reactions;
    }

private:
    void applyLastingLoads() {
        for (std::uint32_t block = 0; block < graph_.blocks.size(); ++block) {
            add({block, graph_.centres[block], graph_.forces[block]}, statics_.loads());
        }
        addAll(loading_.lasting, statics_.loads());
    }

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
        std::vector<Utilisation> loads;
        loads.reserve(lumps_.sections.size());
        double worst = 0;
        for (std::size_t index = 0; index < lumps_.jointSections; ++index) {
            worst = std::max(worst, loads.emplace_back(utilisationUnder(index, statics_.forceIn(index))).value);
        }
        if (failure_.rounds == 0) {
            failure_.firstLoad = worst;
            attributeToCandidates(loads);
        }
        if (findParts()) {
            return true;
        }
        const bool loosened = statics_.loosenCracks(tuning_.gape);
        const std::size_t earlierBreaks = failure_.breaks.size();
        for (std::size_t index = 0; index < loads.size(); ++index) {
            if (loads[index].value > 1 && loads[index].value >= tuning_.together * worst) {
                fail(index, loads[index], attributionFor(index, earlierBreaks));
            }
        }
        const auto cellOf = [](const Failure::Crush& crush) { return crush.block.cell; };
        std::ranges::stable_sort(failure_.crushed, GridOrder(), cellOf);
        failure_.crushed.erase(std::ranges::unique(failure_.crushed, {}, cellOf).begin(), failure_.crushed.end());
        return !failure_.crushed.empty() || (worst <= 1 && !loosened);
    }

    /// Near one balance the statics are linear, so a candidate's share of a force is found by solving for it alone.
    void attributeToCandidates(std::span<const Utilisation> loads) {
        std::vector<std::vector<Twist>> responses;
        for (std::size_t candidate = 0; failure_.firstLoad > 1 && candidate < loading_.candidates.size(); ++candidate) {
            std::vector<Wrench> onLumps(lumps_.lumps.size());
            addAll(loading_.candidates[candidate], onLumps);
            responses.push_back(statics_.responseTo(std::move(onLumps)));
        }
        for (std::size_t index = 0; index < loads.size(); ++index) {
            if (loads[index].value <= 1) {
                continue;
            }
            Wrench withoutAny = statics_.forceIn(index);
            std::pair<double, std::size_t> lowest{std::numeric_limits<double>::max(), 0};
            for (std::size_t candidate = 0; candidate < responses.size(); ++candidate) {
                const Wrench share = statics_.forceUnder(index, responses[candidate]);
                lowest = std::min(lowest, {utilisationUnder(index, statics_.forceIn(index) - share).value, candidate});
                withoutAny -= share;
            }
            overloadedAtFirst_[index] =
                utilisationUnder(index, withoutAny).value <= 1 ? std::optional(lowest.second) : std::nullopt;
        }
    }

    [[nodiscard]] Failure::Attribution attributionFor(std::size_t index, std::size_t earlierBreaks) const {
        if (const auto found = overloadedAtFirst_.find(index); found != overloadedAtFirst_.end()) {
            return {.candidate = found->second};
        }
        const Vec3 at = lumps_.sections[index].centre + graph_.origin();
        const std::span earlier = std::span(failure_.breaks).first(earlierBreaks);
        const auto nearest = std::ranges::min_element(
            earlier, {}, [&](const Failure::Break& other) { return lengthSquared(other.at - at); });
        return {.earlierBreak = earlier.empty() ? std::nullopt : std::optional<std::size_t>(nearest - earlier.begin())};
    }

    [[nodiscard]] Utilisation utilisationUnder(std::size_t index, const Wrench& force) const {
        const Section& section = lumps_.sections[index];
        return utilisationOf(section, force, section.state, statics_.bearingShareOf(index));
    }

    void fail(std::size_t index, const Utilisation& load, const Failure::Attribution& attribution) {
        Section& section = lumps_.sections[index];
        if (load.stress == Stress::Compression && !isBlow()) {
            crush(section, attribution);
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
                                                            attribution});
            for (const std::uint32_t own : section.joints) {
                const Joint& joint = graph_.joints[own];
                broken.joints.emplace_back(graph_.blocks[joint.a].cell, graph_.blocks[joint.otherBlock()].cell);
            }
        }
    }

    void crush(const Section& section, const Failure::Attribution& attribution) {
        const auto limitOf = [&](std::uint32_t block) {
            return materials_[graph_.blocks[block].kind.material].physics.compressionLimit();
        };
        for (const std::uint32_t index : section.joints) {
            const Joint& joint = graph_.joints[index];
            failure_.crushed.push_back(
                {graph_.blocks[std::ranges::min(joint.otherBlock(), joint.a, {}, limitOf)], attribution});
        }
    }

    /// Returns whether anything has come away.
    bool findParts() {
        const auto ground = static_cast<std::uint32_t>(lumps_.lumps.size());
        DisjointSets sets(ground + 1);
        for (std::size_t index = 0; index < lumps_.jointSections; ++index) {
            if (statics_.holds(index, tuning_.gape)) {
                sets.unite(lumps_.sections[index].a, std::min(lumps_.sections[index].b, ground));
            }
        }
        const auto [partOf, count] = std::move(sets).numbered();
        // A piece touches no ground, which is then a set of its own.
        const bool isPiece = partOf[ground] == count - 1 && !graph_.isAnchored();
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

    const Structure& graph_;
    const MaterialTable& materials_;
    const Loading& loading_;
    Tuning tuning_;
    LumpGraph lumps_;
    ContactStatics statics_;
    Failure& failure_;
    /// Sections, each with the candidate that it is attributed to.
    std::map<std::size_t, std::optional<std::size_t>> overloadedAtFirst_;
};

Work runToItsEnd(std::unique_ptr<FailureAnalysis> analysis) {
    for (const Effort effort : analysis->run()) {
        co_yield effort;
    }
}

} // namespace

std::vector<CrackOpening> crackOpeningsOf(const Structure& graph, const Progress* progress) {
    const MaterialTable unused;
    Failure none;
    return FailureAnalysis(graph, unused, {}, {}, none).findOpenings(progress);
}

std::optional<std::vector<BlockLoad>> reactionsOfBearings(const Structure& graph, const Loading& loading) {
    const MaterialTable unused;
    Failure none;
    return FailureAnalysis(graph, unused, loading, {}, none).findReactions();
}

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

Work analyseFailure(const Structure& graph, const MaterialTable& materials, const Loading& loading,
                    const FailureSettings& settings, Failure& failure) {
    return runToItsEnd(std::make_unique<FailureAnalysis>(graph, materials, loading, settings, failure));
}

Effort analyseFailureWithin(Effort allowed, const Structure& graph, const MaterialTable& materials,
                            const Loading& loading, const FailureSettings& settings, Failure& failure) {
    Effort spent = 0;
    for (const Effort effort : analyseFailure(graph, materials, loading, settings, failure)) {
        spent += effort;
        if (spent > allowed && failure.rounds > 0) {
            break;
        }
    }
    return spent;
}

} // namespace corbel
