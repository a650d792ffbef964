#pragma once

#include "editor/render/gl.h"
#include "editor/scene/picture.h"

#include <unordered_map>

namespace corbel {

/// The meshes of a picture's pieces in one set of buffers, with their poses in a buffer texture, so that any number of
/// them take one call to draw. New meshes are appended, and when there is no room, those still in use are packed anew.
class PiecePool {
public:
    explicit PiecePool(Gl& gl);
    PiecePool(const PiecePool&) = delete;
    PiecePool& operator=(const PiecePool&) = delete;
    ~PiecePool();

    /// Uploads the meshes that are new, and all poses. The picture must stay where it is while it is drawn.
    void prepare(const Picture& picture);

    /// Whether a draw of that picture is in the pool. A large mesh is not: it is worth a call of its own.
    [[nodiscard]] bool holds(const BlockDraw& draw) const { return slotOf(draw) != none; }
    void queue(const BlockDraw& draw);
    /// Draws what is queued, with a shader that places by `uPoses` while `uIsPooled` is set.
    void flush(Shader& shader);

private:
    static constexpr std::uint32_t none = 0xffffffff;
    enum Buffer : std::uint8_t { Vertices, Slots, Indices, Poses, BufferCount };

    /// One copy of a mesh, which has one pose in a picture.
    struct Slot {
        std::shared_ptr<const BlockMesh> mesh;
        std::size_t firstIndex = 0;
    };
    /// Pieces that share a mesh each need a copy of it.
    struct Copies {
        std::vector<std::uint32_t> slots;
        std::size_t taken = 0;
    };

    [[nodiscard]] std::uint32_t slotOf(const BlockDraw& draw) const;
    /// Finds each draw a slot. Returns false if the new ones do not fit.
    bool assignSlots();
    void allocate();
    void uploadMeshes(std::size_t firstSlot, std::size_t firstVertex);
    void uploadPoses();

    Gl& gl_;
    GLuint layout_ = 0;
    GLuint poseTexture_ = 0;
    std::array<GLuint, BufferCount> buffers_{};
    std::size_t vertices_ = 0;
    std::size_t indices_ = 0;
    std::size_t vertexRoom_ = 0;
    std::size_t indexRoom_ = 0;
    std::vector<Slot> slots_;
    std::unordered_map<const BlockMesh*, Copies> copies_;

    const Picture* picture_ = nullptr;
    std::vector<std::uint32_t> slotsOfDraws_; ///< of its solids, and then of its marks
    std::vector<GLsizei> queuedCounts_;
    std::vector<const void*> queuedOffsets_;
};

} // namespace corbel
