#include "editor/scene/marks/test_marks.h"

#include "editor/scene/marks/preview_marks.h"
#include "editor/scene/piece_draws.h"
#include "engine/simulation/actions/actions.h"

namespace corbel {
namespace {

constexpr BlockDraw::Look ghostLook = BlockDraw::Look::Tint;
constexpr float ghostOpacity = 0.4F;

void addZone(const Box& box, std::uint32_t color, Picture& picture) {
    picture.addOutline(box, {}, color, 1, 2.5F);
}

Box reachOf(const Action& action) {
    const auto* breaking = std::get_if<BreakAction>(&action.operation);
    const auto* blast = std::get_if<BlastAction>(&action.operation);
    if (breaking != nullptr && breaking->to) {
        return {min(breaking->at, *breaking->to), max(breaking->at, *breaking->to)};
    }
    return Box::around(placeOf(action), Vec3(blast != nullptr ? blast->radius : cellSize));
}

} // namespace

void TestMarks::addOffenders(std::span<const Sighting> offenders, Picture& picture) {
    constexpr std::size_t most = 4000;
    for (std::size_t index = 0; index < offenders.size(); index += offenders.size() / most + 1) {
        const auto& [state, block, grid] = offenders[index];
        cube_ = cube_ ? cube_ : std::make_shared<BlockMesh>(meshBlocks(BlockGrid(std::array{Block{Cell(0)}})));
        picture.marks.push_back({cube_, grid.carrying(poseOfCell(*block.kind.part, block.cell)),
                                 Box::around(offenders[index].centre(), Vec3(length(block.kind.extent()))),
                                 BlockDraw::Look::Stripes, marks::dropped, 0.7F, block.kind.extent(), true});
    }
}

void TestMarks::addGhost(const Playback& ghost, const BlockGrid& standing, Picture& picture) {
    const SimulationState& state = ghost.state();
    if (!compared_.first.sameAs(state.standing) || !compared_.second.sameAs(standing)) {
        compared_ = {state.standing, standing};
        std::vector<Block> own = state.standing.changesSince(standing).added;
        std::erase_if(own, [&](const Block& block) { return standing.at(block.cell).has_value(); });
        onlyInGhost_.update(BlockGrid(own));
    }
    addRegions(onlyInGhost_, {.look = ghostLook, .color = marks::ghost, .strength = ghostOpacity}, picture.marks);
    if (const std::optional<PieceMeshes>& meshes = ghost.meshes()) {
        state.pieces.forEach([&](PieceId id, const Piece& piece) {
            addPieceMesh((*meshes)[id].solid, piece.gridPose(), piece.roughBounds(),
                         {.look = ghostLook, .color = marks::ghost, .strength = ghostOpacity}, picture.marks);
        });
    }
}

void TestMarks::add(Session& session, Picture& picture) {
    if (session.mode().kind() == ModeKind::Play) {
        return;
    }
    ConditionWatch& conditions = session.conditions();
    if (const std::optional<Box>& zone = conditions.drawnZone()) {
        addZone(*zone, marks::selected, picture);
    }
    for (const auto& [condition, finding, isDue] : conditions.verdicts()) {
        const std::uint32_t verdict = finding.holds() ? marks::met : marks::refused;
        if (const std::optional<Box> region = condition.region()) {
            addZone(*region, isDue ? verdict : marks::aimed, picture);
        }
    }
    addOffenders(conditions.offenders(), picture);
    if (const Action* action = session.inspection().action(); action != nullptr && !isForcing(action->operation)) {
        const std::size_t first = picture.lines.size();
        addZone(reachOf(*action), marks::dropped, picture);
        for (LineDraw& line : std::span(picture.lines).subspan(first)) {
            line.onTop = true;
        }
    }
    if (const std::optional<Ghost>& ghost = session.ghost(); ghost && session.playback() != nullptr) {
        addGhost(ghost->playback(), session.world().standing, picture);
    }
}

} // namespace corbel
