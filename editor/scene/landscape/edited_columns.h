#pragma once

#include "engine/meshing/terrain_mesher.h"

#include <unordered_map>

namespace corbel {

/// Knows where the ground has edits that a coarse chunk would lose, such as a ravine or a path, and from how far they
/// can be seen.
class EditedColumns {
public:
    static constexpr int coarsestLevel = 5;

    /// It costs by the new edits, unless some were taken back.
    void update(const SharedList<TerrainEdit>& edits) {
        std::size_t known = edits.commonPrefix(edits_);
        if (known < edits_.size()) {
            ranges_.clear();
            known = 0;
        }
        edits_ = edits;
        for (; known < edits.size(); ++known) {
            add(edits[known]);
        }
    }

    /// Within this distance, the chunk is too coarse for its edits. It is the same for chunks above each other.
    [[nodiscard]] double rangeOf(const TerrainChunk& chunk) const {
        const auto found = ranges_.find({chunk.key * Int3(1, 0, 1), chunk.level});
        return found != ranges_.end() ? found->second : 0;
    }

private:
    void add(const TerrainEdit& edit) {
        // There it is about 7 pixels wide in a view that is 720 high.
        const double range = 200 * edit.halfWidth();
        for (const Box& reach : edit.op == EditOp::Smooth ? std::vector<Box>() : edit.reaches()) {
            for (int level = coarsestLevel; level > 1 && (2 << level) > edit.halfWidth(); --level) {
                const Box onMap{reach.min * Vec3(1, 0, 1), reach.max * Vec3(1, 0, 1)};
                gridCover(onMap, TerrainChunk::cells << level).forEach([&](const Int3& key) {
                    double& kept = ranges_[{key, level}];
                    kept = std::max(kept, range);
                });
            }
        }
    }

    SharedList<TerrainEdit> edits_;
    std::unordered_map<TerrainChunk, double, TerrainChunk::Hash> ranges_;
};

} // namespace corbel
