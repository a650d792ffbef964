#pragma once

#include "editor/render/gl.h"
#include "editor/render/view.h"
#include "editor/scene/picture.h"

#include <QOpenGLFramebufferObject>

namespace corbel {

/// Draws puffs into a picture of their own, and lays that over the scene. They fill the same pixels over and over, so
/// without a GPU that picture is a small one.
class DustLayer {
public:
    DustLayer(Gl& gl, Quality quality);
    DustLayer(const DustLayer&) = delete;
    DustLayer& operator=(const DustLayer&) = delete;
    ~DustLayer();

    /// `puff` must be bound, and the scene's depth copied.
    void draw(std::span<const PuffLook> puffs, const View& view, Shader& puff, Shader& overlay, GLuint framebuffer,
              const QSize& size);

private:
    Gl& gl_;
    Quality quality_;
    GLuint layout_ = 0;
    GLuint buffer_ = 0;
    std::optional<QOpenGLFramebufferObject> canvas_;
};

} // namespace corbel
