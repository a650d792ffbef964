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
};

namespace {

class Mending {
public:
    Mending(const GraphMender::Kept& kept, const GraphMender::Site& site)
        : kept_(kept), site_(site), fates_(kept.blocks.size(), Fate::Same) {}

    /// Returns false if so much is new that a search of the grid is quicker.
    bool follow(const Block& member) {
        const BlockGrid::Changes changes = site_.blocks.changesSince(kept_.grid);
        for (const Block& block : changes.removed) {
            if (const std::uint32_t index = kept_.indexOf(block); index != BlockIndex::none) {
                fates_[index] = Fate::Gone;
            }
        }
        for (const Joint& joint : kept_.joints) {
            if (fates_[joint.a] == Fate::Gone || fates_[joint.otherBlock()] == Fate::Gone) {
                touch(joint.a);
                touch(joint.otherBlock());
            }
        }
        const std::size_t most = kept_.blocks.size() / 8;
        if (changes.added.size() > most) {
            return false;
        }
        std::ranges::for_each(changes.added, [&](const Block& block) { reachIfJoined(block); });
        while (!open_.empty() && fresh_.size() <= most) {
            const Block block = open_.back();
            open_.pop_back();
            site_.blocks.forEachJoined(block, [&](const Block& other) { reach(other); });
        }
        return open_.empty() && (kept_.indexOf(member) != BlockIndex::none || fresh_.contains(member.cell));
    }

    /// It may be in several parts.
    [[nodiscard]] Structure graph(const Progress* progress) const {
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
        return {std::move(blocks), site_.joints, site_.materials, {&site_.ground}, {}, progress, &known};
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

    void reachIfJoined(const Block& block) {
        bool isJoined = false;
        site_.blocks.forEachJoined(
            block, [&](const Block& other) { isJoined = isJoined || kept_.indexOf(other) != BlockIndex::none; });
        if (isJoined) {
            reach(block);
        }
    }

    const GraphMender::Kept& kept_;
    const GraphMender::Site& site_;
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
    const auto built = [&](std::vector<Block> blocks) {
        return Structure(std::move(blocks), site.joints, site.materials, {&site.ground}, {}, progress);
    };
    const auto isKnown = [&] {
        bool isNear = kept_->indexOf(member) != BlockIndex::none;
        site.blocks.forEachJoined(
            member, [&](const Block& other) { isNear = isNear || kept_->indexOf(other) != BlockIndex::none; });
        return isNear;
    };
    if (kept_ && kept_->terrain == site.ground.terrain().digest() && kept_->materials.sameAs(site.materials) &&
        isKnown()) {
        if (Mending mending(*kept_, site); mending.follow(member)) {
            Structure graph = mending.graph(progress);
            if (std::optional<std::vector<Block>> part = partHolding(member, graph)) {
                graph = built(std::move(*part));
            }
            return std::ssize(graph.blocks) > limits::solvedBlocks ? std::nullopt : std::optional(std::move(graph));
        }
    }
    const JoinedBlocks joined(site.blocks, member);
    return joined.hasMoreThan(limits::solvedBlocks) ? std::nullopt : std::optional(built(joined.blocks()));
}

void GraphMender::keep(const Structure& graph, const Site& site) {
    constexpr std::size_t fewBlocks = 500;
    if (graph.blocks.size() > fewBlocks) {
        kept_ = std::make_shared<Kept>(
            Kept{site.blocks, site.ground.terrain().digest(), site.materials, graph.blocks, graph.joints, graph.kinds});
    }
}

} // namespace corbel
