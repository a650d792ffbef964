#include "engine/io/formats/assets/mesh_assembler.h"

#include "engine/io/formats/assets/trapezoids.h"
#include "engine/io/formats/importing/import_job.h"

namespace corbel {

std::uint32_t MeshAssembler::addLook(PropMesh::Part look) {
    mesh_.parts.push_back(std::move(look));
    indices_.emplace_back();
    return indices_.size() - 1;
}

std::uint32_t MeshAssembler::addVertex(const Vec3& at, const PropMesh::Vertex& vertex) {
    if (!(length(at) < limits::maxFigure)) {
        throw ReadError(Text::tr("vertex {0}", positions_.size() + 1),
                        Text::tr("its place is no number, or is far too large"));
    }
    requireTriangles(positions_.size() / 3);
    positions_.push_back(at);
    mesh_.vertices.push_back(vertex);
    return positions_.size() - 1;
}

std::uint32_t MeshAssembler::addBetween(std::uint32_t from, std::uint32_t to, double share) {
    if (share == 0 || share == 1) {
        return share == 0 ? from : to;
    }
    const PropMesh::Vertex& a = mesh_.vertices[from];
    const PropMesh::Vertex& b = mesh_.vertices[to];
    const auto part = static_cast<float>(share);
    return addVertex(mix(positions_[from], positions_[to], share), {.normal = mix(a.normal, b.normal, part),
                                                                    .onImage = mix(a.onImage, b.onImage, part),
                                                                    .color = mix(a.color, b.color, part),
                                                                    .alpha = glm::mix(a.alpha, b.alpha, part)});
}

void MeshAssembler::addTriangle(std::uint32_t look, const std::array<std::uint32_t, 3>& corners) {
    requireTriangles(++triangles_);
    indices_[look].insert(indices_[look].end(), corners.begin(), corners.end());
}

void MeshAssembler::addPolygon(std::uint32_t look, std::span<const std::uint32_t> corners) {
    Vec3 normal(0);
    std::vector<glm::dvec2> outline;
    if (corners.size() > 3) {
        const auto armOf = [&](std::size_t corner) { return positions_[corners[corner]] - positions_[corners[0]]; };
        for (std::size_t last = 2; last < corners.size(); ++last) {
            normal += cross(armOf(last - 1), armOf(last));
        }
        // Seen along this axis, the outline runs counter-clockwise.
        const int axis = largestAxis(abs(normal));
        for (std::size_t corner = 0; corner < corners.size(); ++corner) {
            outline.emplace_back(armOf(corner)[(axis + 1) % 3] * (normal[axis] < 0 ? -1 : 1),
                                 armOf(corner)[(axis + 2) % 3]);
        }
    }
    if (normal == Vec3(0) || isConvex(outline)) {
        for (std::size_t last = 2; last < corners.size(); ++last) {
            addTriangle(look, {corners[0], corners[last - 1], corners[last]});
        }
        return;
    }
    forEachTrapezoid(outline, [&](const std::array<OutlinePoint, 4>& trapezoid) {
        std::array<std::uint32_t, 4> made{};
        std::ranges::transform(trapezoid, made.begin(), [&](const OutlinePoint& point) {
            return addBetween(corners[point.from], corners[point.to], point.share);
        });
        addTriangle(look, {made[0], made[1], made[2]});
        addTriangle(look, {made[0], made[2], made[3]});
    });
}

PropMesh MeshAssembler::finish() && {
    if (triangles_ == 0) {
        throw ReadError("", Text::tr("the file has no triangles"));
    }
    const Vec3 origin = surveyOriginOf(positions_);
    for (std::size_t index = 0; index < positions_.size(); ++index) {
        mesh_.vertices[index].position = positions_[index] - origin;
        mesh_.bounds.include(positions_[index] - origin);
    }
    for (std::size_t look = 0; look < indices_.size(); ++look) {
        mesh_.parts[look].firstIndex = mesh_.indices.size();
        mesh_.parts[look].indexCount = indices_[look].size();
        mesh_.indices.insert(mesh_.indices.end(), indices_[look].begin(), indices_[look].end());
    }
    std::erase_if(mesh_.parts, [](const PropMesh::Part& part) { return part.indexCount == 0; });
    return std::move(mesh_);
}

Vec3 surveyOriginOf(std::span<const Vec3> positions) {
    Vec3 origin(0);
    std::vector<double> values(positions.size());
    for (int axis = 0; axis < 3 && !values.empty(); ++axis) {
        // The median, which no stray vertex can move.
        std::ranges::transform(positions, values.begin(), [&](const Vec3& position) { return position[axis]; });
        const auto middle = values.begin() + std::ssize(values) / 2;
        std::ranges::nth_element(values, middle);
        origin[axis] = std::abs(*middle) > limits::worldRadius ? *middle : 0;
    }
    return origin;
}

} // namespace corbel
