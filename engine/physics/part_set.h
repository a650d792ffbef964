#pragma once

#include "engine/blocks/block.h"
#include "engine/math/box_tree.h"
#include "engine/physics/convex.h"

namespace corbel {

/// Blocks as they collide: cubes merged into large boxes, whatever their materials, and chiselled blocks one by one.
struct PartSet {
    struct Part {
        Box box;
        const ShapeGeometry* chiselled;
    };

    PartSet() = default;
    /// The parts' boxes are relative to `origin`.
    PartSet(std::vector<Block> blocks, const Vec3& origin);

    std::vector<Part> parts;
    BoxTree tree;
    Box bounds;
};

/// The block's true shape, relative to `origin`.
Convex convexOf(const Block& block, const Vec3& origin);

} // namespace corbel
