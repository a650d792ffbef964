#include "editor/render/snapshot.h"

#include "engine/core/text.h"

namespace corbel {

Studio::Studio(const ViewOptions& options, const QSize& size)
    : options_(options), size_(size), renderer_(Renderer::create(options.quality)) {
    if (renderer_) {
        framebuffer_.emplace(size, QOpenGLFramebufferObject::CombinedDepthStencil);
    }
}

Result<QImage> Studio::draw(Session& session, const Camera& camera) {
    if (!renderer_) {
        return tl::unexpected(renderer_.error());
    }
    context_.makeCurrent();
    if (!framebuffer_ || !framebuffer_->isValid()) {
        return failure("", Text::tr("this display cannot draw {0} x {1} pixels", size_.width(), size_.height()));
    }
    if (options_.overlay == Overlay::Utilisation || options_.overlay == Overlay::Buckling) {
        session.analysis().loads();
        session.analysis().pieceLoads();
        session.analysis().stability();
        session.analysis().collectLoads(true);
    }
    while (scene_.refresh(session.world(), camera, options_)) {
        scene_.wait();
    }
    (*renderer_)->draw(scene_.picture(session, camera, options_), {framebuffer_->handle(), size_});
    return framebuffer_->toImage().convertToFormat(QImage::Format_RGB888);
}

Result<QImage> drawSnapshot(Session& session, const Camera& camera, const ViewOptions& options, const QSize& size) {
    return Studio(options, size).draw(session, camera);
}

} // namespace corbel
