#include "editor/tools/hands.h"

#include "engine/core/text.h"
#include "engine/physics/walker.h"

namespace corbel {

void Hands::press(Button button) {
    due_.push_back(button);
    held_ = button;
    untilRepeat_ = repeatSeconds;
}

std::optional<Aim> Hands::aimWithin(const Ray& ray, double reach) {
    return aimAt(session_.world(), session_.ground(), ray, reach);
}

void Hands::pick(const Ray& ray) {
    if (const std::optional<Aim> aim = aimWithin(ray, player::reach); aim && aim->block) {
        brush_.kind = {aim->block->kind.material, aim->block->kind.side, aim->block->kind.shape};
    }
}

void Hands::scroll(int notches) {
    constexpr double largestBall = 8;
    if (brush_.tool == ToolKind::Terrain || demolishes()) {
        brush_.radius = std::clamp(brush_.radius + 0.5 * notches, Brush::leastRadius, largestBall);
    } else {
        const int count = session_.world().materials.size();
        brush_.kind.material = ((brush_.kind.material - notches) % count + count) % count;
    }
}

std::optional<std::string> Hands::obstacleToPlacing(const Aim& aim, const std::optional<Box>& body) {
    const Block block = placementAt(aim, brush_.kind);
    if (aim.piece) {
        return Text::tr("Rubble cannot be built on");
    }
    if (body && body->grown(-0.01).overlaps(block.bounds())) {
        return Text::tr("You are in the way");
    }
    return obstacleTo(block, session_.world().standing, session_.world().pieces);
}

std::optional<Action::Deed> Hands::deedFor(Button button, const Ray& ray, const std::optional<Box>& body) {
    const bool isLeft = button == Button::Left;
    if (demolishes() && isLeft) {
        return ballThrown(ray.at(1 + brush_.kind.size()), ray.direction * throwSpeed, brush_);
    }
    const std::optional<Aim> aim = aimWithin(ray, player::reach);
    if (!aim) {
        return std::nullopt;
    }
    if (demolishes()) {
        return blastAt(aim->point, brush_);
    }
    if (brush_.tool == ToolKind::Terrain) {
        return TerrainEdit{isLeft ? EditOp::Dig : EditOp::Build, snappedIntoWorld(aim->point), brush_.radius};
    }
    if (brush_.tool == ToolKind::Chisel && aim->isStanding()) {
        const Shape shape = aim->block->kind.shape;
        const Cut cut = isLeft ? Cut::Round : Cut::Slope;
        const Edge edge = aim->nearestEdge();
        return ChiselAction{aim->block->centre(), shape.with(edge, shape.cutOf(edge) == cut ? Cut::Sharp : cut)};
    }
    if (brush_.tool != ToolKind::Chisel && isLeft && aim->block) {
        return BreakAction{snappedIntoWorld(aim->grid.toWorld(aim->block->centre()))};
    }
    if (brush_.tool != ToolKind::Chisel && !isLeft && !obstacleToPlacing(*aim, body)) {
        return BlockRun{placementAt(*aim, brush_.kind)};
    }
    return std::nullopt;
}

void Hands::use(double seconds, const Ray& ray, const std::optional<Box>& body) {
    // A held chisel would only flicker between two cuts.
    const bool repeats = held_ && due_.empty() && brush_.tool != ToolKind::Chisel;
    untilRepeat_ -= repeats ? seconds : 0;
    if (repeats && untilRepeat_ <= 1e-9) {
        due_.push_back(*held_);
        untilRepeat_ = std::max(untilRepeat_ + repeatSeconds, repeatSeconds / 2);
    }
    // Until the last action shows, the aim would be at a world that is gone.
    if (!due_.empty() && !session_.playback()->isWaiting()) {
        if (std::optional<Action::Deed> deed = deedFor(due_.front(), ray, body)) {
            session_.playback()->act(std::move(*deed));
        }
        due_.pop_front();
    }
}

Preview Hands::preview(const Ray& ray, const std::optional<Box>& body) {
    Preview preview;
    const std::optional<Aim> aim = aimWithin(ray, player::reach);
    if (!aim) {
        return preview;
    }
    if (aim->block) {
        preview.aimed = {aim->block->bounds(), aim->grid};
    }
    if (brush_.tool == ToolKind::Terrain || demolishes()) {
        preview.ghost = ballGhost(aim->point, brush_.radius, !demolishes());
    } else if (brush_.tool == ToolKind::Chisel) {
        preview.edge = aim->isStanding() ? std::optional(aim->nearestEdgeEnds()) : std::nullopt;
    } else {
        const Block block = placementAt(*aim, brush_.kind);
        const std::optional<std::string> obstacle = obstacleToPlacing(*aim, body);
        preview.ghost =
            aim->piece ? std::nullopt : std::optional(Preview::Ghost{block.bounds(), block.kind.shape, !obstacle});
        aim->isStanding() ? drops_.describe(session_, *aim->block, preview) : void();
        preview.message = preview.message.empty() && !aim->piece ? obstacle.value_or("") : preview.message;
    }
    // In first person a ghost covers much of the view.
    preview.isFaint = true;
    return preview;
}

} // namespace corbel
