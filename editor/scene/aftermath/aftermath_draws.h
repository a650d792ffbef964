#pragma once

#include "editor/document/modes/playback.h"
#include "editor/scene/picture.h"

namespace corbel {

/// Adds the debris, dust, stains and flashes of the frame that is shown, as much as the quality can afford.
void addAftermath(const Playback& playback, Quality quality, Picture& picture);

/// Adds the standing blocks that have broken faces, and the shards in their frames.
void addBrokenStanding(const BrokenStanding& broken, Picture& picture);

/// Whether broken faces are large enough to be worth drawing on something this far off.
bool showsBrokenFaces(const Box& bounds, const Camera& camera, Quality quality);

} // namespace corbel
