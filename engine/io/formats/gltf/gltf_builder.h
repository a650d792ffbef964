#pragma once

#include "engine/core/error.h"
#include "engine/looks/surfaces.h"
#include "engine/level/baked_run.h"

namespace tinygltf {
class Model;
}

namespace corbel {

/// Puts a binary glTF file together. Nodes are known by their numbers.
class GltfBuilder {
public:
    /// In place of a material's id.
    static constexpr MaterialId ground = 0xffff;

    GltfBuilder(MaterialTable materials, std::string animationName, int frames);
    ~GltfBuilder();

    int addNode(const std::string& name, const Pose& pose, std::optional<int> parent = std::nullopt);
    /// Nodes that are given equal surfaces share one mesh.
    void setMesh(int node, const Surfaces& surfaces);
    /// Instances become children of the node.
    void setMesh(int node, const BlockSurfaces& surfaces);
    /// glTF cannot hide a node, so outside its lifetime its scale is zero.
    void showDuring(int node, const Lifetime& life);
    void move(int node, const std::vector<std::pair<int, Pose>>& poses);

    Result<std::string> finish();

private:
    /// Returns -1, as tinygltf has it for none, if there is no triangle.
    int meshFor(const Surfaces& surfaces, const std::string& name);
    int addIndices(const Surface& surface);
    int addView(std::span<const std::byte> bytes, int target);
    template <class Item>
    int addAccessor(const std::vector<Item>& items, int target);
    template <class Value>
    void addChannel(int node, const char* path, const char* interpolation, const std::vector<float>& times,
                    const std::vector<Value>& values);
    int materialFor(MaterialId id);

    MaterialTable materials_;
    std::string animationName_;
    int frames_;
    std::unique_ptr<tinygltf::Model> model_;
    std::map<MaterialId, int> materialNumbers_;
    std::map<std::uint64_t, int> meshNumbers_; ///< by the digests of their surfaces
};

} // namespace corbel
