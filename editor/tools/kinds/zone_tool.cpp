#include "editor/tools/sweeping.h"
#include "editor/tools/tool_table.h"
#include "engine/core/text.h"

namespace corbel {
namespace {

/// A rectangle of whole metres. It reaches under the ground, so that it takes in what lies in a dip.
class ZoneDrag final : public Gesture {
public:
    ZoneDrag(Session& session, const Vec3& start) : session_(session), start_(start), end_(start) {}

    void update(const Pointer& pointer) override { end_ = pointInPlane(pointer.ray, start_, 1).value_or(end_); }
    void scroll(int notches) override { height_ = std::max(1, height_ + 2 * notches); }

    void describe(Preview& preview) const override {
        const Box box = zone();
        preview.extent = box;
        preview.message = sizeText(box);
        preview.say(Text::tr("the wheel sets the height"));
    }

    void end() override {
        const bool isClick = distance(start_, end_) < 0.5;
        session_.conditions().setDrawnZone(isClick ? std::nullopt : std::optional(zone()));
    }

private:
    [[nodiscard]] Box zone() const {
        constexpr double depth = 2;
        Box box{floor(min(start_, end_)), ceil(max(start_, end_))};
        box.min.y = std::round(start_.y) - depth;
        box.max.y = std::round(start_.y) + height_;
        return box;
    }

    Session& session_;
    Vec3 start_;
    Vec3 end_;
    int height_ = 8;
};

class ZoneTool final : public Tool {
public:
    using Tool::Tool;

    void hover(const RayHit& /*aim*/, const Pointer& /*pointer*/, Preview& preview) override { preview.aimed.reset(); }

    std::unique_ptr<Gesture> press(const RayHit& aim, const Pointer& pointer) override {
        // It starts on the ground, even where rubble covers that.
        const std::optional<GroundHit> ground = session().shownGround().cast(pointer.ray, aimingReach);
        return std::make_unique<ZoneDrag>(session(), ground ? pointer.ray.at(ground->distance) : aim.point);
    }
};

} // namespace

ToolInfo describeZoneTool() {
    const ToolInfo::Use use{
        makeTool<ZoneTool>, [] {
            return Text::tr(
                "Drag a zone on the ground, and then add a condition about what is in it. A click removes it.");
        }};
    return {.name = "zone",
            .label = [] { return Text::tr("&Zone"); },
            .key = "Z",
            .editing = use,
            .simulating = use,
            .dock = "conditions"};
}

} // namespace corbel
