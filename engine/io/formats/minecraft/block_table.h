#pragma once

#include "engine/io/formats/importing/material_map.h"
#include "engine/io/formats/minecraft/block_state.h"

namespace corbel {

enum class BlockForm : std::uint8_t { Cube, Stairs, Slab, Log, Wall, Fence, Pane, Gate, Door, Trapdoor };

/// The old numbers hold a block's turn in four bits, differently for each form.
std::map<std::string, std::string, std::less<>> legacyProperties(BlockForm form, int data);

/// What blocks.json says of the game's blocks.
class BlockTable {
public:
    static const BlockTable& get();

    [[nodiscard]] BlockForm formOf(const BlockState& state) const;
    /// None for what makes no block, such as water or a flower.
    [[nodiscard]] std::optional<Material> materialOf(const BlockState& state) const;
    /// Whether its material is more than a guess.
    [[nodiscard]] bool knows(const BlockState& state) const;
    /// From the numbers that blocks had before version 1.13 of the game. It has no properties yet.
    [[nodiscard]] BlockState legacyState(int id, int data) const;

    /// Today's name for one from before 1.13 or from Bedrock, if that differs. Unless `isOld`, only for a name that
    /// today's game does not have.
    [[nodiscard]] std::optional<std::string> laterName(const std::string& name, const std::string& variant,
                                                       bool isOld) const;

    /// A block that Corbel's own materials may become.
    struct Family {
        std::string cube;
        std::string stem; ///< of its stairs and its slab, if it has those
        Material material;
    };
    [[nodiscard]] const std::vector<Family>& families() const { return families_; }

private:
    struct Renaming {
        std::string pattern; ///< in which * stands for the variant
        std::string usualVariant;
        bool isStillInUse = false;
    };
    BlockTable();

    MaterialMap materials_;
    std::vector<Family> families_;
    std::vector<std::pair<std::string, BlockForm>> endings_;
    std::vector<std::pair<std::string, std::uint32_t>> dyes_; ///< in the order of their old numbers
    std::map<int, std::vector<std::string>> legacyNames_;
    std::map<std::string, Renaming> renamings_;
};

} // namespace corbel
