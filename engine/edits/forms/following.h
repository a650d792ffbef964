#pragma once

#include "engine/core/error.h"
#include "engine/level/forms/form_record.h"

namespace corbel {

/// A change to a building's forms, with what it does to the things in the building.
struct FormChange {
    /// All that lies wholly within a box moves by so much. Both are in the frame of the form that was changed.
    struct Carry {
        Box within;
        Vec3 by;
    };

    FormList forms;
    std::vector<Carry> carries; ///< one after the other

    [[nodiscard]] Vec3 shiftOf(Box box) const;
};

/// Changes one form. A wall takes its openings along, and the floors, the roof and the walls that meet it.
Result<FormChange> withFollowers(const FormList& forms, std::size_t index, const FormRecord& wanted);

/// The level axis across which a box or a line is thin, if it is a wall.
std::optional<int> thinAxisOf(const FormRecord& form);
/// Whether it is four walls.
bool isRing(const FormRecord& form);
/// The least step in which it moves, in metres.
double stepOf(const FormRecord& form);
/// Each is refused unless the form's blocks allow that step.
Result<FormRecord> shifted(const FormRecord& form, const Vec3& metres);
Result<FormRecord> withFaceMoved(const FormRecord& form, Face face, double metres);

} // namespace corbel
