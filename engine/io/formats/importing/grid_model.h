#pragma once

#include "engine/io/formats/importing/import_job.h"

namespace corbel {

/// Without the blocks that others enclose, at faces, edges and corners. The skin that is left holds together by faces.
BlockGrid hollowed(const BlockGrid& blocks);

/// Where a model of this many blocks has its lowest corner, to stand on flat ground at the origin. Throws a ReadError
/// if it does not fit in the world.
Cell cornerOnGround(const Vec3& size, int side);

/// Resamples a model of equal blocks to the height that the options ask for, and hollows it if they say so.
void reshape(BlockGrid& model, int side, const ImportJob& job);

} // namespace corbel
