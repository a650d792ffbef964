#include "editor/document/block_edits.h"

#include "engine/core/text.h"
#include "engine/simulation/actions.h"

namespace corbel {

std::optional<std::string> obstacleTo(const BlockRun& run, const BlockGrid& standing, const PieceSet& pieces) {
    constexpr std::int64_t mostExamined = 512;
    if (!insideWorld(run.cells())) {
        return Text::tr("That is past the edge of the world");
    }
    if (standing.size() + run.size() > limits::blocks) {
        return Text::tr("A level holds at most {0} blocks", limits::blocks);
    }
    if (run.size() > mostExamined) {
        return std::nullopt;
    }
    bool anyFits = false;
    bool meetsRubble = false;
    run.forEach([&](const Block& block) {
        if (!anyFits && !standing.firstIn(block.cells())) {
            meetsRubble = overlapsPiece(block, pieces);
            anyFits = !meetsRubble;
        }
    });
    if (anyFits) {
        return std::nullopt;
    }
    return meetsRubble ? Text::tr("Rubble is in the way") : Text::tr("Another block is in the way");
}

std::int64_t placeBlocks(Level& level, BlockRun run, const PieceSet& rubble) {
    const std::optional<Block> touched = level.blocks.firstIn(run.cells().grown(1));
    run.first.kind.building = touched ? touched->kind.building : level.buildings->size();
    const std::int64_t before = level.blocks.size();
    if (!level.blocks.firstIn(run.cells()) && rubble.near(toMetres(run.cells())).empty()) {
        level.blocks.insert(run);
    } else {
        run.forEach([&](const Block& block) {
            if (!level.blocks.firstIn(block.cells()) && !overlapsPiece(block, rubble)) {
                level.blocks.insert(block);
            }
        });
    }
    if (!touched && level.blocks.size() > before) {
        level.addBuilding();
    }
    return level.blocks.size() - before;
}

std::int64_t eraseBlocks(Level& level, const IntBox& cells) {
    const std::vector<Block> blocks = level.blocks.blocksIn(cells);
    for (const Block& block : blocks) {
        level.blocks.erase(block);
        if (level.damage->contains(block.cell)) {
            level.damage.edit().erase(block.cell);
        }
    }
    return std::ssize(blocks);
}

void reshapeBlock(Level& level, Block block, Shape shape) {
    level.blocks.erase(block);
    block.kind.shape = shape;
    level.blocks.insert(block);
}

void eraseRubble(Level& level, const Piece& piece) {
    std::vector<KeptRubble>& rubble = level.rubble.edit();
    rubble.erase(std::ranges::min_element(rubble, {}, [&](const KeptRubble& kept) {
        return kept.blocks == piece.shape->blocks ? distance(kept.pose.position, piece.gridPose().position)
                                                  : std::numeric_limits<double>::max();
    }));
}

} // namespace corbel
