#pragma once

#include "engine/physics/mover.h"
#include "engine/physics/piece_set.h"
#include "engine/physics/surroundings.h"

namespace corbel {

/// Gives each mover its contacts, with the forces that they carried in the last frame.
void findContacts(std::vector<Mover>& movers, const PieceSet& pieces, Surroundings& surroundings);

} // namespace corbel
