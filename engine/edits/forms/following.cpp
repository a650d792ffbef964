#include "engine/edits/forms/following.h"

#include "engine/core/text.h"

namespace corbel {
namespace {

constexpr double hair = 1e-6;
constexpr double endless = 1e6;
/// Things that hang on a wall are no further from it.
constexpr double hangingReach = 0.3;

bool isMultiple(double metres, double step) {
    return std::abs(std::remainder(metres, step)) < hair;
}

bool isBuilt(const FormRecord& form) {
    return form.purpose == FormRecord::Purpose::Build;
}

double thicknessOf(const FormRecord& ring) {
    return ring.spec.options.thickness > 0 ? ring.spec.options.thickness : ring.spec.box.first.kind.size();
}

/// The one wall of a ring that has this outer face, or a single wall.
Box slabOf(const FormRecord& wall, Face face) {
    Box slab = wall.box();
    if (isRing(wall) || face.axis == 1) {
        const double thickness = face.axis == 1 ? cellSize : thicknessOf(wall);
        (face.sign > 0 ? slab.min : slab.max)[face.axis] =
            (face.sign > 0 ? slab.max : slab.min)[face.axis] - face.sign * thickness;
    }
    return slab;
}

bool stretchesAlong(const FormRecord& form, int axis) {
    if (form.isOpening() || form.purpose == FormRecord::Purpose::Erase) {
        return false;
    }
    if (axis == 1) {
        return !isRoof(form.spec.form) && form.box().size().y > 1;
    }
    return !isRound(form.spec.form) && form.spec.form != Form::Stairs && form.spec.box.count[axis] > 1;
}

/// Moves what goes with one wall, or with the top of the walls.
class WallMove {
public:
    WallMove(const FormRecord& wall, Face face, double metres, FormChange& change)
        : wall_(wall), face_(face), metres_(metres), slab_(slabOf(wall, face)), own_(spanOf(slab_)), change_(change),
          takesAll_(isRing(wall) || face.axis == 1) {
        isOuter_ = takesAll_ || std::ranges::none_of(change.forms.records, [&](const FormRecord& form) {
                       const Span span = spanOf(form.box());
                       return isBeside(form) && span.inner < own_.inner - 1 && span.outer > own_.outer + 1;
                   });
    }

    Result<void> run(std::size_t self) {
        for (FormRecord& form : change_.forms.records) {
            if (std::cmp_equal(&form - change_.forms.records.data(), self) || !isBeside(form)) {
                continue;
            }
            const Result<FormRecord> moved = follow(form);
            if (!moved) {
                return tl::unexpected(moved.error());
            }
            form = *moved;
        }
        Box within = slab_.grown(hangingReach);
        if (face_.axis != 1) {
            within.min.y = -endless;
            within.max.y = endless;
        }
        if (isOuter_) {
            (face_.sign > 0 ? within.max : within.min)[face_.axis] += face_.sign * (takesAll_ ? endless : 1);
        }
        change_.carries.push_back({within, shift()});
        return {};
    }

private:
    /// Along the way that the face looks.
    struct Span {
        double inner;
        double outer;
    };

    [[nodiscard]] Span spanOf(const Box& box) const {
        const auto [inner, outer] = std::minmax({box.min[face_.axis] * face_.sign, box.max[face_.axis] * face_.sign});
        return {inner, outer};
    }
    [[nodiscard]] Vec3 shift() const { return Vec3(face_.step()) * metres_; }

    [[nodiscard]] bool isBeside(const FormRecord& form) const {
        const Box box = form.box();
        const auto meets = [&](int axis) {
            return axis == face_.axis ||
                   (box.min[axis] < slab_.max[axis] + hair && box.max[axis] > slab_.min[axis] - hair);
        };
        return form.part()->frame == wall_.part()->frame && meets(0) && meets(2);
    }

    [[nodiscard]] Result<FormRecord> follow(const FormRecord& form) const {
        const auto [inner, outer] = spanOf(form.box());
        const bool startsInside = inner < own_.inner - hair;
        const bool endsOutside = outer > own_.outer + hair;
        const bool meetsIt = outer > own_.inner - hair && inner < own_.outer + hair;
        const bool stretches = meetsIt && stretchesAlong(form, face_.axis);
        const bool isFloor = face_.axis == 1 && meetsIt && isBuilt(form) && !stretches;
        if (!startsInside && !endsOutside) {
            return shifted(form, shift());
        }
        if (startsInside && stretches && (isOuter_ || !endsOutside)) {
            return withFaceMoved(form, face_, metres_);
        }
        if (isFloor || (!startsInside && (takesAll_ || (isOuter_ && !thinAxisOf(form) && !form.isOpening())))) {
            return shifted(form, shift());
        }
        if (!startsInside && stretches) {
            return withFaceMoved(form, face_.opposite(), -metres_);
        }
        const bool isPassed = metres_ < 0 ? outer > own_.inner + metres_ + hair && !endsOutside
                                          : inner < own_.outer + metres_ - hair && !startsInside;
        if (isPassed && form.purpose != FormRecord::Purpose::Erase) {
            return failure("", form.isOpening() ? Text::tr("A door or a window is in the way; move that first")
                                                : Text::tr("Another form is in the way; move that first"));
        }
        return form;
    }

    const FormRecord& wall_;
    Face face_;
    double metres_;
    Box slab_;
    Span own_;
    FormChange& change_;
    bool takesAll_;        ///< that lies beyond it
    bool isOuter_ = false; ///< no floor or roof runs on past it, as past a partition
};

Result<void> shiftAllWithin(const FormRecord& ring, std::size_t self, const Vec3& by, FormChange& change) {
    Box within = ring.box().grown(hangingReach);
    within.max.y = endless;
    for (std::size_t index = 0; index < change.forms.records.size(); ++index) {
        FormRecord& form = change.forms.records[index];
        if (index != self && form.part()->frame == ring.part()->frame && within.overlaps(form.box())) {
            const Result<FormRecord> moved = shifted(form, by);
            if (!moved) {
                return tl::unexpected(moved.error());
            }
            form = *moved;
        }
    }
    change.carries.push_back({within, by});
    return {};
}

Face outerFaceOf(const FormRecord& wall, int axis, const FormList& forms) {
    Box all;
    for (const FormRecord& form : forms.records) {
        all.include(form.part()->frame == wall.part()->frame ? form.box() : Box());
    }
    return {axis, wall.box().centre()[axis] < all.centre()[axis] ? -1 : 1};
}

/// Makes the openings of a wall go through it again, once it has another thickness.
void refitOpenings(const FormRecord& before, const FormRecord& wall, FormList& forms) {
    for (FormRecord& form : forms.records) {
        const int axis = form.spec.growth.axis;
        const Face side{axis, form.box().centre()[axis] < before.box().centre()[axis] ? -1 : 1};
        if (!form.isOpening() || form.part()->frame != wall.part()->frame ||
            (!isRing(wall) && thinAxisOf(before) != axis) || !slabOf(before, side).grown(-hair).overlaps(form.box())) {
            continue;
        }
        const Box slab = slabOf(wall, side);
        Box hole = form.box();
        hole.min[axis] = slab.min[axis];
        hole.max[axis] = slab.max[axis];
        const PartRef grid({wall.part()->frame, wall.part().isFine() || !isMultiple(slab.size()[axis], cellSize)});
        const IntBox cells = grid->cellsIn(hole.grown(-hair));
        form.spec.box = {{cells.min, {.material = form.spec.box.first.kind.material, .side = 1, .part = grid}},
                         cells.size()};
    }
}

Result<void> followRing(const FormRecord& before, std::size_t index, const FormRecord& wanted, FormChange& change) {
    FormRecord ring = before;
    Result<void> done;
    for (const Face face : allFaces) {
        const double metres = face.sign * (face.sign > 0 ? wanted.box().max - before.box().max
                                                         : wanted.box().min - before.box().min)[face.axis];
        if (metres != 0 && face != Face{1, -1} && (face.axis == 1 || isRing(before))) {
            done = done.and_then([&] { return WallMove(ring, face, metres, change).run(index); });
            ring = withFaceMoved(ring, face, metres).value_or(ring);
        }
    }
    if (isRing(before) && thicknessOf(before) != thicknessOf(wanted)) {
        refitOpenings(ring, wanted, change.forms);
    }
    return done;
}

} // namespace

Vec3 FormChange::shiftOf(Box box) const {
    Vec3 all(0);
    for (const auto& [within, by] : carries) {
        if (within.contains(box.min) && within.contains(box.max)) {
            box = box.moved(by);
            all += by;
        }
    }
    return all;
}

std::optional<int> thinAxisOf(const FormRecord& form) {
    constexpr double lowestWall = 1.5;
    const Vec3 size = form.box().size();
    const int thin = size.x < size.z ? 0 : 2;
    const bool isSlab =
        isBuilt(form) && (form.spec.form == Form::Box || form.spec.form == Form::Line || form.spec.form == Form::Arch);
    return isSlab && size.y >= lowestWall && size[thin] <= 1 && size[2 - thin] > size[thin] ? std::optional(thin)
                                                                                            : std::nullopt;
}

bool isRing(const FormRecord& form) {
    return isBuilt(form) && (form.spec.form == Form::Walls || form.spec.form == Form::Shell);
}

double stepOf(const FormRecord& form) {
    return std::min(cellSize, form.spec.box.first.kind.size());
}

Result<FormRecord> shifted(const FormRecord& form, const Vec3& metres) {
    if (!isMultiple(metres.x, stepOf(form)) || !isMultiple(metres.y, stepOf(form)) ||
        !isMultiple(metres.z, stepOf(form))) {
        return failure("", Text::tr("Places go in steps of {0} m", stepOf(form)));
    }
    BlockRun box = form.spec.box;
    box.first.cell += Int3(round(metres / form.part()->cell));
    return form.withBox(box);
}

Result<FormRecord> withFaceMoved(const FormRecord& form, Face face, double metres) {
    BlockRun box = form.spec.box;
    const double size = box.first.kind.size();
    if (!isMultiple(metres, size)) {
        return failure("", Text::tr("With these blocks, the size goes in steps of {0} m", size));
    }
    const auto blocks = static_cast<int>(std::lround(metres / size));
    box.count[face.axis] += blocks;
    box.first.cell[face.axis] -= face.sign < 0 ? blocks * box.first.kind.side : 0;
    if (box.count[face.axis] < 1) {
        return failure("", Text::tr("With these blocks, a size is at least {0} m", size));
    }
    return form.withBox(box);
}

Result<FormChange> withFollowers(const FormList& forms, std::size_t index, const FormRecord& wanted) {
    const FormRecord& before = forms.records[index];
    FormChange change{forms};
    change.forms.records[index] = wanted;
    const Vec3 by = wanted.box().min - before.box().min;
    const bool keepsSize = wanted.box().size() == before.box().size();
    const bool isTower = isBuilt(before) && before.spec.form == Form::Tower;
    Result<void> done;
    if (isRing(before) || isTower) {
        done = keepsSize && by != Vec3(0) ? shiftAllWithin(before, index, by, change)
                                          : followRing(before, index, wanted, change);
    } else if (const std::optional<int> thin = thinAxisOf(before)) {
        const Face face = outerFaceOf(before, *thin, forms);
        if (wanted.box().size()[*thin] != before.box().size()[*thin] || wanted.part() != before.part()) {
            refitOpenings(before, wanted, change.forms);
        } else if (by[*thin] != 0) {
            done = WallMove(before, face, by[*thin] * face.sign, change).run(index);
        }
    }
    return done.map([&] { return std::move(change); });
}

} // namespace corbel
