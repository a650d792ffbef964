#include "editor/scene/scene.h"

#include "editor/scene/aftermath/aftermath_draws.h"
#include "editor/scene/light/exposure.h"
#include "editor/scene/marks/buckling_marks.h"
#include "editor/scene/marks/measure_marks.h"
#include "editor/scene/marks/motion_marks.h"
#include "editor/scene/piece_draws.h"
#include "editor/scene/things/gear_draws.h"
#include "editor/scene/things/held_draws.h"
#include "editor/scene/things/link_draws.h"
#include "engine/physics/constants.h"
#include "engine/simulation/state/damage.h"

namespace corbel {
namespace {

using Look = BlockDraw::Look;

/// The median, from a sample.
double middleDistance(const std::vector<BlockDraw>& draws, const Vec3& eye) {
    constexpr std::size_t sampled = 48;
    std::vector<double> distances;
    for (std::size_t index = 0; index < draws.size(); index += draws.size() / sampled + 1) {
        distances.push_back(distance(draws[index].bounds.centre(), eye));
    }
    std::ranges::sort(distances);
    return distances.empty() ? 0 : distances[distances.size() / 2];
}

void swayPropsFrom(std::size_t first, Picture& picture) {
    for (PropDraw& prop : std::span(picture.props).subspan(picture.sway ? first : picture.props.size())) {
        prop.pose.position += picture.sway->near(prop.pose.position);
    }
}

} // namespace

bool Scene::refresh(const WorldView& world, const Camera& camera, const ViewOptions& options,
                    const TerrainStreamer::Upload& upload) {
    const Terrain terrain = world.shownTerrain();
    // Most of the lit box lies ahead, but the eye stays well inside it.
    entities_.update(world, assets_);
    const bool relit =
        light_.update(world, terrain, entities_.lamps(world), camera.eye + camera.forward() * Vec3(36, 12, 36));
    return streamer_.update(terrain, options.mesher, camera.eye,
                            options.quality == Quality::High ? highDetail : lowDetail, upload) ||
           relit;
}

void Scene::wait() const {
    streamer_.wait();
    light_.updater().wait();
}

void Scene::addStandingDamage(const WorldView& world, const BlockGrid& marked, Overlay overlay, Picture& picture) {
    auto& [damage, joints, blocks, materials] = graded_;

    if (damage != world.damage || !joints.sameAs(world.joints) ||
        (!(damage.empty() && joints.empty()) && !(blocks.sameAs(marked) && materials.sameAs(world.materials)))) {
        graded_ = {world.damage, world.joints, marked, world.materials};
        const HarmedBlocks harmed(blocks, damage, joints, materials);
        for (std::size_t grade = 0; grade < damageGrades; ++grade) {
            damaged_[grade].update(harmed.damaged[grade]);
        }
        cracked_.update(harmed.cracked);
        crackLines_ = harmed.crackLines;
    }
    for (std::size_t grade = 0; grade < damageGrades; ++grade) {
        addRegions(damaged_[grade], damageStyle(grade, overlay), picture.marks);
    }
    // The damage overlay shows damage alone.
    if (overlay != Overlay::Damage) {
        addRegions(cracked_, crackedStyle(), picture.marks);
        for (const auto& [mesh, pose] : crackLines_) {
            BlockDraw& draw = picture.marks.emplace_back(crackLineStyle());
            draw.mesh = mesh;
            draw.pose = pose;
            draw.bounds = worldBounds;
        }
    }
}

bool Scene::addSwayLoads(Session& session, const ViewOptions& options, Picture& picture) {
    if (options.overlay != Overlay::Utilisation || session.playback() == nullptr) {
        return false;
    }
    const SimulationState& state = session.playback()->state();
    const LoadEnvelope& envelope = Aftermath::of(state).loads;
    const bool byWorst = options.motion.has(MotionOverlay::WorstLoads);
    if (byWorst ? envelope.entries().empty() : !envelope.isLive()) {
        return false;
    }
    const SwayGrades::Grades& grades = swayGrades_.update(envelope, byWorst, state.standing);
    for (std::size_t grade = 0; grade < grades.size(); ++grade) {
        addGrid(session.mode().shownPartOf(grades[grade], shownLoads_[grade]), loads_[grade],
                loadStyle(grade, marks::loadOpacity), picture.marks);
    }
    return true;
}

void Scene::addSway(Session& session, const ViewOptions& options, Picture& picture) {
    if (const Playback* playback = session.playback()) {
        const Forcing& forcing = playback->state().forcing;
        picture.wind = forcing.windVelocityIn(playback->state().frame);
        if (forcing.sway) {
            sway_.addSway(*forcing.sway, options.swayScale, picture);
        }
    } else if (options.mode) {
        sway_.addMode(*options.mode, picture);
    }
}

void Scene::addLoads(Session& session, const ViewOptions& options, Picture& picture) {
    if (addSwayLoads(session, options, picture)) {
        return;
    }
    const bool showsAll = options.overlay == Overlay::Utilisation;
    const bool marksOverloads =
        options.marksFloating && session.analysis().rulesHaveLoads() && session.mode().isAuthoring();
    // A player sees hairline cracks where the load is near the limit.
    const bool warns = !showsAll && session.mode().player() != nullptr && session.analysis().rulesHaveLoads();
    if (!showsAll && !marksOverloads && !warns) {
        return;
    }
    const LoadSurvey& survey = (warns ? session.analysis().lastLoads() : session.analysis().loads()).survey();
    const bool isStale = !warns && session.analysis().areLoadsStale();
    // Before the first solve is done, all blocks would count as changes in every frame.
    const std::vector<Block> gone = survey.subject().blocks.empty()
                                        ? std::vector<Block>()
                                        : session.world().standing.changesSince(survey.subject().blocks).removed;
    const std::size_t first = warns ? LoadSurvey::strainedGrade : LoadSurvey::overloadedGrade;
    for (std::size_t grade = showsAll ? 0 : first; grade < (warns ? LoadSurvey::unsolvedGrade : loads_.size());
         ++grade) {
        BlockGrid blocks = survey.grades()[grade];
        for (const Block& block : gone) {
            if (blocks.holds(block)) {
                blocks.erase(block);
            }
        }
        // Stale loads are pale.
        const float opacity = (showsAll ? marks::loadOpacity : 0.7F) * (isStale ? 0.5F : 1);
        addGrid(session.mode().shownPartOf(blocks, shownLoads_[grade]), loads_[grade],
                warns ? crackedStyle() : loadStyle(grade, opacity), picture.marks);
    }
}

void Scene::addBuckling(Session& session, const ViewOptions& options, Picture& picture) {
    const bool showsLoads = options.overlay == Overlay::Utilisation;
    const bool marksProblems =
        options.marksFloating && session.analysis().rulesHaveLoads() && session.mode().isAuthoring();
    if (options.overlay != Overlay::Buckling && !showsLoads && !marksProblems) {
        return;
    }
    for (const BucklingShape& shape : session.analysis().loads().summary().buckling) {
        if (options.overlay == Overlay::Buckling || shape.share > 1 || (showsLoads && shape.isNear())) {
            addBucklingShape(shape, picture);
        }
    }
}

void Scene::addFate(Session& session, Picture& picture) {
    // A draft may have taken away blocks that are still listed as falling.
    const Stability* stability = session.document().draftNumber() == 0 ? session.analysis().stability() : nullptr;
    if (stability != nullptr) {
        addGrid(session.mode().shownPartOf(stability->cracked, shownFate_[0]), stability_[0],
                {.look = Look::Cracks, .strength = 0.5F}, picture.marks);
        addGrid(session.mode().shownPartOf(stability->falling, shownFate_[1]), stability_[1],
                {.look = Look::Stripes, .color = marks::floating, .strength = 0.5F}, picture.marks);
    }
}

void Scene::addSupport(Session& session, const ViewOptions& options, Picture& picture) {
    const bool editing = session.mode().isAuthoring();
    const auto shownOf = [&](const BlockGrid& blocks, ShownBlocks& shown) {
        return session.mode().shownPartOf(blocks, shown);
    };
    if (options.overlay == Overlay::Support) {
        addGrid(shownOf(session.analysis().support().grounded(), shownSupport_[0]), grounded_,
                {.look = Look::Tint, .color = marks::grounded, .strength = 1}, picture.marks);
    }
    if (options.overlay == Overlay::Support || (options.marksFloating && editing)) {
        const float opacity = options.overlay == Overlay::Support ? 1 : 0.5F;
        addGrid(shownOf(session.analysis().support().floating(), shownSupport_[1]), floating_,
                {.look = Look::Stripes, .color = marks::floating, .strength = opacity}, picture.marks);
    }
}

Picture Scene::picture(Session& session, const Camera& camera, const ViewOptions& options, const Preview& preview) {
    const WorldView world = session.world();
    Picture picture{camera, world.materials, streamer_.draws(), light_.updater().light()};
    picture.environment = session.document().level().environment;
    picture.water = world.terrain.water();
    picture.seconds = session.playback() != nullptr ? session.playback()->state().frame * frameTime : 0;
    addSway(session, options, picture);
    plants_.add(session.document().level().blocks, options.quality, picture);
    if (picture.skyLight) {
        picture.exposure = exposureAt(camera.eye, *picture.skyLight, SkyColors::of(picture.environment));
    }
    const Playback* playback = session.playback();
    const bool hasFrame = playback != nullptr && playback->meshes();
    // Overlays are drawn over whole blocks.
    const bool showsBreaks = hasFrame && options.showsAftermath && options.overlay == Overlay::None &&
                             !options.motion.has(MotionOverlay::Sleep);
    const bool breaksStanding = showsBreaks && world.shown.sameAs(world.standing);
    const BlockGrid& plain = breaksStanding ? playback->brokenStanding().plain() : world.shown;
    standing_.update(world, plain);
    if (breaksStanding) {
        addBrokenStanding(playback->brokenStanding(), picture);
    }
    const Allowance allowance = Allowance::of(options.quality, options.isHurried);
    if (hasFrame && options.showsAftermath) {
        addAftermath(*playback, allowance, picture);
    }
    standing_.addSolids({}, picture.solids);
    standing_.addGlass({}, picture.glass);
    if (options.overlay == Overlay::Support || options.overlay == Overlay::Damage) {
        const BlockDraw tint{.look = Look::Tint,
                             .color = options.overlay == Overlay::Support ? marks::held : marks::damage[0],
                             .strength = marks::overlayOpacity};
        standing_.addSolids(tint, picture.marks);
        standing_.addGlass(tint, picture.marks);
    }
    addLoads(session, options, picture);
    addBuckling(session, options, picture);
    if (options.marksFloating || options.overlay == Overlay::Utilisation) {
        addFate(session, picture);
    }
    addSupport(session, options, picture);
    addStandingDamage(world, plain, options.overlay, picture);
    if (hasFrame) {
        pieces_ = *playback->meshes();
    } else {
        if (!std::exchange(pieceMaterials_, world.materials).sameAs(world.materials)) {
            pieces_ = {};
        }
        pieces_.update(world.pieces, world.materials);
    }
    addPieces(session, pieces_, options.overlay, options.motion.has(MotionOverlay::Sleep),
              showsBreaks ? &allowance : nullptr, picture);
    bends_.add(session, picture);
    entities_.update(world, assets_);
    const std::size_t firstEntity = picture.props.size();
    entities_.add(world, session.playback(), picture);
    swayPropsFrom(firstEntity, picture);
    addLinks(session, options.overlay == Overlay::Utilisation, picture);
    addGear(session, picture);
    goals_.add(session, picture);
    if (preview.held) {
        addHeld(*preview.held, picture);
    }
    if (preview.marksSpawn) {
        entities_.addMarkers(world, picture);
    }
    addMotionMarks(session, options.motion, picture);
    if (preview.marksBroken) {
        addBrokenMarks(session, picture);
    }
    addInspectedMark(session, picture);
    if (options.marksTests) {
        tests_.add(session, picture);
    }
    if (session.mode().isAuthoring()) {
        houses_.add(session, picture);
        previews_.addSelection(session.document().selection().blocks,
                               {session.selectionBox(), session.selectionFrame().pose()}, picture);
        addSelectedEntities(session.document().selection().objects, session.document().level(), picture);
    }
    if (const std::optional<Spawn>& spawn = session.document().level().spawn; spawn && preview.marksSpawn) {
        previews_.addSpawn(*spawn, picture);
    }
    if (options.showsGrid) {
        picture.addWithin(picture.camera.isFlat() ? picture.camera.grid : preview.frame,
                          [&] { addWorkingGrid(preview.grid, picture); });
    }
    previews_.add(preview, picture);
    picture.addWithin(preview.frame, [&] { addMeasures(preview, options.showsFigure, picture); });
    sway_.bendMeshes(picture);
    picture.textures = assets_.texturesOf(picture.materials);

    picture.subjectDistance = middleDistance(picture.solids, camera.eye);
    return picture;
}

} // namespace corbel
