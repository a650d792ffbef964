#pragma once

#include "editor/tools/tool_table.h"

namespace corbel {

/// Resizes and moves what the chosen tool has in hand: the last shape, a form that was picked, or the selection. It
/// does so by a grip on each face, and by typed numbers.
class Adjuster {
public:
    /// Why nothing was changed, if that is so.
    using Refusal = std::optional<std::string>;

    static constexpr double maxTypedSize = 1000;

    Adjuster(Session& session, const Brush& brush) : session_(session), brush_(brush) {}

    /// The sketch that the last undo step was made from.
    void keep(const Sketch& sketch);
    void forget() { keptAt_.reset(); }
    /// The form that was picked, or else the last shape, until any other edit. Each is in hand only for its tools.
    [[nodiscard]] const FormRecord* shape() const;
    /// Whose axes and cells its measures are in.
    [[nodiscard]] PartRef part() const { return kind().part; }
    /// None if there is nothing to adjust.
    [[nodiscard]] std::optional<Box> bounds() const;
    [[nodiscard]] std::optional<Preview::Grips> grips(std::optional<Pointer> pointer) const;
    [[nodiscard]] std::unique_ptr<Gesture> grab(Face face, const Pointer& pointer);

    /// The corner where the drag began stays in place.
    Refusal setSize(int axis, double metres);
    /// Of its lowest corner. It goes there in one move, so nothing that lies between is in the way.
    Refusal setPlace(const Vec3& corner);
    Refusal setPlace(int axis, double metres);
    /// Puts this in the shape's place. For the last shape, that is within the same undo step.
    Refusal reshape(const FormRecord& form);

private:
    class GripDrag;

    /// In cells, of the steps that a face moves in.
    [[nodiscard]] int stride() const { return kind().side; }
    /// Of its largest block.
    [[nodiscard]] BlockKind kind() const;
    [[nodiscard]] bool hasPicked() const { return infoOf(brush_.tool).adjusts == Adjusted::PickedForm; }
    [[nodiscard]] FormRecord withFaceMoved(Face face, int cells) const;
    [[nodiscard]] Result<BlockEdit> editReshaping(const FormRecord& form) const;
    [[nodiscard]] Result<BlockEdit> editMovingFace(Face face, int cells) const;
    Refusal moveFace(Face face, int cells);

    Session& session_;
    const Brush& brush_;
    Sketch sketch_;
    std::optional<std::pair<int, std::uint64_t>> keptAt_; ///< the document and its revision
};

} // namespace corbel
