#pragma once

#include "engine/blocks/material.h"
#include "engine/core/error.h"
#include "engine/io/json/json_field.h"

#include <filesystem>
#include <set>

namespace corbel {

/// What the blocks or materials of some names become.
struct MaterialRule {
    std::vector<std::string> patterns; ///< folded names, in which * stands for any text
    std::optional<Material> material;  ///< none for no block
    bool keepsColor = false;           ///< of what it replaces

    [[nodiscard]] std::optional<Material> appliedTo(const std::optional<Material>& replaced) const;
};

/// Those of a text, parted by spaces.
std::vector<std::string> wordsIn(const Field& field);

/// `value` is the name of a built-in material, a material as in a level, or null.
MaterialRule readMaterialRule(std::vector<std::string> patterns, const Field& value, const std::filesystem::path& file);

/// A table from names to materials, in which the first rule that matches counts.
struct MaterialMap {
    std::vector<MaterialRule> rules;

    [[nodiscard]] const MaterialRule* ruleFor(std::span<const std::string> names) const;
    /// One for each of the first few rules that match none of these.
    [[nodiscard]] std::vector<std::string> warningsFor(const std::set<std::string>& names) const;
};

/// A JSON object with a pattern for each key. Of two that match, the one with more letters counts.
Result<MaterialMap> loadMaterialMap(const std::filesystem::path& path);

} // namespace corbel
