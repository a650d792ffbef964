#pragma once

#include "editor/render/offscreen.h"
#include "editor/render/renderer.h"
#include "editor/scene/scene.h"

#include <QImage>
#include <QOpenGLFramebufferObject>

namespace corbel {

/// Draws finished pictures without a window: for each it waits for all the terrain in view.
class Studio {
public:
    Studio(const ViewOptions& options, const QSize& size);
    Studio(const Studio&) = delete;
    Studio& operator=(const Studio&) = delete;
    ~Studio() { context_.makeCurrent(); }

    Result<QImage> draw(Session& session, const Camera& camera);

private:
    OffscreenContext context_;
    ViewOptions options_;
    QSize size_;
    Result<std::unique_ptr<Renderer>> renderer_;
    std::optional<QOpenGLFramebufferObject> framebuffer_;
    Scene scene_;
};

Result<QImage> drawSnapshot(Session& session, const Camera& camera, const ViewOptions& options, const QSize& size);

} // namespace corbel
