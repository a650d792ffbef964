#pragma once

#include "editor/scene/camera.h"
#include "editor/scene/light/light_volume.h"
#include "editor/scene/overlays.h"
#include "editor/scene/sway/sway_field.h"
#include "editor/scene/terrain_streamer.h"
#include "engine/looks/plant_models.h"
#include "engine/looks/prop_mesh.h"
#include "engine/meshing/block_mesher.h"
#include "engine/runtime/aftermath/clouds.h"
#include "engine/runtime/aftermath/debris.h"
#include "engine/terrain/environment.h"

#include <map>

namespace corbel {

enum class Quality : std::uint8_t { Low, High };
constexpr std::array<std::string_view, 2> qualityNames{"low", "high"};

/// The colours of marks, as 0xRRGGBB. Those of one overlay differ in lightness too, and floating blocks are striped, so
/// they can be told apart without telling red from green.
namespace marks {
constexpr float overlayOpacity = 0.8F;
constexpr float loadOpacity = 0.85F;

constexpr std::uint32_t fits = 0x4cc2ff;
constexpr std::uint32_t refused = 0xef4444;
constexpr std::uint32_t met = 0x86efac;
constexpr std::uint32_t ghost = 0x7dd3fc;
constexpr std::uint32_t aimed = 0xffffff;
constexpr std::uint32_t dropped = 0xfacc15;
constexpr std::uint32_t grounded = 0x1d4ed8;
constexpr std::uint32_t held = 0xdbeafe;
constexpr std::uint32_t floating = 0xf0369b;
constexpr std::uint32_t selected = 0x22d3ee;
constexpr std::uint32_t mirror = 0xa78bfa;
constexpr std::uint32_t spawn = 0xf8fafc;
constexpr std::array<std::uint32_t, 3> axes{0xfb7185, 0xfde047, 0x60a5fa};
constexpr std::uint32_t rim = 0x181030;
constexpr std::uint32_t contact = 0xff3ea5;
constexpr std::uint32_t velocity = 0xfde047;
constexpr std::uint32_t path = 0xffffff;
constexpr std::uint32_t awake = 0xfbbf24;
constexpr std::uint32_t asleep = 0x1e40af;
/// By a load survey's grades: ever lighter up to the limit, and striped beyond it.
constexpr std::array<std::uint32_t, 8> load{0x3f4fb0, 0x2f93cc, 0x35b7a0, 0xb5dd4a,
                                            0xfff3a0, 0xff3b1f, 0xc026d3, 0x9ca3af};
constexpr std::uint32_t buckling = 0xff9f1c;
constexpr std::array<std::uint32_t, 5> damage{0xf1f5f9, 0xfde047, 0xf59e0b, 0xc2410c, 0x581c87};
} // namespace marks

struct BlockDraw {
    /// The numbers are those of the block shader.
    enum class Look : std::uint8_t { Solid, Tint, Stripes, Cracks, Ghost };

    std::shared_ptr<const BlockMesh> mesh;
    Pose pose;
    Box bounds; ///< in the world
    Look look = Look::Solid;
    std::uint32_t color = 0;
    float strength = 0; ///< the opacity of a mark, or how far cracks have spread
    Vec3 scale{1};
    bool isPiece = false; ///< or a beam; there may be thousands, so the renderer draws them together
    bool isLoose = false; ///< so the soot of a blast is not on it, and it does not sway
};

struct PropDraw {
    std::shared_ptr<const PropMesh> mesh;
    Pose pose;
    Vec3 scale{1};
    std::uint32_t tint = 0xffffff;
    bool isMarker = false; ///< it keeps its colour in the dark, and casts no shadow

    [[nodiscard]] Box bounds() const {
        return Box{mesh->bounds.min * scale, mesh->bounds.max * scale}
            .turned(mat3_cast(pose.rotation))
            .moved(pose.position);
    }
};

using TextureImages = std::map<MaterialId, std::shared_ptr<const Image>>;

struct LineDraw {
    Vec3 from;
    Vec3 to;
    std::uint32_t color;
    float opacity;
    float width;        ///< in pixels at normal scale
    bool onTop = false; ///< it shows through everything
};

/// As debris.vert reads it.
struct DebrisDraw {
    Vec3f fromEye;
    float color; ///< 0xRRGGBB, which a float holds exactly
    glm::vec4 turn;
    Vec3f half;
    float material;

    static DebrisDraw of(const Bit& bit, const Vec3& eye) {
        return {Vec3(bit.at) - eye,
                static_cast<float>(bit.color),
                {bit.turn.x, bit.turn.y, bit.turn.z, bit.turn.w},
                bit.half,
                static_cast<float>(bit.material)};
    }
};

/// Text at a place in the world. The window draws it, not the renderer.
struct LabelDraw {
    Vec3 at;
    std::string text;
    std::uint32_t color;
};

/// Everything to draw in one frame.
struct Picture {
    Camera camera;
    MaterialTable materials;
    std::vector<TerrainDraw> terrain;
    std::shared_ptr<const LightVolume> skyLight; ///< without it, only caves are dark
    std::vector<BlockDraw> solids;
    std::vector<BlockDraw> marks; ///< blended over the solids, in order
    std::vector<LineDraw> lines;
    double subjectDistance = 0; ///< how far off the things that shadows matter for are

    std::vector<BlockDraw> glass;
    std::vector<PropDraw> props;
    Shared<TextureImages> textures;
    Environment environment;

    PlantLists plants;
    std::optional<double> water; ///< its height
    double seconds = 0;          ///< of simulated time, which moves the ripples and the plants
    Vec3 wind{0};
    std::shared_ptr<const SwayField> sway; ///< null while all stands straight
    std::vector<LabelDraw> labels;
    double exposure = 1;

    static constexpr std::size_t maxScorches = 6;
    std::array<std::vector<DebrisDraw>, debrisModelCount> debris;
    std::vector<PuffLook> puffs; ///< from the eye, and the furthest first
    Shared<Stains::Tiles> stains;
    std::vector<glm::vec4> scorches; ///< each from the eye, with its radius
    glm::vec4 flash{0};              ///< from the eye, with its power

    /// For a drafting view: the colour in place of the sky. Such a view has no shadows and no haze.
    std::optional<std::uint32_t> backdrop;

    /// Calls `add()` with the camera as it is seen from a frame, and then places what that has added in the world.
    template <class Add>
    void addWithin(const Frame& frame, const Add& add) {
        const std::array first{lines.size(), labels.size(), marks.size(), props.size()};
        const Pose pose = frame.pose();
        const Camera own = camera;
        camera.eye = pose.toLocal(own.eye);
        camera.yaw -= glm::radians(frame.yaw);
        add();
        camera = own;
        for (LineDraw& line : std::span(lines).subspan(first[0])) {
            line.from = pose.toWorld(line.from);
            line.to = pose.toWorld(line.to);
        }
        for (LabelDraw& label : std::span(labels).subspan(first[1])) {
            label.at = pose.toWorld(label.at);
        }
        for (BlockDraw& mark : std::span(marks).subspan(first[2])) {
            mark.pose = pose.carrying(mark.pose);
            mark.bounds = mark.bounds.placed(pose);
        }
        for (PropDraw& prop : std::span(props).subspan(first[3])) {
            prop.pose = pose.carrying(prop.pose);
        }
    }

    void addOutline(const Box& box, const Pose& grid, std::uint32_t color, float opacity, float width = 1.5F) {
        for (const Edge edge : allEdges) {
            const auto end = [&](int sign) { return grid.toWorld(box.centre() + edge.end(sign) * box.size() / 2.0); };
            lines.push_back({end(-1), end(1), color, opacity, width});
        }
    }
};

} // namespace corbel
