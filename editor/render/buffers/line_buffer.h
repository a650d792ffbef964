#pragma once

#include "editor/render/gl.h"
#include "editor/scene/picture.h"

namespace corbel {

/// Draws any number of lines with one call, with the line shader bound.
class LineBuffer {
public:
    explicit LineBuffer(Gl& gl);
    LineBuffer(const LineBuffer&) = delete;
    LineBuffer& operator=(const LineBuffer&) = delete;
    ~LineBuffer();

    /// `pixelRatio` scales their widths.
    void draw(std::span<const LineDraw> lines, const Vec3& eye, double pixelRatio);

private:
    Gl& gl_;
    GLuint layout_ = 0;
    GLuint buffer_ = 0;
};

} // namespace corbel
