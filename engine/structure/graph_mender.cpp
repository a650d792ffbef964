#include "engine/structure/graph_mender.h"

#include "engine/blocks/joins/joined_blocks.h"
#include "engine/math/disjoint_sets.h"
#include <map>

namespace corbel {

struct GraphMender::Kept {
    BlockGrid grid;
    std::uint64_t terrain;
    MaterialTable materials;
    std::vector<Block> blocks;
    std::vector<Joint> joints;
    std::vector<JointKind> kinds;

    [[nodiscard]] std::uint32_t indexOf(const Block& block) const {
        const auto found = std::ranges::lower_bound(blocks, block.cell, GridOrder(), &Block::cell);
        return found != blocks.end() && *found == block ? found - blocks.begin() : BlockIndex::none;
    }
    [[nodiscard]] bool isNear(const Block& member, const Site& site) const {
        bool isKnown = indexOf(member) != BlockIndex::none;
        site.blocks.forEachJoined(member,
                                  [&](const Block& other) { isKnown = isKnown || indexOf(other) != BlockIndex::none; });
        return isKnown && terrain == site.ground.terrain().digest() && materials.sameAs(site.materials);
    }
    /// Only the junctions of several parts take longer to find than to pick from the whole.
    [[nodiscard]] bool isWorthCutting(std::span<const Block> part) const {
        return part.front().kind.part != part.back().kind.part && 64 * part.size() > blocks.size();
    }
};

namespace {

/// A graph of no more is not worth keeping.
constexpr std::size_t fewKeptBlocks = 500;

class Mending {
public:
    explicit Mending(const GraphMender::Kept& kept) : kept_(kept), fates_(kept.blocks.size(), Fate::Same) {}

    /// Returns false if so much is new that a search of the grid is quicker.
    bool follow(const Block& member, const BlockGrid& grid) {
        const BlockGrid::Changes changes = grid.changesSince(kept_.grid);
        for (const Block& block : changes.removed) {
            if (const std::uint32_t index = kept_.indexOf(block); index != BlockIndex::none) {
                fates_[index] = Fate::Gone;
            }
        }
        const std::size_t most = kept_.blocks.size() / 8;
        if (changes.added.size() > most) {
            return false;
        }
        std::ranges::for_each(changes.added, [&](const Block& block) { reachIfJoined(block, grid); });
        while (!open_.empty() && fresh_.size() <= most) {
            const Block block = open_.back();
            open_.pop_back();
            grid.forEachJoined(block, [&](const Block& other) { reach(other); });
        }
        return open_.empty() && (kept_.indexOf(member) != BlockIndex::none || fresh_.contains(member.cell));
    }

    /// It may be in several parts.
    Structure graph(const JointStates& joints, const Foundation& foundation, const Pose& pose = {},
                    const Progress* progress = nullptr) {
        for (const Joint& joint : kept_.joints) {
            if (fates_[joint.a] == Fate::Gone || fates_[joint.otherBlock()] == Fate::Gone) {
                touch(joint.a);
                touch(joint.otherBlock());
            }
        }
        KnownJoints known{kept_.joints, kept_.kinds, std::vector(kept_.blocks.size(), BlockIndex::none)};
        std::vector<Block> blocks;
        blocks.reserve(kept_.blocks.size() + fresh_.size());
        known.oldIndexOf.reserve(blocks.capacity());
        auto fresh = fresh_.begin();
        for (std::uint32_t old = 0; old < kept_.blocks.size() || fresh != fresh_.end();) {
            if (old == kept_.blocks.size() ||
                (fresh != fresh_.end() && GridOrder()(fresh->first, kept_.blocks[old].cell))) {
                known.oldIndexOf.push_back(BlockIndex::none);
                blocks.push_back((fresh++)->second);
                continue;
            }
            if (fates_[old] != Fate::Gone) {
                known.newIndexOf[old] = blocks.size();
                known.oldIndexOf.push_back(fates_[old] == Fate::Same ? old : BlockIndex::none);
                blocks.push_back(kept_.blocks[old]);
            }
            ++old;
        }
        return {std::move(blocks), joints, kept_.materials, foundation, pose, progress, &known};
    }

    /// Takes these blocks, which are in grid order, and no others.
    void takeOnly(std::span<const Block> blocks) {
        const std::map<Cell, Block, GridOrder> followed = std::exchange(fresh_, {});
        std::vector<Box> unknown;
        std::size_t old = 0;
        for (const Block& block : blocks) {
            for (; old < fates_.size() && GridOrder()(kept_.blocks[old].cell, block.cell); ++old) {
                fates_[old] = Fate::Gone;
            }
            if (old < fates_.size() && kept_.blocks[old] == block) {
                ++old;
            } else if (fresh_.emplace(block.cell, block); !followed.contains(block.cell)) {
                unknown.push_back(block.bounds().grown(2 * joiningGap));
            }
        }
        std::ranges::fill(std::span(fates_).subspan(old), Fate::Gone);
        const BoxTree tree(unknown);
        for (std::uint32_t index = 0; index < fates_.size() && !unknown.empty(); ++index) {
            if (fates_[index] == Fate::Same) {
                tree.forEachOverlap(kept_.blocks[index].bounds(), [&](std::uint32_t) { touch(index); });
            }
        }
    }

private:
    enum class Fate : std::uint8_t { Same, Touched, Gone };

    void touch(std::uint32_t index) { fates_[index] = std::max(fates_[index], Fate::Touched); }

    void reach(const Block& block) {
        if (const std::uint32_t index = kept_.indexOf(block); index != BlockIndex::none) {
            touch(index);
        } else if (fresh_.emplace(block.cell, block).second) {
            open_.push_back(block);
        }
    }

    void reachIfJoined(const Block& block, const BlockGrid& grid) {
        bool isJoined = false;
        grid.forEachJoined(
            block, [&](const Block& other) { isJoined = isJoined || kept_.indexOf(other) != BlockIndex::none; });
        if (isJoined) {
            reach(block);
        }
    }

    const GraphMender::Kept& kept_;
    std::vector<Fate> fates_;
    std::map<Cell, Block, GridOrder> fresh_;
    std::vector<Block> open_; ///< of those, the ones whose neighbours are yet to be reached
};

/// None if the graph is all in one part.
std::optional<std::vector<Block>> partHolding(const Block& member, const Structure& graph) {
    DisjointSets sets(graph.blocks.size());
    for (const Joint& joint : graph.joints) {
        sets.unite(joint.a, joint.otherBlock());
    }
    const auto [partOf, count] = std::move(sets).numbered();
    if (count == 1) {
        return std::nullopt;
    }
    std::vector<Block> blocks;
    const std::uint32_t wanted = partOf[graph.index.at(member.cell)];
    for (std::size_t block = 0; block < partOf.size(); ++block) {
        if (partOf[block] == wanted) {
            blocks.push_back(graph.blocks[block]);
        }
    }
    return blocks;
}

} // namespace

std::optional<Structure> GraphMender::graphOf(const Block& member, const Site& site, const Progress* progress) const {
    if (kept_ && kept_->isNear(member, site)) {
        if (Mending mending(*kept_); mending.follow(member, site.blocks)) {
            Structure graph = mending.graph(site.joints, {&site.ground}, {}, progress);
            if (const std::optional<std::vector<Block>> part = partHolding(member, graph)) {
                mending.takeOnly(*part);
                graph = mending.graph(site.joints, {&site.ground}, {}, progress);
            }
            return std::ssize(graph.blocks) > limits::solvedBlocks ? std::nullopt : std::optional(std::move(graph));
        }
    }
    const JoinedBlocks joined(site.blocks, member);
    if (joined.hasMoreThan(limits::solvedBlocks)) {
        return std::nullopt;
    }
    return Structure(joined.blocks(), site.joints, site.materials, {&site.ground}, {}, progress);
}

Structure GraphMender::patchOf(std::vector<Block> blocks, const Site& site, bool isCutOff) const {
    const Foundation foundation{&site.ground, isCutOff ? &site.blocks : nullptr};
    if (kept_ && kept_->isWorthCutting(blocks) && kept_->isNear(blocks[0], site)) {
        if (Mending mending(*kept_); mending.follow(blocks[0], site.blocks)) {
            mending.takeOnly(blocks);
            return mending.graph(site.joints, foundation);
        }
    }
    return {std::move(blocks), site.joints, site.materials, foundation};
}

Structure GraphMender::freeGraphOf(std::span<const Block> blocks, const JointStates& joints,
                                   const MaterialTable& materials, const Pose& gridPose) const {
    for (const std::shared_ptr<const Kept>& source : sources_) {
        if (source && source->isWorthCutting(blocks) &&
            source->indexOf(blocks[blocks.size() / 2]) != BlockIndex::none && source->materials.sameAs(materials)) {
            Mending mending(*source);
            mending.takeOnly(blocks);
            return mending.graph(joints, {}, gridPose);
        }
    }
    return {{blocks.begin(), blocks.end()}, joints, materials, {}, gridPose};
}

void GraphMender::noteLeaving(std::span<const Block> blocks) {
    const auto isSource = [&](const std::shared_ptr<const Kept>& kept) {
        return kept && kept->indexOf(blocks[blocks.size() / 2]) != BlockIndex::none && kept->isWorthCutting(blocks);
    };
    if (blocks.size() > fewKeptBlocks && isSource(kept_) && std::ranges::none_of(sources_, isSource)) {
        std::shift_right(sources_.begin(), sources_.end(), 1);
        sources_[0] = kept_;
    }
}

void GraphMender::keep(const Structure& graph, const Site& site) {
    if (graph.blocks.size() > fewKeptBlocks) {
        kept_ = std::make_shared<Kept>(
            Kept{site.blocks, site.ground.terrain().digest(), site.materials, graph.blocks, graph.joints, graph.kinds});
    }
}

} // namespace corbel
