#include "editor/render/textures/textures.h"

#include "engine/looks/debris/billows.h"

#include <QImage>
#include <QOpenGLContext>

namespace corbel {
namespace {

/// The materials' patterns come first, and then their insides.
constexpr std::size_t paintedLayers = patternCount + insideCount;

const std::vector<Texel>& paintedLayer(std::size_t layer) {
    return layer < patternCount ? patternOf(static_cast<Pattern>(layer))
                                : patternOf(static_cast<Inside>(layer - patternCount));
}

} // namespace

Textures::Textures(Gl& gl, Quality quality)
    : gl_(gl), shadowSide_(quality == Quality::High ? 4096 : 1536), quality_(quality) {
    gl.glGenTextures(static_cast<GLsizei>(names_.size()), names_.data());
    uploadPatterns({});

    static const std::map<TextureUnit, std::vector<Texel>> painted{{GroundUnit, paintGround()},
                                                                   {GrainUnit, paintGroundGrain()},
                                                                   {RipplesUnit, paintRipples()},
                                                                   {CracksUnit, paintCracks()},
                                                                   {BillowUnit, paintBillow()}};
    for (const auto& [unit, texels] : painted) {
        gl.glTexImage2D(select(unit), 0, GL_RGBA8, patternSide, patternSide, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                        texels.data());
        finishPainted(GL_TEXTURE_2D);
    }

    gl.glTexParameteri(select(MaterialsUnit), GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    makeShadowMap();
}

Textures::~Textures() {
    gl_.glDeleteFramebuffers(1, &shadowFramebuffer_);
    gl_.glDeleteTextures(static_cast<GLsizei>(names_.size()), names_.data());
}

GLenum Textures::select(TextureUnit unit) {
    const GLenum target = unit == PatternsUnit ? GL_TEXTURE_2D_ARRAY : GL_TEXTURE_2D;
    gl_.glActiveTexture(GL_TEXTURE0 + unit);
    gl_.glBindTexture(target, names_[unit]);
    return target;
}

void Textures::finishPainted(GLenum target) {
    gl_.glGenerateMipmap(target);
    gl_.glTexParameteri(target, GL_TEXTURE_MIN_FILTER,
                        quality_ == Quality::High ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST);
    if (quality_ == Quality::High &&
        QOpenGLContext::currentContext()->hasExtension("GL_EXT_texture_filter_anisotropic") && !drawsInSoftware(gl_)) {
        gl_.glTexParameterf(target, GL_TEXTURE_MAX_ANISOTROPY_EXT, 8);
    }
}

void Textures::makeShadowMap() {
    gl_.glTexImage2D(select(ShadowMapUnit), 0, GL_DEPTH_COMPONENT24, shadowSide_, shadowSide_, 0, GL_DEPTH_COMPONENT,
                     GL_UNSIGNED_INT, nullptr);
    gl_.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    gl_.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl_.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    gl_.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    gl_.glGenFramebuffers(1, &shadowFramebuffer_);
    gl_.glBindFramebuffer(GL_FRAMEBUFFER, shadowFramebuffer_);
    gl_.glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, names_[ShadowMapUnit], 0);
    gl_.glDrawBuffer(GL_NONE);
    gl_.glReadBuffer(GL_NONE);
}

/// Images and patterns are layers of one texture, so that a block costs one read either way. The more images there are,
/// the smaller each is.
void Textures::uploadPatterns(const TextureImages& images) {
    constexpr std::size_t maxTexels = 64 << 20;
    GLint maxLayers = 0;
    gl_.glGetIntegerv(GL_MAX_ARRAY_TEXTURE_LAYERS, &maxLayers);
    std::vector<const Image*> distinct;
    int side = patternSide;
    layers_.clear();
    for (const auto& [material, image] : images) {
        const auto known = std::ranges::find(distinct, image.get());
        if (const auto layer = static_cast<int>(paintedLayers + (known - distinct.begin())); layer < maxLayers) {
            layers_[material] = layer;
            distinct.resize(std::max<std::size_t>(distinct.size(), layer - paintedLayers + 1), image.get());
            side = std::max({side, image->width, image->height});
        }
    }
    const std::size_t count = paintedLayers + distinct.size();
    side = std::min(static_cast<int>(std::bit_ceil<unsigned>(side)), quality_ == Quality::High ? 2048 : 512);
    while (side > patternSide && count * side * side > maxTexels) {
        side /= 2;
    }
    gl_.glTexImage3D(select(PatternsUnit), 0, GL_RGBA8, side, side, static_cast<GLsizei>(count), 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, nullptr);
    for (std::size_t layer = 0; layer < count; ++layer) {
        const Image* image = layer < paintedLayers ? nullptr : distinct[layer - paintedLayers];
        // To Qt a pattern is premultiplied, so that it scales each channel by itself.
        QImage texels =
            image != nullptr
                ? QImage(image->pixels.data(), image->width, image->height, QImage::Format_RGBX8888).mirrored()
                : QImage(paintedLayer(layer)[0].data(), patternSide, patternSide,
                         QImage::Format_RGBA8888_Premultiplied);
        // Pixel art stays crisp.
        const bool isCrisp = image != nullptr && image->width < patternSide / 2;
        texels =
            texels
                .scaled(side, side, Qt::IgnoreAspectRatio, isCrisp ? Qt::FastTransformation : Qt::SmoothTransformation)
                .convertToFormat(texels.format());
        for (qsizetype alpha = 3; image != nullptr && alpha < texels.sizeInBytes(); alpha += 4) {
            texels.bits()[alpha] = 0;
        }
        gl_.glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, static_cast<GLint>(layer), side, side, 1, GL_RGBA,
                            GL_UNSIGNED_BYTE, texels.constBits());
    }
    finishPainted(GL_TEXTURE_2D_ARRAY);
}

void Textures::uploadMaterials(const MaterialTable& materials) {
    // As material.glsl reads them.
    constexpr int inARow = 64;
    const int rows = materials.size() / inARow + 1;
    std::vector<std::array<glm::vec4, 4>> table(static_cast<std::size_t>(inARow) * rows);
    for (MaterialId id = 0; id < materials.size(); ++id) {
        const MaterialLook& look = materials[id].look;
        const int layer = layers_.contains(id) ? layers_[id] : static_cast<int>(look.pattern);
        const Coursing coursing = layers_.contains(id) ? Coursing() : coursingOf(look.pattern);
        table[id] = {
            glm::vec4(channelsOf(look.color), layer), glm::vec4(look.glow, look.roughness, look.metal, look.opacity),
            glm::vec4(1 / look.repeat, patternCount + static_cast<std::size_t>(insideOf(fabricOf(look.pattern))), 0, 0),
            glm::vec4(coursing.across, coursing.rows, coursing.shiftPerRow, coursing.toneSpread)};
    }
    gl_.glTexImage2D(select(MaterialsUnit), 0, GL_RGBA32F, 4 * inARow, rows, 0, GL_RGBA, GL_FLOAT, table.data());
}

void Textures::bind(const Picture& picture) {
    if (!images_.sameAs(picture.textures)) {
        images_ = picture.textures;
        uploadPatterns(*images_);
        materials_.reset();
    }
    if (!materials_ || !materials_->sameAs(picture.materials)) {
        uploadMaterials(materials_.emplace(picture.materials));
    }
    for (const TextureUnit unit :
         {BillowUnit, CracksUnit, RipplesUnit, GrainUnit, GroundUnit, MaterialsUnit, PatternsUnit, ShadowMapUnit}) {
        select(unit);
    }
}

} // namespace corbel
