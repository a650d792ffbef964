#pragma once

#include "editor/render/gl.h"

namespace corbel {

/// A copy of the depth of what is opaque, for water and dust to read while they are drawn against it.
class SceneDepth {
public:
    explicit SceneDepth(Gl& gl);
    SceneDepth(const SceneDepth&) = delete;
    SceneDepth& operator=(const SceneDepth&) = delete;
    ~SceneDepth();

    /// Leaves `framebuffer` bound, and the copy on its unit.
    void copyFrom(GLuint framebuffer, const QSize& size);

private:
    Gl& gl_;
    GLuint texture_ = 0;
    GLuint framebuffer_ = 0;
    QSize size_;
};

} // namespace corbel
