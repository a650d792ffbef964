#pragma once

#include "engine/helpers/message.h"

/// A request about an IFC file has the names of the classes whose shapes are wanted, each between spaces, and then the
/// file. The reply has for each product:
///
/// - its Product; its class, its name, its type's name, and the name of its materials as a whole
/// - a count of materials, each with its name and its thickness, which is 0 unless it is a layer
/// - a count of solids, and one of the solids of its openings; then the corners of each one's triangles, as Points3
namespace corbel::helper {

/// In metres, in the file's own world, which has z up.
using Point3 = std::array<double, 3>;

struct Product {
    enum class Shape : std::uint8_t { None, Made, Failed };

    int id = 0;
    int parent = 0;       ///< that it is a part of, or else lies in
    int fills = 0;        ///< the opening that a door or a window is in
    Point3 origin{};      ///< of its placement
    double elevation = 0; ///< of a storey, over its building's datum
    Shape shape = Shape::None;
};

} // namespace corbel::helper
