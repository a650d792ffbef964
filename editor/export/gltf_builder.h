#pragma once

#include "editor/export/lifetimes.h"
#include "editor/export/surfaces.h"
#include "engine/core/error.h"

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
    void setMesh(int node, const std::map<MaterialId, Surface>& surfaces);
    /// glTF cannot hide a node, so outside its lifetime its scale is zero.
    void showDuring(int node, const Lifetime& life);
    void move(int node, const std::vector<std::pair<int, Pose>>& poses);

    Result<std::string> finish();

private:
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
};

} // namespace corbel
