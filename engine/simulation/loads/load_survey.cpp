#include "engine/simulation/loads/load_survey.h"

#include "engine/blocks/joins/joined_blocks.h"
#include "engine/simulation/loads/reactions.h"
#include "engine/structure/support_search.h"
#include <set>

namespace corbel {
namespace {

constexpr std::size_t ungraded = LoadSurvey::unsolvedGrade + 1;

/// The blocks of `next` on which a piece weighs that does not weigh the same in `last`, and the other way round.
std::vector<Block> blocksWithNewReactions(const LoadCase& last, const LoadCase& next) {
    std::vector<Block> blocks;
    next.pieces.forEachUnshared(last.pieces, [&](std::size_t index) {
        const auto reactionIn = [&, id = static_cast<PieceId>(index)](const PieceSet& pieces) {
            return id < pieces.nextId() && pieces[id].shape ? reactionOf(id, pieces[id], next.blocks)
                                                            : SupportReaction();
        };
        const SupportReaction before = reactionIn(last.pieces);
        const SupportReaction now = reactionIn(next.pieces);
        if (before.force != now.force || before.at != now.at) {
            blocks.insert(blocks.end(), before.blocks.begin(), before.blocks.end());
            blocks.insert(blocks.end(), now.blocks.begin(), now.blocks.end());
        }
    });
    return blocks;
}

std::size_t gradeOf(const StructureLoad& building, std::size_t block) {
    if (!building.hasLoads()) {
        return building.isGrounded() ? LoadSurvey::unsolvedGrade : ungraded;
    }
    return LoadSurvey::gradeOf(building.solution().loads[block]);
}

} // namespace

bool LoadCase::sameAs(const LoadCase& other) const {
    return materials.sameAs(other.materials) && terrain.digest() == other.terrain.digest() &&
           blocks.sameAs(other.blocks) && joints.sameAs(other.joints) && pieces.sameAs(other.pieces) &&
           pulls == other.pulls;
}

std::vector<Block> LoadSurvey::disturbedBy(const LoadCase& next, const BlockGrid::Changes& changes) const {
    if (owners_.empty() || next.materials.own() != case_.materials.own()) {
        // Every building has a block with none under it.
        std::vector<Block> lowest = changes.removed;
        next.blocks.forEach([&](const Block& block) {
            if (!next.blocks.at(block.cell - axisStep(1))) {
                lowest.push_back(block);
            }
        });
        return lowest;
    }
    std::vector<Block> disturbed = changes.removed;
    disturbed.insert(disturbed.end(), tooLarge_.begin(), tooLarge_.end());
    const auto disturb = [&](const Block& block) { disturbed.push_back(block); };
    for (const Block& block : changes.removed) {
        next.blocks.forEachJoined(block, disturb);
    }
    for (const Block& block : changes.added) {
        disturb(block);
        next.blocks.forEachJoined(block, disturb);
    }
    for (const Box& change : next.terrain.changesSince(case_.terrain)) {
        next.blocks.forEachNear(groundingReachOf(change), disturb);
    }
    if (!next.joints.sameAs(case_.joints)) {
        for (const auto& [one, other] : {std::pair{&case_.joints, &next.joints}, {&next.joints, &case_.joints}}) {
            for (const auto& [cells, state] : one->all()) {
                if (other->between(cells.first, cells.second) != state) {
                    next.blocks.forEachIn({cells.first, cells.first + 1}, disturb);
                }
            }
        }
    }
    if (next.pulls != case_.pulls) {
        for (const std::vector<PointLoad>* pulls : {&case_.pulls, &next.pulls}) {
            for (const PointLoad& pull : *pulls) {
                next.blocks.forEachIn({pull.cell, pull.cell + 1}, disturb);
            }
        }
    }
    std::ranges::for_each(blocksWithNewReactions(case_, next), disturb);
    return disturbed;
}

void LoadSurvey::release(const Block& block) {
    if (!owners_.at(block.cell)) {
        return;
    }
    owners_.erase(block);
    for (BlockGrid& grade : grades_) {
        if (grade.at(block.cell)) {
            grade.erase(block);
        }
    }
}

void LoadSurvey::add(std::shared_ptr<const StructureLoad> building, std::optional<std::uint32_t> slot) {
    const std::vector<Block>& blocks = building->blocks();
    std::vector<bool> isAsBefore(blocks.size());
    if (slot) {
        const StructureLoad& before = *buildings_[*slot];
        before.forEachShared(blocks, [&](std::size_t index, std::size_t old) {
            isAsBefore[index] = blocks[index] == before.blocks()[old] &&
                                corbel::gradeOf(*building, index) == corbel::gradeOf(before, old);
        });
    } else if (freeSlots_.empty()) {
        slot = buildings_.size();
        buildings_.append(nullptr);
    } else {
        slot = freeSlots_.back();
        freeSlots_.pop_back();
    }
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        if (const Block& block = blocks[index]; !isAsBefore[index]) {
            release(block);
            Block owned{block.cell, block.kind.plain()};
            owned.kind.building = *slot;
            owners_.insert(owned);
            if (const std::size_t grade = corbel::gradeOf(*building, index); grade != ungraded) {
                grades_[grade].insert(block);
            }
        }
    }
    buildings_.edit(*slot) = std::move(building);
}

LoadCase LoadSurvey::bundledCase() {
    CellSet kept = *refined_;
    for (const auto& [cells, state] : subject_.joints.all()) {
        kept.insert(cells.first);
    }
    bundles_.update(subject_.blocks, kept, std::bind_front(&BuildingList::houseOf, &subject_.buildings));
    LoadCase bundled = subject_;
    bundled.blocks = bundles_.blocks();
    return bundled;
}

bool LoadSurvey::refine(const StructureLoad& building, bool isNew) {
    // Single blocks show a peak at a corner that a box evens out, but none of twice its load.
    constexpr double share = 0.5;
    constexpr std::size_t mostAtATime = 128;
    constexpr std::size_t mostBlocks = 16'384;
    if (!building.hasLoads() || (!isNew && refined_->size() > mostBlocks) || case_.blocks.sameAs(subject_.blocks)) {
        return false;
    }
    const StructureLoad::Solution& solution = building.solution();
    const double worst = solution.worst.load.value;
    // After an edit someone is waiting, so only what may fail is worth a second solve.
    const double least = share * (isNew ? worst : std::max(1.0, worst));
    std::vector<std::pair<double, std::size_t>> loaded;
    for (std::size_t index = 0; index < solution.loads.size(); ++index) {
        if (solution.loads[index].value > least) {
            loaded.emplace_back(-solution.loads[index].value, index);
        }
    }
    std::ranges::sort(loaded);
    const std::size_t before = refined_->size();
    for (const std::size_t index : loaded | std::views::values | std::views::take(mostAtATime)) {
        if (const Block& block = building.blocks()[index]; isWide(block) && !subject_.blocks.holds(block)) {
            forEachNarrow(block, [&](const Block& narrow) { refined_.edit().insert(narrow.cell); });
        }
    }
    return refined_->size() > before;
}

void LoadSurvey::update(const LoadCase& next, StaticWorld& staticWorld, Progress* progress) {
    const bool isNew = owners_.empty();
    subject_ = next;
    bool goesFiner = false;
    for (const auto& building : solve(bundledCase(), !isNew, staticWorld, progress)) {
        goesFiner = refine(*building, isNew) || goesFiner;
    }
    if (goesFiner) {
        solve(bundledCase(), !isNew, staticWorld, progress);
    }
}

LoadSurvey::Buildings LoadSurvey::solve(const LoadCase& next, bool isEdit, StaticWorld& staticWorld,
                                        Progress* progress) {
    const BlockGrid::Changes changes = owners_.empty() ? BlockGrid::Changes() : next.blocks.changesSince(case_.blocks);
    const std::vector<Block> disturbed = disturbedBy(next, changes);
    std::set<std::uint32_t> stale;
    for (const Block& block : disturbed) {
        if (const std::optional<Block> owner = owners_.at(block.cell)) {
            stale.insert(owner->kind.building);
        }
    }
    // Searching very many old buildings for a warm start would cost more than it saves.
    constexpr std::size_t maxStarts = 16;
    Buildings earlier;
    if (stale.size() <= maxStarts) {
        std::ranges::transform(stale, std::back_inserter(earlier),
                               [&](std::uint32_t slot) { return buildings_[slot]; });
    }
    std::ranges::for_each(changes.removed, [&](const Block& block) { release(block); });
    case_ = next;
    tooLarge_.clear();
    staticWorld.set(next.terrain, next.blocks);
    StructureLoad::Solutions known;
    Buildings solved;
    std::vector<JoinedBlocks> refused;
    const ReactionFinder reactions(next.pieces, next.pulls);
    const GraphMender::Site site{next.blocks, next.joints, next.materials, staticWorld.ground()};
    for (const Block& block : disturbed) {
        const std::optional<Block> owner = owners_.at(block.cell);
        const std::uint32_t slot = owner ? owner->kind.building : 0;
        if (!next.blocks.holds(block) || (owner && !stale.contains(slot) && buildings_[slot]->indexOf(block.cell)) ||
            std::ranges::any_of(refused, [&](const JoinedBlocks& large) { return large.contains(block.cell); })) {
            continue;
        }
        std::optional<Structure> found = graphs_.graphOf(block, site, progress);
        if (!found) {
            tooLarge_.push_back(block);
            refused.emplace_back(next.blocks, block);
            continue;
        }
        Structure& graph = *found;
        // Where there was one edit there will be more. A single check is spared the memory.
        if (isEdit) {
            graphs_.keep(graph, site);
        }
        graph.addForces(reactions.on(graph));
        const bool inherits =
            owner && 2 * graph.blocks.size() > buildings_[slot]->blocks().size() && stale.erase(slot) > 0;
        solved.push_back(std::make_shared<StructureLoad>(std::move(graph), earlier, &known, progress));
        add(solved.back(), inherits ? std::optional(slot) : std::nullopt);
        reportProgress(progress, static_cast<double>(owners_.size()) / static_cast<double>(next.blocks.size()));
    }
    for (const std::uint32_t slot : stale) {
        buildings_.edit(slot) = nullptr;
        freeSlots_.push_back(slot);
    }
    // What has become part of a building that is too large has no loads any more.
    for (const JoinedBlocks& large : refused) {
        BlockGrid(owners_).forEach([&](const Block& block) {
            if (large.contains(block.cell)) {
                release(block);
            }
        });
    }
    return solved;
}

std::optional<Utilisation> LoadSurvey::loadOn(const Block& block) const {
    const StructureLoad* building = buildingOf(block);
    if (building == nullptr || !building->hasLoads()) {
        return std::nullopt;
    }
    return building->solution().loads[building->indexOf(case_.blocks.at(block.cell).value().cell).value()];
}

const StructureLoad* LoadSurvey::buildingOf(const Block& block) const {
    const std::optional<Block> owner = owners_.at(block.cell);
    return owner && subject_.blocks.holds(block) ? buildings_[owner->kind.building].get() : nullptr;
}

LoadSurvey::Summary LoadSurvey::summary() const {
    Summary summary{.tooLarge = tooLarge_};
    // Ties go by place, so that the order of the buildings does not show.
    const auto rankOf = [](const PlacedUtilisation& joint) {
        return std::tuple(-joint.load.value, joint.at.y, joint.at.z, joint.at.x);
    };
    forEachBuilding([&](const std::shared_ptr<const StructureLoad>& building) {
        if (building->isUnsolved()) {
            summary.unsolved.push_back(building->blocks()[0].centre());
        } else if (building->hasLoads()) {
            const StructureLoad::Solution& solution = building->solution();
            const PlacedUtilisation worst{solution.worst.load, building->placeOf(solution.worst)};
            summary.worst = std::ranges::min(summary.worst.value_or(worst), worst, {}, rankOf);
            if (solution.buckling.share > 0) {
                BucklingShape& shape = summary.buckling.emplace_back(solution.buckling);
                const Vec3 origin = building->placeOf({});
                shape.at += origin;
                std::ranges::for_each(shape.lines | std::views::join, [&](Vec3& end) { end += origin; });
            }
            for (const StructureLoad::LoadedJoint& joint : solution.overloaded) {
                summary.overloaded.push_back({joint.load, building->placeOf(joint)});
            }
        }
    });
    std::ranges::sort(summary.overloaded, {}, rankOf);
    std::ranges::sort(summary.buckling, {},
                      [&](const BucklingShape& shape) { return rankOf({{shape.share}, shape.at}); });
    return summary;
}

std::vector<Cell> LoadSurvey::overloadedBuildings() const {
    std::vector<Cell> overloaded;
    std::ranges::transform(tooLarge_, std::back_inserter(overloaded), &Block::cell);
    forEachBuilding([&](const std::shared_ptr<const StructureLoad>& building) {
        const StructureLoad::Solution* solution = building->hasLoads() ? &building->solution() : nullptr;
        if (building->isUnsolved() ||
            (solution != nullptr && (!solution->overloaded.empty() || solution->buckling.share > 1))) {
            overloaded.push_back(building->blocks()[0].cell);
        }
    });
    std::ranges::sort(overloaded, GridOrder());
    return overloaded;
}

} // namespace corbel
