#pragma once

#include "engine/blocks/block.h"
#include "engine/math/box_tree.h"
#include "engine/math/float4.h"
#include "engine/physics/collision/convex.h"

namespace corbel {

/// Blocks as they collide: boxes merged into large ones, whatever their materials, and other shapes one by one.
struct CompoundShape {
    struct Part {
        Box box; ///< holds it
        const ShapeGeometry* chiselled;
        Vec3 half;
        PartRef grid; ///< whose axes it lies along

        /// Once the whole has been turned by `axes` and moved to `position`.
        [[nodiscard]] Convex placed(const Vec3& position, const Mat3& axes) const {
            return {position + axes * box.centre(), grid.isTurned() ? axes * grid->axes : axes, half, chiselled};
        }
    };

    CompoundShape() = default;
    /// The parts' boxes are relative to `origin`.
    CompoundShape(std::vector<Block> blocks, const Vec3& origin);

    /// A part in floats, with the distance of its furthest corner from the origin.
    struct Part4 {
        Float4 centre;
        Float4 half;
        float furthest;
    };

    std::vector<Part> parts;
    std::vector<Part4> floats;        ///< the same
    std::optional<PartRef> plainGrid; ///< if all are boxes of that one grid
    BoxTree tree;
    Box bounds;
    std::vector<std::shared_ptr<const ShapeGeometry>> geometries; ///< keeps alive what the parts point to
};

/// The true shape of one block, relative to `origin`.
struct BlockShape {
    BlockShape(const Block& block, const Vec3& origin);

    std::shared_ptr<const ShapeGeometry> geometry; ///< null for a cube; `convex` points to it
    Convex convex;
};

} // namespace corbel
