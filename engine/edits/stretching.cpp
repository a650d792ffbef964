#include "engine/edits/stretching.h"

#include "engine/core/text.h"
#include "engine/edits/frames/framing.h"
#include "engine/edits/part_edits.h"
#include "engine/edits/shapes/frameworks.h"

namespace corbel {
namespace {

using Slices = std::vector<std::vector<Block>>;

Block shifted(Block block, Face face, double metres) {
    block.cell += face.step() * static_cast<int>(std::lround(metres / block.kind.part->cell.x));
    return block;
}

class Stretcher {
public:
    Stretcher(const Level& level, const BlockGrid& blocks, Face face, double metres, const PieceSet& rubble)
        : blocks_(blocks), face_(face), metres_(metres), stride_(coarsestKindIn(blocks).size()), rubble_(rubble),
          edit_{level} {
        blocks.forEach([&](const Block& block) {
            if (block.kind.part.isBeam()) {
                beams_.try_emplace(block.kind.part, block.kind);
            } else {
                walls_.insert(splitsBundles() ? BlockRun::within(block) : BlockRun{block});
            }
        });
    }

    Result<BlockEdit> run() {
        if (walls_.empty()) {
            scaleBeams();
        } else {
            stretchWalls();
        }
        return obstacle_ ? failure("", *obstacle_) : Result<BlockEdit>(std::move(edit_));
    }

private:
    [[nodiscard]] bool splitsBundles() const { return stride_ < cellSize; }

    /// Counted inward from the face, in step with the largest blocks. It sets `outermost_`.
    Slices slice() {
        std::optional<double> phase;
        Box around;
        walls_.forEach([&](const Block& block) {
            phase = !phase && block.kind.size() == stride_ ? block.box().min[face_.axis] : phase;
            around.include(block.box());
        });
        const auto indexOf = [&](double place) { return floorToInt((place - phase.value_or(0)) / stride_); };
        const int first = indexOf(around.min[face_.axis]);
        const int end = indexOf(around.max[face_.axis] - fineCellSize) + 1;
        Slices slices(end - first);
        walls_.forEach(
            [&](const Block& block) { slices[indexOf(block.box().min[face_.axis]) - first].push_back(block); });
        if (face_.sign > 0) {
            std::ranges::reverse(slices);
        }
        outermost_ = face_.sign * (phase.value_or(0) + stride_ * (face_.sign > 0 ? end : first));
        return slices;
    }

    /// The first of `count` slices in a row that are most like the one after each.
    [[nodiscard]] std::size_t plainestOf(const Slices& slices, std::size_t count) const {
        std::vector<double> likeness(slices.size());
        for (std::size_t index = 0; index + 1 < slices.size(); ++index) {
            const auto repeated = std::ranges::count_if(
                slices[index], [&](const Block& block) { return walls_.holds(shifted(block, face_, -stride_)); });
            likeness[index + 1] =
                likeness[index] +
                static_cast<double>(repeated) /
                    static_cast<double>(std::max({slices[index].size(), slices[index + 1].size(), std::size_t{1}}));
        }
        std::size_t best = 0;
        for (std::size_t index = 1; index + count < slices.size(); ++index) {
            if (likeness[index + count] - likeness[index] > likeness[best + count] - likeness[best] + 1e-9) {
                best = index;
            }
        }
        return best;
    }

    void place(const Block& block) {
        const std::optional<Block> other = edit_.level.blocks.firstInTheWayOf({block});
        // Blocks that are out of step with the slices may meet their own kin, and then give way.
        if (obstacle_ || (other && (edit_.added.holds(*other) || blocks_.holds(*other)))) {
            return;
        }
        obstacle_ = obstacleTo(block, edit_.level.blocks, rubble_);
        if (!obstacle_) {
            edit_.level.blocks.insert(block);
            edit_.added.insert(block);
        }
    }

    void lift(const BlockGrid& blocks) {
        edit_.level = eraseBlocks(edit_.level, blocks).level;
        blocks.forEach([&](const Block& block) { edit_.removed.insert(block); });
    }

    void stretchWalls() {
        const Slices slices = slice();
        const auto steps = static_cast<int>(std::lround(metres_ / stride_));
        const std::size_t dropped = std::min<std::size_t>(std::max(0, -steps), slices.size() - 1);
        const std::size_t cut = plainestOf(slices, std::max<std::size_t>(1, dropped));
        obstacle_ = limitPassedBy({}, countOf(slices[cut]) * steps, edit_.level.blocks);
        if (obstacle_) {
            return;
        }
        BlockGrid lifted;
        for (const std::vector<Block>& slice : std::span(slices).first(cut + dropped)) {
            std::ranges::for_each(slice, [&](const Block& block) { lifted.insert(block); });
        }
        lift(splitsBundles() ? blocks_.ofKinds([](const BlockKind& kind) { return !kind.part.isBeam(); }) : lifted);
        const auto placeAll = [&](std::span<const std::vector<Block>> some, double by) {
            for (const std::vector<Block>& slice : some) {
                std::ranges::for_each(slice, [&](const Block& block) { place(shifted(block, face_, by)); });
            }
        };
        placeAll(std::span(slices).subspan(splitsBundles() ? cut + dropped : slices.size()), 0);
        placeAll(std::span(slices).first(cut), metres_);
        for (int step = 1; step <= steps; ++step) {
            placeAll(std::span(slices).subspan(cut, 1), step * stride_);
        }
        const double parting = outermost_ - stride_ * static_cast<double>(cut);
        moveBeamEnds(
            [&](double out) { return out > parting - 1e-6 ? out + metres_ : std::min(out, parting + metres_); });
    }

    /// Beams alone grow evenly, so that a truss keeps its pattern.
    void scaleBeams() {
        Box ends;
        for (const auto& [part, kind] : beams_) {
            ends.include(part->beam->from * static_cast<double>(face_.sign));
            ends.include(part->beam->to * static_cast<double>(face_.sign));
        }
        const double inmost = ends.min[face_.axis];
        const double depth = std::max(ends.size()[face_.axis], 1e-3);
        moveBeamEnds([&](double out) { return inmost + (out - inmost) * std::max(0.0, 1 + metres_ / depth); });
    }

    /// `moved` takes and gives a distance toward the face.
    void moveBeamEnds(const std::function<double(double)>& moved) {
        lift(blocks_.ofKinds([](const BlockKind& kind) { return kind.part.isBeam(); }));
        for (const auto& [part, kind] : beams_) {
            Beam beam = *part->beam;
            for (Vec3* end : {&beam.from, &beam.to}) {
                (*end)[face_.axis] = std::round(1e6 * face_.sign * moved(face_.sign * (*end)[face_.axis])) / 1e6 + 0.0;
            }
            if (beam.span() > limits::maxBeamLength) {
                obstacle_ =
                    Text::tr("The two points must be {0} to {1} m apart", limits::minBeamLength, limits::maxBeamLength);
            } else if (beam.span() >= limits::minBeamLength) {
                BlockRun run = segmentsOf(beam, part->frame, kind.material);
                run.first.kind.building = kind.building;
                run.forEach([&](const Block& segment) { place(segment); });
            }
        }
    }

    const BlockGrid& blocks_;
    Face face_;
    double metres_;
    double stride_;
    const PieceSet& rubble_;
    BlockGrid walls_;
    std::map<PartRef, BlockKind> beams_;
    double outermost_ = 0; ///< how far toward the face the first slice ends
    BlockEdit edit_;
    std::optional<std::string> obstacle_;
};

} // namespace

Result<BlockEdit> stretchBlocks(const Level& level, const BlockGrid& blocks, Face face, double metres,
                                const PieceSet& rubble) {
    return Stretcher(level, blocks, face, metres, rubble).run();
}

} // namespace corbel
