#include "engine/blocks/joins/point_load.h"

#include <algorithm>

namespace corbel {

PointLoadIndex::PointLoadIndex(std::vector<PointLoad> loads) : loads_(std::move(loads)) {
    places_.reserve(loads_.size());
    for (int index = 0; index < std::ssize(loads_); ++index) {
        places_.push_back({loads_[index].cell.x >> stripShift, loads_[index].cell.z, index});
    }
    std::ranges::sort(places_);
}

std::vector<PointLoad> PointLoadIndex::in(const IntBox& cells) const {
    std::vector<int> indices;
    for (int strip = cells.min.x >> stripShift; !loads_.empty() && strip <= cells.max.x >> stripShift; ++strip) {
        const auto end = std::ranges::lower_bound(places_, std::array{strip, cells.max.z, 0});
        for (auto place = std::ranges::lower_bound(places_, std::array{strip, cells.min.z, 0}); place < end; ++place) {
            if (const int index = place->back(); cells.contains(loads_[index].cell)) {
                indices.push_back(index);
            }
        }
    }
    std::ranges::sort(indices);
    std::vector<PointLoad> found(indices.size());
    std::ranges::transform(indices, found.begin(), [&](int index) { return loads_[index]; });
    return found;
}

} // namespace corbel
