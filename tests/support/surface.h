#pragma once

#include "engine/math/vectors.h"

#include <map>

namespace corbel::test {

/// Collects triangles, welding corners that lie within a tolerance, to tell whether they close and what they enclose.
class Surface {
public:
    explicit Surface(double tolerance) : tolerance_(tolerance) {}

    void addTriangle(const Vec3& a, const Vec3& b, const Vec3& c);

    template <class Mesh>
    void addMesh(const Mesh& mesh, std::size_t indexCount, const Vec3& offset = Vec3(0)) {
        const auto at = [&](std::size_t i) { return offset + Vec3(mesh.vertices[mesh.indices[i]].position); };
        for (std::size_t i = 0; i < indexCount; i += 3) {
            addTriangle(at(i), at(i + 1), at(i + 2));
        }
    }

    /// Edges that triangles do not run along equally often in both directions.
    [[nodiscard]] int openEdges() const;
    /// Positive if the triangles face outward.
    [[nodiscard]] double volume() const { return volume_; }
    [[nodiscard]] double area() const { return area_; }

private:
    std::size_t weld(const Vec3& point);

    double tolerance_;
    std::map<Int3, std::size_t, GridOrder> corners_;
    std::map<std::pair<std::size_t, std::size_t>, int> edges_;
    double volume_ = 0;
    double area_ = 0;
};

} // namespace corbel::test
