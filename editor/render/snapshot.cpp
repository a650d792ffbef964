#include "editor/render/snapshot.h"

#include "editor/render/renderer.h"
#include "engine/core/text.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>

namespace corbel {

Result<QImage> drawSnapshot(Session& session, const Camera& camera, const ViewOptions& options, const QSize& size) {
    QOffscreenSurface surface;
    surface.setFormat(requiredFormat());
    surface.create();
    QOpenGLContext context;
    context.setFormat(requiredFormat());
    if (context.create()) {
        context.makeCurrent(&surface);
    }
    return Renderer::create(options.quality).and_then([&](const std::unique_ptr<Renderer>& renderer) -> Result<QImage> {
        const QOpenGLFramebufferObject framebuffer(size, QOpenGLFramebufferObject::CombinedDepthStencil);
        if (!framebuffer.isValid()) {
            return failure("", Text::tr("this display cannot draw {0} x {1} pixels", size.width(), size.height()));
        }
        Scene scene;
        while (scene.refresh(session.world(), camera, options)) {
            scene.wait();
        }
        renderer->draw(scene.picture(session, camera, options), {framebuffer.handle(), size});
        return framebuffer.toImage().convertToFormat(QImage::Format_RGB888);
    });
}

} // namespace corbel
