#pragma once

#include "engine/core/tuning.h"
#include "engine/math/disjoint_sets.h"
#include "engine/structure/cracking/contact_statics.h"

namespace corbel {

/// Which lumps still hold together in the balance that `statics` has found. The member after the last lump is the
/// ground.
DisjointSets partsOf(const Structure& graph, const LumpGraph& lumps, const ContactStatics& statics,
                     const Tuning& tuning);

} // namespace corbel
