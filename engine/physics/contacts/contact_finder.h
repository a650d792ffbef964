#pragma once

#include "engine/core/tuning.h"
#include "engine/physics/bodies/active_body.h"
#include "engine/physics/bodies/piece_set.h"
#include "engine/physics/contacts/static_world.h"

namespace corbel {

/// The broad and the narrow phase. Gives each body its contacts, warm-started with the last frame's forces.
void findContacts(std::vector<ActiveBody>& bodies, const PieceSet& pieces, StaticWorld& staticWorld,
                  const Tuning& tuning);

} // namespace corbel
