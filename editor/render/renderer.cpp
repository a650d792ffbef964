#include "editor/render/renderer.h"

#include "editor/render/buffers/dust_layer.h"
#include "editor/render/buffers/glass_buffer.h"
#include "editor/render/buffers/line_buffer.h"
#include "editor/render/buffers/mesh_buffers.h"
#include "editor/render/buffers/piece_pool.h"
#include "editor/render/buffers/plant_buffer.h"
#include "editor/render/canvas.h"
#include "editor/render/programs.h"
#include "editor/render/textures/light_textures.h"
#include "editor/render/textures/prop_images.h"
#include "editor/render/textures/scene_depth.h"
#include "editor/render/textures/stain_texture.h"
#include "editor/render/textures/sway_texture.h"
#include "editor/render/textures/textures.h"
#include "editor/render/view.h"
#include "editor/tools/tool.h"
#include "engine/core/text.h"
#include "engine/looks/sky_colors.h"

#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <QOpenGLVersionFunctionsFactory>
#include <QOpenGLVertexArrayObject>

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace corbel {
namespace {

Gl* currentGl() {
    QOpenGLContext* context = QOpenGLContext::currentContext();
    return context != nullptr ? QOpenGLVersionFunctionsFactory::get<Gl>(context) : nullptr;
}

/// The part of the screen where water shows within `range` of the eye. It is empty if there is none.
Box wetPartOf(const Picture& picture, const View& view, double range) {
    const auto isWet = [&](const Box& ground) {
        return ground.min.y < picture.water && ground.distanceTo(view.eye()) < range;
    };
    Box part;
    for (const TerrainDraw& draw : picture.terrain) {
        for (const TerrainPatch& patch :
             std::span(draw.mesh->patches).first(isWet(draw.mesh->bounds) ? draw.mesh->patches.size() : 0)) {
            Box surface = patch.bounds;
            surface.min.y = surface.max.y = picture.water.value_or(0);
            if (patch.firstIndex < draw.mesh->surfaceIndices && isWet(patch.bounds) && view.sees(surface)) {
                part.include(view.onScreen(surface));
            }
        }
    }
    return part;
}

class GlRenderer final : public Renderer {
public:
    GlRenderer(Gl& gl, Quality quality)
        : gl_(gl), quality_(quality), textures_(gl, quality), light_(gl), glass_(gl), buffers_(gl), pool_(gl),
          lines_(gl), dust_(gl, quality), debris_(gl, ModelBuffer::modelsOf<DebrisModel>(debrisModelCount)),
          stains_(gl), sway_(gl), plants_(gl), depth_(gl) {
        noVertices_.create();
    }

    /// Returns the log of a shader that failed.
    std::optional<QString> buildShaders() { return plainPrograms_.build(quality_ == Quality::High, false); }

    [[nodiscard]] Quality quality() const override { return quality_; }

    void upload(const std::shared_ptr<const TerrainMesh>& mesh) override { buffers_.upload(mesh); }

    void prepare(const Picture& picture) override {
        buffers_.freeUnused();
        pool_.prepare(picture);
        images_.freeUnused();
        light_.bind(picture.skyLight.get(), picture.camera.eye);
        textures_.bind(picture);
        stained_ = stains_.bind(picture.stains, picture.camera.eye);
        sway_.bind(picture.sway, picture.camera.eye);
    }

    void draw(const Picture& picture, const Target& target) override {
        const bool needsCanvas = target.resolution != 1 || quality_ == Quality::High || target.corner;
        const QSize wanted = (target.size * target.resolution).expandedTo({1, 1});
        if (needsCanvas && canvasSize_ != wanted) {
            canvasSize_ = wanted;
            canvas_.reset();
            canvas_ = makeCanvas(wanted, quality_ == Quality::High ? 4 : 0);
        }
        const bool direct = !needsCanvas || !canvas_;
        const QSize size = direct ? target.size : wanted;
        const GLuint framebuffer = direct ? target.framebuffer : canvas_->handle();
        choosePrograms(picture);
        colors_ = SkyColors::of(picture.environment);
        fog_ = picture.environment.fog;
        exposure_ = picture.exposure;
        flash_ = picture.flash;
        hasWalls_ = picture.skyLight && picture.skyLight->hasWalls();
        horizon_ = picture.backdrop ? 1e9 : horizonDistance;
        water_ = picture.water.value_or(2 * limits::worldBottom);
        prepare(picture);
        // Without light of its own, the texture of roofs is left from another picture. No point lies within this.
        roofsSide_ = picture.skyLight ? LightTextures::roofsSide : -1;
        lit_ = picture.skyLight ? toMetres(picture.skyLight->cells()) : Box::around(worldBounds.min * 9.0, Vec3(1));
        gl_.glEnable(GL_DEPTH_TEST);
        gl_.glDepthFunc(GL_LEQUAL);
        gl_.glDepthMask(GL_TRUE);
        gl_.glDisable(GL_BLEND);
        drawShadowMap(picture);

        const Camera& camera = picture.camera;
        aspect_ = static_cast<double>(target.size.width()) / target.size.height();
        const View view{camera.viewProjection(aspect_), camera.eye};
        flatPixel_ = camera.orthographicHeight / size.height();
        pixel_ = camera.isFlat() ? flatPixel_ / draftingDistance : 2 * camera.halfHeight() / size.height();
        const bool hasWater = camera.eye.y < water_ || !wetPartOf(picture, view, horizonDistance).empty();
        const bool isMirrored =
            hasWater && !camera.isFlat() && camera.eye.y > water_ && drawReflection(picture, view, size);

        gl_.glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        gl_.glViewport(0, 0, size.width(), size.height());
        gl_.glClear(GL_DEPTH_BUFFER_BIT);
        drawWorld(picture, view, target.wireframe);
        if (hasWater || !picture.puffs.empty()) {
            depth_.copyFrom(framebuffer, size);
        }
        if (hasWater) {
            drawWater(picture, view, size, isMirrored);
        }
        drawProps(picture, view, true);
        drawGlass(picture, view);
        drawMarks(picture, view);
        if (!picture.puffs.empty()) {
            use(programs_->puff, view);
            dust_.draw(picture.puffs, view, programs_->puff, programs_->overlay, framebuffer, size);
        }
        drawLines(picture, view, target.pixelRatio * target.resolution);
        gl_.glBindVertexArray(0);

        if (!direct) {
            gl_.glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target.framebuffer);
            const QPoint from = target.corner.value_or(QPoint());
            gl_.glBlitFramebuffer(0, 0, size.width(), size.height(), from.x(), from.y(), from.x() + target.size.width(),
                                  from.y() + target.size.height(), GL_COLOR_BUFFER_BIT, GL_LINEAR);
            gl_.glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
        }
    }

private:
    void choosePrograms(const Picture& picture) {
        const bool hasLamps = picture.skyLight && picture.skyLight->hasLamps();
        if (hasLamps && !lampPrograms_) {
            canDrawLamps_ = !lampPrograms_.emplace().build(quality_ == Quality::High, true);
        }
        programs_ = hasLamps && lampPrograms_ && canDrawLamps_ ? &*lampPrograms_ : &plainPrograms_;
    }

    void use(Shader& shader, const View& view) const {
        shader.bind();
        shader.set("uViewProjection", view.matrix());
        for (const auto& [name, color] : {std::pair{"uToSun", colors_.toSun},
                                          {"uSunColor", colors_.sun},
                                          {"uZenithColor", colors_.zenith},
                                          {"uSkyColor", colors_.sky},
                                          {"uHazeColor", colors_.haze},
                                          {"uFromAbove", colors_.fromAbove},
                                          {"uFromBelow", colors_.fromBelow},
                                          {"uIndoors", colors_.indoors}}) {
            shader.set(name, color);
        }
        shader.set("uFog", fog_ * fog_ / 20);
        const Vec3 onRoofs = mod(view.eye(), double{LightTextures::roofsSide});
        const Vec3 roofsSize(roofsSide_, limits::worldTop - limits::worldBottom, roofsSide_);
        shader.set("uEyeOnRoofs", Vec3(onRoofs.x, view.eye().y - limits::worldBottom, onRoofs.z));
        shader.set("uRoofsSize", roofsSize);
        shader.set("uHorizon", horizon_);
        shader.set("uWater", water_ - view.eye().y);
        shader.set("uToShadowMap", toShadowMap_);
        shader.set("uShadowTexel", shadowTexel_);
        shader.set("uShadowRange", shadowRange_);
        shader.set("uPixel", pixel_);
        shader.set("uLitMiddle", lit_.centre() - view.eye());
        shader.set("uLitSize", toMetres(LightVolume::extent * LightVolume::tileSide));
        constexpr double widestRepeat = 256;
        shader.set("uEyeInTile", mod(view.eye(), widestRepeat));
        shader.set("uExposure", exposure_);
        shader.setUniformValue("uFlash", flash_.x, flash_.y, flash_.z, flash_.w);
        shader.setUniformValue("uHasWalls", hasWalls_ ? 1 : 0);
        shader.setUniformValue("uHasStains", stained_.empty() ? 0 : 1);
        shader.set("uEyeOnStains", mod(view.eye(), StainTexture::side));
    }

    /// Whether its light can come from its vertices: no shadow reaches it, and it is no place to see sky light on.
    [[nodiscard]] bool isDistant(const TerrainPatch& patch, const Vec3& eye) const {
        return quality_ == Quality::Low && flatPixel_ == 0 && patch.bounds.distanceTo(eye) > shadowRange_ &&
               !patch.bounds.overlaps(lit_);
    }

    template <class Test>
    void drawTerrain(const Picture& picture, const View& view, Shader& shader, const Test& wanted) {
        use(shader, view);
        for (const TerrainDraw& draw : picture.terrain) {
            if (view.sees(draw.mesh->bounds) && std::ranges::any_of(draw.mesh->patches, wanted)) {
                shader.setUniformValue("uHasStains", stained_.overlaps(draw.mesh->bounds) ? 1 : 0);
                shader.set("uModel", glm::translate(glm::dmat4(1), draw.origin - view.eye()));
                buffers_.draw(draw,
                              [&](const TerrainPatch& patch) { return wanted(patch) && view.sees(patch.bounds); });
            }
        }
    }

    /// Each patch gets the cheapest shader that will do.
    void drawGround(const Picture& picture, const View& view, bool isReflection) {
        for (const bool distant : {false, true}) {
            for (const bool painted : {false, true}) {
                drawTerrain(picture, view, programs_->terrain[distant ? 1 : 0][painted ? 1 : 0],
                            [&](const TerrainPatch& patch) {
                                return patch.isPainted == painted &&
                                       (isReflection || isDistant(patch, view.eye())) == distant;
                            });
            }
        }
    }

    void drawPlants(const Picture& picture, const View& view, bool isSeenDirectly, Shader& shader) {
        using enum PlantBuffer::Detail;
        const PlantBuffer::Detail lesser = quality_ == Quality::Low ? Coarse : Large;
        use(shader, view);
        shader.set("uWind", picture.wind);
        shader.set("uSeconds", picture.seconds);
        noVertices_.bind();
        gl_.glDisable(GL_CULL_FACE);
        plants_.draw(picture.plants, isSeenDirectly ? Full : lesser, view, shader);
        gl_.glEnable(GL_CULL_FACE);
    }

    /// What is in the pool is only queued.
    void drawBlocks(const BlockDraw& draw, const View& view, Shader& shader) {
        if (!view.sees(draw.bounds)) {
            return;
        }
        if (pool_.holds(draw)) {
            pool_.queue(draw);
        } else {
            shader.set("uModel", view.modelOf(draw.pose, draw.scale));
            buffers_.draw(draw.mesh);
        }
    }

    void drawShadowMap(const Picture& picture) {
        constexpr double depth = 600;
        gl_.glEnable(GL_CULL_FACE);
        if (picture.backdrop) {
            shadowRange_ = 1e-3;
            return;
        }
        // The map's size goes in steps and its place in whole texels, so that shadows do not crawl as the camera moves.
        const double radius = std::exp2(std::ceil(2 * std::log2(std::clamp(picture.subjectDistance, 30.0, 500.0))) / 2);
        shadowRange_ = quality_ == Quality::Low ? 1.75 * radius : 4 * horizonDistance;
        shadowTexel_ = 2 * radius / textures_.shadowSide();
        const Mat3 turn(glm::lookAt(colors_.toSun, Vec3(0), upward));
        const Vec3 middle =
            round(turn * (picture.camera.eye + picture.camera.forward() * (0.75 * radius)) / shadowTexel_) *
            shadowTexel_;
        const View view{glm::ortho(-radius, radius, -radius, radius, -depth, 8 * depth) *
                            glm::translate(glm::dmat4(1), turn * picture.camera.eye - middle) * glm::dmat4(turn),
                        picture.camera.eye};
        toShadowMap_ = glm::scale(glm::translate(glm::dmat4(1), Vec3(0.5)), Vec3(0.5)) * view.matrix();

        gl_.glBindFramebuffer(GL_FRAMEBUFFER, textures_.shadowFramebuffer());
        gl_.glViewport(0, 0, textures_.shadowSide(), textures_.shadowSide());
        gl_.glClear(GL_DEPTH_BUFFER_BIT);
        drawPlants(picture, view, false, programs_->plantShadow);
        if (quality_ == Quality::High) {
            drawDebris(picture, view, programs_->debrisShadow);
        }
        use(programs_->shadow, view);
        for (const BlockDraw& draw : picture.solids) {
            drawBlocks(draw, view, programs_->shadow);
        }
        pool_.flush(programs_->shadow);
        for (const PropDraw& draw : picture.props) {
            if (const Box bounds = draw.bounds();
                !draw.isMarker && length(bounds.size()) > 8 * shadowTexel_ && view.sees(bounds)) {
                programs_->shadow.set("uModel", view.modelOf(draw.pose, draw.scale));
                buffers_.draw(draw.mesh, 0, draw.mesh->indices.size());
            }
        }
        // Ground shades only what is behind its far side, and most of it has none.
        gl_.glCullFace(GL_FRONT);
        drawTerrain(picture, view, programs_->shadow, [&](const TerrainPatch& patch) {
            return patch.minUpward < std::hypot(colors_.toSun.x, colors_.toSun.z) + 0.05;
        });
        gl_.glCullFace(GL_BACK);
    }

    void drawSky(const View& view) {
        use(programs_->sky, view);
        programs_->sky.set("uFromScreen", inverse(view.matrix()));
        programs_->sky.set("uClouds", colors_.clouds);
        programs_->sky.set("uStars", colors_.stars);
        noVertices_.bind();
        gl_.glDrawArrays(GL_TRIANGLES, 0, 3);
    }

    void drawPropPart(const PropDraw& draw, std::size_t index, Shader& shader) {
        const PropMesh::Part& part = draw.mesh->parts[index];
        if (part.isDoubleSided) {
            gl_.glDisable(GL_CULL_FACE);
        }
        images_.bind(draw.mesh, index);
        shader.set("uGlow", part.glow);
        shader.set("uOpacity", part.shownOpacity());
        shader.set("uCutoff", part.alpha == PropMesh::Alpha::Mask ? part.cutoff : -1.0F);
        shader.setUniformValue("uBlends", part.alpha == PropMesh::Alpha::Blend ? 1 : 0);
        buffers_.draw(draw.mesh, part.firstIndex, part.indexCount);
        gl_.glEnable(GL_CULL_FACE);
    }

    /// The parts that are seen through come after all that may lie behind them.
    void drawProps(const Picture& picture, const View& view, bool areSeenThrough) {
        if (picture.props.empty()) {
            return;
        }
        Shader& shader = programs_->prop;
        use(shader, view);
        if (areSeenThrough) {
            startBlending();
        }
        const auto isDue = [&](const PropMesh::Part& part) { return part.isSeenThrough() == areSeenThrough; };
        for (const PropDraw& draw : picture.props) {
            if (std::ranges::none_of(draw.mesh->parts, isDue) || !view.sees(draw.bounds())) {
                continue;
            }
            shader.set("uModel", view.modelOf(draw.pose, draw.scale));
            shader.set("uTint", channelsOf(draw.tint));
            shader.setUniformValue("uIsMarker", draw.isMarker ? 1 : 0);
            for (std::size_t index = 0; index < draw.mesh->parts.size(); ++index) {
                if (isDue(draw.mesh->parts[index])) {
                    drawPropPart(draw, index, shader);
                }
            }
        }
    }

    void drawGlass(const Picture& picture, const View& view) {
        std::vector<const BlockDraw*> seen;
        for (const BlockDraw& draw : picture.glass) {
            if (view.sees(draw.bounds)) {
                seen.push_back(&draw);
            }
        }
        if (seen.empty()) {
            return;
        }
        startBlending();
        gl_.glDisable(GL_CULL_FACE);
        use(programs_->glass, view);
        sway_.tell(programs_->glass, false);
        glass_.draw(sortGlass(seen, view.eye()));
        gl_.glEnable(GL_CULL_FACE);
    }

    void startBlending() {
        gl_.glEnable(GL_BLEND);
        gl_.glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
        gl_.glDepthMask(GL_FALSE);
    }

    void drawSolids(const Picture& picture, const View& view) {
        use(programs_->block, view);
        if (!picture.scorches.empty()) {
            programs_->block.setUniformValueArray("uScorches", &picture.scorches[0].x,
                                                  static_cast<int>(picture.scorches.size()), 4);
        }
        // The nearest go first, so that what they hide is not shaded.
        std::vector<std::pair<double, const BlockDraw*>> seen;
        for (const BlockDraw& draw : picture.solids) {
            if (view.sees(draw.bounds)) {
                seen.emplace_back(lengthSquared(draw.bounds.centre() - view.eye()), &draw);
            }
        }
        std::ranges::sort(seen);
        for (const bool isLoose : {true, false}) {
            programs_->block.setUniformValue("uScorchCount", isLoose ? 0 : static_cast<int>(picture.scorches.size()));
            sway_.tell(programs_->block, isLoose);
            for (const auto& [range, draw] : seen) {
                if (draw->isLoose == isLoose) {
                    drawBlocks(*draw, view, programs_->block);
                }
            }
            pool_.flush(programs_->block);
        }
        drawProps(picture, view, false);
    }

    /// Returns false if the driver has no room for it.
    bool drawReflection(const Picture& picture, const View& view, const QSize& size) {
        // Ripples blur it anyway.
        const QSize wanted = (size / (quality_ == Quality::Low ? 4 : 1.5)).expandedTo({1, 1});
        gl_.glActiveTexture(GL_TEXTURE0 + ReflectionUnit);
        if (!reflection_ || reflection_->size() != wanted) {
            reflection_ = makeCanvas(wanted, 0);
        }
        if (!reflection_) {
            return false;
        }
        gl_.glBindTexture(GL_TEXTURE_2D, reflection_->texture());
        gl_.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
        gl_.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        gl_.glBindFramebuffer(GL_FRAMEBUFFER, reflection_->handle());
        gl_.glViewport(0, 0, wanted.width(), wanted.height());
        gl_.glClear(GL_DEPTH_BUFFER_BIT);
        const View mirrored = view.mirroredAt(water_);
        // On `low`, far water mirrors only the sky, and whatever is drawn for nearer water.
        if (const Box wet = wetPartOf(picture, view, quality_ == Quality::Low ? 100 : horizonDistance); !wet.empty()) {
            const View aboveWater = mirrored.clippedBelow(water_ - 0.05).narrowedTo(wet.grown(0.04));
            gl_.glFrontFace(GL_CW);
            drawSolids(picture, aboveWater);
            drawPlants(picture, aboveWater, false, programs_->plant);
            drawGround(picture, aboveWater, true);
            gl_.glFrontFace(GL_CCW);
        }
        drawSky(mirrored);
        return true;
    }

    void drawWater(const Picture& picture, const View& view, const QSize& size, bool isMirrored) {
        constexpr int discVertices = 6 * 24 * 16; // as in water.vert
        const bool isSubmerged = view.eye().y < water_ && !picture.camera.isFlat();
        Shader& shader = isSubmerged ? programs_->underwater : programs_->water;
        use(shader, view);
        shader.set("uFromScreen", inverse(view.matrix()));
        shader.set("uScreen", Vec3(size.width(), size.height(), 0));
        shader.set("uWaterRadius", horizonDistance);
        shader.set("uMirrors", isMirrored ? 1.0 : 0.0);
        shader.set("uSeconds", picture.seconds);
        startBlending();
        gl_.glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
        gl_.glDepthFunc(isSubmerged ? GL_ALWAYS : GL_LEQUAL);
        gl_.glDisable(GL_CULL_FACE);
        noVertices_.bind();
        gl_.glDrawArrays(GL_TRIANGLES, 0, isSubmerged ? 3 : discVertices);
        gl_.glEnable(GL_CULL_FACE);
        gl_.glDepthFunc(GL_LEQUAL);
    }

    void drawWorld(const Picture& picture, const View& view, bool wireframe) {
        if (picture.backdrop) {
            const Vec3f color(channelsOf(*picture.backdrop));
            gl_.glClearColor(color.x, color.y, color.z, 1);
            gl_.glClear(GL_COLOR_BUFFER_BIT);
        }
        gl_.glPolygonMode(GL_FRONT_AND_BACK, wireframe ? GL_LINE : GL_FILL);
        drawSolids(picture, view);
        drawDebris(picture, view, programs_->debris);
        drawPlants(picture, view, true, programs_->plant);
        // A block whose top lies flush with the ground shows, and does not flicker.
        gl_.glEnable(GL_POLYGON_OFFSET_FILL);
        gl_.glPolygonOffset(0.25F, 2);
        drawGround(picture, view, false);
        gl_.glDisable(GL_POLYGON_OFFSET_FILL);
        gl_.glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
        Camera inPerspective = picture.camera;
        inPerspective.orthographicHeight = 0;
        if (!picture.backdrop) {
            drawSky({inPerspective.viewProjection(aspect_), view.eye()});
        }
    }

    void drawMarks(const Picture& picture, const View& view) {
        startBlending();
        gl_.glEnable(GL_POLYGON_OFFSET_FILL);
        gl_.glPolygonOffset(-0.5F, -8);
        use(programs_->mark, view);
        const auto styleOf = [](const BlockDraw& draw) {
            return std::tuple(draw.look, draw.color, draw.strength, draw.isLoose);
        };
        for (auto first = picture.marks.begin(); first != picture.marks.end();) {
            const auto last = std::find_if(first, picture.marks.end(),
                                           [&](const BlockDraw& draw) { return styleOf(draw) != styleOf(*first); });
            programs_->mark.setUniformValue("uLook", static_cast<int>(first->look));
            programs_->mark.set("uColor", channelsOf(first->color));
            sway_.tell(programs_->mark, first->isLoose);
            if (first->look == BlockDraw::Look::Ghost) {
                drawHidden([&] { drawAlike({first, last}, view, 0.3); });
            }
            drawAlike({first, last}, view, 1);
            first = last;
        }
        gl_.glDisable(GL_POLYGON_OFFSET_FILL);
    }

    void drawLines(const Picture& picture, const View& view, double pixelRatio) {
        startBlending();
        gl_.glDisable(GL_CULL_FACE);
        use(programs_->line, view);
        const Vec3f forward(picture.camera.forward());
        programs_->line.setUniformValue("uFlatView", forward.x, forward.y, forward.z, static_cast<float>(flatPixel_));
        lines_.draw(picture.lines, view.eye(), pixelRatio);
        gl_.glDepthMask(GL_TRUE);
        gl_.glDisable(GL_BLEND);
    }

    void drawDebris(const Picture& picture, const View& view, Shader& shader) {
        use(shader, view);
        noVertices_.bind();
        for (std::size_t model = 0; model < debrisModelCount; ++model) {
            debris_.draw(model, picture.debris[model], shader);
        }
    }

    /// Marks of one style.
    void drawAlike(std::span<const BlockDraw> draws, const View& view, double share) {
        programs_->mark.set("uStrength", draws[0].strength * share);
        for (const BlockDraw& draw : draws) {
            drawBlocks(draw, view, programs_->mark);
        }
        pool_.flush(programs_->mark);
    }

    template <class Draw>
    void drawHidden(const Draw& draw) {
        gl_.glDepthFunc(GL_GREATER);
        draw();
        gl_.glDepthFunc(GL_LEQUAL);
    }

    Gl& gl_;
    Quality quality_;
    Textures textures_;
    LightTextures light_;
    GlassBuffer glass_;
    PropImages images_;
    MeshBuffers buffers_;
    PiecePool pool_;
    LineBuffer lines_;
    DustLayer dust_;
    ModelBuffer debris_;
    StainTexture stains_;
    SwayTexture sway_;
    PlantBuffer plants_;
    SceneDepth depth_;
    std::unique_ptr<QOpenGLFramebufferObject> reflection_;
    QOpenGLVertexArrayObject noVertices_;
    std::unique_ptr<QOpenGLFramebufferObject> canvas_; ///< null if the driver can make none of `canvasSize_`
    QSize canvasSize_;
    Programs plainPrograms_;
    std::optional<Programs> lampPrograms_; ///< built for the first lamp
    bool canDrawLamps_ = false;
    Programs* programs_ = &plainPrograms_;
    SkyColors colors_{};
    double fog_ = 0;
    double exposure_ = 1;
    glm::vec4 flash_{0};
    bool hasWalls_ = false;
    Box stained_;
    double horizon_ = 0;
    double water_ = 0; ///< far below the world if there is none
    glm::dmat4 toShadowMap_{1};
    Box lit_; ///< where sky light is known
    double roofsSide_ = 0;
    double aspect_ = 1;
    double shadowTexel_ = 0;
    double shadowRange_ = 0;
    double pixel_ = 0;     ///< its width at a distance of one
    double flatPixel_ = 0; ///< its width in a view without perspective; else 0
};

} // namespace

QSurfaceFormat requiredFormat() {
    QSurfaceFormat format;
    // Under Wayland, Qt would else ask NVIDIA's driver for OpenGL ES.
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setDepthBufferSize(24);
    return format;
}

bool canDraw() {
    return currentGl() != nullptr;
}

std::string missingOpenGlMessage() {
    return Text::tr("Drawing needs OpenGL 3.3, which this display does not offer. The other commands work without it.");
}

Quality suitableQuality() {
    Gl* gl = currentGl();
    return gl == nullptr || drawsInSoftware(*gl) ? Quality::Low : Quality::High;
}

Result<std::unique_ptr<Renderer>> Renderer::create(Quality quality) {
    Gl* gl = currentGl();
    if (gl == nullptr) {
        return failure("", missingOpenGlMessage());
    }
    auto renderer = std::make_unique<GlRenderer>(*gl, quality);
    if (const std::optional<QString> log = renderer->buildShaders()) {
        return failure("", Text::tr("The graphics driver refused a shader: {0}", log->toStdString()));
    }
    return renderer;
}

} // namespace corbel
