#include "tests/support/surface.h"

#include "engine/math/box.h"

namespace corbel::test {

std::size_t Surface::weld(const Vec3& point) {
    const Int3 cell = floorToInt(point / tolerance_);
    std::optional<std::size_t> known;
    IntBox{cell - 1, cell + 2}.forEach([&](const Int3& near) {
        if (const auto found = known ? corners_.end() : corners_.find(near); found != corners_.end()) {
            known = found->second;
        }
    });
    return known ? *known : corners_.emplace(cell, corners_.size()).first->second;
}

void Surface::addTriangle(const Vec3& a, const Vec3& b, const Vec3& c) {
    const std::array corners{weld(a), weld(b), weld(c)};
    for (std::size_t i = 0; i < 3; ++i) {
        const std::size_t from = corners[i];
        const std::size_t to = corners[(i + 1) % 3];
        edges_[std::minmax(from, to)] += int{from < to} - int{to < from};
    }
    volume_ += dot(a, cross(b, c)) / 6;
    area_ += length(cross(b - a, c - a)) / 2;
}

int Surface::openEdges() const {
    return static_cast<int>(std::ranges::count_if(edges_, [](const auto& edge) { return edge.second != 0; }));
}

} // namespace corbel::test
