#pragma once

#include "editor/document/session.h"
#include "editor/tools/brush.h"
#include "editor/tools/preview.h"

namespace corbel {

/// What the tool in the player's hand would do now, or why it cannot. It adds what shows that to `preview`.
Result<GearAction> planGearUse(Session& session, Gear gear, const Brush& brush, Preview& preview);

} // namespace corbel
