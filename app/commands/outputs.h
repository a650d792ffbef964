#pragma once

#include "engine/core/error.h"

#include <cstdint>
#include <optional>
#include <span>
#include <string>

namespace corbel {

/// A file that a command is about to write.
struct Output {
    /// A level may replace a level. A report may not.
    enum class Kind : std::uint8_t { Level, Report };

    std::string option;
    std::optional<std::string> path; ///< none if the option was not given
    Kind kind;
};

/// Refuses outputs that would destroy a file in the command's InputLog, a level, or each other, by whatever name or
/// link. It spares the user a long run that ends in a refusal.
Result<void> checkOutputs(std::span<const Output> outputs);

/// For a command whose one output is `-o`.
Result<void> checkOutput(const std::string& path, Output::Kind kind);

} // namespace corbel
