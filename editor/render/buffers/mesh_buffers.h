#pragma once

#include "editor/render/gl.h"
#include "editor/scene/picture.h"
#include "engine/looks/prop_mesh.h"

#include <unordered_map>

namespace corbel {

/// These are for the vertex array and the array buffer that are bound.
void describeAttribute(Gl& gl, GLuint location, GLint count, GLenum type, GLsizei stride, std::size_t offset);
void describeBlockVertices(Gl& gl);

/// The GPU's copies of meshes. Each is uploaded when it is first drawn, and freed once its mesh is gone.
class MeshBuffers {
public:
    explicit MeshBuffers(Gl& gl) : gl_(gl) {}
    MeshBuffers(const MeshBuffers&) = delete;
    MeshBuffers& operator=(const MeshBuffers&) = delete;
    ~MeshBuffers();

    /// Leaves it bound.
    void upload(const std::shared_ptr<const TerrainMesh>& mesh);
    void draw(const std::shared_ptr<const BlockMesh>& mesh);
    void draw(const TerrainDraw& terrain, const std::function<bool(const TerrainPatch&)>& wanted);
    void draw(const std::shared_ptr<const PropMesh>& mesh, std::size_t firstIndex, std::size_t indexCount);
    void freeUnused();

private:
    struct Buffers {
        std::shared_ptr<const void> mesh;
        GLuint layout = 0;
        std::array<GLuint, 2> data{};
    };
    /// Returns true if it has just been uploaded, and so needs its attributes described.
    template <class Mesh>
    bool bind(const std::shared_ptr<const Mesh>& mesh);

    void release(const Buffers& buffers);

    Gl& gl_;
    std::unordered_map<const void*, Buffers> buffers_;
};

} // namespace corbel
