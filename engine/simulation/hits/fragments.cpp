#include "engine/simulation/hits/fragments.h"

#include "engine/blocks/joins/joined_blocks.h"
#include "engine/core/hash.h"

#include <algorithm>

namespace corbel {
namespace {

class Cutter {
public:
    explicit Cutter(const FragmentLimits& limits) : limits_(limits) {}

    /// `grain` is the axis along which the fibres run, once the blocks are all fibrous.
    void cut(std::span<BrittleBlock> blocks, std::optional<int> grain) {
        Box all;
        for (const BrittleBlock& one : blocks) {
            all.include(one.box);
        }
        if (!grain && std::ranges::all_of(blocks, &BrittleBlock::isFibrous)) {
            grain = largestAxis(all.size());
        }
        Vec3 size = all.size();
        if (grain) {
            size[*grain] /= limits_.memberLength;
        }
        const int axis = largestAxis(size);
        const std::size_t lower =
            blocks.size() < 2 * limits_.fewestBlocks ? 0 : partition(blocks, all, axis, size[axis]);
        if (lower > 0 && lower < blocks.size()) {
            cut(blocks.first(lower), grain);
            cut(blocks.subspan(lower), grain);
        } else {
            keep(blocks);
        }
    }

    std::vector<std::vector<Block>> takeFragments() { return std::move(fragments_); }

private:
    /// Moves those on one side of a cut to the front, and returns how many they are.
    static std::size_t partition(std::span<BrittleBlock> blocks, const Box& all, int axis, double length) {
        Box brittle;
        std::size_t fibrous = 0;
        for (const BrittleBlock& one : blocks) {
            if (one.largest < length) {
                brittle.include(one.box);
            }
            fibrous += one.isFibrous ? 1 : 0;
        }
        if (brittle.empty()) {
            return 0;
        }
        // Where all is shattering, timber parts from masonry first, so that it can stay long.
        if (fibrous > 0 && fibrous < blocks.size() &&
            std::ranges::all_of(
                blocks, [&](const BrittleBlock& one) { return one.isFibrous || one.largest < length; })) {
            std::ranges::stable_partition(blocks, &BrittleBlock::isFibrous);
            return fibrous;
        }
        // A brittle end is cut off whole, so that the sound rest stays in one piece.
        const double share =
            0.35 + 0.3 * static_cast<double>(Hasher().addEach(all.min).addEach(all.max).value() % 64) / 63;
        const double plane = std::clamp(all.min[axis] + share * all.size()[axis], brittle.min[axis], brittle.max[axis]);
        const auto isLower = [&](const BrittleBlock& one) { return one.box.centre()[axis] < plane; };
        return blocks.size() - std::ranges::stable_partition(blocks, isLower).size();
    }

    void keep(std::span<const BrittleBlock> blocks) {
        std::vector<Block> own(blocks.size());
        std::ranges::transform(blocks, own.begin(), &BrittleBlock::block);
        std::ranges::move(joinedGroups(own), std::back_inserter(fragments_));
    }

    FragmentLimits limits_;
    std::vector<std::vector<Block>> fragments_;
};

} // namespace

std::vector<std::vector<Block>> cutIntoFragments(std::vector<BrittleBlock> blocks, const FragmentLimits& limits) {
    // The cuts follow the grid that the middle block lies in, which is most likely that of most.
    const PartRef leading = blocks.empty() ? PartRef() : blocks[blocks.size() / 2].block.kind.part;
    const Mat3 back = transpose(leading->axes);
    for (BrittleBlock& one : blocks) {
        const BlockKind& kind = one.block.kind;
        one.box = kind.part == leading ? one.block.box()
                                       : Box::around(leading->pose.toLocal(one.block.centre()),
                                                     absolute(back * kind.part->axes) * kind.extent() / 2.0);
    }
    Cutter cutter(limits);
    cutter.cut(blocks, std::nullopt);
    return cutter.takeFragments();
}

} // namespace corbel
