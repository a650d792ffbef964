#include "engine/io/formats/ifc/ifc_products.h"

#include "engine/io/formats/importing/helper_call.h"

namespace corbel {
namespace {

constexpr auto ifcRoles = std::to_array<std::pair<IfcRole, std::string_view>>({
    {IfcRole::Wall, " IfcWall IfcWallStandardCase IfcWallElementedCase IfcChimney IfcBuildingElementPart "},
    {IfcRole::Slab, " IfcSlab IfcSlabStandardCase IfcSlabElementedCase IfcRoof IfcFooting IfcRamp IfcRampFlight "},
    {IfcRole::Stair, " IfcStair IfcStairFlight "},
    {IfcRole::Plate, " IfcPlate IfcPlateStandardCase IfcCurtainWall "},
    {IfcRole::Member,
     " IfcBeam IfcBeamStandardCase IfcColumn IfcColumnStandardCase IfcMember IfcMemberStandardCase IfcPile "},
    {IfcRole::Door, " IfcDoor IfcDoorStandardCase "},
    {IfcRole::Window, " IfcWindow IfcWindowStandardCase "},
    {IfcRole::Opening, " IfcOpeningElement IfcOpeningStandardCase "},
    {IfcRole::Proxy, " IfcBuildingElementProxy "},
});

Vec3 withYUp(const helper::Point3& point) {
    return {point[0], point[2], -point[1]};
}

/// Returns false if a corner is no place on Earth.
bool takeSolids(helper::Reader& reply, std::size_t count, std::vector<ClosedMesh>& solids) {
    constexpr double furthest = 1e9;
    bool isSound = true;
    for (; count > 0 && !reply.rest.empty(); --count) {
        const std::vector<helper::Point3> corners = reply.takeList<helper::Point3>();
        ClosedMesh solid;
        for (std::size_t first = 0; first + 2 < corners.size(); first += 3) {
            solid.push_back({withYUp(corners[first]), withYUp(corners[first + 1]), withYUp(corners[first + 2])});
        }
        isSound =
            isSound && std::ranges::all_of(corners, [](const auto& at) { return length(withYUp(at)) < furthest; });
        if (!solid.empty()) {
            solids.push_back(std::move(solid));
        }
    }
    return isSound;
}

IfcProduct takeProduct(helper::Reader& reply) {
    IfcProduct product{reply.take<helper::Product>()};
    product.origin = withYUp(product.head.origin);
    for (std::string* text : {&product.type, &product.name, &product.typeName, &product.layersName}) {
        *text = trimmed(validText(reply.takeText()));
    }
    for (const auto& [role, types] : ifcRoles) {
        product.role = types.find(" " + product.type + " ") != std::string::npos ? role : product.role;
    }
    for (auto left = reply.take<std::size_t>(); left > 0 && !reply.rest.empty(); --left) {
        std::string material(trimmed(validText(reply.takeText())));
        const auto thickness = reply.take<double>();
        product.layers.push_back({std::move(material), thickness > 0 && thickness < 100 ? thickness : 0});
    }
    const auto solids = reply.take<std::size_t>();
    const auto openings = reply.take<std::size_t>();
    const bool isBodySound = takeSolids(reply, solids, product.solids);
    const bool areOpeningsSound = takeSolids(reply, openings, product.openings);
    if (product.head.shape == helper::Product::Shape::Made &&
        (!isBodySound || !areOpeningsSound || product.solids.empty())) {
        product.head.shape = helper::Product::Shape::Failed;
    }
    if (product.head.shape != helper::Product::Shape::Made) {
        product.solids.clear();
    }
    return product;
}

} // namespace

std::map<int, IfcProduct> readIfcProducts(std::string_view text, const Progress* progress) {
    std::string wanted;
    std::ranges::for_each(ifcRoles, [&](const auto& row) { wanted += row.second; });
    const std::string bytes = callHelper("corbel-ifc", helper::Writer().putList(wanted).putList(text), "IFC", progress);
    std::map<int, IfcProduct> products;
    for (helper::Reader reply{bytes}; !reply.rest.empty();) {
        if (products.size() == limits::ifcElements) {
            throw ReadError("", Text::tr("more than the limit of {0} elements", limits::ifcElements));
        }
        IfcProduct product = takeProduct(reply);
        products[product.head.id] = std::move(product);
    }
    return products;
}

} // namespace corbel
