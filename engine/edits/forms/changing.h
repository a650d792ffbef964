#pragma once

#include "engine/edits/forms/drawing.h"

namespace corbel {

/// Gives a form other measures, or without any takes it away. Only the blocks that this changes are touched. What was
/// painted, chiselled or erased by hand stays so wherever its block remains.
Result<BlockEdit> changeForm(const Level& level, const FormRef& form, const std::optional<FormRecord>& wanted,
                             const FormSite& site);

} // namespace corbel
