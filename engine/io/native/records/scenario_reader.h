#pragma once

#include "engine/io/native/records/record_readers.h"
#include "engine/level/buildings.h"

namespace corbel {

/// `number` names a scenario that has no name. `spareBlocks` is how many its actions may add.
Scenario readScenario(const Field& field, std::size_t number, const MaterialLookup& materials,
                      const BuildingList& buildings, std::int64_t spareBlocks, int version, FieldWarnings& warnings);

} // namespace corbel
