#include "engine/simulation/advice/remedies.h"
#include "engine/blocks/parts/members.h"

namespace corbel {
namespace {

using Trials = std::vector<Remedy>;

/// Proposes changes to one failing part, the least of each kind first.
class Proposer {
public:
    Proposer(const LoadFinding& finding, const Box& place, const Diagnosis& diagnosis, const BlockGrid& fixed,
             const Level& level, GroundField& ground)
        : finding_(finding), diagnosis_(diagnosis), fixed_(fixed), level_(level), ground_(ground),
          failing_(diagnosis.failingBlock()), run_(runThrough(failing_, fixed)),
          spans_(finding.member == MemberKind::Slab || finding.member == MemberKind::Beam) {
        findMember();
        affected_ = member_;
        fixed.forEachNear(place.grown(joiningGap), [&](const Block& block) {
            if (diagnosis.has(block) && !affected_.at(block.cell)) {
                affected_.insert(block);
            }
        });
    }

    /// The part, and the blocks on both sides of its overloaded joints.
    [[nodiscard]] const BlockGrid& affected() const { return affected_; }

    /// Under where it sags most: one in the middle, two at the ends, or three.
    [[nodiscard]] Trials posts() const {
        constexpr double nearlyAsFar = 0.85;
        std::vector<Block> lowest = overhanging();
        if (lowest.empty()) {
            return {};
        }
        const auto sagOf = [&](const Block& block) { return diagnosis_.sagOf(block); };
        std::erase_if(lowest, [&, most = sagOf(std::ranges::max(lowest, {}, sagOf))](const Block& block) {
            return sagOf(block) < nearlyAsFar * most;
        });
        if (lowest.empty()) {
            return {};
        }
        const auto furthestFrom = [&](const Vec3& point) {
            return std::ranges::max(lowest, {}, [&](const Block& block) { return distance(block.centre(), point); });
        };
        const Block one = furthestFrom(boundsAround(lowest).centre());
        const Block other = furthestFrom(one.centre());
        const Block middle = std::ranges::min(lowest, {}, [&](const Block& block) {
            return distance(block.centre(), (one.centre() + other.centre()) / 2.0);
        });
        Trials trials{postsUnder({middle})};
        if (distance(one.centre(), other.centre()) > 1) {
            trials.push_back(postsUnder({one, other}));
            trials.push_back(postsUnder({one, middle, other}));
        }
        return trials;
    }

    [[nodiscard]] Trials thickenings() const {
        if (failing_.kind.part.isBeam()) {
            return {deeperBeam(1.5), deeperBeam(2.5)};
        }
        const int axis = spans_ ? 1 : 2 * static_cast<int>(run_.z < run_.x);
        const double size = failing_.kind.size();
        const int layers = std::max(1, floorToInt(run_[axis] / size / 2));
        return {thickened(axis, layers), thickened(axis, 2 * layers), thickened(axis, 4 * layers)};
    }

    /// Those that are strong enough by their figures, in the order in which a builder would turn to them.
    [[nodiscard]] Trials materials() const {
        constexpr double margin = 1.1;
        const auto strengthOf = [&](MaterialId id) {
            const MaterialPhysics& physics = level_.materials[id].physics;
            if (finding_.mode == FailureMode::Buckling) {
                return physics.stiffness;
            }
            return finding_.mode == FailureMode::Crushing ? physics.compressionLimit() : physics.tensionLimit();
        };
        Trials trials;
        for (const MaterialId id : {Stone, Logs, ReinforcedConcrete, Steel}) {
            // A part that fails under its own weight gains by a lighter material too.
            const double lighter = std::max(1.0, level_.materials[finding_.material].physics.density /
                                                     level_.materials[id].physics.density);
            if (id == finding_.material ||
                (id != Steel && strengthOf(id) * lighter < margin * finding_.load * strengthOf(finding_.material))) {
                continue;
            }
            Remedy& remedy =
                trials.emplace_back(Remedy{.kind = Remedy::Kind::Material, .material = id, .removed = affected_});
            affected_.forEach([&](Block block) {
                block.kind.material = id;
                remedy.added.insert(block);
            });
        }
        return trials;
    }

private:
    [[nodiscard]] bool isFreeBelow(const Block& block) const {
        const Box bounds = block.bounds();
        const Vec3 under = bounds.centre() - upward * (bounds.size().y / 2 + 2 * joiningGap);
        return !fixed_.holding(under) && ground_.distanceAt(under).distance > 0;
    }

    /// A slab goes on for as long as it is about as thin, and a wall or a post likewise, up to some metres.
    void findMember() {
        constexpr double furthest = 8;
        const int thin = spans_ ? 1 : 2 * static_cast<int>(run_.z < run_.x);
        std::vector<Block> open = wholeMemberOf(failing_, fixed_);
        member_ = BlockGrid(open);
        while (!open.empty() && !failing_.kind.part.isBeam()) {
            const Block block = open.back();
            open.pop_back();
            for (const Face face : allFaces) {
                fixed_.forEachIn(block.cellsBeyond(face), [&](const Block& next) {
                    if (!member_.at(next.cell) && next.kind.building == finding_.building &&
                        next.kind.material == finding_.material &&
                        distance(next.centre(), failing_.centre()) < furthest &&
                        runThrough(next, fixed_)[thin] <= run_[thin]) {
                        member_.insert(next);
                        open.push_back(next);
                    }
                });
            }
        }
    }

    /// What has nothing under it: of the part itself if that spans, and else of all that lies near and above.
    [[nodiscard]] std::vector<Block> overhanging() const {
        constexpr double reach = 6;
        std::vector<Block> blocks =
            spans_ ? member_.blocks() : fixed_.blocksNear(Box::around(finding_.at + upward * reach, Vec3(reach)));
        std::erase_if(blocks, [&](const Block& block) { return !diagnosis_.has(block) || !isFreeBelow(block); });
        return blocks;
    }

    [[nodiscard]] Remedy postsUnder(const std::vector<Block>& blocks) const {
        constexpr double longest = 12;
        constexpr double side = 0.25;
        Remedy remedy{.kind = Remedy::Kind::Posts, .material = Logs, .posts = static_cast<int>(blocks.size())};
        for (const Block& block : blocks) {
            const Vec3 top = block.centre() - upward * (block.bounds().size().y / 2);
            double height = ground_.cast({top, -upward}, longest).value_or(GroundHit{longest}).distance;
            const Box shaft = Box{top - upward * height, top - upward * (2 * joiningGap)};
            bool meetsLoose = false;
            for (const Block& below : level_.blocks.blocksNear(shaft) | std::views::reverse) {
                if (const double gap = top.y - below.bounds().max.y;
                    gap < height && below.holds({top.x, below.centre().y, top.z})) {
                    height = gap;
                    meetsLoose = !fixed_.holds(below);
                }
            }
            const Frame& frame = block.kind.part->frame;
            const Beam post{GridMove().point(frame.pose().toLocal(top - upward * height)),
                            GridMove().point(frame.pose().toLocal(top)),
                            {side, side}};
            if (height >= longest || height < side || meetsLoose) {
                return {};
            }
            BlockRun run = segmentsOf(post, frame, remedy.material);
            run.first.kind.building = finding_.building;
            addIfFree(run, remedy);
        }
        return remedy;
    }

    void addIfFree(const BlockRun& run, Remedy& remedy) const {
        if (!level_.blocks.firstInTheWayOf(run) && !remedy.added.firstInTheWayOf(run) && insideWorld(run.bounds())) {
            remedy.added.insert(run);
        }
    }

    [[nodiscard]] Remedy deeperBeam(double factor) const {
        const Part& part = *failing_.kind.part;
        Beam beam = part.beam.value();
        beam.section.depth = std::round(beam.section.depth * factor * 100) / 100;
        beam.section.width = spans_ ? beam.section.width : std::round(beam.section.width * factor * 100) / 100;
        Remedy remedy{Remedy::Kind::Thickening, finding_.material, 0, beam.section.depth - part.beam->section.depth,
                      member_};
        BlockRun run = segmentsOf(beam, part.frame, remedy.material);
        run.first.kind.building = finding_.building;
        if (beam.section.isSound()) {
            addIfFree(run, remedy);
        }
        return remedy;
    }

    /// A slab grows downward, a wall to both sides, and a post all around.
    [[nodiscard]] Remedy thickened(int axis, int layers) const {
        const double size = failing_.kind.size();
        Remedy remedy{Remedy::Kind::Thickening, finding_.material, 0, layers * size * (spans_ ? 1 : 2)};
        const Int3 out = (finding_.member == MemberKind::Post ? Int3(1, 0, 1) : axisStep(axis)) * layers;
        member_.forEach([&](const Block& bundle) {
            BlockRun::within(bundle).forEach([&](Block block) {
                block.kind.shape = {};
                IntBox{-out, (spans_ ? Int3(0) : out) + 1}.forEach([&](const Int3& step) {
                    addIfFree({{block.cell + step * int{block.kind.side}, block.kind}}, remedy);
                });
            });
        });
        return remedy;
    }

    const LoadFinding& finding_;
    const Diagnosis& diagnosis_;
    const BlockGrid& fixed_;
    const Level& level_;
    GroundField& ground_;
    Block failing_;
    Vec3 run_;
    bool spans_;
    BlockGrid member_;
    BlockGrid affected_;
};

/// The worst load on what a remedy was meant for and on what it adds. None if it overloads more elsewhere.
std::optional<double> loadAfter(const Remedy& remedy, const BlockGrid& affected, LoadSurvey trial,
                                StaticWorld& staticWorld, Progress* progress) {
    const LoadSurvey::Summary before = trial.summary();
    LoadCase subject = trial.subject();
    remedy.applyTo(subject.blocks);
    trial.update(subject, staticWorld, progress);
    const LoadSurvey::Summary after = trial.summary();
    double worst = 0;
    for (const BlockGrid* blocks : {&affected, &remedy.added}) {
        blocks->forEach([&](const Block& block) {
            const StructureLoad* building = trial.buildingOf(block);
            if (building != nullptr && building->hasLoads()) {
                worst = std::max({worst, trial.loadOn(block).value().value, building->solution().buckling.share});
            }
        });
    }
    const bool harms = after.unknown() > before.unknown() || after.overloaded.size() > before.overloaded.size();
    return harms || worst == 0 ? std::nullopt : std::optional(worst);
}

} // namespace

std::vector<Remedy> remediesFor(const LoadFinding& finding, const Box& place, const Diagnosis& diagnosis,
                                const LoadSurvey& survey, const Level& level, StaticWorld& staticWorld,
                                Progress* progress) {
    // The share of its load that may be left by a remedy that does not cure.
    constexpr double clearHelp = 0.7;
    GroundField ground(level.terrain);
    const Proposer proposer(finding, place, diagnosis, survey.subject().blocks, level, ground);
    std::vector<Remedy> remedies;
    for (Trials trials : {proposer.posts(), proposer.thickenings(), proposer.materials()}) {
        std::optional<Remedy> best;
        for (Remedy& remedy : trials) {
            if (remedy.added.empty() || (best && best->load <= 1)) {
                continue;
            }
            remedy.load = loadAfter(remedy, proposer.affected(), survey, staticWorld, progress).value_or(finding.load);
            if (remedy.load <= std::max(1.0, clearHelp * (best ? best->load : finding.load))) {
                best = std::move(remedy);
            }
        }
        if (best) {
            remedies.push_back(std::move(*best));
        }
    }
    std::ranges::stable_partition(remedies, [](const Remedy& remedy) { return remedy.load <= 1; });
    return remedies;
}

} // namespace corbel
