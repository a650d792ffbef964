#pragma once

#include "app/commands/commands.h"

namespace corbel {

/// `corbel export` of several levels, into one web page.
Outcome exportCollection(const ExportCommand& command);

} // namespace corbel
