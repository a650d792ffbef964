#include "editor/render/buffers/mesh_buffers.h"

namespace corbel {

MeshBuffers::~MeshBuffers() {
    for (const auto& [mesh, buffers] : buffers_) {
        release(buffers);
    }
}

void MeshBuffers::release(const Buffers& buffers) {
    gl_.glDeleteVertexArrays(1, &buffers.layout);
    gl_.glDeleteBuffers(2, buffers.data.data());
}

void MeshBuffers::freeUnused() {
    std::erase_if(buffers_, [&](const auto& entry) {
        const bool unused = entry.second.mesh.use_count() == 1;
        if (unused) {
            release(entry.second);
        }
        return unused;
    });
}

template <class Mesh>
bool MeshBuffers::bind(const std::shared_ptr<const Mesh>& mesh) {
    Buffers& buffers = buffers_[mesh.get()];
    if (buffers.mesh) {
        gl_.glBindVertexArray(buffers.layout);
        return false;
    }
    buffers.mesh = mesh;
    gl_.glGenVertexArrays(1, &buffers.layout);
    gl_.glBindVertexArray(buffers.layout);
    gl_.glGenBuffers(2, buffers.data.data());
    const auto upload = [&](GLenum target, GLuint buffer, std::span<const std::byte> bytes) {
        gl_.glBindBuffer(target, buffer);
        gl_.glBufferData(target, std::ssize(bytes), bytes.data(), GL_STATIC_DRAW);
    };
    upload(GL_ARRAY_BUFFER, buffers.data[0], std::as_bytes(std::span(mesh->vertices)));
    upload(GL_ELEMENT_ARRAY_BUFFER, buffers.data[1], std::as_bytes(std::span(mesh->indices)));
    return true;
}

void describeAttribute(Gl& gl, GLuint location, GLint count, GLenum type, GLsizei stride, std::size_t offset) {
    gl.glEnableVertexAttribArray(location);
    gl.glVertexAttribPointer(location, count, type, GL_FALSE, stride, asPointer(offset));
}

void describeBlockVertices(Gl& gl) {
    describeAttribute(gl, 0, 3, GL_FLOAT, sizeof(BlockVertex), offsetof(BlockVertex, position));
    describeAttribute(gl, 1, 4, GL_BYTE, sizeof(BlockVertex), offsetof(BlockVertex, normal));
    describeAttribute(gl, 2, 1, GL_UNSIGNED_SHORT, sizeof(BlockVertex), offsetof(BlockVertex, material));
}

void MeshBuffers::draw(const std::shared_ptr<const BlockMesh>& mesh) {
    if (bind(mesh)) {
        describeBlockVertices(gl_);
    }
    gl_.glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(mesh->indices.size()), GL_UNSIGNED_INT, nullptr);
}

void MeshBuffers::draw(const std::shared_ptr<const PropMesh>& mesh, std::size_t firstIndex, std::size_t indexCount) {
    using Vertex = PropMesh::Vertex;
    if (bind(mesh)) {
        describeAttribute(gl_, 0, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, position));
        describeAttribute(gl_, 1, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, normal));
        describeAttribute(gl_, 2, 2, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, onImage));
        describeAttribute(gl_, 4, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, color));
        describeAttribute(gl_, 3, 1, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, alpha));
    }
    gl_.glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(indexCount), GL_UNSIGNED_INT,
                       asPointer(firstIndex * sizeof(std::uint32_t)));
}

void MeshBuffers::upload(const std::shared_ptr<const TerrainMesh>& mesh) {
    if (bind(mesh)) {
        describeAttribute(gl_, 0, 3, GL_FLOAT, sizeof(TerrainVertex), offsetof(TerrainVertex, position));
        describeAttribute(gl_, 1, 3, GL_FLOAT, sizeof(TerrainVertex), offsetof(TerrainVertex, normal));
        describeAttribute(gl_, 2, 3, GL_FLOAT, sizeof(TerrainVertex), offsetof(TerrainVertex, depth));
        describeAttribute(gl_, 4, 4, GL_UNSIGNED_BYTE, sizeof(TerrainVertex), offsetof(TerrainVertex, paint));
        describeAttribute(gl_, 5, 4, GL_UNSIGNED_BYTE, sizeof(TerrainVertex), offsetof(TerrainVertex, paint) + 4);
    }
}

void MeshBuffers::draw(const TerrainDraw& terrain, const std::function<bool(const TerrainPatch&)>& wanted) {
    // Patches that follow each other are drawn as one.
    std::size_t first = 0;
    std::size_t end = 0;
    const auto flush = [&] {
        if (end > first) {
            upload(terrain.mesh);
            gl_.glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(end - first), GL_UNSIGNED_INT,
                               asPointer(first * sizeof(std::uint32_t)));
        }
    };
    for (const TerrainPatch& patch : terrain.mesh->patches) {
        if ((terrain.withSkirt || patch.firstIndex < terrain.mesh->surfaceIndices) && wanted(patch)) {
            if (patch.firstIndex != end) {
                flush();
                first = patch.firstIndex;
            }
            end = patch.firstIndex + patch.indexCount;
        }
    }
    flush();
}

} // namespace corbel
