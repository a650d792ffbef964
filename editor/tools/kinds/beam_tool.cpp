#include "editor/tools/sweeping.h"
#include "editor/tools/tool_table.h"
#include "engine/core/text.h"
#include "engine/edits/part_edits.h"

namespace corbel {
namespace {

/// To a beam's end, middle or nearest joint; to a block's corners and the middles of its edges and faces; and on the
/// ground to the half metres of `frame`.
Vec3 snappedAt(const RayHit& aim, const Frame& frame) {
    if (!aim.isStanding()) {
        const Vec3 local = frame.pose().toLocal(aim.point);
        return frame.pose().toWorld(
            {std::round(local.x / cellSize) * cellSize, local.y, std::round(local.z / cellSize) * cellSize});
    }
    const Block block = aim.single();
    const Part& part = *block.kind.part;
    const Vec3 local = part.pose.toLocal(aim.point);
    if (!part.beam) {
        const double step = block.kind.size() / 2;
        return part.pose.toWorld(block.box().min + round((local - block.box().min) / step) * step);
    }
    const double span = part.beam->span();
    const double nearest = std::round(2 * local.x / span) * span / 2;
    const double along =
        std::abs(nearest - local.x) < part.cell.x ? nearest : std::round(local.x / part.cell.x) * part.cell.x;
    return part.pose.toWorld({along, part.cell.y / 2, part.cell.z / 2});
}

/// Beams that have their first point, and follow the pointer with the second.
class BeamDraft {
public:
    /// With `replaced`, it is that beam with another end.
    BeamDraft(Session& session, const Brush& brush, const Frame& frame, const Vec3& first,
              std::optional<Block> replaced = {})
        : session_(session), brush_(brush), frame_(frame), first_(first), second_(first), replaced_(replaced) {}

    [[nodiscard]] bool hasLength() const { return distance(first_, second_) > cellSize / 2; }

    void follow(const Pointer& pointer) {
        const std::optional<RayHit> aim = aimOf(session_, pointer);
        const bool isOnItself = aim && aim->block && replaced_ && aim->block->kind.part == replaced_->kind.part;
        if (pointer.opposite) {
            constexpr double step = 0.25;
            const double height = std::clamp(placeAlong(pointer.ray, first_, 1), -aimingReach, aimingReach);
            second_ = first_ + upward * (std::round(height / step) * step);
        } else if (aim && !isOnItself && (!pointer.whole || replaced_)) {
            second_ = snappedAt(*aim, frame_);
        } else if (const std::optional<Vec3> level = pointInPlane(pointer.ray, first_, 1); level && !isOnItself) {
            second_ = snappedAt({.point = *level}, frame_);
        }
    }

    void describe(Preview& preview) {
        // Trying an edit costs far more than drawing it again.
        if (const std::tuple asked(second_, brush_.beams, brush_.kind.material);
            std::exchange(asked_, asked) != asked) {
            preview_ = {.ruler = {{first_, second_}}};
            if (const Result<BlockEdit> made = edit()) {
                preview_.placed = {made->added};
                preview_.erased = made->removed;
                previewSupport(session_, *made, preview_);
            } else if (hasLength()) {
                preview_.message = made.error().cause;
            }
            preview_.say(Text::tr("Shift keeps it plumb, and Ctrl level"));
        }
        preview = preview_;
    }

    void finish() {
        const Level& level = session_.document().level();
        const Sketch sketch{form(), brush_.mirror};
        const Result<BlockEdit> made = replaced_ ? edit() : sketch.editOf(level, session_);
        session_.apply(made ? sketch.nameOf(*made) : "", made);
    }

private:
    /// A bridge that runs askew gets a frame of its own, so that its deck can be built along it.
    [[nodiscard]] Frame frameOfSpan() const {
        const Pose pose = frame_.pose();
        const Vec3 span = pose.toLocal(second_) - pose.toLocal(first_);
        const double yaw = normalisedDegrees(glm::degrees(std::atan2(-span.z, span.x)));
        return std::remainder(yaw, 90) == 0 ? frame_
                                            : frame_.carrying({round(pose.toLocal(first_) * 1e3) / 1e3 + 0.0, yaw});
    }

    [[nodiscard]] FormRecord form() const {
        const BeamOptions options =
            replaced_ ? BeamOptions{.section = replaced_->kind.part->beam->section} : brush_.beams;
        const Frame frame = options.form == BeamForm::BridgeTruss ? frameOfSpan() : frame_;
        return FormRecord::ofBeams(options, frame, {frame.pose().toLocal(first_), frame.pose().toLocal(second_)},
                                   (replaced_ ? replaced_->kind : brush_.kind).material);
    }

    [[nodiscard]] Result<BlockEdit> edit() const {
        const Level& level = session_.document().level();
        return runsOf(form(), {}, session_.ground()).and_then([&](const std::vector<BlockRun>& runs) {
            if (!replaced_) {
                return placeBlocks(level, withReflections(runs, brush_.mirror), session_.world().pieces);
            }
            const BlockEdit erased = eraseBlocks(level, BlockGrid(wholeMemberOf(*replaced_, level.blocks)));
            return placeBlocksIn(replaced_->kind.building, erased.level, runs, session_.world().pieces)
                .map([&](BlockEdit moved) {
                    moved.removed = erased.removed;
                    return moved;
                });
        });
    }

    Session& session_;
    const Brush& brush_;
    Frame frame_;
    Vec3 first_;
    Vec3 second_;
    std::optional<Block> replaced_;
    std::optional<std::tuple<Vec3, BeamOptions, MaterialId>> asked_;
    Preview preview_;
};

/// A press that is let go where it began leaves the draft to be finished by a second click.
class BeamDrag final : public Gesture {
public:
    BeamDrag(BeamDraft draft, std::optional<BeamDraft>& waiting, const Pointer& pointer)
        : draft_(std::move(draft)), waiting_(waiting), first_(pointer.ray) {}

    void update(const Pointer& pointer) override {
        constexpr double clickAngle = 0.01;
        hasMoved_ = hasMoved_ || distance(pointer.ray.at(1), first_.at(1)) > clickAngle;
        if (hasMoved_) {
            draft_.follow(pointer);
            draft_.describe(preview_);
        }
    }
    void describe(Preview& preview) const override { preview = preview_; }
    void end() override {
        if (hasMoved_ && draft_.hasLength()) {
            draft_.finish();
        } else {
            waiting_.emplace(std::move(draft_));
        }
    }

private:
    BeamDraft draft_;
    std::optional<BeamDraft>& waiting_;
    Ray first_;
    bool hasMoved_ = false;
    Preview preview_;
};

class BeamTool final : public Tool {
public:
    using Tool::Tool;

    [[nodiscard]] bool reachesSky() const override { return waiting_.has_value(); }

    bool forget() override {
        const bool wasWaiting = waiting_.has_value();
        waiting_.reset();
        return wasWaiting;
    }

    void decorate(Preview& /*preview*/) override {
        if (begunAt_ != now()) {
            forget();
        }
    }

    void hover(const RayHit& aim, const Pointer& pointer, Preview& preview) override {
        if (waiting_) {
            waiting_->follow(pointer);
            waiting_->describe(preview);
        } else if (isOnBeam(aim) && pointer.opposite) {
            preview.erased = BlockGrid(wholeMemberOf(*aim.block, session().world().standing));
        } else {
            preview.entities.push_back(Box::around(snappedAt(aim, pointer.frameAt(aim)), Vec3(0.1)));
        }
    }

    std::unique_ptr<Gesture> press(const RayHit& aim, const Pointer& pointer) override {
        if (waiting_ && std::exchange(begunAt_, now()) == now()) {
            waiting_->follow(pointer);
            waiting_->finish();
            forget();
            return nullptr;
        }
        begunAt_ = now();
        if (isOnBeam(aim) && pointer.opposite) {
            const Level& level = session().document().level();
            session().apply(Text::tr("Remove a beam"),
                            eraseBlocks(level, BlockGrid(wholeMemberOf(*aim.block, level.blocks))));
            return nullptr;
        }
        const Frame frame = pointer.frameAt(aim);
        if (!isOnBeam(aim) || !pointer.whole) {
            return std::make_unique<BeamDrag>(BeamDraft(session(), brush(), frame, snappedAt(aim, frame)), waiting_,
                                              pointer);
        }
        const Beam& beam = *aim.block->kind.part->beam;
        const Vec3 grabbed = frame.pose().toLocal(aim.point);
        const Vec3 kept = distance(grabbed, beam.from) < distance(grabbed, beam.to) ? beam.to : beam.from;
        return std::make_unique<BeamDrag>(BeamDraft(session(), brush(), frame, frame.pose().toWorld(kept), aim.block),
                                          waiting_, pointer);
    }

private:
    [[nodiscard]] bool isOnBeam(const RayHit& aim) const {
        return aim.isStanding() && aim.block->kind.part.isBeam() && session().mode().isEditable(*aim.block);
    }
    [[nodiscard]] std::pair<int, std::uint64_t> now() const {
        return {session().documentNumber(), session().document().revision()};
    }

    std::optional<BeamDraft> waiting_;
    std::pair<int, std::uint64_t> begunAt_; ///< the document and its revision; any other edit ends the wait
};

} // namespace

ToolInfo describeBeamTool() {
    const auto help = [] {
        return Text::tr(
            "Drag, or click two points. Ctrl + drag moves the nearer end of a beam, and Shift + click removes it.");
    };
    return {.name = "beam",
            .label = [] { return Text::tr("Bea&m"); },
            .key = "Shift+I",
            .editing = {makeTool<BeamTool>, help},
            .dock = "build"};
}

} // namespace corbel
