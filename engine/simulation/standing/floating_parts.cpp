#include "engine/simulation/standing/floating_parts.h"

#include "engine/simulation/links/link_loads.h"
#include "engine/simulation/state/simulation_state.h"
#include "engine/structure/support_search.h"
#include <set>

namespace corbel {
namespace {

class PartMender {
public:
    PartMender(Level& level, const std::function<bool(BuildingId)>& isChosen, Progress* progress)
        : level_(level), isChosen_(isChosen), progress_(progress), ground_(level.terrain) {}

    FloatingParts run() {
        findFloating();
        dropSpecks();
        joinAlongEdges();
        // Each goes to what stood by itself if it can, since parts that hang on each other make one long cantilever.
        for (const std::vector<Block>& group : findFloating()) {
            prop(group);
        }
        // For the rest, a part that is propped may be what the next one can reach.
        for (std::int64_t before = -1; before != result_.added;) {
            before = result_.added;
            for (const std::vector<Block>& group : findFloating()) {
                if (prop(group)) {
                    std::ranges::for_each(group, [&](const Block& block) { floating_.erase(block); });
                }
            }
        }
        findFloating();
        result_.droppedInParts = floating_.size();
        std::ranges::for_each(floating_.blocks(), [&](const Block& block) { drop(block); });
        return result_;
    }

private:
    /// The most blocks, touching at least at corners, that count as a speck.
    static constexpr std::size_t speckBlocks = 8;
    static constexpr int longestPost = 64;

    std::vector<std::vector<Block>> findFloating() {
        const SimulationState start = unhashedStart(level_);
        const std::set<Cell, GridOrder> tied = linkedCellsOf(start.things);
        std::vector<std::vector<Block>> groups = floatingGroups(start.standing, ground_);
        std::erase_if(groups, [&](const std::vector<Block>& group) {
            return std::ranges::any_of(group, [&](const Block& block) {
                return !isChosen_(block.kind.building) || tied.contains(block.cell);
            });
        });
        floating_ = {};
        for (const std::vector<Block>& group : groups) {
            std::ranges::for_each(group, [&](const Block& block) { floating_.insert(block); });
        }
        return groups;
    }

    void drop(const Block& block) {
        level_.blocks.erase(block);
        floating_.erase(block);
        if (level_.damage->contains(block.cell)) {
            level_.damage.edit().erase(block.cell);
        }
        ++result_.dropped;
    }

    void add(const Block& block) {
        if (!level_.blocks.firstIn(block.cells()) && insideWorld(block.cells())) {
            level_.blocks.insert(block);
            ++result_.added;
        }
    }

    void dropSpecks() {
        BlockGrid unseen = floating_;
        for (const Block& start : floating_.blocks()) {
            if (!unseen.holds(start)) {
                continue;
            }
            std::vector cluster{start};
            unseen.erase(start);
            for (std::size_t head = 0; head < cluster.size(); ++head) {
                for (const Block& near : unseen.blocksIn(cluster[head].cells().grown(1))) {
                    unseen.erase(near);
                    cluster.push_back(near);
                }
            }
            if (cluster.size() <= speckBlocks) {
                std::ranges::for_each(cluster, [&](const Block& block) { drop(block); });
            }
        }
    }

    /// The filler goes under the upper block. Under a slope it is the same slope upside down, which makes a roof of
    /// even thickness.
    void joinAlongEdges() {
        const BlockGrid before = level_.blocks;
        floating_.forEach([&](const Block& block) {
            throwIfCancelled(progress_);
            const int side = block.kind.side;
            for (const Edge edge : allEdges) {
                const Cell first = block.cell + edge.first().step() * side;
                const Cell second = block.cell + edge.second().step() * side;
                const std::optional<Block> other = before.at(first + second - block.cell);
                if (!other || before.at(first) || before.at(second) || (edge.axis() == 1 && floating_.holds(*other))) {
                    continue;
                }
                const Block& upper = other->cell.y > block.cell.y ? *other : block;
                Block filler{std::min(first, second, GridOrder()), block.kind};
                const bool isSloped = !upper.kind.shape.hasPlanes() && upper.kind.shape.upright().isCube();
                filler.kind.shape = isSloped ? upper.kind.shape.mirrored(0).mirrored(1).mirrored(2) : Shape();
                add(filler);
            }
        });
    }

    /// How many blocks a post from this one needs to reach what is held. None if it takes more than `most`.
    std::optional<int> postLength(const Block& from, Face face, int most) {
        Block end = from;
        for (int length = 0; length <= most; ++length) {
            if (length > 0 && isGrounded(end, ground_)) {
                return length;
            }
            if (const std::optional<Block> met = level_.blocks.firstIn(end.cellsBeyond(face))) {
                return floating_.holds(*met) ? std::nullopt : std::optional(length);
            }
            end.cell += face.step() * int{from.kind.side};
            // A smaller block further on leaves a gap that no block of this size fills.
            if (level_.blocks.firstIn(end.cells())) {
                return std::nullopt;
            }
        }
        return std::nullopt;
    }

    /// A part that would need more blocks than it has is not worth them. Returns whether it got posts.
    bool prop(const std::vector<Block>& group) {
        throwIfCancelled(progress_);
        int shortest = std::min(longestPost, static_cast<int>(group.size()));
        std::vector<std::pair<Block, Face>> posts;
        for (const Block& block : group) {
            for (const Face face : allFaces) {
                if (const std::optional<int> length = postLength(block, face, shortest)) {
                    posts.resize(*length < shortest ? 0 : posts.size());
                    posts.emplace_back(block, face);
                    shortest = *length;
                }
            }
        }
        if (posts.empty()) {
            return false;
        }
        // A post bears best from below.
        const auto goesDown = [](const std::pair<Block, Face>& post) { return post.second.step().y < 0; };
        if (std::ranges::any_of(posts, goesDown)) {
            std::erase_if(posts, std::not_fn(goesDown));
        }
        // As many as make a quarter of the part, spread evenly.
        const std::size_t count = std::clamp<std::size_t>(group.size() / (4 * std::max(shortest, 1)), 1, posts.size());
        for (std::size_t post = 0; post < count; ++post) {
            auto [block, face] = posts[(2 * post + 1) * posts.size() / (2 * count)];
            block.kind.shape = {};
            for (int step = 0; step < shortest; ++step) {
                block.cell += face.step() * int{block.kind.side};
                add(block);
            }
        }
        return true;
    }

    Level& level_;
    const std::function<bool(BuildingId)>& isChosen_;
    Progress* progress_;
    GroundField ground_;
    BlockGrid floating_;
    FloatingParts result_;
};

} // namespace

FloatingParts mendFloatingParts(Level& level, const std::function<bool(BuildingId)>& isChosen, Progress* progress) {
    return PartMender(level, isChosen, progress).run();
}

} // namespace corbel
