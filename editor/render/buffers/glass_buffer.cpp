#include "editor/render/buffers/glass_buffer.h"

#include "editor/render/buffers/mesh_buffers.h"

namespace corbel {

GlassBuffer::GlassBuffer(Gl& gl) : gl_(gl) {
    layout_.create();
    buffer_.create();
    buffer_.setUsagePattern(QOpenGLBuffer::StreamDraw);
    const QOpenGLVertexArrayObject::Binder bound(&layout_);
    buffer_.bind();
    describeAttribute(gl, 0, 3, GL_FLOAT, sizeof(GlassVertex), offsetof(GlassVertex, fromEye));
    describeAttribute(gl, 1, 3, GL_FLOAT, sizeof(GlassVertex), offsetof(GlassVertex, normal));
    describeAttribute(gl, 2, 3, GL_FLOAT, sizeof(GlassVertex), offsetof(GlassVertex, onFace));
}

void GlassBuffer::draw(std::span<const GlassVertex> vertices) {
    layout_.bind();
    buffer_.bind();
    buffer_.allocate(vertices.data(), static_cast<int>(vertices.size_bytes()));
    gl_.glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(vertices.size()));
}

} // namespace corbel
