#include "editor/render/snapshot.h"

#include "editor/render/offscreen.h"
#include "engine/core/text.h"

#include <QOpenGLFramebufferObject>

namespace corbel {

Result<QImage> drawSnapshot(Session& session, const Camera& camera, const ViewOptions& options, const QSize& size) {
    const OffscreenContext context;
    return Renderer::create(options.quality).and_then([&](const std::unique_ptr<Renderer>& renderer) -> Result<QImage> {
        const QOpenGLFramebufferObject framebuffer(size, QOpenGLFramebufferObject::CombinedDepthStencil);
        if (!framebuffer.isValid()) {
            return failure("", Text::tr("this display cannot draw {0} x {1} pixels", size.width(), size.height()));
        }
        if (options.overlay == Overlay::Load) {
            session.analysis().loads();
            session.analysis().pieceLoads();
            session.analysis().fate();
            session.analysis().collectLoads(true);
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
