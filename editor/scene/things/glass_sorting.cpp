#include "editor/scene/things/glass_sorting.h"

#include "engine/looks/surface.h"

namespace corbel {
namespace {

class GlassSorter {
public:
    explicit GlassSorter(const Vec3& eye) : eye_(eye), cellFromEye_(toMetres(cellAt(eye)) + cellSize / 2 - eye) {}

    void add(const BlockDraw& draw) {
        const BlockMesh& mesh = *draw.mesh;
        pose_ = {draw.pose.position - eye_, draw.pose.rotation};
        for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
            const BlockVertex* vertex = &mesh.vertices[mesh.indices[first]];
            if (vertex->corner > 0) {
                addRectangle(vertex);
                first += 3;
            } else {
                addTriangle({*vertex, mesh.vertices[mesh.indices[first + 1]], mesh.vertices[mesh.indices[first + 2]]});
            }
        }
    }

    std::vector<GlassVertex> take() {
        std::ranges::sort(facets_, std::greater(), &Facet::range);
        std::vector<GlassVertex> sorted;
        sorted.reserve(2 * vertices_.size());
        for (const Facet& facet : facets_) {
            const GlassVertex* corners = &vertices_[facet.first];
            sorted.insert(sorted.end(), corners, corners + 3);
            if (facet.isQuad) {
                sorted.insert(sorted.end(), corners + 1, corners + 4);
            }
        }
        return sorted;
    }

private:
    struct Facet {
        float range;
        std::uint32_t first;
        bool isQuad;
    };

    static Vec3 normalOf(const BlockVertex& vertex) {
        return normalize(Vec3(vertex.normal[0], vertex.normal[1], vertex.normal[2]));
    }

    void addVertex(const Vec3& position, const BlockVertex& like) {
        const Vec3 normal = normalOf(like);
        vertices_.push_back(
            {pose_.toWorld(position), pose_.rotation * normal, glsl::SurfaceShader().patternPlace(position, normal),
             static_cast<float>(like.material) + (like.corner == BlockVertex::onFreshFacet ? 0.5F : 0)});
    }

    void addFacet(const Vec3& centre, bool isQuad) {
        const Vec3 apart = abs(pose_.toWorld(centre) - cellFromEye_);
        facets_.push_back(
            {static_cast<float>(apart.x + apart.y + apart.z), static_cast<std::uint32_t>(vertices_.size()), isQuad});
    }

    void addTriangle(const std::array<BlockVertex, 3>& corners) {
        const Vec3 first = corners[0].position;
        if (dot(cross(Vec3(corners[1].position) - first, Vec3(corners[2].position) - first),
                pose_.toLocal(Vec3(0)) - first) > 0) {
            addFacet((first + Vec3(corners[1].position) + Vec3(corners[2].position)) / 3.0, false);
            std::ranges::for_each(corners, [&](const BlockVertex& corner) { addVertex(corner.position, corner); });
        }
    }

    /// `corners` are the four of a merged face.
    void addRectangle(const BlockVertex* corners) {
        constexpr double finestWithin = 24; // m
        const Vec3 origin = corners[0].position;
        const Vec3 eye = pose_.toLocal(Vec3(0));
        if (dot(normalOf(corners[0]), eye - origin) <= 0) {
            return;
        }
        const double step =
            cellSize * std::max(1.0, std::floor(Box{origin, corners[3].position}.distanceTo(eye) / finestWithin * 2));
        const glm::dmat2x3 sides(Vec3(corners[1].position) - origin, Vec3(corners[2].position) - origin);
        const glm::dvec2 counts = ceil(glm::dvec2(length(sides[0]), length(sides[1])) / step);
        IntBox{Int3(0), Int3(counts, 1)}.forEach([&](const Int3& place) {
            const auto pointAt = [&](double u, double v) {
                return origin + sides * ((glm::dvec2(place) + glm::dvec2(u, v)) / counts);
            };
            addFacet(pointAt(0.5, 0.5), true);
            for (const Vec3& point : {pointAt(0, 0), pointAt(1, 0), pointAt(0, 1), pointAt(1, 1)}) {
                addVertex(point, corners[0]);
            }
        });
    }

    Vec3 eye_;
    Vec3 cellFromEye_; ///< the centre of the eye's cell
    Pose pose_;        ///< of the mesh in hand, from the eye
    std::vector<Facet> facets_;
    std::vector<GlassVertex> vertices_;
};

} // namespace

std::vector<GlassVertex> sortGlass(std::span<const BlockDraw* const> draws, const Vec3& eye) {
    GlassSorter sorter(eye);
    for (const BlockDraw* draw : draws) {
        sorter.add(*draw);
    }
    return sorter.take();
}

} // namespace corbel
