#pragma once

#include "engine/structure/structure.h"

namespace corbel {

/// Gives a structure, whose blocks have their centres, all its joints. It throws if it is cancelled.
void findJoints(Structure& graph, const MaterialTable& materials, const Foundation& foundation,
                const Progress* progress);

} // namespace corbel
