#pragma once

#include "engine/io/formats/minecraft/block_state.h"

#include <span>

namespace corbel {

/// Whose names and properties a file's blocks have.
enum class BlockEra : std::uint8_t {
    Unknown,
    BeforeFlattening, ///< Java Edition before 1.13
    Modern,
    Bedrock,
};

/// By the DataVersion that Java Edition writes.
BlockEra eraOf(std::int64_t dataVersion);

/// Gives each the name and the properties that it has in Java Edition today.
void modernise(std::span<BlockState> states, BlockEra era);

} // namespace corbel
