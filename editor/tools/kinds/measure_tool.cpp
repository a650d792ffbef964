#include "editor/tools/sweeping.h"
#include "editor/tools/tool_table.h"
#include "engine/core/text.h"

namespace corbel {
namespace {

using Ruler = std::optional<std::array<Vec3, 2>>;

/// On blocks, and in a drafting view, it is drawn to the nearest corner of the grid.
Vec3 rulerPointAt(const RayHit& aim, const Pointer& pointer) {
    constexpr double pull = 0.2;
    const bool isOnGrid = aim.isStanding() && !aim.block->kind.part.isBeam();
    const PartRef grid = isOnGrid ? aim.block->kind.part : PartRef({pointer.frame});
    const Vec3 point = grid->pose.toLocal(aim.point);
    const Vec3 corner = round(point / grid->cell) * grid->cell;
    const bool snaps = isOnGrid || pointer.flatHeight > 0;
    return grid->pose.toWorld(
        mix(round(point * 100.0) / 100.0, corner, lessThan(abs(corner - point), Vec3(snaps ? pull : 0))));
}

void showRuler(const Ruler& ruler, Preview& preview) {
    preview.ruler = ruler;
    if (ruler) {
        const Vec3 apart = round(abs((*ruler)[1] - (*ruler)[0]) * 100.0) / 100.0;
        preview.message = Text::tr("{0} m: {1} along x, {2} along z, {3} in height",
                                   std::round(length(apart) * 100) / 100, apart.x, apart.z, apart.y);
    }
}

class RulerDrag final : public Gesture {
public:
    RulerDrag(Session& session, const Vec3& start, Ruler& kept) : session_(session), ends_{start, start}, kept_(kept) {}

    void update(const Pointer& pointer) override {
        if (const std::optional<RayHit> aim = aimOf(session_, pointer)) {
            ends_[1] = rulerPointAt(*aim, pointer);
        }
        if (pointer.flatHeight > 0) {
            ends_[1] -= pointer.ray.direction * dot(ends_[1] - ends_[0], pointer.ray.direction);
        }
    }
    void describe(Preview& preview) const override { showRuler(ends_, preview); }
    void end() override { kept_ = ends_[0] != ends_[1] ? Ruler(ends_) : std::nullopt; }

private:
    Session& session_;
    std::array<Vec3, 2> ends_;
    Ruler& kept_;
};

class MeasureTool final : public Tool {
public:
    using Tool::Tool;

    void decorate(Preview& preview) override { showRuler(ruler_, preview); }

    void hover(const RayHit& aim, const Pointer& /*pointer*/, Preview& preview) override {
        preview.aimed.reset();
        if (aim.normal.y > 0.7 || (!aim.block && aim.normal.y == 0)) {
            preview.figure = aim.point;
        }
    }

    std::unique_ptr<Gesture> press(const RayHit& aim, const Pointer& pointer) override {
        return std::make_unique<RulerDrag>(session(), rulerPointAt(aim, pointer), ruler_);
    }

    bool forget() override { return std::exchange(ruler_, std::nullopt).has_value(); }

private:
    Ruler ruler_;
};

} // namespace

ToolInfo describeMeasureTool() {
    const ToolInfo::Use use{makeTool<MeasureTool>, [] {
                                return Text::tr("Drag from one point to another to measure. The figure is 1.8 m tall.");
                            }};
    return {.name = "measure",
            .label = [] { return Text::tr("Meas&ure"); },
            .key = "Shift+M",
            .editing = use,
            .simulating = use};
}

} // namespace corbel
