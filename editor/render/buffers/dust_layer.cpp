#include "editor/render/buffers/dust_layer.h"

#include "editor/render/buffers/mesh_buffers.h"

namespace corbel {
namespace {

/// As puff.vert reads it.
struct PuffCorner {
    PuffLook look;
    glm::vec2 corner;
};

} // namespace

DustLayer::DustLayer(Gl& gl, Quality quality) : gl_(gl), quality_(quality) {
    gl.glGenVertexArrays(1, &layout_);
    gl.glGenBuffers(1, &buffer_);
    gl.glBindVertexArray(layout_);
    gl.glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    for (GLuint location = 0; location < 4; ++location) {
        describeAttribute(gl, location, location < 3 ? 4 : 2, GL_FLOAT, sizeof(PuffCorner),
                          location * sizeof(glm::vec4));
    }
}

DustLayer::~DustLayer() {
    gl_.glDeleteVertexArrays(1, &layout_);
    gl_.glDeleteBuffers(1, &buffer_);
}

void DustLayer::draw(std::span<const PuffLook> puffs, const View& view, Shader& puff, Shader& overlay,
                     GLuint framebuffer, const QSize& size) {
    std::vector<PuffCorner> corners;
    Box covered;
    for (const PuffLook& look : puffs) {
        if (const Box bounds = Box::around(view.eye() + Vec3(look.at), Vec3(look.radius)); view.sees(bounds)) {
            covered.include(view.onScreen(bounds));
            for (const int corner : {0, 1, 2, 2, 1, 3}) {
                corners.push_back({look, glm::vec2(corner & 1, corner >> 1) * 2.0F - 1.0F});
            }
        }
    }
    if (corners.empty()) {
        return;
    }
    constexpr double fewPixels = 75'000;
    const double share =
        quality_ == Quality::Low ? std::min(1.0, std::sqrt(fewPixels / size.width() / size.height())) : 1;
    const QSize wanted = (size * share).expandedTo({1, 1});
    gl_.glActiveTexture(GL_TEXTURE0 + DustUnit);
    if (!canvas_ || canvas_->size() != wanted) {
        // Eight bits would lose the faintest puffs.
        canvas_.emplace(wanted, QOpenGLFramebufferObject::NoAttachment, GL_TEXTURE_2D,
                        quality_ == Quality::Low ? GL_RGBA8 : GL_RGBA16F);
    }
    gl_.glBindFramebuffer(GL_FRAMEBUFFER, canvas_->handle());
    gl_.glViewport(0, 0, wanted.width(), wanted.height());
    gl_.glClearColor(0, 0, 0, 0);
    gl_.glClear(GL_COLOR_BUFFER_BIT);
    gl_.glDisable(GL_DEPTH_TEST);
    gl_.glDisable(GL_CULL_FACE);
    gl_.glEnable(GL_BLEND);
    gl_.glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    puff.set("uScreen", Vec3(wanted.width(), wanted.height(), Camera::near));
    gl_.glBindVertexArray(layout_);
    gl_.glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    gl_.glBufferData(GL_ARRAY_BUFFER, std::ssize(std::as_bytes(std::span(corners))), corners.data(), GL_STREAM_DRAW);
    gl_.glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(corners.size()));

    gl_.glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    gl_.glViewport(0, 0, size.width(), size.height());
    gl_.glBindTexture(GL_TEXTURE_2D, canvas_->texture());
    gl_.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    gl_.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    gl_.glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    overlay.bind();
    const glm::vec4 part(covered.min.x, covered.min.y, covered.max.x, covered.max.y);
    overlay.setUniformValue("uPart", part.x, part.y, part.z, part.w);
    gl_.glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    gl_.glEnable(GL_DEPTH_TEST);
    gl_.glEnable(GL_CULL_FACE);
}

} // namespace corbel
