#include "engine/simulation/gear/struts.h"

#include "engine/core/text.h"
#include "engine/physics/dynamics/overlaps.h"
#include "engine/simulation/state/gear_figures.h"

namespace corbel {

Result<BlockRun> strutFor(const GearAction& action, const BlockGrid& standing, const PieceSet& pieces,
                          GroundField& ground) {
    constexpr int mostCells = static_cast<int>(gear::longestStrut / cellSize);
    const bool isProp = action.use == GearAction::Use::Prop;
    const BlockKind kind{.material = isProp ? Logs : Planks, .side = 1};
    const auto isFree = [&](const Cell& cell) {
        const Block block{cell, kind};
        return !standing.holding(block.centre()) && insideWorld(block.cells()) &&
               ground.distanceAt(block.centre()).distance > -cellSize / 2;
    };
    // A beam or a block of another frame lies off the grid, so a strut reaches into it to be joined.
    const auto meetsOtherFrame = [&](const Cell& cell) {
        const Block own{cell, kind};
        return std::ranges::any_of(standing.blocksNear(own.bounds()), [&](const Block& block) {
            return !block.kind.part.isWorld() && block.distanceTo(own.centre()) <= cellSize / 2;
        });
    };
    const Cell start = cellAt(action.at);
    if (!isFree(start)) {
        return failure("", Text::tr("There is no room here"));
    }
    const auto endToward = [&](const Int3& step) {
        Cell cell = start;
        for (int count = 1; count < mostCells && (isFree(cell + step) || meetsOtherFrame(cell + step)); ++count) {
            cell += step;
            if (meetsOtherFrame(cell)) {
                break;
            }
        }
        return cell;
    };
    const int axis = isProp ? 1 : largestAxis(abs(action.direction) * Vec3(1, -1, 1));
    const Int3 step = axisStep(axis, isProp || action.direction[axis] > 0 ? 1 : -1);
    const Cell first = isProp ? endToward(-step) : start;
    const Cell last = endToward(step);
    const BlockRun run{{min(first, last), kind}, abs(last - first) + 1};
    const bool hasFloor = !isFree(first - step) || meetsOtherFrame(first);
    const bool hasCeiling = standing.at(last + step) || meetsOtherFrame(last);
    if (isProp && (run.count.y > mostCells || !hasFloor || !hasCeiling)) {
        return failure("", Text::tr("A prop needs a floor, and a ceiling within {0} m of it", gear::longestStrut));
    }
    bool isBlocked = false;
    run.forEach([&](const Block& block) { isBlocked = isBlocked || overlapsPiece(block, pieces); });
    if (isBlocked) {
        return failure("", Text::tr("Rubble is in the way"));
    }
    return run;
}

} // namespace corbel
