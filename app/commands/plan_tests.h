#pragma once

#include "app/commands/commands.h"

namespace corbel {

/// `corbel test` with `--plan` or `--random-plans`.
Outcome testPlans(const TestCommand& command);

} // namespace corbel
