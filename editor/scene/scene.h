#pragma once

#include "editor/scene/landscape/plant_draws.h"
#include "editor/scene/light/world_light.h"
#include "editor/scene/marks/goal_marks.h"
#include "editor/scene/marks/house_marks.h"
#include "editor/scene/marks/preview_marks.h"
#include "editor/scene/marks/test_marks.h"
#include "editor/scene/sway/sway_draws.h"
#include "editor/scene/sway/sway_grades.h"
#include "editor/scene/things/bend_draws.h"
#include "editor/scene/things/entity_draws.h"
#include "editor/scene/things/standing_draws.h"
#include "editor/tools/tool.h"
#include "engine/runtime/piece_meshes.h"

namespace corbel {

struct ViewOptions {
    Overlay overlay = Overlay::None;
    Mesher mesher = Mesher::SurfaceNets;
    Quality quality = Quality::High;
    bool marksFloating = true;
    MotionOverlays motion;
    bool marksTests = true;
    bool showsGrid = false;
    bool showsFigure = false;   ///< beside whatever is measured
    bool showsAftermath = true; ///< dust, debris, stains and broken faces
    bool isHurried = false;     ///< things move, and the renderer is slow
    double swayScale = 10;      ///< by which it is exaggerated
    std::optional<ShownMode> mode;

    bool operator==(const ViewOptions&) const = default;
};

/// Turns a session into pictures. All that it keeps is meshes, each rebuilt when what it was made from changes.
class Scene {
public:
    /// Starts the work that is done in the background, terrain and light, and takes in what is finished.
    /// Returns whether there is something new to draw.
    bool refresh(const WorldView& world, const Camera& camera, const ViewOptions& options,
                 const TerrainStreamer::Upload& upload = {});
    [[nodiscard]] bool isBusy() const { return streamer_.isBusy() || light_.updater().isBusy(); }
    [[nodiscard]] const TerrainStreamer& streamer() const { return streamer_; }
    /// Call it when another level is opened.
    void forgetLight() { light_.forget(); }
    /// Blocks until the work that was started is finished.
    void wait() const;

    Picture picture(Session& session, const Camera& camera, const ViewOptions& options, const Preview& preview = {});

private:
    void addStandingDamage(const WorldView& world, const BlockGrid& marked, Overlay overlay, Picture& picture);
    void addLoads(Session& session, const ViewOptions& options, Picture& picture);
    /// Returns false if no quake or wind has any to show.
    bool addSwayLoads(Session& session, const ViewOptions& options, Picture& picture);
    void addSway(Session& session, const ViewOptions& options, Picture& picture);
    static void addBuckling(Session& session, const ViewOptions& options, Picture& picture);
    void addFate(Session& session, Picture& picture);
    void addSupport(Session& session, const ViewOptions& options, Picture& picture);

    TerrainStreamer streamer_;
    PlantDraws plants_;
    WorldLight light_;
    AssetCache assets_;
    BendDraws bends_;
    EntityDraws entities_;
    StandingDraws standing_;
    SwayDraws sway_;
    SwayGrades swayGrades_;
    RegionMeshes grounded_;
    RegionMeshes floating_;
    std::array<RegionMeshes, 2> stability_;
    std::array<ShownBlocks, 2> shownFate_;
    std::array<ShownBlocks, 2> shownSupport_;
    std::array<ShownBlocks, marks::load.size()> shownLoads_;
    std::array<RegionMeshes, marks::load.size()> loads_;
    std::tuple<DamageMap, JointStates, BlockGrid, MaterialTable> graded_;
    std::array<RegionMeshes, damageGrades> damaged_;
    RegionMeshes cracked_;
    std::vector<PartMesh> crackLines_;
    PieceMeshes pieces_;
    MaterialTable pieceMaterials_; ///< which say what of those is glass

    PreviewMarks previews_;
    HouseMarks houses_;
    TestMarks tests_;
    GoalMarks goals_;
};

} // namespace corbel
