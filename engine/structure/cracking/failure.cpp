#include "engine/structure/cracking/failure.h"

#include "engine/structure/cracking/contact_statics.h"
#include "engine/structure/cracking/diagonal_cracks.h"
#include "engine/structure/cracking/parts.h"

#include "engine/structure/cracking/buckling.h"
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
        failure_.isCoarse = lumps_.isCoarse;
        applyLastingLoads();
        co_yield 45 * graph_.bulk() + 150 * std::ssize(lumps_.sections) + statics_.effortOfMaking();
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
            if (failure_.converged) {
                for (const Effort effort : nextRound()) {
                    co_yield effort;
                }
                ++failure_.rounds;
            }
            co_yield 80 * std::ssize(lumps_.sections);
        }
    }

    std::vector<CrackOpening> findOpenings(const Progress* progress) {
        applyLastingLoads();
        for (int round = 0; round == 0 || (round < maxRounds && loosen()); ++round) {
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
        if (!statics_.isConverged() || lumps_.isCoarse) {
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

    BucklingShape findBucklingShape() {
        applyLastingLoads();
        BucklingMode mode;
        findBucklingMode(lumps_, statics_.loads(), true, mode).finish();
        BucklingShape shape{mode.share, lumps_.sections[mode.section].centre};
        double furthest = 0;
        std::ranges::for_each(mode.shape,
                              [&](const Twist& move) { furthest = std::max(furthest, length(move.along)); });
        Box moving;
        for (std::size_t lump = 0; lump < mode.shape.size(); ++lump) {
            if (length(mode.shape[lump].along) > furthest / 20) {
                moving.include(lumps_.lumps[lump].centre);
            }
        }
        for (const Section& section : std::span(lumps_.sections).first(mode.share > 0 ? lumps_.jointSections : 0)) {
            const auto placeOf = [&](std::uint32_t lump) {
                const double scale = length(moving.size()) / (8 * furthest);
                return lump == Joint::ground ? section.centre
                                             : lumps_.lumps[lump].centre + mode.shape[lump].along * scale;
            };
            if (moving.contains(lumps_.lumps[section.a].centre)) {
                shape.lines.push_back({placeOf(section.a), placeOf(section.b)});
            }
        }
        return shape;
    }

private:
    /// Returns whether that may change the balance.
    bool loosen() {
        const bool hasSlid = statics_.loosenCracks(tuning_.gape);
        return statics_.fitPlasticLimits() || hasSlid;
    }

    Work findMode() {
        breaksInMode_ = failure_.breaks.size();
        return findBucklingMode(lumps_, statics_.loads(), graph_.isAnchored(), mode_);
    }

    /// A structure past its critical load bends further and further in its mode. So the loads that this adds are raised
    /// until it gives, and it gives where its strength says.
    void bendFurther() {
        constexpr double growth = 0.4;
        constexpr double widestPlay = 0.5;
        if (!failure_.buckle) {
            const Section& section = lumps_.sections[mode_.section];
            double turn = 0;
            std::ranges::for_each(mode_.shape, [&](const Twist& move) { turn = std::max(turn, length(move.about)); });
            failure_.buckle = {mode_.share, graph_.blocks[graph_.joints[section.joints[0]].a].kind,
                               section.centre + graph_.origin(), std::min(widestPlay, 2 * turn * mode_.amplitude)};
        }
        const double more = growth * std::max(bent_, mode_.amplitude);
        bent_ += more;
        for (std::size_t lump = 0; lump < mode_.push.size(); ++lump) {
            statics_.loads()[lump] += mode_.push[lump] * more;
        }
    }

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

    [[nodiscard]] std::vector<Utilisation> sectionLoads() const {
        std::vector<Utilisation> loads;
        loads.reserve(lumps_.jointSections);
        for (std::size_t index = 0; index < lumps_.jointSections; ++index) {
            Utilisation& load = loads.emplace_back(utilisationUnder(index, statics_.forceIn(index)));
            // The solve itself keeps a plastic section within its limits.
            if (const Section& section = lumps_.sections[index]; section.ductility.governs(section.state)) {
                load.value = std::min(load.value, 1.0);
            }
        }
        return loads;
    }

    void yieldFlowing(std::size_t earlierBreaks) {
        for (std::size_t index = 0; index < lumps_.jointSections; ++index) {
            // Concrete is crushed where metal would flow. Until then it shields what lies beyond it.
            if (lumps_.sections[index].ductility.hasBars && statics_.isSquashed(index)) {
                crush(index, attributionFor(index, earlierBreaks));
            } else if (statics_.flows(index)) {
                change(index, JointState::Yielded, 1, attributionFor(index, earlierBreaks));
            }
        }
    }

    /// Draws the consequences of a balance, and says in the failure whether it is the last.
    Work nextRound() {
        const std::vector<Utilisation> loads = sectionLoads();
        const double worst = loads.empty() ? 0 : std::ranges::max(loads, {}, &Utilisation::value).value;
        if (failure_.rounds == 0) {
            failure_.firstLoad = worstUltimateOf(loads);
            attributeToCandidates(loads, worst);
            if (!isBlow() && mayBuckle(graph_, lumps_, statics_)) {
                for (const Effort effort : findMode()) {
                    co_yield effort;
                }
            }
        }
        const std::size_t earlierBreaks = failure_.breaks.size();
        const std::size_t earlierCrushes = failure_.crushed.size();
        yieldFlowing(earlierBreaks);
        const bool isSquashed = failure_.crushed.size() > earlierCrushes;
        if (!isSquashed && findParts()) {
            failure_.isFinished = true;
            co_return;
        }
        // Yielding brings a structure nearer to buckling.
        if (failure_.crushed.empty() && mode_.share > reducedModulus && !failure_.buckle && worst <= 1 &&
            failure_.breaks.size() > breaksInMode_) {
            for (const Effort effort : findMode()) {
                co_yield effort;
            }
        }
        const bool hasSplitLumps = loading_.isRacked && crackDiagonals(worst, earlierBreaks);
        const bool isInBalance = failWorst(loads, worst, earlierBreaks) && !isSquashed;
        failure_.isFinished = isInBalance || hasSplitLumps || (!failure_.crushed.empty() && !outlastsCrushing());
    }

    /// These run through lumps, so another analysis must go on from there. Returns whether there were any.
    bool crackDiagonals(double worst, std::size_t earlierBreaks) {
        const std::vector<DiagonalCrack> cracks =
            diagonalCracksOf(graph_, lumps_, statics_, std::max(1.0, tuning_.together * worst), tuning_.together);
        for (const auto& [section, load, joints] : cracks) {
            noteBreak(joints, lumps_.sections[section], JointState::Slipped, load,
                      attributionFor(section, earlierBreaks));
        }
        return !cracks.empty();
    }

    /// Returns whether that leaves nothing to solve again.
    bool failWorst(std::span<const Utilisation> loads, double worst, std::size_t earlierBreaks) {
        if (mode_.share > 1 && worst <= (failure_.buckle ? 1 : mode_.share)) {
            bendFurther();
        }
        const bool loosened = loosen() || failure_.buckle;
        for (std::size_t index = 0; index < loads.size(); ++index) {
            // A ductile section goes on carrying its load, so none needs to wait for a worse one.
            const bool isDuctile =
                lumps_.sections[index].ductility.tension > 0 && lumps_.sections[index].state == JointState::Bonded;
            if (loads[index].value > 1 && !statics_.isReleased(index) &&
                (loads[index].value >= tuning_.together * worst || isDuctile)) {
                fail(index, loads[index], attributionFor(index, earlierBreaks));
            }
        }
        const auto cellOf = [](const Failure::Crush& crush) { return crush.block.cell; };
        std::ranges::stable_sort(failure_.crushed, GridOrder(), cellOf);
        failure_.crushed.erase(std::ranges::unique(failure_.crushed, {}, cellOf).begin(), failure_.crushed.end());
        return worst <= 1 && !loosened;
    }

    /// A ductile section counts by what yields all of it.
    [[nodiscard]] double worstUltimateOf(std::span<const Utilisation> loads) const {
        double worst = 0;
        for (std::size_t index = 0; index < loads.size(); ++index) {
            const Section& section = lumps_.sections[index];
            const bool isBondedDuctile = section.ductility.tension > 0 && section.state == JointState::Bonded;
            const double load = loads[index].value;
            // The plastic limit in bending shrinks to nothing under a force that is itself too much.
            worst = std::max(worst, isBondedDuctile
                                        ? std::min(load, plasticUtilisationOf(section, statics_.forceIn(index)).value)
                                        : load);
        }
        return worst;
    }

    /// Near one balance the statics are linear, so a candidate's share of a force is found by solving for it alone.
    void attributeToCandidates(std::span<const Utilisation> loads, double worst) {
        std::vector<std::vector<Twist>> responses;
        for (std::size_t candidate = 0; worst > 1 && candidate < loading_.candidates.size(); ++candidate) {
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
        const Section& section = lumps_.sections[index];
        if (section.ductility.tension > 0 && section.state == JointState::Bonded) {
            change(index, section.ductility.hasBars ? JointState::Cracked : JointState::Yielded, load.value,
                   attribution);
        } else if (load.stress == Stress::Compression && !isBlow()) {
            crush(index, attribution);
        } else {
            // What a blow crushes flies out as rubble, and so bears nothing more.
            if (load.stress == Stress::Compression) {
                statics_.gripOf(index) = {0, 0};
            }
            change(index, load.stress == Stress::Tension ? JointState::Cracked : JointState::Slipped, load.value,
                   attribution);
        }
    }

    void change(std::size_t index, JointState state, double load, const Failure::Attribution& attribution) {
        Section& section = lumps_.sections[index];
        if (std::exchange(section.state, state) != state) {
            noteBreak({section.joints.data(), section.joints.size()}, section, state, load, attribution);
        }
    }

    void noteBreak(std::span<const std::uint32_t> joints, const Section& at, JointState state, double load,
                   const Failure::Attribution& attribution) {
        Failure::Break& broken =
            failure_.breaks.emplace_back(Failure::Break{{},
                                                        graph_.blocks[graph_.joints[joints[0]].a].kind,
                                                        state,
                                                        load,
                                                        at.centre + graph_.origin(),
                                                        attribution,
                                                        at.ductility.tension > 0});
        for (const std::uint32_t own : joints) {
            const Joint& joint = graph_.joints[own];
            broken.joints.emplace_back(graph_.blocks[joint.a].cell, graph_.blocks[joint.otherBlock()].cell);
        }
    }

    /// A piece is replaced by what is left of it, and a blow is over, once anything is crushed. A building goes on
    /// bearing its loads, and a new analysis would have to find out again how all of its cracks bear.
    [[nodiscard]] bool outlastsCrushing() const { return graph_.isAnchored() && !isBlow() && !failure_.buckle; }

    void crush(std::size_t crushed, const Failure::Attribution& attribution) {
        Section& section = lumps_.sections[crushed];
        if (outlastsCrushing()) {
            section.state = JointState::Slipped;
            section.ductility = {};
            statics_.release(crushed);
        }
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
        const auto [partOf, count] = partsOf(graph_, lumps_, statics_, tuning_).numbered();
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
        if (failure_.buckle) {
            failure_.buckle->moves = meanMovesOf(partOf, count);
            failure_.buckle->moves.erase(failure_.buckle->moves.begin() + partOf[ground]);
        }
        return true;
    }

    [[nodiscard]] std::vector<Twist> meanMovesOf(std::span<const std::uint32_t> partOf, std::size_t count) const {
        std::vector<Twist> moves(count);
        std::vector<double> masses(count);
        for (std::size_t lump = 0; lump < lumps_.lumps.size(); ++lump) {
            Twist& mean = moves[partOf[lump]];
            const double mass = lumps_.lumps[lump].mass;
            mean += (statics_.displacements()[lump] - mean) * (mass / (masses[partOf[lump]] += mass));
        }
        return moves;
    }

    const Structure& graph_;
    const MaterialTable& materials_;
    const Loading& loading_;
    Tuning tuning_;
    LumpGraph lumps_;
    ContactStatics statics_;
    Failure& failure_;
    BucklingMode mode_;
    std::size_t breaksInMode_ = 0;
    double bent_ = 0; ///< its amplitude so far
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

BucklingShape bucklingShapeOf(const Structure& graph) {
    const MaterialTable unused;
    Failure none;
    return FailureAnalysis(graph, unused, {}, {}, none).findBucklingShape();
}

std::optional<std::size_t> lastBreakOf(const Failure& failure, std::span<const Block> blocks) {
    for (std::size_t index = failure.breaks.size(); index-- > 0;) {
        if (const auto& [a, b] = failure.breaks[index].joints[0]; startsAt(blocks, a) || startsAt(blocks, b)) {
            return index;
        }
    }
    return std::nullopt;
}

Work analyseFailure(const Structure& graph, const MaterialTable& materials, const Loading& loading,
                    const FailureSettings& settings, Failure& failure) {
    return runToItsEnd(std::make_unique<FailureAnalysis>(graph, materials, loading, settings, failure));
}

Work analyseFailureWithin(Effort allowed, const Structure& graph, const MaterialTable& materials,
                          const Loading& loading, const FailureSettings& settings, Failure& failure) {
    Effort spent = 0;
    for (const Effort effort : analyseFailure(graph, materials, loading, settings, failure)) {
        spent += effort;
        co_yield effort;
        // That ductile sections begin to give says nothing yet, so one more balance is needed then.
        if (spent > allowed &&
            failure.rounds > (std::ranges::any_of(failure.breaks, &Failure::Break::isDuctile) ? 1 : 0)) {
            break;
        }
    }
}

} // namespace corbel
