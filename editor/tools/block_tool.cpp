#include "editor/document/block_edits.h"
#include "editor/tools/tool.h"
#include "engine/core/text.h"

namespace corbel {
namespace {

void describePlacing(Session& session, const BlockRun& run, Preview& preview) {
    const WorldView world = session.world();
    const std::optional<std::string> obstacle = obstacleTo(run, world.standing, world.pieces);
    preview.ghost = {toMetres(run.cells()), run.size() == 1 ? run.first.kind.shape : Shape(), !obstacle};
    preview.message = obstacle.value_or(preview.message);
}

/// Fills or erases a box. It starts as one block, spreads in the plane of the face that it began on, and the wheel
/// makes it thicker.
class BoxDrag final : public Gesture {
public:
    BoxDrag(Session& session, const Block& anchor, const Aim& aim, bool erases)
        : session_(session), anchor_(anchor), run_{anchor}, start_(aim.point),
          growth_(erases && aim.block ? aim.side.opposite() : aim.side), erases_(erases) {}

    void update(const Pointer& pointer) override {
        const Ray& ray = pointer.ray;
        const int across = growth_.axis;
        const double distance = (start_[across] - ray.origin[across]) / ray.direction[across];
        if (distance > 0 && distance < aimingReach) {
            // A hand that shakes while it clicks should not spread the box.
            const Vec3 point =
                glm::distance(ray.at(distance), start_) < 0.2 * anchor_.kind.size() ? start_ : ray.at(distance);
            reach_ = point == start_ ? Int3(0) : floorToInt((point - toMetres(anchor_.cell)) / anchor_.kind.size());
        }
        reach_[across] = growth_.sign * (layers_ - 1);
        run_ = {{anchor_.cell + min(reach_, 0) * int{anchor_.kind.side}, anchor_.kind}, abs(reach_) + 1};
    }

    void scroll(int notches) override { layers_ = std::max(1, layers_ + notches); }

    void describe(Preview& preview) const override {
        const Box box = toMetres(run_.cells());
        preview.message =
            Text::tr("{0} × {1} × {2} m; the wheel sets the thickness", box.size().x, box.size().y, box.size().z);
        preview.ghost = {box, Shape(), false};
        if (!erases_) {
            describePlacing(session_, run_, preview);
        }
    }

    void end() override {
        const WorldView world = session_.world();
        if (!erases_ && obstacleTo(run_, world.standing, world.pieces)) {
            return;
        }
        if (Playback* playback = session_.playback()) {
            const Box box = toMetres(run_.cells());
            const Vec3 low = clamp(box.min, worldBounds.min, worldBounds.max);
            const Vec3 high = clamp(box.max, worldBounds.min, worldBounds.max);
            playback->act(
                erases_ ? Action::Deed(run_.size() == 1 ? BreakAction{(low + high) / 2.0} : BreakAction{low, high})
                        : run_);
            return;
        }
        Level level = session_.document().level();
        const std::int64_t count = erases_ ? eraseBlocks(level, run_.cells()) : placeBlocks(level, run_, world.pieces);
        if (count == 1) {
            session_.document().apply(erases_ ? Text::tr("Break block") : Text::tr("Place block"), level);
        } else if (count > 1) {
            session_.document().apply(
                erases_ ? Text::tr("Break {0} blocks", count) : Text::tr("Place {0} blocks", count), level);
        }
    }

private:
    Session& session_;
    Block anchor_;
    BlockRun run_;
    Vec3 start_;
    Face growth_;
    bool erases_;
    Int3 reach_{0};
    int layers_ = 1;
};

class BlockTool final : public Tool {
public:
    using Tool::Tool;

    void hover(const Aim& aim, const Pointer& pointer, Preview& preview) override {
        if (aim.isStanding()) {
            preview.dropped = droppedBy(*aim.block);
            preview.message =
                preview.dropped.empty() ? "" : Text::tr("Breaking this drops {0} more", preview.dropped.size());
        }
        if (aim.piece) {
            preview.message = erases(pointer) ? "" : Text::tr("Rubble cannot be built on");
        } else if (erases(pointer)) {
            preview.ghost = {aim.block.value_or(placementAt(aim, brush().kind)).bounds(), Shape(), false};
        } else {
            describePlacing(session(), {placementAt(aim, brush().kind)}, preview);
        }
    }

    std::unique_ptr<Gesture> press(const Aim& aim, const Pointer& pointer) override {
        if (!aim.piece) {
            return std::make_unique<BoxDrag>(session(),
                                             erases(pointer) && aim.block ? *aim.block : placementAt(aim, brush().kind),
                                             aim, erases(pointer));
        }
        if (Playback* playback = session().playback(); playback != nullptr && erases(pointer)) {
            playback->act(BreakAction{aim.grid.toWorld(aim.block->centre())});
        } else if (erases(pointer)) {
            Level level = session().document().level();
            eraseRubble(level, session().world().pieces[*aim.piece]);
            session().document().apply(Text::tr("Clear rubble"), level);
        }
        return nullptr;
    }

private:
    /// While simulating, breaking is what one comes for, so it needs no Shift.
    [[nodiscard]] bool erases(const Pointer& pointer) const {
        return pointer.opposite != (session().playback() != nullptr);
    }

    const BlockGrid& droppedBy(const Block& block) {
        const WorldView world = session().world();
        if (asked_ != std::pair(block, world.terrain.digest()) || !world.standing.sameAs(askedIn_)) {
            asked_ = {block, world.terrain.digest()};
            askedIn_ = world.standing;
            dropped_ = BlockGrid(blocksDroppedBy(block, world.standing, session().ground()));
        }
        return dropped_;
    }

    std::optional<std::pair<Block, std::uint64_t>> asked_;
    BlockGrid askedIn_;
    BlockGrid dropped_;
};

} // namespace

std::unique_ptr<Tool> makeBlockTool(Session& session, const Brush& brush) {
    return std::make_unique<BlockTool>(session, brush);
}

} // namespace corbel
