#include "engine/blocks/parts/wide_bundles.h"

#include "engine/blocks/parts/flat_cut.h"
#include "engine/blocks/parts/recoded_chunks.h"

namespace corbel {
namespace {

/// Every count of cells that a narrow block can have divides this.
constexpr std::int64_t sharesOfANarrowBlock = 1728;

bool isUnderAMetre(const BlockKind& kind) {
    return isBundled(kind) && !kind.part.isBeam() && BlockChunk::periodOf(kind) <= 1 << halfMetreShiftOf(kind);
}

/// Joins the boxes that share a whole face on the plane across `axis` at `middle`.
void joinAcross(std::vector<Block>& boxes, int axis, int middle) {
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        const Block lower = boxes[index];
        const Int3 across = 1 - axisStep(axis);
        const auto upper = std::ranges::find_if(boxes, [&](const Block& other) {
            return other.cell[axis] == middle && other.cell == lower.cell + axisStep(axis, lower.kind.span()[axis]) &&
                   other.kind.span() * across == lower.kind.span() * across &&
                   other.kind.single() == lower.kind.single();
        });
        // The boxes are in grid order, so the upper one comes later.
        if (upper != boxes.end() && uncutAxesOf(lower.kind)[axis]) {
            boxes[index].kind.bundle = Bundle(lower.kind.bundle.counts() + upper->kind.bundle.counts() * (1 - across));
            boxes.erase(upper);
        }
    }
}

/// `mayJoin` gets blocks with their cells in the chunk.
BlockChunk widenedChunk(const BlockChunk& chunk, const std::function<bool(const Block&)>& mayJoin) {
    const int half = 1 << halfMetreShiftOf(chunk.palette()[0].kind);
    BlockChunk widened = chunk;
    std::vector<Block> boxes;
    IntBox{Int3(0), Int3(BlockChunk::side / (2 * half))}.forEach([&](const Int3& index) {
        const IntBox metre{index * (2 * half), (index + 1) * (2 * half)};
        boxes.clear();
        chunk.forEachTaken(metre, [&](const Int3& cell) {
            if (const Block block = chunk.entryAt(cell).blockAt(cell);
                block.cell == cell && isUnderAMetre(block.kind) && !isWide(block) && mayJoin(block)) {
                boxes.push_back(block);
            }
        });
        for (const int axis : {0, 2, 1}) {
            joinAcross(boxes, axis, metre.min[axis] + half);
        }
        for (const Block& box : boxes | std::views::filter(isWide)) {
            forEachNarrow(box, [&](const Block& narrow) { widened.clear(narrow.cells()); });
            widened.fill(box.cells(), box);
        }
    });
    return widened;
}

std::set<Int3, GridOrder> chunksOf(std::span<const Cell> cells) {
    std::set<Int3, GridOrder> keys;
    std::ranges::for_each(cells, [&](const Cell& cell) { keys.insert(cell >> BlockChunk::shift); });
    return keys;
}

bool areJoined(const Block& one, const Block& other) {
    if (one.kind.part != other.kind.part) {
        return junctionOf(one, other).has_value();
    }
    return std::ranges::any_of(allFaces,
                               [&](Face face) { return !one.cellsBeyond(face).clipped(other.cells()).empty(); });
}

JointStates narrowedJoints(const JointStates& joints, const BlockGrid& blocks) {
    JointStates narrowed;
    for (const auto& [cells, state] : joints.all()) {
        const Block first = blocks.at(cells.first).value();
        const Block second = blocks.at(cells.second).value();
        const bool staysWhole = !isWide(first) && !isWide(second);
        forEachNarrow(first, [&, broken = state](const Block& one) {
            forEachNarrow(second, [&](const Block& other) {
                if (first == second ? one == other : staysWhole || areJoined(one, other)) {
                    narrowed.set(one.cell, other.cell, broken);
                }
            });
        });
    }
    return narrowed;
}

} // namespace

bool WideBundles::isLarge(BuildingId building) const {
    return std::ranges::binary_search(large_, building);
}

void WideBundles::countChanges(const BlockGrid& blocks) {
    const auto count = [&](const BlockChunk* chunk, std::int64_t sign) {
        for (const BlockChunk::Entry& entry :
             chunk != nullptr ? chunk->palette() : std::span<const BlockChunk::Entry>()) {
            if (const Int3 span = entry.kind.span(); entry.cells > 0 && isUnderAMetre(entry.kind)) {
                const int cells = span.x * span.y * span.z;
                Count& own = counts_.edit()[entry.kind.building];
                own.blocks += sign * (sharesOfANarrowBlock / cells) * entry.cells;
                own.cutCells += !entry.kind.shape.isCube() && cells == fineCells * fineCells ? sign * entry.cells : 0;
            }
        }
    };
    blocks.chunks().forEachChange(source_.chunks(),
                                  [&](const Int3&, const BlockChunk* before, const BlockChunk* after) {
                                      count(before, -1);
                                      count(after, 1);
                                  });
}

std::vector<BuildingId> WideBundles::findLarge(const HouseOf& houseOf) const {
    std::map<BuildingId, double> cutAreas;
    for (const auto& [building, count] : *counts_) {
        if (count.cutCells > 0) {
            cutAreas[houseOf(building)] += static_cast<double>(count.cutCells) * fineCellSize * fineCellSize;
        }
    }
    std::erase_if(cutAreas, [](const auto& house) { return house.second <= manyCutLayers; });
    std::vector<BuildingId> large;
    for (const auto& [building, count] : *counts_) {
        if (count.blocks > manyBlocks * sharesOfANarrowBlock ||
            (count.blocks > 0 && !cutAreas.empty() && cutAreas.contains(houseOf(building)))) {
            large.push_back(building);
        }
    }
    return large;
}

void WideBundles::update(const BlockGrid& blocks, const CellSet& kept, const HouseOf& houseOf) {
    countChanges(blocks);
    const std::vector<BuildingId> wereLarge = std::exchange(large_, findLarge(houseOf));
    const bool startsAfresh = wereLarge != large_;
    const BlockGrid earlier = std::exchange(source_, blocks);
    const BlockGrid earlierBundled = std::exchange(bundled_, blocks);
    if (large_.empty()) {
        return;
    }
    std::vector<Cell> changed;
    std::ranges::set_symmetric_difference(kept, *kept_, std::back_inserter(changed), GridOrder());
    if (!changed.empty()) {
        kept_ = Shared(kept);
    }
    const auto stale = chunksOf(changed);
    const auto withKept = chunksOf(std::vector(kept.begin(), kept.end()));
    const auto isOfLarge = [&](const auto& block) { return isLarge(block.kind.building); };
    RecodedChunks known([&](const BlockChunk& chunk) { return widenedChunk(chunk, isOfLarge); });
    source_.chunks().forEach([&](const Int3& key, const BlockChunk& chunk) {
        if (std::ranges::none_of(chunk.palette(), isOfLarge)) {
            return;
        }
        const auto isFree = [&](const Block& block) {
            return isOfLarge(block) && !kept.contains(key * BlockChunk::side + block.cell);
        };
        if (!startsAfresh && earlier.chunks().find(key) == &chunk && !stale.contains(key)) {
            bundled_.recodeAs(earlierBundled, key);
        } else if (withKept.contains(key)) {
            bundled_.recode(key, std::make_shared<BlockChunk>(widenedChunk(chunk, isFree)));
        } else {
            bundled_.recode(key, known.of(chunk));
        }
    });
}

void splitWideBundles(BlockGrid& blocks, DamageMap& damage, JointStates& joints) {
    std::vector<Block> wide = blocks.ofKinds([](const BlockKind& kind) { return !kind.bundle.isSingle(); }).blocks();
    std::erase_if(wide, std::not_fn(isWide));
    if (wide.empty()) {
        return;
    }
    joints = narrowedJoints(joints, blocks);
    for (const Block& bundle : wide) {
        const auto taken = damage.extract(bundle.cell);
        blocks.erase(bundle);
        forEachNarrow(bundle, [&](const Block& block) {
            blocks.insert(block);
            if (taken) {
                damage[block.cell] = taken.mapped() * block.kind.count() / bundle.kind.count();
            }
        });
    }
}

} // namespace corbel
