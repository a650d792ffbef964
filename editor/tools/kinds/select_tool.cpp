#include "editor/document/selection_commands.h"
#include "editor/tools/kinds/inspect_tool.h"
#include "editor/tools/sweeping.h"
#include "engine/core/text.h"
#include "engine/edits/part_edits.h"
#include "engine/edits/thing_edits.h"

namespace corbel {
namespace {

/// A press that strays less than this angle is a click.
constexpr double clickAngle = 0.006;

std::optional<int> handleOn(const Pointer& pointer, const Preview::Handles& handles) {
    const Ray& ray = pointer.ray;
    const Ray local{(ray.origin - handles.centre) * handles.axes, ray.direction * handles.axes};
    const double viewHeight = pointer.heightAt(handles.centre);
    const double length = Preview::Handles::lengthIn(viewHeight);
    std::optional<int> found;
    double nearest = 0.1 * length;
    for (int axis = 0; axis < 3; ++axis) {
        const Vec3 point = Vec3(axisStep(axis)) * std::clamp(placeAlong(local, Vec3(0), axis), 0.2 * length, length);
        if (const double miss = distance(point, local.at(dot(point - local.origin, local.direction)));
            miss < nearest && std::abs(local.direction[axis]) < 0.999) {
            nearest = miss;
            found = axis;
        }
    }
    const std::optional<Vec3> point = handles.hasRing && !found ? pointInPlane(ray, handles.centre, 1) : std::nullopt;
    const bool isOnRing =
        point && std::abs(distance(*point, handles.centre) - Preview::Handles::ringRadiusIn(viewHeight)) < 0.1 * length;
    return isOnRing ? Preview::Handles::ring : found;
}

void clickOn(Session& session, const RayHit& aim, const Ray& ray, bool toggles) {
    std::set<ObjectRef> things = toggles ? session.document().selection().objects : std::set<ObjectRef>();
    std::erase_if(things, [](const ObjectRef& object) {
        return object.kind != ObjectRef::Kind::Entity && object.kind != ObjectRef::Kind::Link;
    });
    if (const std::optional<ObjectRef> thing = thingAt(session, aim, ray)) {
        if (!things.insert(*thing).second) {
            things.erase(*thing);
        }
        select(session, toggles ? session.document().selection().blocks : BlockGrid(), things);
        return;
    }
    BlockGrid selection = toggles ? session.document().selection().blocks : BlockGrid();
    if (aim.isStanding()) {
        const bool wasSelected = selection.holds(*aim.block);
        // A table or a door is one thing to whoever furnishes a house.
        const Building& building = session.document().level().buildings[aim.block->kind.building];
        const auto isOfIt = [&](const BlockKind& kind) { return kind.building == aim.block->kind.building; };
        const bool isFurniture =
            building.isLoose && building.owner && session.document().selection().group != aim.block->kind.building;
        for (const Block& block : isFurniture ? session.world().shown.ofKinds(isOfIt).blocks()
                                              : wholeMemberOf(*aim.block, session.world().shown)) {
            if (wasSelected && selection.holds(block)) {
                selection.erase(block);
            } else if (!wasSelected && !selection.holds(block)) {
                selection.insert(block);
            }
        }
    }
    select(session, selection, things);
    session.inspection().set({aim.block ? std::optional(aim.block->cell) : std::nullopt, aim.piece});
}

/// Turns the selection by the ring, in steps of 15 degrees, or with Shift of one.
class TurningDrag final : public Gesture {
public:
    TurningDrag(Session& session, const RayHit& aim, const Pointer& pointer)
        : session_(session), aim_(aim), first_(pointer), centre_(session.selectionBounds().centre()),
          pivot_(pivotOf(blocks())), start_(angleOf(pointer.ray).value_or(0)) {}

    void update(const Pointer& pointer) override {
        const double step = pointer.opposite ? 1 : 15;
        degrees_ =
            std::round(std::remainder(angleOf(pointer.ray).value_or(start_ + degrees_) - start_, 360) / step) * step +
            0.0;
        hasTurned_ = hasTurned_ || distance(pointer.ray.at(1), first_.ray.at(1)) > clickAngle;
        if (blocks().empty()) {
            session_.document().setDraft(turned().level);
        }
    }

    void describe(Preview& preview) const override {
        preview.handles = {centre_, Preview::Handles::ring, true,
                           mat3_cast(Frame{.yaw = degrees_}.carrying(session_.selectionFrame()).pose().rotation)};
        preview.message = Text::tr("Turn by {0}°", degrees_);
        // The blocks are only drawn turned, so a large building costs no more than a small one.
        if (!blocks().empty() && degrees_ != 0) {
            preview.placed = {.blocks = blocks(), .pose = Frame{pivot_, degrees_}.pose().carrying({-pivot_})};
        }
    }

    void end() override {
        if ((first_.opposite || !blocks().empty()) && !hasTurned_) {
            clickOn(session_, aim_, first_.ray, first_.opposite);
        } else if (blocks().empty()) {
            session_.apply(Text::tr("Turn"), turned());
        } else if (degrees_ != 0) {
            applyStep(session_, {SelectionStep::Kind::Turn, {.frame = {.yaw = degrees_}}});
        }
    }

private:
    [[nodiscard]] const BlockGrid& blocks() const { return session_.document().selection().blocks; }

    [[nodiscard]] std::optional<double> angleOf(const Ray& ray) const {
        const std::optional<Vec3> point = pointInPlane(ray, centre_, 1);
        return point ? std::optional(glm::degrees(std::atan2(point->x - centre_.x, point->z - centre_.z)))
                     : std::nullopt;
    }

    [[nodiscard]] BlockEdit turned() const {
        return turnEntities(session_.document().applied(), session_.document().selection(), {}, degrees_);
    }

    Session& session_;
    RayHit aim_;
    Pointer first_;
    Vec3 centre_;
    Vec3 pivot_;
    double start_;
    bool hasTurned_ = false;
    double degrees_ = 0;
};

/// Along a handle's axis, or level with the point that was grabbed, while the wheel lifts. With Ctrl it copies.
class MovingDrag final : public Gesture {
public:
    MovingDrag(Session& session, const RayHit& aim, const Pointer& pointer, std::optional<int> axis)
        : session_(session), aim_(aim), clicked_(pointer.ray), frame_(session.selectionFrame()),
          first_(pointer.within(frame_.pose()).ray), toggles_(pointer.opposite), axis_(axis),
          bounds_(session.selectionBox()), stride_(strideOf(session.document().selection()) * cellSize),
          leastStride_(std::min(cellSize, coarsestKindIn(session.document().selection().blocks).size())),
          grabbed_(frame_.pose().toLocal(aim.point)) {
        if (session.document().selection().blocks.empty()) {
            grabbed_ = first_.at(distance(first_.origin, bounds_.centre()));
        }
    }

    void update(const Pointer& inWorld) override {
        const Pointer pointer = inWorld.within(frame_.pose());
        Vec3 travel = by_;
        if (axis_) {
            travel[*axis_] = std::clamp(placeAlong(pointer.ray, bounds_.centre(), *axis_) -
                                            placeAlong(first_, bounds_.centre(), *axis_),
                                        -aimingReach, aimingReach);
        } else if (const int across = pointer.looksAtSection() ? pointer.facing().axis : 1;
                   const std::optional<Vec3> point = pointInPlane(pointer.ray, grabbed_, across)) {
            travel = *point - grabbed_;
            travel[across] = lift_ * stride_;
        }
        const double stride = pointer.opposite ? leastStride_ : stride_;
        by_ = Vec3(floorToInt(travel / stride + 0.5)) * stride;
        const SelectionStep step{pointer.whole ? SelectionStep::Kind::Copy : SelectionStep::Kind::Move,
                                 shiftWithin(frame_, by_)};
        if (step.kind != step_.kind || step.move != step_.move) {
            step_ = step;
            hasMoved_ = hasMoved_ || step.move != GridMove();
            propose();
        }
    }

    void scroll(int notches) override { lift_ += notches; }

    void describe(Preview& preview) const override {
        const Box moved = bounds_.moved(by_);
        preview = preview_;
        preview.frame = frame_;
        preview.handles = {frame_.pose().toWorld(moved.centre()), axis_, false, mat3_cast(frame_.pose().rotation)};
        preview.measured = moved;
        preview.grid = {{moved.min, {moved.max.x, moved.min.y, moved.max.z}}, 1, stride_};
    }

    void end() override {
        if (step_.move != GridMove()) {
            applyStep(session_, step_);
        } else if (!hasMoved_ && (!axis_ || toggles_)) {
            clickOn(session_, aim_, clicked_, toggles_);
        }
    }

private:
    void propose() {
        preview_ = {};
        if (step_.move == GridMove()) {
            return;
        }
        const BlockGrid& selection = session_.document().selection().blocks;
        preview_.placed = {selection, poseOf(step_.move)};
        preview_.message = step_.kind == SelectionStep::Kind::Copy
                               ? Text::tr("Copy by {0}, {1}, {2} m", by_.x, by_.y, by_.z)
                               : Text::tr("Move by {0}, {1}, {2} m", by_.x, by_.y, by_.z);
        if (selection.size() <= maxPreviewed) {
            const Result<BlockEdit> edit = editFor(session_, step_);
            if (edit) {
                previewSupport(session_, *edit, preview_);
                for (const auto& [kind, id] : edit->things) {
                    if (kind == ObjectRef::Kind::Entity) {
                        preview_.entities.push_back(handleOf(edit->level.entities[id]));
                    }
                }
            } else {
                preview_.say(edit.error().cause);
            }
            preview_.placed->fits = edit.has_value();
        }
    }

    Session& session_;
    RayHit aim_;
    Ray clicked_;
    Frame frame_; ///< that all below is in
    Ray first_;
    bool toggles_; ///< a click with Shift, even on an arrow, is for what lies behind it
    std::optional<int> axis_;
    Box bounds_;
    double stride_;
    double leastStride_;
    Vec3 grabbed_;
    Vec3 by_{0};
    int lift_ = 0;
    bool hasMoved_ = false;
    SelectionStep step_{SelectionStep::Kind::Move};
    Preview preview_;
};

/// A box on the screen, which takes every shown block whose centre lies behind it.
class BandDrag final : public Gesture {
public:
    BandDrag(Session& session, const RayHit& aim, const Pointer& pointer)
        : session_(session), aim_(aim), first_(pointer), from_(onScreen(pointer.ray.at(1))), to_(from_) {}

    void update(const Pointer& pointer) override { to_ = onScreen(pointer.ray.at(1)); }

    void describe(Preview& preview) const override {
        const double scale = first_.flatHeight > 0 ? first_.flatHeight : 1;
        const auto corner = [&](double x, double y) {
            return first_.ray.origin + first_.view * Vec3(x * scale, y * scale, 1);
        };
        if (!isClick()) {
            preview.band = {corner(from_.x, from_.y), corner(to_.x, from_.y), corner(to_.x, to_.y),
                            corner(from_.x, to_.y)};
        }
    }

    void end() override {
        if (isClick()) {
            clickOn(session_, aim_, first_.ray, first_.opposite);
            return;
        }
        const Box band{min(from_, to_), max(from_, to_)};
        BlockGrid selection = first_.opposite ? session_.document().selection().blocks : BlockGrid();
        const auto isInBand = [&](const Vec3& point) {
            return dot(point - first_.ray.origin, first_.view[2]) > 0 && band.contains(onScreen(point));
        };
        const auto isWithinReach = [&, group = session_.document().selection().group](std::optional<BuildingId> id) {
            const BuildingList& buildings = session_.document().level().buildings;
            return buildings.isEditable(id) && (!group || buildings.isWithin(id, *group));
        };
        const WorldView world = session_.world();
        world.shown.forEach([&](const Block& block) {
            if (isInBand(block.centre()) && !selection.holds(block) && isWithinReach(block.kind.building)) {
                selection.insert(block);
            }
        });
        std::set<ObjectRef> things = first_.opposite ? session_.document().selection().objects : std::set<ObjectRef>();
        session_.document().level().entities.forEach([&](EntityId id, const Entity& entity) {
            if (isInBand(entity.at) && isWithinReach(holderOf(entity)) &&
                (!world.slice || entity.at.y < *world.slice * cellSize)) {
                things.insert({ObjectRef::Kind::Entity, id});
            }
        });
        select(session_, selection, things);
    }

private:
    [[nodiscard]] Vec3 onScreen(const Vec3& point) const {
        const Vec3 seen = (point - first_.ray.origin) * first_.view;
        const double scale = first_.flatHeight > 0 ? first_.flatHeight : std::max(seen.z, 1e-6);
        return {seen.x / scale, seen.y / scale, 1};
    }
    [[nodiscard]] bool isClick() const { return distance(from_, to_) < clickAngle; }

    Session& session_;
    RayHit aim_;
    Pointer first_;
    Vec3 from_;
    Vec3 to_;
};

class SelectTool final : public Tool {
public:
    using Tool::Tool;

    [[nodiscard]] bool reachesSky() const override { return true; }

    void decorate(Preview& preview) override { preview.handles = handles(); }

    void hover(const RayHit& aim, const Pointer& pointer, Preview& preview) override {
        if (const std::optional<int> axis = preview.handles ? handleOn(pointer, *preview.handles) : std::nullopt) {
            preview.handles->active = axis;
            preview.aimed.reset();
            preview.message =
                axis == Preview::Handles::ring ? Text::tr("Drag to turn") : Text::tr("Drag to move, with Ctrl to copy");
        } else if (const std::optional<ObjectRef> thing = thingAt(session(), aim, pointer.ray)) {
            const Level& level = session().document().level();
            preview.aimed = {thing->kind == ObjectRef::Kind::Entity ? handleOf(level.entities[thing->id])
                                                                    : boundsOf({*thing}, level).grown(0.1)};
        } else {
            preview.message = session().mode().refusalToEdit(aim).value_or("");
        }
    }

    std::unique_ptr<Gesture> press(const RayHit& aim, const Pointer& pointer) override {
        const Selection& selection = session().document().selection();
        const std::optional<ObjectRef> thing = thingAt(session(), aim, pointer.ray);
        const bool isSelected = thing ? thing->kind == ObjectRef::Kind::Entity && selection.objects.contains(*thing)
                                      : aim.isStanding() && selection.blocks.holds(*aim.block);
        if (pointer.isSecondClick && isSelected && !thing) {
            selectGroupOf(session(), *aim.block);
            return nullptr;
        }
        const std::optional<int> axis = handles() ? handleOn(pointer, *handles()) : std::nullopt;
        if (axis == Preview::Handles::ring) {
            return std::make_unique<TurningDrag>(session(), aim, pointer);
        }
        if (axis || (isSelected && !pointer.opposite)) {
            return std::make_unique<MovingDrag>(session(), aim, pointer, axis);
        }
        return std::make_unique<BandDrag>(session(), aim, pointer);
    }

private:
    std::optional<Preview::Handles> handles() {
        const Selection& selection = session().document().selection();
        if (selection.blocks.empty() && selection.idsOf(ObjectRef::Kind::Entity).empty()) {
            return std::nullopt;
        }
        return Preview::Handles{.centre = session().selectionBounds().centre(),
                                .hasRing = selection.blocks.size() != 1,
                                .axes = mat3_cast(session().selectionFrame().pose().rotation)};
    }
};

} // namespace

ToolInfo describeSelectTool() {
    const auto help = [] {
        return Text::tr(
            "Click or drag to select, with Shift to add; a double click takes the building, and enters it. Drag the "
            "selection or its arrows to move it, and a knob to push or pull that face.");
    };
    return {.name = "select",
            .label = [] { return Text::tr("S&elect"); },
            .key = "V",
            .editing = {makeTool<SelectTool>, help},
            .simulating = inspectingUse(),
            .adjusts = Adjusted::Selection};
}

} // namespace corbel
