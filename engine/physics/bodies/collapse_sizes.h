#pragma once

#include "engine/math/key_index.h"
#include "engine/physics/bodies/piece_set.h"

namespace corbel {

/// How much of each collapse is falling.
class CollapseSizes {
public:
    struct Size {
        CollapseId collapse = 0;
        std::size_t pieces = 0;
        std::size_t blocks = 0;
    };

    explicit CollapseSizes(const PieceSet& pieces) {
        for (const PieceId id : pieces.falling()) {
            const Piece& piece = pieces[id];
            const auto [index, isNew] = indices_.insert(piece.collapse);
            Size& size = isNew ? sizes_.emplace_back(Size{piece.collapse}) : sizes_[index];
            ++size.pieces;
            size.blocks += piece.shape->blocks.size();
        }
    }

    [[nodiscard]] const std::vector<Size>& all() const { return sizes_; }
    [[nodiscard]] Size of(CollapseId collapse) const {
        const std::uint32_t index = indices_.find(collapse);
        return index != KeyIndex::none ? sizes_[index] : Size{collapse};
    }

private:
    KeyIndex indices_;
    std::vector<Size> sizes_;
};

} // namespace corbel
