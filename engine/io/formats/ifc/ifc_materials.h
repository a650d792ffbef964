#pragma once

#include "engine/io/formats/ifc/ifc_products.h"

namespace corbel {

/// Gives each element one material, by the file's own names.
class IfcMaterials {
public:
    IfcMaterials(const ImportOptions& options, Imported& imported) : options_(options), chooser_(options, imported) {}

    /// It is like the layer that bears most, and as dense as all its layers are together. If no name says what it is,
    /// it is like `usual`. None if it is to make no block.
    std::optional<MaterialId> choose(const IfcProduct& element, MaterialId usual);
    /// Whatever its frame or its handle is made of.
    std::optional<MaterialId> chooseFilling(const IfcProduct& element, MaterialId filling);
    [[nodiscard]] std::optional<std::string> warning() const;

private:
    const std::optional<Material>& named(const std::string& name);

    const ImportOptions& options_;
    MaterialChooser chooser_;
    std::map<std::string, std::optional<Material>> byName_;
    std::set<std::string> guessed_;
};

} // namespace corbel
