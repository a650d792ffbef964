#include "editor/document/selection_commands.h"
#include "editor/tools/sweeping.h"
#include "editor/tools/tool_table.h"
#include "engine/core/text.h"
#include "engine/edits/blueprint.h"
#include "engine/edits/frames/laying.h"
#include "engine/level/things/adoption.h"

namespace corbel {
namespace {

/// A blueprint as it is held: in the level's materials, and turned.
struct HeldBlueprint {
    Level adopted; ///< not turned
    GridMove turn;
    BlockGrid blocks;
    IntBox cells;
    std::vector<Vec3> feet; ///< some points under its lowest blocks
    std::optional<Laying> laying;

    HeldBlueprint(Level blueprint, const GridMove& move)
        : adopted(std::move(blueprint)), turn(move), blocks(turn(adopted.blocks)), cells(blocks.cells()) {
        constexpr std::size_t maxFeet = 64;
        if (blocks.empty()) {
            Box around;
            adopted.entities.forEach([&](EntityId, const Entity& entity) { around.include(turn.point(entity.at)); });
            cells = cellsReachedBy(around);
        } else {
            laying.emplace(blocks, 0);
        }
        const std::vector<Block> lowest = blocks.blocksNear(
            toMetres(IntBox{cells.min, {cells.max.x, cells.min.y + 1, cells.max.z}}).grown(-joiningGap));
        for (std::size_t index = 0; index < lowest.size(); index += lowest.size() / maxFeet + 1) {
            feet.push_back(lowest[index].centre());
        }
    }
};

class StampTool final : public Tool {
public:
    using Tool::Tool;

    void hover(const RayHit& aim, const Pointer& pointer, Preview& preview) override {
        if (!hold(aim, pointer)) {
            preview.message = held_.error().cause;
            return;
        }
        // Until the pointer has left what was just placed, another could only be shown as in its way.
        if (justPlaced_.contains(aim.point) && placedIn_ == session().document().revision()) {
            preview.aimed.reset();
            preview.message = Text::tr("Placed. Move on for another, or press Esc.");
            return;
        }
        justPlaced_ = {};
        const GridMove place = placeFor(aim, pointer);
        if (const Proposal wanted{place, session().document().revision(), brush().mirror};
            std::exchange(proposed_, wanted) != wanted) {
            proposal_ = propose(place);
        }
        preview = proposal_;
    }

    std::unique_ptr<Gesture> press(const RayHit& aim, const Pointer& pointer) override {
        const Result<BlockEdit> edit =
            hold(aim, pointer) ? editAt(placeFor(aim, pointer)) : tl::unexpected(held_.error());
        if (session().apply(name().empty() ? Text::tr("Paste") : Text::tr("Stamp {0}", quote(name())), edit)) {
            select(session(), edit->added, edit->added.empty() ? edit->things : std::set<ObjectRef>());
            justPlaced_ = edit->added.bounds();
            justPlaced_.include(aim.point);
            justPlaced_ = justPlaced_.grown(cellSize);
            placedIn_ = session().document().revision();
        }
        return nullptr;
    }

    /// What was pasted is there to be moved on from; a building of the library can be stamped again.
    [[nodiscard]] std::optional<ToolKind> successor() const override {
        return brush().stamp.isOnce ? std::optional(ToolKind::Select) : std::nullopt;
    }

private:
    using Proposal = std::tuple<GridMove, std::uint64_t, std::optional<MirrorPlane>>;

    [[nodiscard]] std::string name() const {
        return brush().stamp.blueprint ? brush().stamp.blueprint->buildings[0].name : "";
    }

    /// On the ground it keeps the angle that it was copied at.
    bool hold(const RayHit& aim, const Pointer& pointer) {
        Stamp stamp = brush().stamp;
        if (stamp.blueprint && (aim.isStanding() || pointer.whole || !pointer.frame.isWorld())) {
            const Frame own = mainFrameOf(stamp.blueprint->blocks);
            stamp.turn = own.isWorld() ? stamp.turn : GridMove{.frame = own.inverse()}.then(stamp.turn);
        }
        const MaterialTable& materials = session().document().level().materials;
        if (stamp.blueprint &&
            (stamp.blueprint != source_.blueprint || stamp.turn != source_.turn || !materials.sameAs(materials_))) {
            source_ = stamp;
            materials_ = materials;
            held_ = withMaterials(*stamp.blueprint, materials).map([&](Level adopted) {
                return HeldBlueprint(std::move(adopted), stamp.turn);
            });
            proposed_.reset();
        }
        return held_.has_value();
    }

    /// The highest ground under its feet that is at most `top` high.
    double groundUnder(const GridMove& place, double top) {
        std::optional<double> highest;
        for (const Vec3& foot : held_->feet) {
            Vec3 from = place.point(foot);
            from.y = top;
            if (session().ground().distanceAt(from).distance <= groundingDistance) {
                return top;
            }
            if (const std::optional<GroundHit> hit = session().ground().cast({from, -upward}, 32)) {
                highest = std::max(highest.value_or(limits::worldBottom), top - hit->distance);
            }
        }
        return highest.value_or(top);
    }

    /// The move that follows its turn.
    GridMove placeFor(const RayHit& aim, const Pointer& pointer) {
        const Int3 lift = axisStep(1, brush().stamp.lift);
        if (const std::optional<GridMove> laid = pointer.whole && held_->laying
                                                     ? held_->laying->alongPath(aim.point, session().ground())
                                                     : std::nullopt) {
            return laid->then({lift});
        }
        const Frame frame = pointer.frameAt(aim);
        const Vec3 point = frame.pose().toLocal(aim.point);
        const IntBox& cells = held_->cells;
        // Whole metres keep it in line with other buildings; a small thing goes by the finest grid.
        const int step = std::min(cells.size().x, cells.size().z) > 8 ? 2 : std::min(2, strideOf({held_->blocks}));
        Int3 corner =
            floorToInt((point / cellSize - Vec3(cells.size()) / 2.0) / static_cast<double>(step) + 0.5) * step;
        if (aim.isStanding() && aim.block->kind.part.isBeam()) {
            corner.y = floorToInt(point.y / cellSize);
        } else if (aim.isStanding()) {
            const IntBox hit = cellsCovering(aim.block->box());
            const int axis = aim.side.axis;
            corner.y = hit.min.y;
            corner[axis] = aim.side.sign > 0 ? hit.max[axis] : hit.min[axis] - cells.size()[axis];
            // The top of a thin floor may lie between two half metres.
            if (const double gap = corner.y * cellSize - aim.block->box().max.y; aim.side == Face{1, 1} && gap > 0) {
                return {.offset = corner - cells.min + lift, .frame = frame.carrying({-upward * gap})};
            }
        } else {
            corner.y = floorToInt(
                (groundUnder({.offset = corner - cells.min, .frame = frame}, aim.point.y) - frame.at.y + 0.05) /
                cellSize);
        }
        return {.offset = corner - cells.min + lift, .frame = frame};
    }

    Result<BlockEdit> editAt(const GridMove& place) {
        const std::vector<GridMove> moves = MirrorPlane::movesFor(held_->turn.then(place), brush().mirror);
        return placeBlueprint(session().document().level(), held_->adopted, moves, session().world().pieces);
    }

    Preview propose(const GridMove& place) {
        const BlockGrid& blocks = held_->blocks;
        Preview preview{.message = sizeText(toMetres(held_->cells))};
        std::optional<std::string> obstacle =
            limitPassedBy(place(held_->cells), blocks.size(), session().world().standing);
        if (!obstacle && blocks.size() <= maxPreviewed) {
            const Result<BlockEdit> edit = editAt(place);
            obstacle = edit ? std::nullopt : std::optional(edit.error().cause);
            if (edit && edit->added.size() < blocks.size()) {
                preview.say(Text::tr("{0} of {1} blocks fit", edit->added.size(), blocks.size()));
            }
            if (edit) {
                previewSupport(session(), *edit, preview);
            }
        }
        const GridMove move = held_->turn.then(place);
        held_->adopted.entities.forEach(
            [&](EntityId, const Entity& entity) { preview.entities.push_back(handleOf(entity.moved(move))); });
        held_->adopted.links.forEach([&](LinkId, const Link& link) { preview.links.push_back(link.moved(move)); });
        preview.frame = place.frame;
        preview.measured = toMetres(GridMove{place.offset, place.quarterTurns}(held_->cells));
        preview.placed = {blocks, poseOf(place), !obstacle, held_->adopted.materials};
        preview.message = obstacle.value_or(preview.message);
        return preview;
    }

    Stamp source_;
    MaterialTable materials_;
    Result<HeldBlueprint> held_ = failure("", Text::tr("Choose a building from the library"));
    std::optional<Proposal> proposed_;
    Preview proposal_;
    Box justPlaced_;
    std::uint64_t placedIn_ = 0;
};

} // namespace

ToolInfo describeStampTool() {
    const auto help = [] {
        return Text::tr("Click to place it, with Ctrl along a path. %1 turns it, %2 mirrors it, and %3 and %4 raise "
                        "and lower it. Esc ends.");
    };
    return {.name = "stamp",
            .editing = {makeTool<StampTool>, help},
            .helpKeys = {"turn", "mirror", "move-up", "move-down"}};
}

} // namespace corbel
