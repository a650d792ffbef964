#include "editor/scene/marks/buckling_marks.h"

#include "engine/core/text.h"

namespace corbel {

void addBucklingShape(const BucklingShape& shape, Picture& picture) {
    for (const auto& [ink, width] : {std::pair{marks::rim, 5.0F}, {marks::buckling, 3.0F}}) {
        for (const auto& [from, to] : shape.lines) {
            picture.lines.push_back({from, to, ink, 1, width, true});
        }
    }
    picture.labels.push_back({shape.at, Text::tr("{0:.2f} of the critical load", shape.share), marks::buckling});
}

} // namespace corbel
