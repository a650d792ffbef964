#include "editor/render/gl.h"

#include <QFile>
#include <QMatrix4x4>

namespace corbel {

bool drawsInSoftware(Gl& gl) {
    const QByteArray name = QByteArray(reinterpret_cast<const char*>(gl.glGetString(GL_RENDERER))).toLower();
    return name.contains("llvmpipe") || name.contains("softpipe") || name.contains("swiftshader") ||
           name.contains("software");
}

bool Shader::build(const QStringList& vertexFiles, const QStringList& fragmentFiles, const QByteArray& defines) {
    const auto sourceOf = [&](const QStringList& names) {
        QByteArray source = "#version 330 core\n" + defines;
        for (const QString& name :
             QStringList{"ambient.glsl", "light.glsl", "surface.glsl", "stains.glsl", "soiling.glsl"} + names) {
            QFile file(":/shaders/" + name);
            source += file.open(QIODevice::ReadOnly) ? file.readAll() : "#error missing " + name.toUtf8();
        }
        return source;
    };
    if (!addShaderFromSourceCode(QOpenGLShader::Vertex, sourceOf(vertexFiles)) ||
        !addShaderFromSourceCode(QOpenGLShader::Fragment, sourceOf(fragmentFiles)) || !bind()) {
        return false;
    }
    setUniformValue("uShadowMap", ShadowMapUnit);
    setUniformValue("uPatterns", PatternsUnit);
    setUniformValue("uMaterials", MaterialsUnit);
    setUniformValue("uGround", GroundUnit);
    setUniformValue("uSkyLight", SkyLightUnit);
    setUniformValue("uCracks", CracksUnit);
    setUniformValue("uLampLight", LampLightUnit);
    setUniformValue("uRoofs", RoofsUnit);
    setUniformValue("uImage", ImageUnit);
    setUniformValue("uSceneDepth", SceneDepthUnit);
    setUniformValue("uPoses", PosesUnit);
    setUniformValue("uGrain", GrainUnit);
    setUniformValue("uRipples", RipplesUnit);
    setUniformValue("uReflection", ReflectionUnit);
    setUniformValue("uModels", ModelsUnit);
    setUniformValue("uCopies", CopiesUnit);
    setUniformValue("uBillow", BillowUnit);
    setUniformValue("uWalls", WallsUnit);
    setUniformValue("uStains", StainsUnit);
    setUniformValue("uSway", SwayUnit);
    setUniformValue("uDust", DustUnit);
    return true;
}

void Shader::set(const char* name, const glm::dmat4& matrix) {
    const glm::mat4 rows(transpose(matrix));
    setUniformValue(name, QMatrix4x4(&rows[0][0]));
}

void Shader::set(const char* name, const Vec3& vector) {
    const Vec3f narrow(vector);
    setUniformValue(name, narrow.x, narrow.y, narrow.z);
}

} // namespace corbel
