#pragma once

#include <string>
#include <vector>

namespace corbel {

/// IFC++ reads on past any damage, and would give half a building without a word. So this throws a ReadError for what
/// is no whole STEP file of a schema that it knows. It returns a warning if entities are named that are not there.
std::vector<std::string> checkStepFile(std::string_view text);

} // namespace corbel
