#pragma once

#include "editor/render/gl.h"
#include "editor/scene/light/light_volume.h"

namespace corbel {

/// The light of the sky and of lamps, and the map of roofs. Only the tiles that change are uploaded.
class LightTextures {
public:
    /// The map of roofs is this many metres across, around the eye.
    static constexpr int roofsSide = 2048;

    explicit LightTextures(Gl& gl);
    LightTextures(const LightTextures&) = delete;
    LightTextures& operator=(const LightTextures&) = delete;
    ~LightTextures();

    /// Puts each on its unit. `light` may be null.
    void bind(const LightVolume* light, const Vec3& eye);

private:
    enum Texture : std::uint8_t { SkyLight, LampLight, Walls, Roofs, TextureCount };

    GLenum select(Texture texture);
    void uploadVolume(const LightVolume& light);
    void uploadRoofs(const RoofMap& roofs, const Vec3& eye);

    Gl& gl_;
    std::array<GLuint, TextureCount> names_{};
    LightVolume uploaded_;
    bool hasLampTexture_ = false; ///< these two are large, so each is made when it is first needed
    bool hasWallTexture_ = false;
    IntBox roofWindow_;
    std::vector<std::shared_ptr<const RoofMap::Tile>> roofTiles_;
};

} // namespace corbel
