#pragma once

#include "editor/render/renderer.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>

namespace corbel {

/// While it lives, an OpenGL context without a window is current, if the display offers one.
class OffscreenContext {
public:
    OffscreenContext() {
        surface_.setFormat(requiredFormat());
        surface_.create();
        context_.setFormat(requiredFormat());
        if (context_.create()) {
            context_.makeCurrent(&surface_);
        }
    }

    /// For after other drawing has made its own context current.
    void makeCurrent() {
        if (context_.isValid()) {
            context_.makeCurrent(&surface_);
        }
    }

private:
    QOffscreenSurface surface_;
    QOpenGLContext context_;
};

} // namespace corbel
