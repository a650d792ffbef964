#include "editor/render/buffers/piece_pool.h"

#include "editor/render/buffers/mesh_buffers.h"

namespace corbel {
namespace {

constexpr std::size_t maxPooledVertices = 2048;
/// OpenGL 3.3 promises a buffer texture of 65,536 texels, and a pose takes two.
constexpr std::size_t maxSlots = 32'768;

/// Calls `visit(draw)` for the solids, and then for the marks.
template <class Visit>
void forEachDraw(const Picture& picture, const Visit& visit) {
    std::ranges::for_each(picture.solids, visit);
    std::ranges::for_each(picture.marks, visit);
}

} // namespace

PiecePool::PiecePool(Gl& gl) : gl_(gl) {
    gl.glGenVertexArrays(1, &layout_);
    gl.glGenBuffers(BufferCount, buffers_.data());
    gl.glGenTextures(1, &poseTexture_);
    gl.glBindVertexArray(layout_);
    gl.glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers_[Indices]);
    gl.glBindBuffer(GL_ARRAY_BUFFER, buffers_[Vertices]);
    describeBlockVertices(gl);
    gl.glBindBuffer(GL_ARRAY_BUFFER, buffers_[Slots]);
    describeAttribute(gl, 3, 1, GL_FLOAT, sizeof(float), 0);
    gl.glBindVertexArray(0);
}

PiecePool::~PiecePool() {
    gl_.glDeleteVertexArrays(1, &layout_);
    gl_.glDeleteBuffers(BufferCount, buffers_.data());
    gl_.glDeleteTextures(1, &poseTexture_);
}

bool PiecePool::assignSlots() {
    for (auto& [mesh, copies] : copies_) {
        copies.taken = 0;
    }
    slotsOfDraws_.clear();
    bool isFull = false;
    std::size_t used = 0;
    forEachDraw(*picture_, [&](const BlockDraw& draw) {
        std::uint32_t& slot = slotsOfDraws_.emplace_back(none);
        // Half of the slots stay free, so that packing is rare.
        if (!draw.isPiece || draw.mesh->vertices.size() > maxPooledVertices || ++used > maxSlots / 2) {
            return;
        }
        Copies& copies = copies_[draw.mesh.get()];
        if (copies.taken == copies.slots.size()) {
            copies.slots.push_back(slots_.size());
            slots_.push_back({draw.mesh, indices_});
            vertices_ += draw.mesh->vertices.size();
            indices_ += draw.mesh->indices.size();
            isFull = isFull || vertices_ > vertexRoom_ || indices_ > indexRoom_ || slots_.size() > maxSlots;
        }
        slot = copies.slots[copies.taken++];
    });
    return !isFull;
}

void PiecePool::allocate() {
    constexpr std::size_t leastRoom = 1 << 16;
    vertexRoom_ = std::max(leastRoom, 2 * vertices_);
    indexRoom_ = std::max(2 * leastRoom, 2 * indices_);
    for (const auto& [buffer, bytes] : {std::pair{Vertices, vertexRoom_ * sizeof(BlockVertex)},
                                        {Slots, vertexRoom_ * sizeof(float)},
                                        {Indices, indexRoom_ * sizeof(std::uint32_t)}}) {
        gl_.glBindBuffer(GL_COPY_WRITE_BUFFER, buffers_[buffer]);
        gl_.glBufferData(GL_COPY_WRITE_BUFFER, static_cast<GLsizeiptr>(bytes), nullptr, GL_DYNAMIC_DRAW);
    }
}

void PiecePool::uploadMeshes(std::size_t firstSlot, std::size_t firstVertex) {
    std::vector<BlockVertex> vertices;
    std::vector<float> slots;
    std::vector<std::uint32_t> indices;
    vertices.reserve(vertices_ - firstVertex);
    indices.reserve(indices_ - slots_[firstSlot].firstIndex);
    for (std::size_t slot = firstSlot; slot < slots_.size(); ++slot) {
        const BlockMesh& mesh = *slots_[slot].mesh;
        const auto base = static_cast<std::uint32_t>(firstVertex + vertices.size());
        std::ranges::transform(mesh.indices, std::back_inserter(indices),
                               [base](std::uint32_t index) { return base + index; });
        vertices.insert(vertices.end(), mesh.vertices.begin(), mesh.vertices.end());
        slots.resize(vertices.size(), static_cast<float>(slot));
    }
    const auto upload = [&](Buffer buffer, std::size_t first, const auto& items) {
        gl_.glBindBuffer(GL_COPY_WRITE_BUFFER, buffers_[buffer]);
        gl_.glBufferSubData(GL_COPY_WRITE_BUFFER, static_cast<GLintptr>(first * sizeof(items[0])),
                            static_cast<GLsizeiptr>(items.size() * sizeof(items[0])), items.data());
    };
    upload(Vertices, firstVertex, vertices);
    upload(Slots, firstVertex, slots);
    upload(Indices, slots_[firstSlot].firstIndex, indices);
}

void PiecePool::uploadPoses() {
    // A rotation, and a place relative to the eye.
    std::vector<std::array<glm::vec4, 2>> poses(std::max<std::size_t>(slots_.size(), 1));
    forEachDraw(*picture_, [&](const BlockDraw& draw) {
        if (const std::uint32_t slot = slotOf(draw); slot != none) {
            const Quat& turn = draw.pose.rotation;
            poses[slot] = {glm::vec4(turn.x, turn.y, turn.z, turn.w),
                           glm::vec4(draw.pose.position - picture_->camera.eye, 1)};
        }
    });
    gl_.glBindBuffer(GL_TEXTURE_BUFFER, buffers_[Poses]);
    gl_.glBufferData(GL_TEXTURE_BUFFER, static_cast<GLsizeiptr>(std::span(poses).size_bytes()), poses.data(),
                     GL_STREAM_DRAW);
    gl_.glActiveTexture(GL_TEXTURE0 + PosesUnit);
    gl_.glBindTexture(GL_TEXTURE_BUFFER, poseTexture_);
    gl_.glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, buffers_[Poses]);
}

void PiecePool::prepare(const Picture& picture) {
    picture_ = &picture;
    std::size_t firstSlot = slots_.size();
    std::size_t firstVertex = vertices_;
    if (!assignSlots()) {
        slots_.clear();
        copies_.clear();
        firstSlot = firstVertex = vertices_ = indices_ = 0;
        assignSlots();
        allocate();
    }
    if (firstSlot < slots_.size()) {
        uploadMeshes(firstSlot, firstVertex);
    }
    uploadPoses();
}

std::uint32_t PiecePool::slotOf(const BlockDraw& draw) const {
    const std::vector<BlockDraw>& solids = picture_->solids;
    const bool isSolid = draw.look == BlockDraw::Look::Solid;
    return draw.isPiece
               ? slotsOfDraws_[isSolid ? &draw - solids.data() : std::ssize(solids) + (&draw - picture_->marks.data())]
               : none;
}

void PiecePool::queue(const BlockDraw& draw) {
    queuedCounts_.push_back(static_cast<GLsizei>(draw.mesh->indices.size()));
    queuedOffsets_.push_back(asPointer(slots_[slotOf(draw)].firstIndex * sizeof(std::uint32_t)));
}

void PiecePool::flush(Shader& shader) {
    if (queuedCounts_.empty()) {
        return;
    }
    shader.setUniformValue("uIsPooled", 1);
    gl_.glBindVertexArray(layout_);
    gl_.glMultiDrawElements(GL_TRIANGLES, queuedCounts_.data(), GL_UNSIGNED_INT, queuedOffsets_.data(),
                            static_cast<GLsizei>(queuedCounts_.size()));
    shader.setUniformValue("uIsPooled", 0);
    queuedCounts_.clear();
    queuedOffsets_.clear();
}

} // namespace corbel
