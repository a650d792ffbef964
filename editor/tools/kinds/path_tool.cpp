#include "editor/tools/ground_stroke.h"
#include "editor/tools/tool_table.h"
#include "engine/core/text.h"

namespace corbel {
namespace {

/// The path is in the level from its second point on. Each further point changes that one undo step.
class PathTool final : public Tool {
public:
    using Tool::Tool;

    void hover(const RayHit& aim, const Pointer& pointer, Preview& preview) override {
        followDocument();
        preview.aimed.reset();
        std::vector<Vec3> points = points_;
        points.push_back(pointAt(aim, pointer));
        showCircle(points.back(), brush().radius, session().shownGround(), preview);
        if (points.size() > 1) {
            showVerges(PathCurve(points), preview);
            preview.message = Text::tr("Click for the next point. A double click or Esc ends the path.");
        }
    }

    std::unique_ptr<Gesture> press(const RayHit& aim, const Pointer& pointer) override {
        followDocument();
        const Vec3 point = pointAt(aim, pointer);
        if (!points_.empty() && (distance(point, points_.back()) < 0.5 || points_.size() == limits::pathPoints)) {
            forget();
            return nullptr;
        }
        if (points_.empty()) {
            before_ = session().document().level();
            ground_.setTerrain(before_.terrain);
        }
        points_.push_back(point);
        if (points_.size() > 1) {
            lay();
        }
        stage_ = stageNow();
        return nullptr;
    }

    bool forget() override { return !std::exchange(points_, {}).empty(); }

private:
    [[nodiscard]] std::pair<int, std::uint64_t> stageNow() const {
        return {session().documentNumber(), session().document().revision()};
    }

    /// Any other change, or an undo, ends the path.
    void followDocument() {
        if (stage_ != stageNow()) {
            points_.clear();
        }
    }

    /// On the ground as it was before the path, or on top of a block such as a bridge's deck.
    Vec3 pointAt(const RayHit& aim, const Pointer& pointer) {
        if (aim.isStanding() && aim.normal.y > 0.9) {
            return snappedIntoWorld(aim.point - 0.03 * upward);
        }
        return snappedIntoWorld(
            groundUnder(pointer, points_.empty() ? session().shownGround() : ground_).value_or(aim.point));
    }

    void showVerges(const PathCurve& curve, Preview& preview) const {
        const std::vector<Vec3>& line = curve.line();
        for (const double side : {-brush().radius, brush().radius}) {
            std::vector<Vec3>& verge = preview.curves.emplace_back();
            for (std::size_t index = 0; index < line.size(); ++index) {
                const Vec3 along =
                    line[std::min(index + 1, line.size() - 1)] - line[std::max<std::size_t>(index, 1) - 1];
                verge.push_back(line[index] + directionOr(cross(along, upward), Vec3(0)) * side);
            }
        }
    }

    void lay() {
        std::vector<Vec3> points = points_;
        for (Vec3& point : points) {
            // A river bed never climbs over its first point, so that water can fill all of it.
            point.y = brush().pathDepth > 0 ? std::min(point.y, points_[0].y) : point.y;
            point = snappedIntoWorld(point - upward * brush().pathDepth);
        }
        std::size_t allPoints = 2 * points.size();
        for (const TerrainEdit& edit : before_.terrain.edits()) {
            allPoints += edit.path.points().size();
        }
        if (allPoints > limits::pathPointsInAll ||
            std::cmp_greater(before_.terrain.edits().size() + 2, limits::edits)) {
            session().notify(Text::tr("The level has no room for more paths"));
            forget();
            return;
        }
        Level level = before_;
        const auto add = [&] {
            level.terrain.add({.op = EditOp::Path,
                               .radius = brush().radius,
                               .falloff = brush().falloff,
                               .ground = brush().ground,
                               .path = PathCurve(points)});
        };
        add();
        if (const std::optional<MirrorPlane>& mirror = brush().mirror) {
            std::ranges::transform(points, points.begin(),
                                   [&](const Vec3& point) { return snappedIntoWorld(mirror->reflect(point)); });
            add();
        }
        if (points.size() > 2) {
            session().document().undo();
        }
        session().document().apply(Text::tr("Lay a path"), level);
    }

    std::vector<Vec3> points_;
    Level before_;
    GroundField ground_;
    std::pair<int, std::uint64_t> stage_;
};

} // namespace

ToolInfo describePathTool() {
    const auto help = [] {
        return Text::tr("Click from point to point to lay a path. With a depth, it digs a river bed or a ravine.");
    };
    return {.name = "path",
            .label = [] { return Text::tr("Pat&h"); },
            .key = "Shift+P",
            .editing = {makeTool<PathTool>, help},
            .dock = "terrain",
            .hasRadius = true};
}

} // namespace corbel
