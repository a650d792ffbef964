#include "engine/io/formats/mesh/mesh_survey.h"

namespace corbel {
namespace {

struct SurveyedTriangle {
    Vec3f low;
    Vec3f high;
    Vec3f normal;
    float area;

    [[nodiscard]] bool liesIn(const Box& box) const { return box.contains(low) && box.contains(high); }
};

SurveyedTriangle facetAt(const PropMesh& mesh, std::size_t first) {
    const auto [a, b, c] = triangleAt(mesh, first);
    const Vec3 span = cross(b - a, c - a);
    return {min(a, min(b, c)), max(a, max(b, c)), directionOr(span, Vec3(0)), static_cast<float>(length(span) / 2)};
}

/// A facet's stretch along one axis, one way or the other.
struct Stretch {
    float from;
    float to;
    float area;
};

/// Where the mesh begins along an axis: after the last gap that has no more than `spare` of the surface before it.
float startPastSpecks(std::vector<Stretch> stretches, double gap, double spare) {
    // A heap gives the first few in order, and spares sorting the rest.
    std::ranges::make_heap(stretches, std::greater(), &Stretch::from);
    float start = stretches[0].from;
    double reach = start;
    for (; !stretches.empty() && spare >= 0; stretches.pop_back()) {
        std::ranges::pop_heap(stretches, std::greater(), &Stretch::from);
        const Stretch& next = stretches.back();
        start = next.from > reach + gap ? next.from : start;
        reach = std::max<double>(reach, next.to);
        spare -= next.area;
    }
    return start;
}

/// How much it looks like a building that stands along this axis, from 0 to about 1.
double uprightnessOf(const PropMesh& mesh, const Box& bounds, int axis) {
    const Vec3 size = bounds.size();
    const double footprint = size[(axis + 1) % 3] * size[(axis + 2) % 3];
    const auto forEachFacet = [&](const auto& visit) {
        for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
            if (const SurveyedTriangle facet = facetAt(mesh, first); facet.liesIn(bounds)) {
                const double height = ((facet.low[axis] + facet.high[axis]) / 2 - bounds.min[axis]) / size[axis];
                visit(facet.area, std::abs(facet.normal[axis]), height);
            }
        }
    };
    double all = 0;
    double middle = 0;
    forEachFacet([&](double area, double /*upness*/, double height) {
        all += area;
        middle += area * height;
    });
    middle /= all;
    double plumb = 0;
    double roof = 0;
    double floor = 0;
    forEachFacet([&](double area, double upness, double height) {
        if (upness < 0.02 || upness > 0.995) {
            plumb += area;
        } else if (upness > 0.25) {
            // Slopes count where they are high up, and count against it where they are low down.
            roof += area * std::clamp(8 * (height - middle), -1.0, 1.0);
        }
        floor += height < 0.25 ? area * upness : 0;
    });
    // Most of a building is low down. Modellers leave out its floor, and stand it on the plane through the origin.
    const bool isFloorless = floor < 0.05 * footprint;
    const bool standsOnZero = std::abs(bounds.min[axis]) < 0.02 * size[axis];
    return (plumb + 3 * roof) / all + (0.5 - middle) + (isFloorless ? 0.25 : 0) + (standsOnZero ? 0.2 : 0);
}

} // namespace

double surfaceOf(const PropMesh& mesh) {
    double area = 0;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        area += facetAt(mesh, first).area;
    }
    return area;
}

Box boundsWithoutSpecks(const PropMesh& mesh) {
    constexpr double speckShare = 0.01;
    std::vector<SurveyedTriangle> facets(mesh.indices.size() / 3);
    double area = 0;
    for (std::size_t index = 0; index < facets.size(); ++index) {
        facets[index] = facetAt(mesh, 3 * index);
        area += facets[index].area;
    }
    // A speck beside the mesh can hide the gap above one that is below it, so there is a second round.
    for (int round = 0, dropped = 1; round < 3 && dropped > 0 && area > 0; ++round) {
        dropped = 0;
        for (const Face side : allFaces) {
            const auto stretchOf = [&](const SurveyedTriangle& facet) {
                const float low = facet.low[side.axis];
                const float high = facet.high[side.axis];
                return side.sign < 0 ? Stretch{low, high, facet.area} : Stretch{-high, -low, facet.area};
            };
            std::vector<Stretch> stretches(facets.size());
            std::ranges::transform(facets, stretches.begin(), stretchOf);
            const float start = startPastSpecks(std::move(stretches), 0.005 * std::sqrt(area), speckShare * area);
            dropped += static_cast<int>(
                std::erase_if(facets, [&](const SurveyedTriangle& facet) { return stretchOf(facet).from < start; }));
        }
    }
    Box bounds;
    std::ranges::for_each(facets, [&](const SurveyedTriangle& facet) { bounds.include(Box{facet.low, facet.high}); });
    return bounds;
}

std::size_t dropOutside(const Box& room, PropMesh& mesh) {
    std::vector<std::uint32_t> kept;
    for (PropMesh::Part& part : mesh.parts) {
        const std::size_t start = kept.size();
        for (std::size_t first = part.firstIndex; first < part.firstIndex + part.indexCount; first += 3) {
            if (facetAt(mesh, first).liesIn(room)) {
                kept.insert(kept.end(), &mesh.indices[first], &mesh.indices[first] + 3);
            }
        }
        part.firstIndex = start;
        part.indexCount = kept.size() - start;
    }
    std::swap(kept, mesh.indices);
    return (kept.size() - mesh.indices.size()) / 3;
}

UpAxis upAxisByShape(const PropMesh& mesh, const Box& bounds, UpAxis usual) {
    constexpr double doubt = 0.1;
    const Vec3 size = bounds.size();
    // A lone wall and a lone floor have one shape.
    if (std::min({size.x, size.y, size.z}) < 0.05 * length(size)) {
        return usual;
    }
    const double forZ = uprightnessOf(mesh, bounds, 2) - uprightnessOf(mesh, bounds, 1);
    if (!(std::abs(forZ) > doubt)) {
        return usual;
    }
    return forZ > 0 ? UpAxis::Z : UpAxis::Y;
}

} // namespace corbel
