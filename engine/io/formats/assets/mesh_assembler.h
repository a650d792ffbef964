#pragma once

#include "engine/looks/prop_mesh.h"

#include <span>

namespace corbel {

/// Gathers the faces of a file into one mesh, with a part for each look. Past the limit it throws a ReadError.
class MeshAssembler {
public:
    /// Each returns its number.
    std::uint32_t addLook(PropMesh::Part look);
    /// `at` takes the place of the vertex's own position, which has too few digits for survey coordinates.
    std::uint32_t addVertex(const Vec3& at, const PropMesh::Vertex& vertex);

    void addTriangle(std::uint32_t look, const std::array<std::uint32_t, 3>& corners);
    /// It may be concave, and may have holes that are joined to its rim.
    void addPolygon(std::uint32_t look, std::span<const std::uint32_t> corners);

    /// A mesh that lies far outside the world is moved to the origin.
    PropMesh finish() &&;

private:
    std::uint32_t addBetween(std::uint32_t from, std::uint32_t to, double share);

    PropMesh mesh_;
    std::vector<Vec3> positions_;
    std::vector<std::vector<std::uint32_t>> indices_; ///< by look
    std::size_t triangles_ = 0;
};

/// What to take from each of these so that floats can hold them. Most often it is nothing.
Vec3 surveyOriginOf(std::span<const Vec3> positions);

} // namespace corbel
