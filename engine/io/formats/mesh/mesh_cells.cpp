#include "engine/io/formats/mesh/mesh_cells.h"

#include "engine/blocks/shape_geometry.h"
#include "engine/io/base/read_error.h"
#include "engine/looks/srgb.h"
#include "engine/math/key_index.h"

#include <numeric>

namespace corbel {
namespace {

/// The part of a triangle that lies in one cube.
struct Shard {
    Int3 place;
    const Polygon& corners;
    Vec3 normal;
    double area;
    Vec3 centre;
};

/// Cuts a polygon into layers along `Axis` and the axes after it, at the cost of the cubes that it touches.
template <int Axis, class Visit>
void forEachShardOf(const Polygon& polygon, Int3 place, const Visit& visit) {
    if constexpr (Axis == 3) {
        visit(place, polygon);
    } else {
        const auto [least, most] = std::ranges::minmax(polygon, {}, [](const Vec3& corner) { return corner[Axis]; });
        const Vec3 along = axisStep(Axis);
        Polygon above;
        Polygon layer;
        for (place[Axis] = floorToInt(least[Axis]); place[Axis] <= floorToInt(most[Axis]); ++place[Axis]) {
            clipPolygon(polygon, {-along, -1.0 * place[Axis]}, 0, above);
            clipPolygon(above, {along, place[Axis] + 1.0}, 0, layer);
            if (layer.size() >= 3) {
                forEachShardOf<Axis + 1>(layer, place, visit);
            }
        }
    }
}

/// The row or the column of an image that a place on it falls in.
std::size_t texelOf(double place, int size, PropMesh::Wrap wrap) {
    if (wrap == PropMesh::Wrap::Mirror) {
        place = 1 - std::abs(2 * glm::fract(place / 2) - 1);
    } else if (wrap == PropMesh::Wrap::Repeat) {
        place = glm::fract(place);
    }
    return static_cast<std::size_t>(std::clamp(place * size, 0.0, size - 1.0));
}

struct Paint {
    std::uint32_t color;
    float opacity;
};

class MeshTriangle {
public:
    MeshTriangle(const PropMesh& mesh, const PropMesh::Part& part, std::size_t first)
        : part_(part), vertices_{&mesh.vertices[mesh.indices[first]], &mesh.vertices[mesh.indices[first + 1]],
                                 &mesh.vertices[mesh.indices[first + 2]]},
          corners_{vertices_[0]->position, vertices_[1]->position, vertices_[2]->position},
          span_(cross(corners_[1] - corners_[0], corners_[2] - corners_[0])) {}

    /// About the most cubes that it can touch.
    [[nodiscard]] double reach() const {
        return length(span_) + distance(corners_[0], corners_[1]) + distance(corners_[0], corners_[2]);
    }

    template <class Visit>
    void forEachShard(const Visit& visit) const {
        const Vec3 normal = directionOr(span_, Vec3(0));
        if (normal == Vec3(0)) {
            return;
        }
        forEachShardOf<0>(corners_, Int3(0), [&](const Int3& place, const Polygon& corners) {
            double area = 0;
            Vec3 sum = corners[0] + corners[1];
            for (std::size_t last = 2; last < corners.size(); ++last) {
                area += length(cross(corners[last - 1] - corners[0], corners[last] - corners[0])) / 2;
                sum += corners[last];
            }
            visit(Shard{place, corners, normal, area, sum / static_cast<double>(corners.size())});
        });
    }

    /// None where it is cut out, or wholly clear.
    [[nodiscard]] std::optional<Paint> paintAt(const Vec3& point) const {
        Vec3 color(0);
        double alpha = 0;
        glm::dvec2 onImage(0);
        for (int corner = 0; corner < 3; ++corner) {
            const Vec3 across = cross(corners_[(corner + 1) % 3] - point, corners_[(corner + 2) % 3] - point);
            const double weight = dot(across, span_) / lengthSquared(span_);
            color += weight * Vec3(vertices_[corner]->color);
            alpha += weight * vertices_[corner]->alpha;
            onImage += weight * glm::dvec2(vertices_[corner]->onImage);
        }
        if (const Image* image = part_.image.get(); image != nullptr && std::isfinite(onImage.x + onImage.y)) {
            const std::size_t row = texelOf(onImage.y, image->height, part_.wraps[1]);
            const std::uint8_t* pixel =
                &image->pixels[4 * (row * image->width + texelOf(onImage.x, image->width, part_.wraps[0]))];
            color *= linearFromSrgb(pixel[0] << 16 | pixel[1] << 8 | pixel[2]);
            alpha *= pixel[3] / 255.0;
        }
        // A few steps of opacity make no flood of materials.
        constexpr double steps = 20;
        const double share =
            part_.alpha == PropMesh::Alpha::Blend ? std::round(std::min(alpha, 1.0) * steps) / steps : 1;
        if (!(share > 0) || (part_.alpha == PropMesh::Alpha::Mask && alpha + 1e-6 < part_.cutoff)) {
            return std::nullopt;
        }
        return Paint{srgbColorOf(color), static_cast<float>(share) * part_.opacity};
    }

private:
    const PropMesh::Part& part_;
    std::array<const PropMesh::Vertex*, 3> vertices_;
    Polygon corners_;
    Vec3 span_;
};

/// The two largest slopes in a cube, which make a roof's side, ridge or hip.
class CellSlopes {
public:
    void add(const Shard& shard) {
        // Open meshes have no inside, so a slope counts whichever way it faces.
        const Vec3f rising = shard.normal * (shard.normal.y < 0 ? -shard.area : shard.area);
        const double upness = std::abs(shard.normal.y);
        if (upness > 0.985) {
            flatArea_ += static_cast<float>(shard.area);
        } else if (upness > 0.2) {
            const auto isAlike = [&](const Vec3f& sum) {
                return dot(sum, rising) > 0.94F * length(sum) * length(rising);
            };
            if (auto* alike = std::ranges::find_if(sums_, isAlike); alike != sums_.end()) {
                *alike += rising;
            } else if (length(rising) > length(sums_[1])) {
                sums_[1] = rising;
            }
            if (length(sums_[1]) > length(sums_[0])) {
                std::swap(sums_[0], sums_[1]);
            }
        }
    }

    /// After all have been added. It moves each plane out until nothing of the mesh is cut off.
    void enclose(const Shard& shard) {
        for (std::size_t slope = 0; slope < sums_.size(); ++slope) {
            for (const Vec3& corner : shard.corners) {
                const double height = dot(normalOf(slope), 2.0 * (corner - Vec3(shard.place)) - 1.0);
                heights_[slope] = std::max(heights_[slope], static_cast<float>(height));
            }
        }
    }

    [[nodiscard]] Shape shape() const {
        if (!(length(sums_[0]) > flatArea_)) {
            return {};
        }
        Shape::Planes planes;
        for (std::size_t slope = 0; slope < sums_.size(); ++slope) {
            if (length(sums_[slope]) > length(sums_[0]) / 8) {
                planes.push_back(CutPlane::nearest({normalOf(slope), heights_[slope]}));
            }
        }
        // A sliver still joins its neighbours, so it is thickened and not dropped.
        while (volumeShareOf(Shape::cutBy({planes.data(), planes.size()})) < 2 * minVolumeShare) {
            std::ranges::for_each(planes, [](CutPlane& plane) { plane.offset += CutPlane::scale / 12; });
        }
        return Shape::cutBy({planes.data(), planes.size()});
    }

private:
    [[nodiscard]] Vec3 normalOf(std::size_t slope) const { return directionOr(sums_[slope], upward); }

    std::array<Vec3f, 2> sums_{Vec3f(0), Vec3f(0)};
    std::array<float, 2> heights_{-2, -2};
    float flatArea_ = 0;
};

class MeshCellFinder {
public:
    MeshCellFinder(const PropMesh& mesh, Progress* progress) : mesh_(mesh), progress_(progress) {}

    std::vector<MeshCell> run() {
        double reach = 0;
        forEachTriangle(0, 0, [&](const MeshTriangle& triangle, std::uint32_t) { reach += triangle.reach(); });
        // Triangles overlap, so this only refuses what is far over.
        requireCells(reach / 32);
        forEachTriangle(0, 0.4, [&](const MeshTriangle& triangle, std::uint32_t part) {
            triangle.forEachShard([&](const Shard& shard) { add(shard, triangle, part); });
        });
        forEachTriangle(0.4, 0.9, [&](const MeshTriangle& triangle, std::uint32_t part) {
            triangle.forEachShard([&](const Shard& shard) { weigh(shard, triangle, part); });
        });
        cutSlopes();
        return std::move(cells_);
    }

private:
    static void requireCells(double count) {
        if (count > limits::meshCells) {
            throw ReadError("", Text::tr("the mesh's surface is over the limit of {0} blocks; choose a lower --height "
                                         "or a larger --size",
                                         limits::meshCells));
        }
    }

    template <class Visit>
    void forEachTriangle(double from, double to, const Visit& visit) const {
        for (std::uint32_t number = 0; number < mesh_.parts.size(); ++number) {
            const PropMesh::Part& part = mesh_.parts[number];
            for (std::size_t first = part.firstIndex; first < part.firstIndex + part.indexCount; first += 3) {
                reportProgress(
                    progress_,
                    glm::mix(from, to, static_cast<double>(first) / static_cast<double>(mesh_.indices.size())));
                visit(MeshTriangle(mesh_, part, first), number);
            }
        }
    }

    void add(const Shard& shard, const MeshTriangle& triangle, std::uint32_t part) {
        if (mesh_.parts[part].alpha != PropMesh::Alpha::Opaque && !triangle.paintAt(shard.centre)) {
            return;
        }
        const auto [number, isNew] = index_.insert(keyOf(shard.place));
        if (isNew) {
            requireCells(index_.size());
            cells_.push_back({shard.place});
            slopes_.emplace_back();
            weights_.push_back(-1);
        }
        slopes_[number].add(shard);
    }

    /// The colour comes from the shard that shows most: a large one, far out, with nothing before it.
    void weigh(const Shard& shard, const MeshTriangle& triangle, std::uint32_t part) {
        const std::uint32_t number = index_.find(keyOf(shard.place));
        if (number == KeyIndex::none) {
            return;
        }
        slopes_[number].enclose(shard);
        const int axis = largestAxis(abs(shard.normal));
        const Int3 before = shard.place + axisStep(axis, shard.normal[axis] < 0 ? -1 : 1);
        const bool isOpen = before.y >= 0 && index_.find(keyOf(before)) == KeyIndex::none;
        const double outness = 1 + dot(shard.centre - Vec3(shard.place) - 0.5, shard.normal);
        const auto weight = static_cast<float>(std::sqrt(shard.area) * outness * outness * (isOpen ? 4 : 1));
        if (weight > weights_[number]) {
            if (const std::optional<Paint> paint = triangle.paintAt(shard.centre)) {
                weights_[number] = weight;
                cells_[number].part = part;
                cells_[number].color = paint->color;
                cells_[number].opacity = paint->opacity;
            }
        }
    }

    /// From the top down, since a cube that bears a whole one must stay whole.
    void cutSlopes() {
        std::vector<std::uint32_t> order(cells_.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(order, std::greater(), [&](std::uint32_t number) { return cells_[number].place.y; });
        for (const std::uint32_t number : order) {
            throwIfCancelled(progress_);
            const std::uint32_t above = index_.find(keyOf(cells_[number].place + axisStep(1)));
            if (above == KeyIndex::none || !cells_[above].shape.isCube()) {
                cells_[number].shape = slopes_[number].shape();
            }
        }
    }

    const PropMesh& mesh_;
    Progress* progress_;
    KeyIndex index_;
    std::vector<MeshCell> cells_;
    std::vector<CellSlopes> slopes_;
    std::vector<float> weights_;
};

} // namespace

std::vector<MeshCell> meshCellsOf(const PropMesh& mesh, Progress* progress) {
    return MeshCellFinder(mesh, progress).run();
}

} // namespace corbel
