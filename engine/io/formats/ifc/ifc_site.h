#pragma once

#include "engine/io/formats/ifc/ifc_products.h"

namespace corbel {

/// The point of the file's world that becomes the origin: on the ground, under the middle of these elements.
Vec3 siteOriginOf(std::span<const IfcProduct* const> elements, const std::map<int, IfcProduct>& products);

/// Digs the ground out over a slab that is the floor of a basement.
void digBasementOver(std::span<const ClosedMesh> slab, Terrain& terrain);

} // namespace corbel
