#pragma once

#include "editor/scene/picture.h"
#include "engine/core/error.h"

#include <QPoint>
#include <QSize>
#include <QSurfaceFormat>

namespace corbel {

/// OpenGL 3.3 core.
QSurfaceFormat requiredFormat();

/// Whether there is a current context, and it has OpenGL 3.3.
bool canDraw();
std::string missingOpenGlMessage();

/// For the current context: low on a software renderer, else high.
Quality suitableQuality();

/// Owns every OpenGL resource, and holds nothing that a picture cannot give again. So when the context is replaced, a
/// new renderer simply takes over. Its context must be current when it is made, used and destroyed.
class Renderer {
public:
    struct Target {
        unsigned framebuffer;
        QSize size;
        double pixelRatio = 1;
        double resolution = 1; ///< below 1 it draws fewer pixels and stretches them
        bool wireframe = false;
        std::optional<QPoint> corner; ///< from the bottom left, if `size` is only a pane of the framebuffer
    };

    static Result<std::unique_ptr<Renderer>> create(Quality quality);
    virtual ~Renderer() = default;

    [[nodiscard]] virtual Quality quality() const = 0;
    /// Ahead of its first drawing, which would otherwise do it.
    virtual void upload(const std::shared_ptr<const TerrainMesh>& mesh) = 0;
    /// The part of `draw` that draws nothing: it uploads light and materials, and frees the meshes that are gone.
    virtual void prepare(const Picture& picture) = 0;
    virtual void draw(const Picture& picture, const Target& target) = 0;
};

} // namespace corbel
