#pragma once

#include "editor/scene/scene.h"

#include <QSize>

#include <filesystem>

namespace corbel {

struct Film {
    static constexpr int maxFrames = 10 * 60 * framesPerSecond;

    int firstFrame = 0;
    int lastFrame = 0;
    Camera camera;
    ViewOptions options;
    QSize size;
    int slowdown = 1; ///< it lasts this many times as long as the run
};

/// Whether a film of that ending can be written here.
Result<void> checkFilmPath(const std::filesystem::path& path);

/// Runs the scenario, and writes a .gif or a .webm. `report` is told the share that is done, and may throw to cancel.
Result<void> writeFilm(const Level& level, const Scenario& scenario, const Film& film,
                       const std::filesystem::path& path, const std::function<void(double)>& report);

} // namespace corbel
