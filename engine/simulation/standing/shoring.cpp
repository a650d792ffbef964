#include "engine/simulation/standing/shoring.h"

#include "engine/blocks/block_ray.h"
#include "engine/blocks/parts/members.h"
#include "engine/simulation/loads/load_survey.h"
#include "engine/simulation/stepping/resting_forces.h"

namespace corbel {
namespace {

/// A level with its loads, as if all its joints were bonded.
class ShoredLevel {
public:
    ShoredLevel(Level level, const std::function<bool(BuildingId)>& isChosen, Progress* progress)
        : level_(std::move(level)) {
        LoadCase subject = restingLoadsOf(level_);
        subject.joints = {};
        StaticWorld staticWorld;
        survey_.update(subject, staticWorld, progress);
        const LoadSurvey::Summary summary = survey_.summary();
        for (const auto& [load, at] : summary.overloaded) {
            const std::vector<Block> near = level_.blocks.blocksNear(Box::around(at, Vec3(joiningGap)));
            if (!near.empty() && isChosen(near[0].kind.building)) {
                overloaded_.push_back(at);
                excess_ += load.value * load.value * load.value * load.value - 1;
            }
        }
        excess_ = summary.unknown() > 0 ? std::numeric_limits<double>::infinity() : excess_;
    }

    [[nodiscard]] const Level& level() const { return level_; }
    [[nodiscard]] const LoadSurvey& survey() const { return survey_; }
    /// The worst first.
    [[nodiscard]] const std::vector<Vec3>& overloaded() const { return overloaded_; }
    /// Of all overloads, in which the worst count most.
    [[nodiscard]] double excess() const { return excess_; }

    [[nodiscard]] Vec3 displacementOf(const Block& block) const {
        const StructureLoad* building = survey_.buildingOf(block);
        if (building == nullptr || !building->hasLoads()) {
            return Vec3(0);
        }
        // It may have been solved in a wide bundle, which starts at an even half metre or at the next.
        const int shift = halfMetreShiftOf(block.kind) + 1;
        std::optional<std::size_t> index = building->indexOf(block.cell);
        IntBox{block.cell >> shift << shift, block.cell + 1}.forEach(
            [&](const Cell& cell) { index = index ? index : building->indexOf(cell); });
        return index ? building->solution().equilibrium.displacements[*index].along : Vec3(0);
    }

private:
    Level level_;
    LoadSurvey survey_;
    std::vector<Vec3> overloaded_;
    double excess_ = 0;
};

/// Proposes one member for a place that is overloaded.
class Shorer {
public:
    using Proposal = std::optional<BlockRun> (Shorer::*)(const Vec3& place);

    Shorer(const ShoredLevel& loaded, const std::function<bool(BuildingId)>& isChosen)
        : loaded_(loaded), isChosen_(isChosen), blocks_(loaded.level().fixedBlocks()), ground_(loaded.level().terrain) {
    }

    /// For the worst places that lie apart.
    std::vector<BlockRun> proposeAll(Proposal propose) {
        constexpr std::size_t mostPlaces = 48;
        std::vector<Vec3> places;
        std::vector<BlockRun> members;
        for (const Vec3& at : loaded_.overloaded()) {
            if (places.size() == mostPlaces ||
                std::ranges::any_of(places, [&](const Vec3& other) { return distance(at, other) < spacing; })) {
                continue;
            }
            places.push_back(at);
            const std::optional<BlockRun> member = (this->*propose)(at);
            const auto crowds = [&](const BlockRun& other) {
                return other.bounds().grown(spacing / 2).overlaps(member->bounds());
            };
            if (member && std::ranges::none_of(members, crowds) && !blocks_.firstInTheWayOf(*member)) {
                members.push_back(*member);
            }
        }
        return members;
    }

    /// In the lowest course over an opening, from jamb to jamb.
    std::optional<BlockRun> lintel(const Vec3& place) {
        constexpr double widest = 6;
        constexpr double bearing = 0.4;
        const std::optional<Block> head = saggingNear(place, 2);
        for (int axis = 0; head && axis < 3; axis += 2) {
            const Vec3 along = head->kind.part->axes[axis];
            const Vec3 through = head->kind.part->axes[2 - axis];
            const auto gapToward = [&](const Vec3& way, double most) {
                return castAtBlocks(blocks_, {below(*head), way}, most);
            };
            const std::optional<BlockHit> left = gapToward(-along, widest);
            const std::optional<BlockHit> right = left ? gapToward(along, widest - left->distance) : std::nullopt;
            if (right && !gapToward(through, 1) && !gapToward(-through, 1)) {
                return memberAt(*head, -along * (left->distance + bearing), along * (right->distance + bearing),
                                {0.25, 0.3}, ReinforcedConcrete);
            }
        }
        return std::nullopt;
    }

    /// Down through any floors, to a wall or to the ground.
    std::optional<BlockRun> post(const Vec3& place) {
        constexpr double step = 0.125;
        constexpr double longest = 60;
        constexpr double deepestFloor = 1.25;
        const std::optional<Block> top = saggingNear(place, reach);
        if (!top) {
            return std::nullopt;
        }
        double solid = 0;
        double length = top->bounds().size().y / 2 + step;
        while (solid < deepestFloor && ground_.distanceAt(top->centre() - upward * length).distance > 0) {
            solid = blocks_.holding(top->centre() - upward * length) ? solid + step : 0;
            if (length > longest) {
                return std::nullopt;
            }
            length += step;
        }
        // A thirtieth of its length keeps it from buckling.
        const double side = std::max(0.4, std::round(length / 3) / 10);
        return memberAt(*top, -upward * (length - solid + step), Vec3(0), {side, side}, ReinforcedConcrete);
    }

    /// From where a wall gives way sideways, back to one that does not go with it.
    std::optional<BlockRun> tie(const Vec3& place) {
        constexpr double longest = 16;
        const std::optional<Block> leaning =
            mostNear(place, reach, [&](const Block& block) { return length(driftOf(block)); });
        if (!leaning) {
            return std::nullopt;
        }
        const Mat3& axes = leaning->kind.part->axes;
        const Vec3 drift = driftOf(*leaning) * axes;
        const int axis = largestAxis(abs(drift));
        const Vec3 back = axes[axis] * (drift[axis] > 0 ? -1.0 : 1.0);
        double clear = 0;
        while (clear < longest && blocks_.holding(leaning->centre() + back * clear)) {
            clear += fineCellSize;
        }
        const std::optional<BlockHit> hit =
            castAtBlocks(blocks_, {leaning->centre() + back * clear, back}, longest - clear);
        if (!hit || dot(driftOf(hit->block) - driftOf(*leaning), back) < std::abs(drift[axis]) / 2) {
            return std::nullopt;
        }
        return memberAt(*leaning, Vec3(0), back * (clear + hit->distance + fineCellSize), {0.3, 0.4}, Logs);
    }

private:
    /// In metres.
    static constexpr double spacing = 2;
    static constexpr double reach = 4;

    static Vec3 below(const Block& block) { return block.centre() - upward * (block.bounds().size().y / 2 + 0.1); }
    [[nodiscard]] Vec3 driftOf(const Block& block) const { return loaded_.displacementOf(block) * Vec3(1, 0, 1); }

    template <class Measure>
    std::optional<Block> mostNear(const Vec3& place, double radius, const Measure& measure) const {
        std::optional<Block> best;
        double most = 0;
        blocks_.forEachNear(Box::around(place, Vec3(radius)), [&](const Block& block) {
            const double own = isChosen_(block.kind.building) && !block.kind.part.isBeam() ? measure(block) : 0;
            if (own > most) {
                most = own;
                best = block;
            }
        });
        return best;
    }

    std::optional<Block> saggingNear(const Vec3& place, double radius) {
        return mostNear(place, radius, [&](const Block& block) {
            const bool isFree = !blocks_.holding(below(block)) && ground_.distanceAt(below(block)).distance > 0;
            return isFree ? -loaded_.displacementOf(block).y : 0;
        });
    }

    /// Its ends are given from the centre of a block, whose frame and building it takes.
    static std::optional<BlockRun> memberAt(const Block& block, const Vec3& from, const Vec3& to,
                                            const BeamSection& section, MaterialId material) {
        const Frame& frame = block.kind.part->frame;
        const auto endAt = [&](const Vec3& offset) {
            return GridMove().point(frame.pose().toLocal(block.centre() + offset));
        };
        if (distance(from, to) < cellSize) {
            return std::nullopt;
        }
        BlockRun run = segmentsOf({endAt(from), endAt(to), section}, frame, material);
        run.first.kind.building = block.kind.building;
        return insideWorld(run.bounds()) ? std::optional(run) : std::nullopt;
    }

    const ShoredLevel& loaded_;
    const std::function<bool(BuildingId)>& isChosen_;
    BlockGrid blocks_;
    GroundField ground_;
};

} // namespace

LoadSurvey shoreUp(Level& level, const std::function<bool(BuildingId)>& isChosen, Shoring& added, Progress* progress) {
    constexpr int mostRounds = 4;
    constexpr double clearHelp = 0.8;
    ShoredLevel best(level, isChosen, progress);
    // The members are of built-in materials, whose names the level may have taken.
    if (level.materials.isShadowed(ReinforcedConcrete) || level.materials.isShadowed(Logs)) {
        return best.survey();
    }
    std::vector<std::pair<Shorer::Proposal, int*>> kinds{
        {&Shorer::lintel, &added.lintels}, {&Shorer::tie, &added.ties}, {&Shorer::post, &added.posts}};
    const auto helps = [&](const std::pair<Shorer::Proposal, int*>& kind) {
        const std::vector<BlockRun> members = Shorer(best, isChosen).proposeAll(kind.first);
        if (members.empty() || std::isinf(best.excess())) {
            return false;
        }
        Level shored = best.level();
        std::ranges::for_each(members, [&](const BlockRun& member) { shored.blocks.insert(member); });
        ShoredLevel trial(std::move(shored), isChosen, progress);
        if (trial.excess() > clearHelp * best.excess()) {
            return false;
        }
        best = std::move(trial);
        *kind.second += static_cast<int>(members.size());
        return true;
    };
    for (int round = 0; round < mostRounds; ++round) {
        if (std::count_if(kinds.begin(), kinds.end(), helps) == 0) {
            break;
        }
    }
    level = best.level();
    return best.survey();
}

} // namespace corbel
