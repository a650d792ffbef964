#include "engine/meshing/ground_cover.h"

namespace corbel {
namespace {

using PaintShares = std::array<float, groundTypeNames.size()>;

/// One edit as it paints a chunk. Its rim is blurred by one cell each way, so that the half-way line, which is what
/// the shader draws, lies true between the vertices.
class PaintCoat {
public:
    PaintCoat(const TerrainEdit& edit, const TerrainChunk& chunk)
        : edit_(edit), blur_(chunk.stride()), reach_(edit.reach().grown(blur_)),
          segments_(edit.path.segmentsIn(chunk.reach().grown(edit.radius + blur_))) {}

    void applyAt(const Vec3& point, PaintShares& shares) const {
        if (!reach_.contains(point)) {
            return;
        }
        const auto share = static_cast<float>(shareAt(point));
        for (float& old : shares) {
            old *= 1 - share;
        }
        if (edit_.paints()) {
            shares[static_cast<std::size_t>(edit_.ground)] += share;
        }
    }

private:
    [[nodiscard]] double depthInBrush(const Vec3& point) const {
        if (edit_.op != EditOp::Path) {
            return -edit_.distanceTo(point);
        }
        // A cave under a path is no part of it.
        constexpr double heightReached = 3;
        const auto [distance, height] = edit_.path.nearestAmong(segments_, point);
        return std::min(edit_.radius - distance, heightReached + blur_ - std::abs(point.y - height));
    }

    [[nodiscard]] double shareAt(const Vec3& point) const {
        // A later dig takes the paint away with the ground, right up to its own surface.
        const double depth = depthInBrush(point) + (edit_.paints() ? 0 : blur_ / 2);
        return edit_.strength * std::clamp((depth + blur_) / (2 * blur_ + edit_.falloff * edit_.halfWidth()), 0.0, 1.0);
    }

    const TerrainEdit& edit_;
    double blur_;
    Box reach_;
    std::vector<std::uint32_t> segments_;
};

std::vector<PaintCoat> coatsOn(const Terrain& terrain, const TerrainChunk& chunk) {
    std::vector<std::uint32_t> ids = terrain.paintIn(chunk.reach());
    if (ids.empty()) {
        return {};
    }
    for (const std::uint32_t id : terrain.editsIn(chunk.reach())) {
        if (id > ids[0] && terrain.edits()[id].op == EditOp::Dig) {
            ids.push_back(id);
        }
    }
    std::ranges::sort(ids);
    std::vector<PaintCoat> coats;
    coats.reserve(ids.size());
    for (const std::uint32_t id : ids) {
        coats.emplace_back(terrain.edits()[id], chunk);
    }
    return coats;
}

} // namespace

void applyPaint(TerrainMesh& mesh, const Terrain& terrain, const TerrainChunk& chunk) {
    const std::vector<PaintCoat> coats = coatsOn(terrain, chunk);
    if (coats.empty() && std::ranges::none_of(mesh.patches, &TerrainPatch::isPainted)) {
        return;
    }
    for (TerrainVertex& vertex : mesh.vertices) {
        PaintShares shares{};
        for (const PaintCoat& coat : coats) {
            coat.applyAt(Vec3(chunk.corner()) + Vec3(vertex.position), shares);
        }
        std::ranges::transform(shares, vertex.paint.begin(),
                               [](float share) { return static_cast<std::uint8_t>(255.5F * share); });
    }
    for (TerrainPatch& patch : mesh.patches) {
        patch.isPainted = std::ranges::any_of(
            std::span(mesh.indices).subspan(patch.firstIndex, patch.indexCount),
            [&](std::uint32_t index) { return mesh.vertices[index].paint != TerrainVertex().paint; });
    }
}

} // namespace corbel
