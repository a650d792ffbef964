#pragma once

#include "editor/render/gl.h"
#include "engine/runtime/aftermath/stains.h"

namespace corbel {

/// The stains around the eye. It wraps around, and only the tiles that change are uploaded.
class StainTexture {
public:
    /// In metres.
    static constexpr double side = 512;

    explicit StainTexture(Gl& gl);
    StainTexture(const StainTexture&) = delete;
    StainTexture& operator=(const StainTexture&) = delete;
    ~StainTexture() { gl_.glDeleteTextures(1, &name_); }

    /// Puts it on its unit. Returns a box around the stains that it has, which may be empty.
    Box bind(const Shared<Stains::Tiles>& tiles, const Vec3& eye);

private:
    Gl& gl_;
    GLuint name_ = 0;
    std::map<Int3, Shared<Stains::Tile>, GridOrder> uploaded_; ///< by their places in the texture
};

} // namespace corbel
