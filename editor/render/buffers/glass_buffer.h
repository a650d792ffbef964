#pragma once

#include "editor/render/gl.h"
#include "editor/scene/things/glass_sorting.h"

#include <QOpenGLBuffer>
#include <QOpenGLVertexArrayObject>

namespace corbel {

/// Draws sorted glass with one call, with the glass shader bound.
class GlassBuffer {
public:
    explicit GlassBuffer(Gl& gl);

    void draw(std::span<const GlassVertex> vertices);

private:
    Gl& gl_;
    QOpenGLVertexArrayObject layout_;
    QOpenGLBuffer buffer_;
};

} // namespace corbel
