#pragma once

#include "engine/io/json/json_field.h"
#include "engine/io/json/json_text.h"
#include "engine/level/level.h"

namespace corbel {

/// Reads a record's `forms`. They lie in its frame, `own`, but for those that give another `within` that of its owner.
/// One that is damaged is left out with a warning, so that its blocks are plain ones.
FormList readForms(Record& record, const Frame& own, const Frame& within, const MaterialTable& materials,
                   FieldWarnings& warnings);
JsonBlock& addForms(JsonBlock& text, const FormList& forms, const Frame& own, const Frame& within,
                    const MaterialTable& materials);

} // namespace corbel
