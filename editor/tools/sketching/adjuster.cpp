#include "editor/tools/sketching/adjuster.h"

#include "editor/document/selection_commands.h"
#include "editor/tools/sweeping.h"
#include "engine/core/text.h"
#include "engine/edits/forms/changing.h"
#include "engine/edits/frames/framing.h"
#include "engine/edits/stretching.h"

namespace corbel {
namespace {

/// None unless it is a whole number of strides.
std::optional<int> cellsIn(double metres, int stride, double cell) {
    // The fields show millimetres.
    const double strides = metres / (stride * cell);
    return std::abs(strides - std::round(strides)) * stride * cell < 1e-3
               ? std::optional(static_cast<int>(std::lround(strides)) * stride)
               : std::nullopt;
}

/// A roof's height follows from its pitch, and the depth of a truss or of a row of joists from their settings.
bool isFixedAlong(const FormRecord& form, int axis) {
    return form.purpose == FormRecord::Purpose::Beams ? form.spec.box.count[axis] == 1
                                                      : axis == 1 && isRoof(form.spec.form);
}

} // namespace

/// Shows the edit itself, as a draft, unless that is too large to make at each step.
class Adjuster::GripDrag final : public Gesture {
public:
    GripDrag(Adjuster& adjuster, Face face, const Pointer& pointer)
        : adjuster_(adjuster), face_(face), first_(adjuster.bounds().value()), bounds_(first_),
          stride_(adjuster.stride()), part_(adjuster.part()),
          grabbed_(
              adjuster.grips(pointer).value().placeOf(face, pointer.within(part_->pose).heightAt(first_.centre()))),
          start_(placeAlong(pointer.within(part_->pose).ray, grabbed_, face.axis)) {}

    void update(const Pointer& pointer) override {
        const double step = stride_ * part_->cell.x;
        const double travel = (placeAlong(pointer.within(part_->pose).ray, grabbed_, face_.axis) - start_) * face_.sign;
        const FormRecord* shape = adjuster_.shape();
        const double sidesMoved = shape != nullptr && isRound(shape->spec.form) && face_.axis != 1 ? 2 : 1;
        const int fewest = -floorToInt((first_.size()[face_.axis] - step) / (sidesMoved * step));
        const int steps = std::max(fewest, floorToInt(std::clamp(travel, -aimingReach, aimingReach) / step + 0.5));
        if (const int cells = steps * stride_ * static_cast<int>(sidesMoved); std::exchange(cells_, cells) != cells) {
            propose();
        }
    }

    void describe(Preview& preview) const override {
        preview.frame = part_->frame;
        preview.extent = bounds_;
        preview.grips = {bounds_, {face_}, face_, adjuster_.shape() == nullptr};
        preview.message = sizeText(bounds_);
        if (obstacle_) {
            preview.ghost = {bounds_, Shape(), false};
            preview.say(*obstacle_);
        }
    }

    void end() override {
        adjuster_.session_.document().setDraft(std::nullopt);
        if (const Refusal refusal = adjuster_.moveFace(face_, cells_)) {
            adjuster_.session_.notify(*refusal);
        }
    }

private:
    void propose() {
        constexpr double largestDrafted = 8.0 * maxPreviewed;
        Document& document = adjuster_.session_.document();
        document.setDraft(std::nullopt);
        bounds_ = first_;
        (face_.sign > 0 ? bounds_.max : bounds_.min)[face_.axis] += face_.sign * cells_ * part_->cell.x;
        bounds_ = adjuster_.shape() != nullptr ? boundsOf(adjuster_.withFaceMoved(face_, cells_).spec) : bounds_;
        obstacle_.reset();
        // Beams and thin walls fill little of their box.
        const double unit = std::max(stride_ * part_->cell.x, adjuster_.hasPicked() ? cellSize : 0);
        if (const Vec3 blocks = bounds_.size() / unit;
            cells_ != 0 && blocks.x * blocks.y * blocks.z <= largestDrafted) {
            const Result<BlockEdit> edit = adjuster_.editMovingFace(face_, cells_);
            if (edit) {
                document.setDraft(edit->level);
            } else {
                obstacle_ = edit.error().cause;
            }
        }
    }

    Adjuster& adjuster_;
    Face face_;
    Box first_;
    Box bounds_;
    int stride_;
    PartRef part_;
    Vec3 grabbed_;
    double start_;
    int cells_ = 0;
    Refusal obstacle_;
};

void Adjuster::keep(const Sketch& sketch) {
    sketch_ = sketch;
    keptAt_ = {session_.documentNumber(), session_.document().revision()};
    if (sketch.form.part().isBeam()) {
        forget();
    }
}

const FormRecord* Adjuster::shape() const {
    const Document& document = session_.document();
    if (!session_.mode().isAuthoring()) {
        return nullptr;
    }
    if (hasPicked()) {
        return document.selection().form ? document.selection().form->in(document.applied()) : nullptr;
    }
    const bool isLast = keptAt_ == std::pair(session_.documentNumber(), document.revision());
    return isLast && infoOf(brush_.tool).adjusts == Adjusted::LastShape ? &sketch_.form : nullptr;
}

std::optional<Box> Adjuster::bounds() const {
    if (shape() != nullptr) {
        return boundsOf(shape()->spec);
    }
    const bool hasSelection = session_.mode().isAuthoring() && infoOf(brush_.tool).adjusts == Adjusted::Selection &&
                              !session_.document().selection().blocks.empty() &&
                              commonFrameOf(session_.document().selection().blocks);
    return hasSelection ? std::optional(session_.selectedBlocksBox()) : std::nullopt;
}

BlockKind Adjuster::kind() const {
    return shape() != nullptr ? shape()->spec.box.first.kind : coarsestKindIn(session_.document().selection().blocks);
}

std::optional<Preview::Grips> Adjuster::grips(std::optional<Pointer> pointer) const {
    const std::optional<Box> box = bounds();
    // Whoever places single blocks wants to click on their faces.
    if (!box || (shape() != nullptr && shape()->spec.box.size() == 1)) {
        return std::nullopt;
    }
    pointer = pointer ? std::optional(pointer->within(part()->pose)) : std::nullopt;
    Preview::Grips grips{.box = *box, .clearsArrows = shape() == nullptr};
    const double viewHeight = pointer ? pointer->heightAt(box->centre()) : 0;
    double nearest = Preview::Grips::radius * viewHeight;
    for (const Face face : allFaces) {
        if (shape() != nullptr && isFixedAlong(*shape(), face.axis)) {
            continue;
        }
        grips.faces.push_back(face);
        if (pointer && Preview::Grips::canBeDragged(face, pointer->ray.direction)) {
            const Vec3 place = grips.placeOf(face, viewHeight);
            if (const double miss = length(cross(place - pointer->ray.origin, pointer->ray.direction));
                miss < nearest) {
                nearest = miss;
                grips.active = face;
            }
        }
    }
    return grips;
}

std::unique_ptr<Gesture> Adjuster::grab(Face face, const Pointer& pointer) {
    return std::make_unique<GripDrag>(*this, face, pointer);
}

FormRecord Adjuster::withFaceMoved(Face face, int cells) const {
    BlockRun box = shape()->spec.box;
    // What is round keeps its middle. It stays a circle, unless it was given two widths.
    const bool keepsMiddle = isRound(shape()->spec.form) && face.axis != 1;
    const Int3 growth = keepsMiddle && box.count.x == box.count.z ? Int3(cells, 0, cells) : axisStep(face.axis, cells);
    box.count += growth / int{box.first.kind.side};
    box.first.cell -= keepsMiddle ? growth / 2 : growth * (face.sign < 0 ? 1 : 0);
    return shape()->withBox(box);
}

Result<BlockEdit> Adjuster::editReshaping(const FormRecord& form) const {
    const Document& document = session_.document();
    return hasPicked() ? changeForm(document.applied(), document.selection().form.value(), form, session_.formSite())
                       : Sketch{form, sketch_.mirror}.editOf(document.previous(), session_);
}

Result<BlockEdit> Adjuster::editMovingFace(Face face, int cells) const {
    const Document& document = session_.document();
    if (shape() != nullptr) {
        return editReshaping(withFaceMoved(face, cells));
    }
    return stretchBlocks(document.applied(), document.selection().blocks, face, cells * part()->cell.x,
                         session_.world().pieces);
}

Adjuster::Refusal Adjuster::moveFace(Face face, int cells) {
    if (cells == 0) {
        return std::nullopt;
    }
    if (shape() != nullptr) {
        return reshape(withFaceMoved(face, cells));
    }
    const Result<BlockEdit> edit = editMovingFace(face, cells);
    if (!edit) {
        return edit.error().cause;
    }
    BlockGrid selected = session_.document().selection().blocks;
    edit->removed.forEach([&](const Block& block) { selected.erase(block); });
    edit->added.forEach([&](const Block& block) { selected.insert(block); });
    session_.apply(cells > 0 ? Text::tr("Pull a face") : Text::tr("Push a face"), edit);
    select(session_, selected);
    return std::nullopt;
}

Adjuster::Refusal Adjuster::reshape(const FormRecord& form) {
    const Result<BlockEdit> edit = editReshaping(form);
    if (!edit) {
        return edit.error().cause;
    }
    if (hasPicked()) {
        session_.apply(Text::tr("Change a form"), edit);
        return std::nullopt;
    }
    const Sketch sketch{form, sketch_.mirror};
    if (edit->added.empty() && edit->removed.empty()) {
        return Text::tr("There it would change nothing");
    }
    session_.document().undo();
    session_.apply(sketch.nameOf(*edit), edit);
    keep(sketch);
    return std::nullopt;
}

Adjuster::Refusal Adjuster::setSize(int axis, double metres) {
    const double now = bounds().value().size()[axis];
    if (metres == now) {
        return std::nullopt;
    }
    if (axis == 1 && shape() != nullptr && isRoof(shape()->spec.form)) {
        return Text::tr("A roof's height follows from its pitch");
    }
    if (shape() != nullptr && isFixedAlong(*shape(), axis)) {
        return Text::tr("This size follows from the settings in the Build dock");
    }
    if (metres > maxTypedSize) {
        return Text::tr("A size is at most {0} m", maxTypedSize);
    }
    if (metres < stride() * part()->cell.x) {
        return Text::tr("With these blocks, a size is at least {0} m", stride() * part()->cell.x);
    }
    const std::optional<int> cells = cellsIn(metres - now, stride(), part()->cell.x);
    if (!cells) {
        return Text::tr("With these blocks, the size goes in steps of {0} m", stride() * part()->cell.x);
    }
    return moveFace({axis, shape() != nullptr ? shape()->spec.direction[axis] : 1}, *cells);
}

Adjuster::Refusal Adjuster::setPlace(int axis, double metres) {
    Vec3 corner = bounds().value().min;
    corner[axis] = metres;
    return setPlace(corner);
}

Adjuster::Refusal Adjuster::setPlace(const Vec3& corner) {
    const int steps = part().isFine() ? stride() : 1;
    Int3 offset(0);
    for (int axis = 0; axis < 3; ++axis) {
        if (std::abs(corner[axis]) > limits::worldRadius) {
            return Text::tr("That is past the edge of the world");
        }
        const std::optional<int> cells = cellsIn(corner[axis] - bounds().value().min[axis], steps, part()->cell.x);
        if (!cells) {
            return Text::tr("Places go in steps of {0} m", steps * part()->cell.x);
        }
        offset[axis] = *cells;
    }
    if (offset == Int3(0)) {
        return std::nullopt;
    }
    if (shape() != nullptr) {
        BlockRun box = shape()->spec.box;
        box.first.cell += offset;
        return reshape(shape()->withBox(box));
    }
    const SelectionStep step{SelectionStep::Kind::Move, shiftWithin(part()->frame, Vec3(offset) * part()->cell)};
    if (const Result<BlockEdit> edit = editFor(session_, step); !edit) {
        return edit.error().cause;
    }
    applyStep(session_, step);
    return std::nullopt;
}

} // namespace corbel
