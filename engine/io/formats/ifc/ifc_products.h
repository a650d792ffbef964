#pragma once

#include "engine/helpers/ifc_message.h"
#include "engine/io/formats/ifc/solid.h"
#include "engine/io/formats/importing/import_job.h"

namespace corbel {

/// What a class of product becomes.
enum class IfcRole : std::uint8_t { None, Wall, Slab, Stair, Plate, Member, Door, Window, Opening, Proxy };

/// In Corbel's axes, and in metres from the file's origin.
struct IfcProduct {
    struct Layer {
        std::string material;
        double thickness; ///< 0 for one of several materials that are no layers
    };

    helper::Product head;
    Vec3 origin{0};
    std::string type; ///< its class, such as IfcWall
    IfcRole role = IfcRole::None;
    std::string name;
    std::string typeName;
    std::string layersName;
    std::vector<Layer> layers;
    std::vector<ClosedMesh> solids;
    std::vector<ClosedMesh> openings;

    /// For messages.
    [[nodiscard]] std::string label() const { return fmt::format("{} #{} {}", type, head.id, quote(name)); }
};

/// By their numbers. Throws a ReadError.
std::map<int, IfcProduct> readIfcProducts(std::string_view text, const Progress* progress);

} // namespace corbel
