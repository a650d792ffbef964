#pragma once

#include "engine/looks/srgb.h"
#include "engine/math/vectors.h"

#include <QOpenGLFunctions_3_3_Core>
#include <QOpenGLShaderProgram>

#include <glm/mat4x4.hpp>

namespace corbel {

using Gl = QOpenGLFunctions_3_3_Core;

/// The texture units, each with one use.
enum TextureUnit : std::uint8_t {
    ShadowMapUnit,
    PatternsUnit,
    MaterialsUnit,
    GroundUnit,
    SkyLightUnit,
    GrainUnit,
    RipplesUnit,
    CracksUnit,
    BillowUnit,
    LampLightUnit,
    WallsUnit,
    StainsUnit,
    DustUnit,
    RoofsUnit,
    SceneDepthUnit,
    ImageUnit,
    PosesUnit,
    ReflectionUnit,
    ModelsUnit,
    CopiesUnit,
    SwayUnit
};

bool drawsInSoftware(Gl& gl);

/// From 0xRRGGBB.
inline Vec3 channelsOf(std::uint32_t color) {
    return srgbBytesOf(color) / 255.0;
}

/// OpenGL takes an offset into a buffer as a pointer.
inline const void* asPointer(std::size_t offset) {
    return reinterpret_cast<const void*>(offset); // NOLINT(performance-no-int-to-ptr)
}

/// A program made of files in shaders/, with setters for the engine's types.
class Shader : public QOpenGLShaderProgram {
public:
    /// Each stage is `defines`, the files that all share, and then its files one after the other. On failure `log` says
    /// why.
    bool build(const QStringList& vertexFiles, const QStringList& fragmentFiles, const QByteArray& defines);

    void set(const char* name, const glm::dmat4& matrix);
    void set(const char* name, const Vec3& vector);
    void set(const char* name, double number) { setUniformValue(name, static_cast<float>(number)); }
};

} // namespace corbel
