#pragma once

#include "editor/scene/scene.h"
#include "engine/core/error.h"

#include <QImage>

namespace corbel {

/// One finished picture, drawn without a window: it waits for all the terrain in view.
Result<QImage> drawSnapshot(Session& session, const Camera& camera, const ViewOptions& options, const QSize& size);

} // namespace corbel
