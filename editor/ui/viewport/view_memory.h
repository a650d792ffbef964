#pragma once

#include "editor/ui/viewport/panes.h"

#include <filesystem>

/// Where the camera last was in each of the latest levels. It is among the user's settings, so that looking around
/// changes no level and shows in no diff.
namespace corbel {

void rememberView(const std::filesystem::path& level, const Panes& panes);
std::optional<Panes> rememberedView(const std::filesystem::path& level);

} // namespace corbel
