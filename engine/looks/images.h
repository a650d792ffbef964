#pragma once

#include "engine/blocks/material.h"
#include "engine/core/error.h"
#include "engine/looks/prop_mesh.h"

namespace corbel {

/// A PNG or a JPEG. One past the limit of size is refused before it is decoded.
Result<Image> decodeImage(std::string_view bytes);

/// Refuses one whose sides are past the limit.
Result<void> checkImageSize(const Image& image);

/// A material's pattern in its colour.
Image patternImage(const MaterialLook& look, bool isInside = false);

} // namespace corbel
