#pragma once

#include "app/commands/commands.h"
#include "editor/scene/camera.h"
#include "editor/scene/overlays.h"
#include "editor/scene/picture.h"

namespace corbel {

/// Opens the editor.
struct WindowCommand {
    std::optional<std::string> file;
    std::optional<std::string> scenario;
    std::optional<int> frame;
    std::optional<int> variedRun;
    bool isNew = false;
    bool plays = false;
    bool showsChallenges = false;
};

struct RenderCommand {
    std::string level;
    std::string output;
    std::optional<std::string> scenario;
    std::optional<int> frame;
    std::optional<std::pair<int, int>> frames;
    std::optional<Elevation> view;
    std::optional<std::string> camera;
    std::optional<Vec3> eye;
    std::optional<Vec3> look;
    int width = 1280;
    int height = 720;
    Overlay overlay = Overlay::None;
    MotionOverlays motion;
    Mesher mesher = Mesher::SurfaceNets;
    Quality quality = Quality::High;
    bool isClean = false; ///< of dust, debris and broken faces
};

/// These two need a display.
Outcome run(const WindowCommand& command);
Outcome run(const RenderCommand& command);

} // namespace corbel
