#pragma once

#include "engine/io/formats/gltf/gltf_builder.h"

namespace corbel {

/// Adds bodies and shapes as OMI_physics_body and OMI_physics_shape have them.
class Colliders {
public:
    enum class Motion : std::uint8_t { Static, Kinematic, Dynamic };

    Colliders(GltfBuilder& file, const MaterialTable& materials) : file_(file), materials_(materials) {}

    /// Makes the node a body, with a child for its mesh, and one for each box of cubes and each chiselled block. `pose`
    /// is the node's own, in the grid of the blocks.
    void addBody(int node, const Pose& pose, std::vector<Block> blocks, Motion motion);
    /// A static body of the node's own triangles.
    void addGround(int node);
    void addTrigger(int node, const Box& box);

private:
    void makeBody(int node, const Json& motion);
    void addShape(int parent, const Pose& pose, const char* role, const Json& shape);

    GltfBuilder& file_;
    const MaterialTable& materials_;
    std::map<BlockKind, int> hulls_;
};

} // namespace corbel
