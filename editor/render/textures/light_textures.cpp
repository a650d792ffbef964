#include "editor/render/textures/light_textures.h"

namespace corbel {
namespace {

constexpr int roofTilesAcross = LightTextures::roofsSide / RoofMap::tileSide;
constexpr Int3 litCells{LightVolume::extent.x * LightVolume::tileSide, LightVolume::extent.y* LightVolume::tileSide,
                        LightVolume::extent.z* LightVolume::tileSide};

} // namespace

LightTextures::LightTextures(Gl& gl) : gl_(gl), roofTiles_(std::size_t{roofTilesAcross} * roofTilesAcross) {
    gl.glGenTextures(TextureCount, names_.data());
    gl.glTexImage3D(select(SkyLight), 0, GL_RG8, litCells.x, litCells.z, litCells.y, 0, GL_RG, GL_UNSIGNED_BYTE,
                    nullptr);
    const std::vector<std::uint16_t> openSky(std::size_t{roofsSide} * roofsSide);
    gl.glTexImage2D(select(Roofs), 0, GL_DEPTH_COMPONENT16, roofsSide, roofsSide, 0, GL_DEPTH_COMPONENT,
                    GL_UNSIGNED_SHORT, openSky.data());
    gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    for (const Texture texture : {SkyLight, LampLight, Walls, Roofs}) {
        gl.glTexParameteri(select(texture), GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    }
}

LightTextures::~LightTextures() {
    gl_.glDeleteTextures(TextureCount, names_.data());
}

GLenum LightTextures::select(Texture texture) {
    const GLenum target = texture == Roofs ? GL_TEXTURE_2D : GL_TEXTURE_3D;
    gl_.glActiveTexture(GL_TEXTURE0 + std::array{SkyLightUnit, LampLightUnit, WallsUnit, RoofsUnit}[texture]);
    gl_.glBindTexture(target, names_[texture]);
    return target;
}

void LightTextures::uploadVolume(const LightVolume& light) {
    constexpr int side = LightVolume::tileSide;
    static const LightVolume::LampTile dark{};
    static const LightVolume::WallTile open{};
    const auto makeIf = [&](bool isNeeded, Texture texture, bool& isMade) {
        const bool makes = isNeeded && !std::exchange(isMade, true);
        if (makes) {
            gl_.glTexImage3D(select(texture), 0, GL_RGBA8, litCells.x, litCells.z, litCells.y, 0, GL_RGBA,
                             GL_UNSIGNED_BYTE, nullptr);
        }
        return makes;
    };
    const bool isFirstLamp = makeIf(light.hasLamps(), LampLight, hasLampTexture_);
    const bool isFirstWall = makeIf(light.hasWalls(), Walls, hasWallTexture_);
    light.keys.forEach([&](const Int3& key) {
        const int slot = LightVolume::slotOf(key);
        const Int3 at = LightVolume::wrapped(key) * side;
        const auto upload = [&](Texture texture, GLenum format, const void* texels) {
            gl_.glTexSubImage3D(select(texture), 0, at.x, at.z, at.y, side, side, side, format, GL_UNSIGNED_BYTE,
                                texels);
        };
        if (std::exchange(uploaded_.tiles[slot], light.tiles[slot]) != light.tiles[slot]) {
            upload(SkyLight, GL_RG, light.tiles[slot]->data());
        }
        if (const auto& lamps = light.lampTiles[slot];
            std::exchange(uploaded_.lampTiles[slot], lamps) != lamps || isFirstLamp) {
            upload(LampLight, GL_RGBA, (lamps ? *lamps : dark).data());
        }
        if (const auto& walls = light.wallTiles[slot];
            std::exchange(uploaded_.wallTiles[slot], walls) != walls || isFirstWall) {
            upload(Walls, GL_RGBA, (walls ? *walls : open).data());
        }
    });
}

void LightTextures::uploadRoofs(const RoofMap& roofs, const Vec3& eye) {
    constexpr int side = RoofMap::tileSide;
    static const RoofMap::Tile openSky{};
    const Int3 corner =
        floorToInt(eye / double{side} + 0.5) * Int3(1, 0, 1) - Int3(roofTilesAcross / 2, 0, roofTilesAcross / 2);
    const IntBox window{corner, corner + Int3(roofTilesAcross, 1, roofTilesAcross)};
    if (std::exchange(roofWindow_, window) == window && uploaded_.roofs.tiles().sameAs(roofs.tiles())) {
        return;
    }
    uploaded_.roofs = roofs;
    window.forEach([&](const Int3& key) {
        const auto found = roofs.tiles()->find(key);
        const std::shared_ptr<const RoofMap::Tile> tile = found != roofs.tiles()->end() ? found->second : nullptr;
        const Int3 at = key & (roofTilesAcross - 1);
        if (std::exchange(roofTiles_[at.z * roofTilesAcross + at.x], tile) != tile) {
            gl_.glTexSubImage2D(select(Roofs), 0, at.x * side, at.z * side, side, side, GL_DEPTH_COMPONENT,
                                GL_UNSIGNED_SHORT, (tile ? *tile : openSky).data());
        }
    });
}

void LightTextures::bind(const LightVolume* light, const Vec3& eye) {
    if (light != nullptr) {
        uploadVolume(*light);
        uploadRoofs(light->roofs, eye);
    }
    for (const Texture texture : {SkyLight, LampLight, Walls, Roofs}) {
        select(texture);
    }
}

} // namespace corbel
