#pragma once

#include "engine/blocks/shape_geometry.h"
#include "engine/meshing/block_mesh.h"

namespace corbel {

/// A convex solid that planes cut down. It knows which of its faces are fresh, and which were outside before.
class Fragment {
public:
    /// `freshSides` has a bit by each face's index.
    Fragment(const Box& box, unsigned freshSides);
    /// A shape with flat facets, which fills the box as it does its cube.
    Fragment(const Box& box, unsigned freshSides, const ShapeGeometry& shape);

    /// Keeps what lies behind the plane through `point`. The normal may have any length.
    void cut(const Vec3& point, const Vec3& normal, bool isFresh = true);
    void addTo(BlockMesh& mesh, MaterialId material) const;

private:
    using Corners = SmallVector<Vec3f, 16>;
    struct Side {
        Corners corners;
        Vec3f normal;
        bool isFresh;
    };

    SmallVector<Side, 40> sides_;
};

/// Adds a flat convex polygon, counter-clockwise from outside.
void addFacet(std::span<const Vec3f> corners, const Vec3f& normal, MaterialId material, bool isFresh, BlockMesh& mesh);

/// Adds a fresh triangle, which faces the way that its corners turn.
void addFreshTriangle(const std::array<Vec3f, 3>& corners, MaterialId material, BlockMesh& mesh);

} // namespace corbel
