#pragma once

#include "app/graphical.h"

#include <variant>

namespace corbel {

/// Prints help or the version.
struct PrintCommand {
    std::string text;
};

using Command = std::variant<PrintCommand, WindowCommand, CheckCommand, SimulateCommand, TestCommand, CompareCommand,
                             FormatCommand, RenderCommand, ImportCommand, ExportCommand>;

Result<Command> parseArguments(int argc, const char* const* argv);

} // namespace corbel
