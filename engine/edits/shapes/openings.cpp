#include "engine/edits/shapes/openings.h"

#include "engine/edits/shapes/carving.h"

namespace corbel {
namespace {

/// In metres.
constexpr double frameWidth = 0.15;
constexpr double frameDepth = 0.075;
constexpr double sillDepth = 0.2;
constexpr double paneRecess = 0.2;
constexpr double paneThickness = 0.1;

class Joiner {
public:
    Joiner(const Opening& opening, const BlockKind& wall, BlockEdit& edit)
        : opening_(opening), wall_(wall), edit_(edit), along_(2 - opening.outward.axis), lintel_(opening.hole) {
        lintel_.min.y = opening.hole.max.y;
        lintel_.max.y = lintel_.min.y + 1;
        --lintel_.min[along_];
        ++lintel_.max[along_];
    }

    [[nodiscard]] const IntBox& lintel() const { return lintel_; }

    void cutThrough(const Block& block) {
        if (!block.cells().overlaps(opening_.hole) && block.kind.material != wall_.material) {
            return;
        }
        edit_.level = eraseBlocks(edit_.level, BlockGrid(std::array{block})).level;
        if (edit_.added.holds(block)) {
            edit_.added.erase(block);
        } else {
            edit_.removed.insert(block);
        }
        const std::vector<Plane> cuts = cutsOf(block);
        block.cells().forEach([&](const Cell& cell) {
            Block part{cell, block.kind};
            part.kind.side = 1;
            if (lintel_.contains(cell)) {
                part.kind.material = wall_.material == Bricks ? Stone : Logs;
            }
            if (!opening_.hole.contains(cell)) {
                add(part, cuts);
            }
        });
    }

    /// Boards lie on the wall around the hole, and are mitred at the corners.
    void addFrame() {
        const Box hole = toMetres(opening_.hole);
        IntBox ring = layerAt(1).grown(1).clipped(layerAt(1, 1));
        ring.min.y += opening_.isDoor ? 1 : 0;
        ring.forEach([&](const Cell& cell) {
            const Block board{cell, {Planks, 1, {}, wall_.building}};
            const Vec3 nearest = clamp(board.centre(), hole.min, hole.max);
            Vec3 away = sign(board.centre() - nearest);
            away[opening_.outward.axis] = 0;
            if (away != Vec3(0) && edit_.level.blocks.at(cell - opening_.outward.step())) {
                add(board, std::array{fromFace(away.y < 0 ? sillDepth : frameDepth),
                                      Plane{away, dot(away, nearest) + frameWidth}});
            }
        });
    }

    void addPane() {
        const Plane back = fromFace(-paneRecess - paneThickness);
        layerAt(0).forEach([&](const Cell& cell) {
            add({cell, {Glass, 1, {}, wall_.building}},
                std::array{fromFace(-paneRecess), Plane{-back.normal, -back.offset}});
        });
    }

private:
    /// The hole's outermost layer of cells, moved outward, and grown in the wall's plane.
    [[nodiscard]] IntBox layerAt(int cellsOut, int margin = 0) const {
        const auto [axis, sign] = opening_.outward;
        IntBox layer = opening_.hole.grown(margin);
        layer.min[axis] = (sign > 0 ? opening_.hole.max[axis] - 1 : opening_.hole.min[axis]) + sign * cellsOut;
        layer.max[axis] = layer.min[axis] + 1;
        return layer;
    }

    /// Keeps what is at most this far out from the wall's face.
    [[nodiscard]] Plane fromFace(double metres) const {
        const Vec3 normal(opening_.outward.step());
        return {normal,
                dot(normal, toMetres(opening_.outward.sign > 0 ? opening_.hole.max : opening_.hole.min)) + metres};
    }

    void add(const Block& cube, std::span<const Plane> planes) {
        if (const std::optional<Block> block = cutBlock(cube, planes);
            block && !obstacleTo(*block, edit_.level.blocks, {})) {
            edit_.level.blocks.insert(*block);
            edit_.added.insert(*block);
        }
    }

    const Opening& opening_;
    BlockKind wall_;
    BlockEdit& edit_;
    int along_;
    IntBox lintel_;
};

} // namespace

bool cutOpening(const Opening& opening, const std::function<bool(const Block&)>& isEditable, BlockEdit& edit) {
    const std::vector<Block> inHole = edit.level.blocks.blocksIn(opening.hole);
    if (inHole.empty() || !std::ranges::all_of(inHole, isEditable)) {
        return false;
    }
    Joiner joiner(opening, inHole[inHole.size() / 2].kind, edit);
    for (const Block& block : inHole) {
        joiner.cutThrough(block);
    }
    for (const Block& block : edit.level.blocks.blocksIn(joiner.lintel())) {
        if (isEditable(block)) {
            joiner.cutThrough(block);
        }
    }
    joiner.addFrame();
    if (!opening.isDoor) {
        joiner.addPane();
    }
    return true;
}

} // namespace corbel
