#include "editor/document/selection_commands.h"
#include "editor/tools/sweeping.h"
#include "editor/tools/tool_table.h"
#include "engine/edits/thing_edits.h"

namespace corbel {
namespace {

/// On a cube it goes by quarter metres, so that a rope can hang plumb, and keeps clear of the block's edges.
Vec3 linkEndAt(const RayHit& aim) {
    if (!aim.block->kind.part.isWorld()) {
        return snappedIntoWorld(aim.point);
    }
    const Box cube = aim.block->bounds();
    const Box inner = cube.grown(-0.25);
    if (!aim.block->kind.shape.isCube()) {
        const Vec3 snapped = clamp(snappedIntoWorld(aim.point, 4), inner.min, inner.max);
        return clamp(snappedIntoWorld(snapped - aim.normal * dot(snapped - aim.point, aim.normal)), cube.min, cube.max);
    }
    Vec3 end = clamp(snappedIntoWorld(aim.point, 4), inner.min, inner.max);
    end[aim.side.axis] = (aim.side.sign > 0 ? cube.max : cube.min)[aim.side.axis];
    return end;
}

class LinkTool final : public Tool {
public:
    using Tool::Tool;

    bool forget() override { return std::exchange(first_, std::nullopt).has_value(); }

    void decorate(Preview& preview) override {
        if (first_ && !session().document().level().blocks.holds(*first_->block)) {
            forget();
        }
        if (first_) {
            preview.entities.push_back(Box::around(linkEndAt(*first_), Vec3(0.12)));
        }
    }

    void hover(const RayHit& aim, const Pointer& /*pointer*/, Preview& preview) override {
        if (!aim.isStanding()) {
            preview.message = Text::tr("A link needs a standing block at each end");
        } else if (!first_) {
            preview.entities.push_back(Box::around(linkEndAt(aim), Vec3(0.12)));
        } else {
            preview.links = linksTo(*first_, aim);
            preview.message =
                Text::tr("{0:.2f} m. Click the second block, or press Esc.", preview.links[0].ropeLength());
        }
    }

    std::unique_ptr<Gesture> press(const RayHit& aim, const Pointer& /*pointer*/) override {
        if (aim.isStanding() && !first_) {
            first_ = aim;
        } else if (aim.isStanding() && first_ && first_->block != aim.block) {
            finish(*first_, aim);
            forget();
        }
        return nullptr;
    }

private:
    [[nodiscard]] std::vector<Link> linksTo(const RayHit& first, const RayHit& second) const {
        Link link{brush().linkType, {linkEndAt(first), linkEndAt(second)}};
        // Two clicks on one surface, on either side of a seam, mean a hinge along that seam.
        if (const Vec3 along = cross(first.normal, link.ends[1] - link.ends[0]);
            link.type == LinkType::Hinge && length(along) > 1e-6) {
            link.axis = axisStep(largestAxis(abs(along)));
        }
        std::vector links{link};
        if (const std::optional<MirrorPlane>& mirror = brush().mirror;
            mirror && link.moved(mirror->reflection()).ends != link.ends) {
            links.push_back(link.moved(mirror->reflection()));
        }
        return links;
    }

    void finish(const RayHit& first, const RayHit& second) {
        BlockEdit edit{session().document().level()};
        const std::array buildings{first.block->kind.building, second.block->kind.building};
        Result<void> done;
        for (Link& link : linksTo(first, second)) {
            if (buildings[0] == buildings[1] && edit.level.buildings.placementOf(buildings[0]) != nullptr &&
                edit.things.empty()) {
                link.copy = buildings[0];
            }
            done = done.and_then([&] { return addLink(link, edit); });
        }
        const auto canMove = [&](const RayHit& aim) {
            return edit.level.buildings[aim.block->kind.building].isLoose ||
                   session().analysis().support().floating().holds(*aim.block);
        };
        if (!canMove(first) && !canMove(second)) {
            session().notify(
                Text::tr("Both blocks stand. For one to swing, make its building loose in the Buildings dock."));
        }
        if (session().apply(Text::tr("Add a link"), done.map([&] { return edit; }))) {
            select(session(), {}, {*edit.things.begin()});
        }
    }

    std::optional<RayHit> first_;
};

} // namespace

ToolInfo describeLinkTool() {
    const auto help = [] {
        return Text::tr(
            "Click what holds, and then what hangs or swings. The Things dock chooses rope, hinge or ball joint.");
    };
    return {.name = "link",
            .label = [] { return Text::tr("&Link"); },
            .key = "I",
            .editing = {makeTool<LinkTool>, help},
            .dock = "things"};
}

} // namespace corbel
