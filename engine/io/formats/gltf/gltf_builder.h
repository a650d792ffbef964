#pragma once

#include "engine/core/error.h"
#include "engine/io/json/json_stream.h"
#include "engine/level/baked_run.h"
#include "engine/looks/prop_mesh.h"
#include "engine/looks/surfaces.h"
#include "engine/math/vectors.h"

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
    void setMesh(int node, const std::shared_ptr<const PropMesh>& prop);
    /// Returns -1, as tinygltf has it for none, if there is no triangle.
    int meshFor(const Surfaces& surfaces, const std::string& name);
    [[nodiscard]] int meshOf(int node) const;
    void moveMeshToChild(int node);
    void setScale(int node, const Vec3& scale);

    void setExtras(int node, const Json& extras);
    /// Sets one field of a node's part of an extension.
    void extend(int node, const std::string& extension, const std::string& field, const Json& value);
    /// Finds or adds an item in the file's list for an extension, and returns its index.
    int listed(const std::string& extension, const std::string& list, const Json& item);

    /// glTF cannot hide a node, so outside its lifetime it is tiny.
    void showDuring(int node, const Lifetime& life);
    void move(int node, const std::vector<std::pair<int, Pose>>& poses);

    Result<std::string> finish();
    /// Of textures that could not be read.
    [[nodiscard]] const std::vector<Problem>& warnings() const { return warnings_; }

private:
    int addTexture(const std::string& name, std::string_view imageFile);
    /// The material's own image as a file, or else its pattern.
    std::string imageFileOf(const Material& material);
    int addPropMaterial(const PropMesh::Part& part);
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
    std::map<std::shared_ptr<const PropMesh>, int> propNumbers_;
    std::map<std::pair<std::string, std::string>, std::map<std::string, int>> lists_; ///< each item as text
    std::vector<Problem> warnings_;
    std::map<MaterialId, int> materialNumbers_;
    std::map<std::uint64_t, int> meshNumbers_; ///< by the digests of their surfaces
};

} // namespace corbel
