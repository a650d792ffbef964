#pragma once

#include "engine/io/formats/importing/material_map.h"
#include "engine/io/formats/minecraft/block_state.h"

namespace corbel {

enum class BlockForm : std::uint8_t { Cube, Stairs, Slab, Log, Wall, Fence, Pane, Gate, Door, Trapdoor };

/// What blocks.json says of the game's blocks.
class BlockTable {
public:
    static const BlockTable& get();

    [[nodiscard]] BlockForm formOf(const BlockState& state) const;
    /// None for what makes no block, such as water or a flower.
    [[nodiscard]] std::optional<Material> materialOf(const BlockState& state) const;
    /// Whether its material is more than a guess.
    [[nodiscard]] bool knows(const BlockState& state) const;
    /// From the numbers that blocks had before version 1.13 of the game.
    [[nodiscard]] BlockState legacyState(int id, int data) const;

private:
    BlockTable();

    MaterialMap materials_;
    std::vector<std::pair<std::string, BlockForm>> endings_;
    std::vector<std::pair<std::string, std::uint32_t>> dyes_; ///< in the order of their old numbers
    std::map<int, std::vector<std::string>> legacyNames_;
};

} // namespace corbel
