#include "engine/meshing/closed/closed_mesher.h"

#include "engine/blocks/shape_geometry.h"
#include "engine/meshing/block_mesher.h"

#include <mutex>

namespace corbel {
namespace {

constexpr double clippingTolerance = 1e-7;

std::shared_ptr<const ShapeGeometry> coarseGeometryOf(Shape shape) {
    // Of a quarter circle. With smooth normals that looks round, and a 1 m ball strays from a true one by under 1 cm.
    constexpr int steps = 6;
    constexpr std::size_t mostKept = 1024;
    static std::mutex mutex;
    static std::map<Shape, std::shared_ptr<const ShapeGeometry>> known;
    const std::scoped_lock lock(mutex);
    if (known.size() > mostKept) {
        known.clear();
    }
    std::shared_ptr<const ShapeGeometry>& geometry = known[shape];
    return geometry = geometry ? geometry : std::make_shared<ShapeGeometry>(shape, steps);
}

/// The convex parts of `whole` that lie outside `hole`, which is in the same plane and faces the other way.
void subtract(Polygon whole, const Polygon& hole, const Vec3& normal, std::vector<Polygon>& parts) {
    for (std::size_t index = 0; index < hole.size() && whole.size() >= 3; ++index) {
        const Vec3 outward = directionOr(cross(normal, hole[(index + 1) % hole.size()] - hole[index]), Vec3(0));
        if (outward == Vec3(0)) {
            continue;
        }
        const double offset = dot(outward, hole[index]);
        Polygon part;
        clipPolygon(whole, {-outward, -offset}, clippingTolerance, part);
        if (part.size() >= 3) {
            parts.push_back(part);
        }
        clipPolygon(whole, {outward, offset}, clippingTolerance, part);
        whole = part;
    }
}

class SurfaceFinder {
public:
    SurfaceFinder(const BlockGrid& blocks, const Cell& origin, const IntBox& share)
        : blocks_(blocks), origin_(origin), share_(share) {}

    ClosedSurface run() {
        const std::vector<Block> chiselled =
            blocks_.ofKinds([](const BlockKind& kind) { return !kind.shape.isCube(); }).blocks();
        addCubes(chiselled);
        std::ranges::for_each(chiselled, [&](const Block& block) { addChiselled(block); });
        return stitched(surface_, pointsOnBorders());
    }

private:
    /// The material of a cube that only covers others.
    static constexpr MaterialId standIn = 0xffff;

    [[nodiscard]] bool isOwn(const Block& block) const { return share_.contains(block.cell); }

    /// But for their faces against chiselled blocks.
    void addCubes(std::vector<Block> covers) {
        if (share_ != BlockGrid::allCells()) {
            blocks_.forEach([&](const Block& block) {
                if (!isOwn(block) && block.kind.shape.isCube()) {
                    covers.push_back(block);
                }
            });
        }
        BlockGrid cubes = blocks_;
        for (const Block& block : covers) {
            cubes.erase(block);
            cubes.insert(
                Block{block.cell, {.material = standIn, .side = block.kind.side, .bundle = block.kind.bundle}});
        }
        const BlockMesh mesh = meshBlocks(cubes, origin_);
        // Each rectangle is two triangles around its first corner.
        for (std::size_t first = 0; first < mesh.indices.size(); first += 6) {
            const auto cornerAt = [&](std::size_t offset) {
                return Vec3(mesh.vertices[mesh.indices[first + offset]].position);
            };
            if (const BlockVertex& vertex = mesh.vertices[mesh.indices[first]]; vertex.material != standIn) {
                addFlat({cornerAt(0), cornerAt(1), cornerAt(2), cornerAt(5)},
                        Vec3(vertex.normal[0], vertex.normal[1], vertex.normal[2]) / 127.0, vertex.material);
            }
        }
    }

    [[nodiscard]] std::vector<Vec3> pointsOnBorders() const {
        const Box borders = toMetres(share_.moved(-origin_));
        std::vector<Vec3> points;
        for (const ClosedSurface::Face& face : surface_.faces) {
            for (std::uint32_t index = 0; index < face.count; ++index) {
                const Vec3& from = surface_.corners[face.first + index].position;
                const Vec3& to = surface_.corners[face.first + (index + 1) % face.count].position;
                if (any(equal(from, to) && (equal(from, borders.min) || equal(from, borders.max)))) {
                    IntBox{Int3(ceil(min(from, to) / cellSize)), cellAt(max(from, to)) + 1}.forEach(
                        [&](const Cell& cell) { points.push_back(toMetres(cell)); });
                }
            }
        }
        return points;
    }

    void addFlat(const Polygon& polygon, const Vec3& normal, MaterialId material) {
        surface_.faces.push_back({static_cast<std::uint32_t>(surface_.corners.size()),
                                  static_cast<std::uint32_t>(polygon.size()), material});
        for (const Vec3& corner : polygon) {
            surface_.corners.push_back({corner, normal});
        }
    }

    [[nodiscard]] Vec3 placed(const Vec3& corner, const Block& block) const {
        return block.centre() - toMetres(origin_) + corner * (block.kind.extent() / 2.0);
    }

    /// What the block has in one side of its cube, which may be nothing.
    [[nodiscard]] Polygon sideOf(const Block& block, Face side) const {
        const auto geometry = coarseGeometryOf(block.kind.shape);
        const auto facet = std::ranges::find(geometry->facets, side, &Facet::side);
        Polygon polygon;
        for (std::size_t index = 0; facet != geometry->facets.end() && index < facet->corners.size(); ++index) {
            polygon.push_back(placed(facet->corners[index], block));
        }
        return polygon;
    }

    /// The part of a cube's side that lies against the cube of `other`.
    [[nodiscard]] Polygon sideAgainst(const Block& cube, Face side, const Block& other) const {
        Polygon polygon = sideOf(cube, side);
        const Box bounds = other.bounds().moved(-toMetres(origin_));
        for (Vec3& corner : polygon) {
            corner = clamp(corner, bounds.min, bounds.max);
        }
        return polygon;
    }

    static std::vector<Polygon> without(const std::vector<Polygon>& wholes, const Polygon& hole, Face facing) {
        if (hole.size() < 3) {
            return wholes;
        }
        std::vector<Polygon> parts;
        for (const Polygon& whole : wholes) {
            subtract(whole, hole, facing.step(), parts);
        }
        return parts;
    }

    /// Adds what its neighbours leave open of one side, and what that side leaves open of the cubes among them.
    void addSide(const Block& block, Face side) {
        const Polygon own = sideOf(block, side);
        std::vector<Polygon> open(own.size() >= 3 && isOwn(block) ? 1 : 0, own);
        blocks_.forEachIn(block.cellsBeyond(side), [&](const Block& neighbour) {
            open = without(open, sideOf(neighbour, side.opposite()), side);
            if (neighbour.kind.shape.isCube() && isOwn(neighbour)) {
                for (const Polygon& part :
                     without({sideAgainst(neighbour, side.opposite(), block)}, own, side.opposite())) {
                    addFlat(part, side.opposite().step(), neighbour.kind.material);
                }
            }
        });
        for (const Polygon& part : open) {
            addFlat(part, side.step(), block.kind.material);
        }
    }

    void addChiselled(const Block& block) {
        std::ranges::for_each(allFaces, [&](Face side) { addSide(block, side); });
        const auto geometry = coarseGeometryOf(block.kind.shape);
        for (std::size_t index = 0; index < geometry->facets.size(); ++index) {
            const Facet& facet = geometry->facets[index];
            if (facet.side || !isOwn(block)) {
                continue;
            }
            // A plane that leans two ways is a part of a dome or a cone, and takes its pattern as a curved face does.
            const bool isRound = index >= geometry->flatFacets || all(notEqual(facet.plane.normal, Vec3(0)));
            surface_.faces.push_back({static_cast<std::uint32_t>(surface_.corners.size()),
                                      static_cast<std::uint32_t>(facet.corners.size()), block.kind.material, isRound});
            for (std::size_t corner = 0; corner < facet.corners.size(); ++corner) {
                surface_.corners.push_back({placed(facet.corners[corner], block), facet.normals[corner]});
            }
        }
    }

    const BlockGrid& blocks_;
    Cell origin_;
    IntBox share_;
    ClosedSurface surface_;
};

} // namespace

ClosedSurface closedSurfaceOf(const BlockGrid& blocks, const Cell& origin, const IntBox& share) {
    return SurfaceFinder(blocks, origin, share).run();
}

std::size_t closedFacetCount(Shape shape) {
    return coarseGeometryOf(shape)->facets.size();
}

} // namespace corbel
