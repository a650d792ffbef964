#include "engine/io/formats/minecraft/exporting/level_cells.h"

#include "engine/blocks/shape_form.h"
#include "engine/io/formats/minecraft/exporting/settling.h"

namespace corbel {
namespace {

/// Lays blocks into the game's cells.
class CellFiller {
public:
    CellFiller(const Lattice& lattice, const MaterialTable& materials) : lattice_(lattice), materials_(materials) {}

    void add(const Block& block, const Pose& grid) {
        const Pose pose{grid.toWorld(block.centre()), grid.rotation * block.kind.part->pose.rotation};
        if (materials_[block.kind.material].look.isUnseen()) {
            return;
        }
        if (block.kind.extent() == Vec3(lattice_.unit) && block.kind.bundle.isSingle() && !block.kind.part.isBeam()) {
            addWhole(block.kind, pose);
        } else {
            addSamples(block.kind, pose);
        }
    }

    /// `isRubble` says that the cells will be stacked, so that one with little in it would swell the heap.
    GameCells finish(bool isRubble) && {
        // Of a cell. The first is under half of the thinnest wall.
        const double leastShare = isRubble ? 0.15 : 0.05;
        for (const auto& [place, heap] : heaps_) {
            const auto most = std::ranges::max_element(heap.shares, {}, [](const auto& entry) { return entry.second; });
            GameCell cell{.material = most->first, .mask = heap.mask, .axis = heap.axis};
            cell.kind = heap.rod && heap.share < 0.15 ? GameCell::Kind::Rod : GameCell::Kind::Mass;
            if (isRubble) {
                cell.kind = GameCell::Kind::Mass;
                cell.mask = heap.share < 0.5 ? SampleMask::lowerHalf : SampleMask::full;
            }
            if (heap.share >= leastShare || cell.kind == GameCell::Kind::Rod) {
                cells_.try_emplace(place, cell);
            }
        }
        return std::move(cells_);
    }

private:
    struct Heap {
        std::map<MaterialId, double> shares;
        double share = 0;
        std::uint64_t mask = 0;
        bool rod = false;
        int axis = 1;
    };

    /// The turn by right angles that is nearest.
    static Mat3 squared(const Mat3& axes) {
        Mat3 turn(0);
        Vec3 free(1);
        for (const int own : {1, 0}) {
            const int axis = largestAxis((abs(axes[own]) + 1e-9) * free);
            turn[own][axis] = axes[own][axis] < 0 ? -1 : 1;
            free[axis] = 0;
        }
        turn[2] = cross(turn[0], turn[1]);
        return turn;
    }

    void addWhole(const BlockKind& kind, const Pose& pose) {
        const Mat3 turn = squared(mat3_cast(pose.rotation));
        GameCell cell{turn[1] == upward ? GameCell::Kind::Whole : GameCell::Kind::Tumbled, kind.material, kind.state,
                      SampleMask::full};
        if (!kind.shape.isCube()) {
            const ShapeForm form(kind.shape);
            cell.mask = maskOfShape([&](const Vec3& at) { return form.contains(at * turn, 1e-7); });
        }
        // Turned blocks may have their centres in one cell, and none is to be lost.
        Int3 place = lattice_.cellAt(pose.position);
        while (!cells_.try_emplace(place, cell).second) {
            ++place.y;
        }
    }

    void addSamples(const BlockKind& kind, const Pose& pose) {
        const Vec3 extent = kind.extent();
        const Int3 counts(ceil(extent * (SampleMask::side / lattice_.unit) - 1e-6));
        const double share =
            kind.volume() / (counts.x * counts.y * counts.z) / (lattice_.unit * lattice_.unit * lattice_.unit);
        // A cut across a fine block is too small to matter here.
        const ShapeForm form(kind.part.isFine() ? Shape() : kind.shape);
        IntBox{Int3(0), counts}.forEach([&](const Int3& sample) {
            const Vec3 own = (Vec3(sample) + 0.5) / Vec3(counts) - 0.5;
            if (!form.contains(2.0 * own, 1e-7)) {
                return;
            }
            const Vec3 at = pose.toWorld(own * extent);
            const Int3 place = lattice_.cellAt(at);
            Heap& heap = heaps_[place];
            heap.shares[kind.material] += share;
            heap.share += share;
            const Vec3 within = (at - lattice_.cornerOf(place)) * (SampleMask::side / lattice_.unit);
            heap.mask |= SampleMask::bitAt(clamp(Int3(within), 0, SampleMask::side - 1));
        });
        if (kind.part.isBeam() && std::max(extent.y, extent.z) < lattice_.unit) {
            const auto heap = heaps_.find(lattice_.cellAt(pose.position));
            if (heap != heaps_.end()) {
                heap->second.rod = true;
                heap->second.axis = largestAxis(abs(pose.rotation * Vec3(1, 0, 0)));
            }
        }
    }

    const Lattice& lattice_;
    const MaterialTable& materials_;
    GameCells cells_;
    std::map<Int3, Heap, GridOrder> heaps_;
};

/// That of the blocks from Minecraft if there are any, and else that of the first block of a metre.
Lattice latticeOf(const Level& level) {
    std::optional<Block> model;
    level.blocks.forEach([&](const Block& block) {
        const bool isBetter =
            model ? model->kind.state == 0 && block.kind.state != 0 : block.kind.state != 0 || block.kind.size() == 1;
        model = isBetter && !block.kind.part.isBeam() && !block.kind.part.isFine() ? block : model;
    });
    if (!model) {
        return {};
    }
    return {model->kind.size(), mod(model->centre() - model->kind.size() / 2, model->kind.size())};
}

} // namespace

GameCells gameCellsOf(const Level& level, const BakedRun& run, Progress& progress) {
    const Lattice lattice = latticeOf(level);
    CellFiller standing(lattice, level.materials);
    CellFiller rubble(lattice, level.materials);
    const auto addAll = [&](CellFiller& filler, std::span<const Block> blocks, const Pose& grid) {
        throwIfCancelled(&progress);
        std::ranges::for_each(blocks, [&](const Block& block) { filler.add(block, grid); });
    };
    if (run.frames == 0) {
        addAll(standing, level.blocks.blocks(), {});
        std::ranges::for_each(*level.rubble,
                              [&](const KeptRubble& piece) { addAll(rubble, piece.blocks, piece.pose); });
    } else {
        for (const auto& [life, blocks] : run.standing) {
            addAll(standing, life.until == Lifetime::forever ? blocks.blocks() : std::vector<Block>(), {});
        }
        for (const BakedRun::LoosePiece& piece : run.pieces) {
            if (piece.life.until == Lifetime::forever && !piece.poses.empty()) {
                const Pose& pose = piece.poses.back().second;
                addAll(rubble, piece.blocks, {pose.toWorld(-piece.centre), pose.rotation});
            }
        }
    }
    const Terrain& terrain = run.terrains.empty() ? level.terrain : run.terrains.back().second;
    return settled(std::move(standing).finish(false), std::move(rubble).finish(true), run.frames > 0, lattice, terrain,
                   progress);
}

} // namespace corbel
