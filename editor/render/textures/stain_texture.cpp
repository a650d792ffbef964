#include "editor/render/textures/stain_texture.h"

namespace corbel {
namespace {

constexpr int stainTexels = static_cast<int>(StainTexture::side / cellSize);
constexpr int stainTilesAcross = stainTexels / Stains::tileSide;

} // namespace

StainTexture::StainTexture(Gl& gl) : gl_(gl) {
    gl.glGenTextures(1, &name_);
    gl.glActiveTexture(GL_TEXTURE0 + StainsUnit);
    gl.glBindTexture(GL_TEXTURE_2D, name_);
    const std::vector<Stain> clean(std::size_t{stainTexels} * stainTexels);
    gl.glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, stainTexels, stainTexels, 0, GL_RGBA, GL_UNSIGNED_BYTE, clean.data());
    gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
}

Box StainTexture::bind(const Shared<Stains::Tiles>& tiles, const Vec3& eye) {
    gl_.glActiveTexture(GL_TEXTURE0 + StainsUnit);
    gl_.glBindTexture(GL_TEXTURE_2D, name_);
    const auto upload = [&](const Int3& slot, const Stains::Tile& tile) {
        gl_.glTexSubImage2D(GL_TEXTURE_2D, 0, slot.x * Stains::tileSide, slot.z * Stains::tileSide, Stains::tileSide,
                            Stains::tileSide, GL_RGBA, GL_UNSIGNED_BYTE, tile.stains.data());
    };
    const Int3 middle = cellAt(eye) >> Stains::tileShift;
    auto stale = std::exchange(uploaded_, {});
    Box stained;
    for (const auto& [key, tile] : *tiles) {
        if (std::max(std::abs(key.x - middle.x), std::abs(key.z - middle.z)) >= stainTilesAcross / 2) {
            continue;
        }
        const Int3 slot = key & (stainTilesAcross - 1);
        if (const auto known = stale.extract(slot); known.empty() || !known.mapped().sameAs(tile)) {
            upload(slot, *tile);
        }
        uploaded_[slot] = tile;
        stained.include(toMetres(IntBox{key * Stains::tileSide, (key + 1) * Stains::tileSide}));
    }
    for (const auto& [slot, tile] : stale) {
        upload(slot, {});
    }
    return stained.empty() ? stained : columnThrough(stained);
}

} // namespace corbel
