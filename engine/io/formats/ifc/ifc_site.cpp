#include "engine/io/formats/ifc/ifc_site.h"

#include <ranges>

namespace corbel {
namespace {

/// In metres: less of a depth is no storey.
constexpr double lowestStorey = 1.5;

/// Without strays, such as an element that was left at the origin of a map.
Box boundsOfMost(std::span<const IfcProduct* const> elements) {
    constexpr double widestSite = 2000;
    std::vector<Box> boxes;
    std::ranges::transform(elements, std::back_inserter(boxes),
                           [](const IfcProduct* element) { return boundsOf(element->solids); });
    Vec3 median(0);
    for (int axis = 0; axis < 3; ++axis) {
        const auto middle = boxes.begin() + std::ssize(boxes) / 2;
        std::ranges::nth_element(boxes, middle, {}, [&](const Box& box) { return box.centre()[axis]; });
        median[axis] = middle->centre()[axis];
    }
    Box bounds{median, median};
    for (const Box& box : boxes) {
        bounds.include(Box::around(median, Vec3(widestSite)).contains(box.centre()) ? box : Box());
    }
    return bounds;
}

/// Grows a rectangle in all four ways, as far as it lies on these squares. They are given by z and x.
IntBox largestAround(const Int3& start, const std::set<std::pair<int, int>>& squares) {
    IntBox pit{start, start + 1};
    for (IntBox before; before != pit;) {
        before = pit;
        for (const Int3& way : {axisStep(0), axisStep(2), axisStep(0, -1), axisStep(2, -1)}) {
            const IntBox grown{pit.min + min(way, 0), pit.max + max(way, 0)};
            IntBox rim = grown;
            rim.min = mix(rim.min, pit.max, greaterThan(way, Int3(0)));
            rim.max = mix(rim.max, pit.min, lessThan(way, Int3(0)));
            bool fits = true;
            rim.forEach([&](const Int3& square) { fits = fits && squares.contains({square.z, square.x}); });
            pit = fits ? grown : pit;
        }
    }
    return pit;
}

} // namespace

Vec3 siteOriginOf(std::span<const IfcProduct* const> elements, const std::map<int, IfcProduct>& products) {
    // A floor that is flush with the ground would flicker through the grass.
    constexpr double threshold = 0.03;
    const Box bounds = boundsOfMost(elements);
    double ground = 0;
    double nearest = std::numeric_limits<double>::max();
    for (const IfcProduct& product : std::views::values(products)) {
        // Elevations count from the ground floor. If none is near 0, they count from the sea.
        if (const double elevation = product.head.elevation;
            product.type == "IfcBuildingStorey" && std::abs(elevation) < nearest) {
            nearest = std::abs(elevation);
            ground = product.origin.y - (nearest < lowestStorey ? elevation : 0);
        }
    }
    const bool isSunk = bounds.min.y < ground - threshold && ground < bounds.max.y - lowestStorey;
    return {bounds.centre().x, isSunk ? ground - threshold : bounds.min.y, bounds.centre().z};
}

void digBasementOver(std::span<const ClosedMesh> slab, Terrain& terrain) {
    constexpr double step = 0.5;
    constexpr double narrowestRoom = 2.5;
    const Box bounds = boundsOf(slab);
    if (bounds.max.y > -lowestStorey || std::min(bounds.size().x, bounds.size().z) < narrowestRoom) {
        return;
    }
    // A ray goes up through each square. Those that meet the slab are dug.
    std::set<std::pair<int, int>> squares;
    for (const ClosedMesh& solid : slab) {
        std::map<std::pair<int, int>, int> senses;
        for (const Triangle& triangle : solid) {
            const int sense = areaOf(triangle).y > 0 ? 1 : -1;
            forEachCrossing(triangle, 1, step,
                            [&](int z, int x, double at) { senses[{z, x}] += at > bounds.centre().y ? sense : 0; });
        }
        for (const auto& [square, sense] : senses) {
            if (sense != 0) {
                squares.insert(square);
            }
        }
    }
    // The boxes overlap, since two that only met would leave a sheet of ground between them.
    for (std::set left = squares; !left.empty() && terrain.edits().size() < limits::edits;) {
        const IntBox pit = largestAround({left.begin()->second, 0, left.begin()->first}, squares);
        pit.forEach([&](const Int3& square) { left.erase({square.z, square.x}); });
        Box box{Vec3(pit.min) * step, Vec3(pit.max) * step};
        box.min.y = std::round(bounds.centre().y * 1e3) / 1e3;
        box.max.y = 1;
        if (box.size()[largestAxis(box.size())] <= 2 * limits::radius) {
            terrain.add({.op = EditOp::Dig, .at = box.centre(), .box = box.size()});
        }
    }
}

} // namespace corbel
