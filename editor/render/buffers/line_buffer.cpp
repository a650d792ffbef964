#include "editor/render/buffers/line_buffer.h"

namespace corbel {
namespace {

/// From and width, to and whether it is on top, and colour.
using LineInstance = std::array<glm::vec4, 3>;

} // namespace

LineBuffer::LineBuffer(Gl& gl) : gl_(gl) {
    gl.glGenVertexArrays(1, &layout_);
    gl.glGenBuffers(1, &buffer_);
    gl.glBindVertexArray(layout_);
    gl.glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    for (GLuint location = 0; location < std::tuple_size_v<LineInstance>; ++location) {
        gl.glEnableVertexAttribArray(location);
        gl.glVertexAttribPointer(location, 4, GL_FLOAT, GL_FALSE, sizeof(LineInstance),
                                 asPointer(location * sizeof(glm::vec4)));
        gl.glVertexAttribDivisor(location, 1);
    }
}

LineBuffer::~LineBuffer() {
    gl_.glDeleteVertexArrays(1, &layout_);
    gl_.glDeleteBuffers(1, &buffer_);
}

void LineBuffer::draw(std::span<const LineDraw> lines, const Vec3& eye, double pixelRatio) {
    std::vector<LineInstance> instances;
    instances.reserve(lines.size());
    for (const LineDraw& line : lines) {
        instances.push_back({glm::vec4(line.from - eye, std::max(1.0, line.width * pixelRatio)),
                             glm::vec4(line.to - eye, line.onTop ? 1 : 0),
                             glm::vec4(channelsOf(line.color), line.opacity)});
    }
    gl_.glBindVertexArray(layout_);
    gl_.glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    gl_.glBufferData(GL_ARRAY_BUFFER, std::ssize(std::as_bytes(std::span(instances))), instances.data(),
                     GL_STREAM_DRAW);
    gl_.glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(instances.size()));
}

} // namespace corbel
