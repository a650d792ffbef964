#include "editor/tools/ground_stroke.h"
#include "editor/tools/sweeping.h"
#include "editor/tools/tool_table.h"
#include "engine/core/text.h"
#include "engine/edits/forms/changing.h"
#include "engine/edits/forms/following.h"
#include "engine/edits/forms/leaves.h"
#include "engine/edits/forms/replay.h"

namespace corbel {
namespace {

/// An opening slides in its wall, a wall moves across itself, and all else moves level.
class FormDrag final : public Gesture {
public:
    FormDrag(Session& session, const FormRef& picked, const RayHit& aim, const Pointer& pointer)
        : session_(session), picked_(picked), form_(*picked.in(session.document().applied())), wanted_(form_),
          pose_(form_.part()->frame.pose()), grabbed_(pose_.toLocal(aim.point)), first_(pointer.within(pose_).ray) {
        if (isRing(form_)) {
            const Box box = form_.box();
            const auto depthBehind = [&](Face face) {
                return face.axis == 1 ? limits::worldRadius
                                      : std::abs((face.sign > 0 ? box.max : box.min)[face.axis] - grabbed_[face.axis]);
            };
            side_ = std::ranges::min(allFaces, {}, depthBehind);
        }
    }

    void update(const Pointer& inWorld) override {
        const Pointer pointer = inWorld.within(pose_);
        // What a wall takes along is mostly of coarser blocks than a thin wall is.
        const double finest = side_ ? form_.spec.box.first.kind.size() : stepOf(form_);
        const double step = pointer.opposite ? finest : std::max(finest, form_.isOpening() ? 0 : cellSize);
        const Vec3 by = Vec3(floorToInt(clamp(travelTo(pointer), -aimingReach, aimingReach) / step + 0.5)) * step;
        if (std::exchange(by_, by) == by) {
            return;
        }
        session_.document().setDraft(std::nullopt);
        const Result<FormRecord> moved =
            side_ ? withFaceMoved(form_, *side_, by[side_->axis] * side_->sign) : shifted(form_, by);
        wanted_ = moved.value_or(form_);
        edit_ = moved.and_then([&](const FormRecord& form) {
            return changeForm(session_.document().applied(), picked_, form, session_.formSite());
        });
        if (edit_) {
            session_.document().setDraft(edit_->level);
        }
    }

    void describe(Preview& preview) const override {
        preview.frame = form_.part()->frame;
        preview.measured = boundsOf(wanted_.spec);
        preview.aimed = {*preview.measured, pose_};
        if (by_ != Vec3(0)) {
            preview.message = edit_ ? Text::tr("Move by {0}, {1}, {2} m", by_.x, by_.y, by_.z) : edit_.error().cause;
        }
    }

    void end() override {
        if (by_ != Vec3(0)) {
            session_.apply(Text::tr("Change a form"), edit_);
        }
    }

private:
    [[nodiscard]] Vec3 travelTo(const Pointer& pointer) const {
        const auto along = [&](int axis) {
            return Vec3(axisStep(axis)) *
                   (placeAlong(pointer.ray, grabbed_, axis) - placeAlong(first_, grabbed_, axis));
        };
        if (const std::optional<int> across = side_ ? std::optional(side_->axis) : thinAxisOf(form_)) {
            return along(*across);
        }
        // A door stays on its floor, and in the plan a window stays at its height.
        if (form_.isOpening() && (form_.purpose == FormRecord::Purpose::Door || pointer.facing().axis == 1)) {
            return along(2 - form_.spec.growth.axis);
        }
        const int level = pointer.looksAtSection() ? pointer.facing().axis : 1;
        const int normal = form_.isOpening() ? form_.spec.growth.axis : level;
        return (pointInPlane(pointer.ray, grabbed_, normal).value_or(grabbed_ + by_) - grabbed_) *
               Vec3(1 - axisStep(normal));
    }

    Session& session_;
    FormRef picked_;
    FormRecord form_;
    FormRecord wanted_;
    Pose pose_; ///< of the frame that all below is in
    Vec3 grabbed_;
    Ray first_;
    std::optional<Face> side_; ///< of four walls, the one that was grabbed
    Vec3 by_{0};
    Result<BlockEdit> edit_;
};

/// Moves a point of a path over the ground that there would be without it, at the depth that it had.
class PathPointDrag final : public Gesture {
public:
    PathPointDrag(Session& session, const PathRef& picked, const Pointer& pointer)
        : session_(session), picked_(picked), path_(session.document().applied().terrain.edits()[picked.edit]),
          ground_(session.document().applied().terrain.withEdit(picked.edit, std::nullopt)),
          start_(groundUnder(pointer, ground_)), points_(path_.path.points()) {}

    void update(const Pointer& pointer) override {
        constexpr double leastMove = 0.25;
        if (const std::optional<Vec3> point = groundUnder(pointer, ground_); point && start_) {
            const Vec3 first = path_.path.points()[picked_.point];
            points_[picked_.point] =
                distance(*point, *start_) < leastMove ? first : snappedIntoWorld(first + *point - *start_);
        }
    }

    void describe(Preview& preview) const override {
        preview.curves.push_back(PathCurve(points_).line());
        preview.knobs = points_;
    }

    void end() override {
        if (points_ != path_.path.points()) {
            Level level = session_.document().applied();
            path_.path = PathCurve(points_);
            level.terrain = level.terrain.withEdit(picked_.edit, path_);
            session_.document().apply(Text::tr("Change a path"), std::move(level));
        }
    }

private:
    Session& session_;
    PathRef picked_;
    TerrainEdit path_;
    GroundField ground_;
    std::optional<Vec3> start_;
    std::vector<Vec3> points_;
};

/// The latest path that runs over a point of the ground, with its point that is nearest.
std::optional<PathRef> pathAt(const Vec3& point, const Terrain& terrain) {
    const Box around = Box::around(point, Vec3(1));
    for (const std::uint32_t index : terrain.editsIn(around) | std::views::reverse) {
        const TerrainEdit& edit = terrain.edits()[index];
        if (edit.op == EditOp::Path &&
            edit.path.nearestAmong(edit.path.segmentsIn(around.grown(edit.radius)), point).distance <= edit.radius) {
            const std::vector<Vec3>& points = edit.path.points();
            return PathRef{
                index, static_cast<std::size_t>(
                           std::ranges::min_element(points, {}, [&](const Vec3& own) { return distance(own, point); }) -
                           points.begin())};
        }
    }
    return std::nullopt;
}

class FormTool final : public Tool {
public:
    using Tool::Tool;

    [[nodiscard]] bool reachesSky() const override { return true; }

    void decorate(Preview& preview) override {
        if (const std::optional<PathRef>& picked = session().document().selection().path) {
            const PathCurve& path = level().terrain.edits()[picked->edit].path;
            preview.curves.push_back(path.line());
            preview.knobs = path.points();
        }
    }

    void hover(const RayHit& aim, const Pointer& /*pointer*/, Preview& preview) override {
        preview.aimed.reset();
        if (const std::optional<FormRef> form = formAt(aim)) {
            const FormRecord& record = *form->in(level());
            preview.aimed = {boundsOf(record.spec), record.part()->frame.pose()};
            preview.message = sizeText(boundsOf(record.spec));
        } else if (aim.isStanding()) {
            preview.message = session().mode().refusalToEdit(aim).value_or(
                Text::tr("These blocks are of no form. The Select tool pulls their faces."));
        } else if (const std::optional<PathRef> path = aim.block ? std::nullopt : pathAt(aim.point, level().terrain)) {
            preview.curves.push_back(level().terrain.edits()[path->edit].path.line());
        }
    }

    std::unique_ptr<Gesture> press(const RayHit& aim, const Pointer& pointer) override {
        Document& document = session().document();
        const std::optional<FormRef> form = formAt(aim);
        const std::optional<PathRef> path = aim.block ? std::nullopt : pathAt(aim.point, level().terrain);
        document.select({.group = document.selection().group, .form = form, .path = path});
        if (form) {
            return std::make_unique<FormDrag>(session(), *form, aim, pointer);
        }
        return path ? std::make_unique<PathPointDrag>(session(), *path, pointer) : nullptr;
    }

private:
    [[nodiscard]] const Level& level() const { return session().document().applied(); }

    /// A door or a shutter stands for its opening.
    [[nodiscard]] std::optional<FormRef> openingOf(BuildingId leaf) const {
        const std::optional<BuildingId> house = level().buildings[leaf].owner;
        for (FormRef form{house.value_or(noBuilding)}; form.in(level()) != nullptr; ++form.index) {
            if (form.in(level())->hasLeaves &&
                std::ranges::count(leavesOf(*form.in(level()), form.building, level()), leaf, &Leaf::building) > 0) {
                return form;
            }
        }
        return std::nullopt;
    }

    std::optional<FormRef> formAt(const RayHit& aim) {
        if (!aim.isStanding() || !session().mode().isEditable(*aim.block)) {
            return std::nullopt;
        }
        const BuildingId building = aim.block->kind.building;
        const FormList& forms = level().buildings[building].forms;
        if (forms.empty()) {
            return openingOf(building);
        }
        if (const std::tuple now(session().documentNumber(), session().document().revision(), building);
            !replay_ || replayed_ != now) {
            replayed_ = now;
            replay_.emplace(forms, building, session().ground());
        }
        // The lintel and the reveals of an opening are of its wall, but a click there is meant for the opening.
        for (std::size_t index = 0; index < forms.records.size(); ++index) {
            const FormRecord& form = forms.records[index];
            if (form.isOpening() && form.box().grown(joiningGap).contains(form.part()->pose.toLocal(aim.point))) {
                return FormRef{building, index};
            }
        }
        const std::optional<std::size_t> index = replay_->formOf(aim.single());
        return index ? std::optional(FormRef{building, *index}) : std::nullopt;
    }

    std::optional<FormReplay> replay_;
    std::tuple<int, std::uint64_t, BuildingId> replayed_; ///< the document, its revision and the building
};

} // namespace

ToolInfo describeFormTool() {
    const auto help = [] {
        return Text::tr("Click a wall, a roof, a window or a path to pick it again. Drag it or its knobs, or press "
                        "Enter to type its size.");
    };
    return {.name = "form",
            .label = [] { return Text::tr("Change &forms"); },
            .key = "Shift+V",
            .editing = {makeTool<FormTool>, help},
            .dock = "build",
            .adjusts = Adjusted::PickedForm};
}

} // namespace corbel
