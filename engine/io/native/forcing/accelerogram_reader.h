#pragma once

#include "engine/core/error.h"
#include "engine/level/forcing/forcing_actions.h"

#include <filesystem>

namespace corbel {

/// Gathers the samples of a record, and checks them.
class AccelerogramBuilder {
public:
    /// Returns why it is refused, or nothing.
    [[nodiscard]] std::optional<std::string> add(double time, double acceleration);
    /// Throws a ReadError at `place` if it is no quake.
    Accelerogram finish(const std::string& place) &&;

private:
    Accelerogram record_;
    double start_ = 0;
};

/// PEER's .AT2, or two columns of seconds and g. `path` only names it in messages.
Result<Accelerogram> parseAccelerogram(std::string bytes, const std::filesystem::path& path);
Result<Accelerogram> loadAccelerogram(const std::filesystem::path& path);

} // namespace corbel
