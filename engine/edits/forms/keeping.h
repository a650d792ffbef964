#pragma once

#include "engine/edits/forms/drawing.h"

namespace corbel {

/// Adds a form that has just been drawn to the record of its building, and hangs its leaves. `before` is the level
/// without it. What only erases, single blocks and single beams leave no record.
void recordForm(const FormRecord& form, const Level& before, GroundField& ground, BlockEdit& edit);

class FormReplay;

/// Notes the building's own blocks that no form has made, and that `form` meets. So they outlast it.
void noteFound(const FormRecord& form, const FormReplay& replay, BuildingId building, const Level& level,
               GroundField& ground, FormList& forms);
/// Forgets those that no form meets any more.
void pruneFound(const Level& level, FormList& forms);

} // namespace corbel
