#include "editor/tools/play/first_person_tools.h"

#include "engine/core/text.h"
#include "engine/runtime/game/character_controller.h"

namespace corbel {

void FirstPersonTools::press(Button button) {
    due_.push_back(button);
    held_ = button;
    untilRepeat_ = repeatSeconds;
}

std::optional<RayHit> FirstPersonTools::aim() {
    return castRay(session_.world(), session_.ground(), player().ray(), player::reach);
}

void FirstPersonTools::pick() {
    if (const std::optional<RayHit> target = aim(); target && target->block) {
        brush_.pickUp(target->block->kind);
    }
}

void FirstPersonTools::scroll(int notches) {
    constexpr double largestBall = 8;
    if (brush_.gear) {
        gear_.scroll(notches);
    } else if (tool() == PlayTool::Terrain || tool() == PlayTool::Demolition) {
        brush_.toolRadius() = std::clamp(brush_.toolRadius() + 0.5 * notches, Brush::minRadius, largestBall);
    } else {
        const int count = session_.world().materials.size();
        brush_.kind.material = ((brush_.kind.material - notches) % count + count) % count;
        while (session_.world().materials.isShadowed(brush_.kind.material)) {
            brush_.kind.material += notches > 0 ? -1 : 1;
        }
    }
}

std::optional<std::string> FirstPersonTools::obstacleToPlacing(const RayHit& aim) {
    const Block block = placementAt(aim, brush_.kind);
    if (aim.piece) {
        return Text::tr("Rubble cannot be built on");
    }
    if (const std::optional<Box> body = player().body(); body && body->grown(-0.01).overlaps(block.bounds())) {
        return Text::tr("You are in the way");
    }
    return obstacleTo(block, session_.world().standing, session_.world().pieces);
}

std::optional<Action::Operation> FirstPersonTools::operationAt(const RayHit& aim, Button button) {
    const bool isLeft = button == Button::Left;
    if (tool() == PlayTool::Chisel && aim.isStanding()) {
        const Shape shape = aim.block->kind.shape;
        const Cut cut = isLeft ? Cut::Round : Cut::Slope;
        const Edge edge = aim.nearestEdge();
        return ChiselAction{aim.single().centre(), shape.with(edge, shape.cutOf(edge) == cut ? Cut::Sharp : cut)};
    }
    if (tool() == PlayTool::Blocks && isLeft && aim.block) {
        if (const Material& material = session_.world().materials[aim.block->kind.material];
            material.physics.isUnbreakable) {
            session_.notify(Text::tr("{0} is unbreakable", quote(material.name)));
            return std::nullopt;
        }
        return BreakAction{snappedIntoWorld(aim.grid.toWorld(aim.single().centre()))};
    }
    if (tool() == PlayTool::Blocks && !isLeft && !obstacleToPlacing(aim)) {
        return BlockRun{placementAt(aim, brush_.kind)};
    }
    return std::nullopt;
}

std::optional<Action::Operation> FirstPersonTools::operationFor(Button button) {
    if (tool() == PlayTool::Demolition || tool() == PlayTool::Terrain) {
        const bool isLeft = button == Button::Left;
        const FreeTool free = tool() == PlayTool::Demolition ? (isLeft ? FreeTool::Throw : FreeTool::Blast)
                                                             : (isLeft ? FreeTool::Dig : FreeTool::Build);
        const ToolUse use{
            .tool = free, .sight = player().ray(), .radius = brush_.toolRadius(), .ballSide = brush_.kind.side};
        const Result<Action::Operation> operation = session_.mode().game()->use(use, session_.playback()->state());
        if (!operation) {
            session_.notify(operation.error().cause);
        }
        return operation ? std::optional(*operation) : std::nullopt;
    }
    const std::optional<RayHit> target = aim();
    if (!target) {
        session_.notify(Text::tr("Too far: you reach {0} m", player::reach));
    }
    return target ? operationAt(*target, button) : std::nullopt;
}

void FirstPersonTools::carryOut(Button button) {
    if (brush_.gear && button == Button::Left) {
        gear_.useTool();
    } else if (brush_.gear) {
        gear_.useSecond();
    } else if (std::optional<Action::Operation> operation = operationFor(button)) {
        session_.playback()->act(std::move(*operation));
    }
}

void FirstPersonTools::use(double seconds) {
    if (session_.mode().ending() != nullptr) {
        due_.clear();
        return;
    }
    // A held chisel would only flicker between two cuts, and counted tools must not be wasted.
    const bool repeats = held_ && due_.empty() && tool() != PlayTool::Chisel && !brush_.gear;
    untilRepeat_ -= repeats ? seconds : 0;
    if (repeats && untilRepeat_ <= 1e-9) {
        due_.push_back(*held_);
        untilRepeat_ = std::max(untilRepeat_ + repeatSeconds, repeatSeconds / 2);
    }
    // The next action waits until the last one shows, or it would be aimed at the world as it was before.
    if (!due_.empty() && !session_.playback()->isWaiting()) {
        carryOut(due_.front());
        due_.pop_front();
    }
    gear_.advance(seconds);
}

Preview FirstPersonTools::preview() {
    if (session_.mode().ending() != nullptr) {
        return {};
    }
    if (brush_.gear) {
        return gear_.preview();
    }
    Preview preview;
    const std::optional<RayHit> aim = this->aim();
    if (!aim) {
        return preview;
    }
    if (aim->block) {
        preview.aimed = Preview::Outline::of(aim->single(), aim->grid);
    }
    if (tool() == PlayTool::Demolition) {
        previewBlast(aim->point, brush_, session_, preview);
    } else if (tool() == PlayTool::Terrain) {
        preview.ghost = ballGhost(aim->point, brush_.radius, true);
    } else if (tool() == PlayTool::Chisel) {
        preview.edge = aim->isStanding() ? std::optional(aim->nearestEdgeEnds()) : std::nullopt;
    } else {
        const Block block = placementAt(*aim, brush_.kind);
        const std::optional<std::string> obstacle = obstacleToPlacing(*aim);
        if (!aim->piece) {
            preview.showGhostOf(block, block.kind.shape, !obstacle);
        }
        if (aim->isStanding()) {
            drops_.describe(session_, *aim->block, preview);
        }
        preview.message = preview.message.empty() && !aim->piece ? obstacle.value_or("") : preview.message;
    }
    // In first person a ghost covers much of the view.
    preview.isFaint = true;
    return preview;
}

} // namespace corbel
