#include "engine/looks/surfaces.h"

#include "engine/looks/surface.h"
#include "engine/meshing/block_mesher.h"
#include "engine/meshing/closed/closed_mesher.h"
#include "engine/meshing/parts/beam_mesher.h"

namespace corbel {
namespace {

/// A chiselled block with more facets than this costs more as triangles than as a node.
constexpr std::size_t maxFacetsMerged = 64;

/// Images run down, where the shader's patterns run up.
glm::vec2 imagePlaceOf(const Vec3& point, const Vec3& facing, double repeat) {
    return glsl::SurfaceShader().patternPlace(point, facing) * glm::dvec2(1, -1) / repeat;
}

class Triangulator {
public:
    /// The faces that it is given are scaled, and then placed by `pose`.
    Triangulator(const MaterialTable& materials, const Pose& pose, Surfaces& surfaces, double scale = 1)
        : materials_(materials), pose_(pose), scale_(scale), surfaces_(surfaces) {}

    void add(const ClosedSurface& closed) {
        for (const ClosedSurface::Face& face : closed.faces) {
            addFace(face, std::span(closed.corners).subspan(face.first, face.count));
        }
    }

private:
    std::uint32_t addVertex(const ClosedSurface::Face& face, const ClosedSurface::Corner& corner, const Vec3& facing) {
        Surface& surface = surfaces_[face.material];
        const auto number = static_cast<std::uint32_t>(surface.positions.size());
        // The facets of a curved face share their corners, once for each of the three projections of the pattern.
        if (face.isRound) {
            const Int3 way(round(corner.normal * 127.0));
            const auto [known, isNew] =
                roundNumbers_.try_emplace({face.material,
                                           {corner.position.x, corner.position.y, corner.position.z},
                                           {way.x, way.y, way.z, largestAxis(facing)}},
                                          number);
            if (!isNew) {
                return known->second;
            }
        }
        surface.positions.emplace_back(pose_.toWorld(corner.position * scale_));
        surface.normals.emplace_back(pose_.rotation * directionOr(corner.normal, upward));
        surface.patternPlaces.push_back(
            imagePlaceOf(corner.position * scale_, facing, materials_[face.material].look.repeat));
        return number;
    }

    void addFace(const ClosedSurface::Face& face, std::span<const ClosedSurface::Corner> corners) {
        const Vec3 facing = face.isRound ? Vec3(axisStep(largestAxis(abs(corners[0].normal)))) : corners[0].normal;
        fan_.clear();
        // A fan around a corner would have triangles without area.
        if (face.hasStraightCorners) {
            ClosedSurface::Corner middle{Vec3(0), Vec3(0)};
            for (const ClosedSurface::Corner& corner : corners) {
                middle = {middle.position + corner.position / static_cast<double>(corners.size()),
                          middle.normal + corner.normal};
            }
            fan_.push_back(addVertex(face, {middle.position, directionOr(middle.normal, upward)}, facing));
        }
        for (const ClosedSurface::Corner& corner : corners) {
            fan_.push_back(addVertex(face, corner, facing));
        }
        if (face.hasStraightCorners) {
            fan_.push_back(fan_[1]);
        }
        std::vector<std::uint32_t>& indices = surfaces_[face.material].indices;
        for (std::size_t index = 2; index < fan_.size(); ++index) {
            indices.insert(indices.end(), {fan_[0], fan_[index - 1], fan_[index]});
        }
    }

    const MaterialTable& materials_;
    Pose pose_;
    double scale_;
    Surfaces& surfaces_;
    std::vector<std::uint32_t> fan_;
    std::map<std::tuple<MaterialId, std::array<double, 3>, std::array<int, 4>>, std::uint32_t> roundNumbers_;
};

/// Takes those out of `blocks` that are worth instances. Patterns repeat each metre, so blocks of one kind look the
/// same if they lie alike within their metres.
std::vector<BlockSurfaces::Instances> takeInstances(BlockGrid& blocks, const MaterialTable& materials,
                                                    const Vec3& origin) {
    std::map<std::pair<BlockKind, std::array<int, 3>>, std::vector<Block>> alike;
    const auto isCostly = [](const BlockKind& kind) {
        return kind.part.isWorld() && !kind.shape.isCube() && closedFacetCount(kind.shape) > maxFacetsMerged;
    };
    blocks.ofKinds(isCostly).forEach([&](const Block& block) {
        const Cell phase = block.cell & 1;
        alike[{{block.kind.material, block.kind.side, block.kind.shape}, {phase.x, phase.y, phase.z}}].push_back(block);
    });
    std::vector<BlockSurfaces::Instances> repeated;
    for (const auto& [look, members] : alike) {
        if (members.size() == 1) {
            continue;
        }
        BlockSurfaces::Instances& instances = repeated.emplace_back();
        const Block one{members[0].cell & 1, look.first};
        Triangulator(materials, {}, instances.surfaces).add(closedSurfaceOf(BlockGrid({&one, 1}), Cell(0)));
        for (const Block& block : members) {
            instances.places.push_back(floor(toMetres(block.cell)) - origin);
            blocks.erase(block);
        }
    }
    return repeated;
}

void addGridSurfaces(BlockGrid blocks, const Cell& origin, const IntBox& share, const MaterialTable& materials,
                     Triangulator triangulator) {
    // What lies behind glass is seen, so the two are closed apart.
    const BlockGrid clear =
        blocks.ofKinds([&](const BlockKind& kind) { return materials[kind.material].look.isClear(); });
    clear.forEach([&](const Block& block) { blocks.erase(block); });
    triangulator.add(closedSurfaceOf(blocks, origin, share));
    triangulator.add(
        closedSurfaceOf(clear.ofKinds([&](const BlockKind& kind) { return !materials[kind.material].look.isUnseen(); }),
                        origin, share));
}

ClosedSurface closedSurfaceOfRow(const BlockRun& row, const Cell& origin) {
    BlockMesh mesh;
    addPrism(row, origin, {true, true}, mesh);
    ClosedSurface closed;
    for (std::uint32_t index = 0; index < mesh.indices.size(); ++index) {
        const BlockVertex& vertex = mesh.vertices[mesh.indices[index]];
        closed.corners.push_back({vertex.position, Vec3(vertex.normal[0], vertex.normal[1], vertex.normal[2]) / 127.0});
        if (index % 3 == 0) {
            closed.faces.push_back({.first = index,
                                    .count = 3,
                                    .material = vertex.material,
                                    .isRound = vertex.corner == BlockVertex::onRoundFacet});
        }
    }
    return closed;
}

/// The blocks are all of one part, which is meshed as if it were the world's own grid.
void addPartSurfaces(std::span<const Block> blocks, const MaterialTable& materials, const Vec3& origin,
                     Surfaces& surfaces) {
    const Part& part = *blocks[0].kind.part;
    const Cell corner = blocks[0].cell & -BlockChunk::side;
    Pose pose = poseOfCell(part, corner);
    pose.position -= origin;
    Triangulator triangulator(materials, pose, surfaces, part.isFine ? 1.0 / fineCells : 1);
    BlockGrid local;
    for (BlockRun run : mergeIntoRuns(blocks)) {
        if (part.beam) {
            triangulator.add(closedSurfaceOfRow(run, corner));
        } else {
            run.first = {run.first.cell - corner, {run.first.kind.material, run.first.kind.side, run.first.kind.shape}};
            local.insert(run);
        }
    }
    addGridSurfaces(local, Cell(0), BlockGrid::allCells(), materials, triangulator);
}

} // namespace

Surfaces mergedSurfacesOf(BlockGrid blocks, const MaterialTable& materials, const Vec3& origin, const IntBox& share) {
    std::map<PartRef, std::vector<Block>> parts;
    blocks.ofKinds([](const BlockKind& kind) { return !kind.part.isWorld(); }).forEach([&](const Block& block) {
        parts[block.kind.part].push_back(block);
        blocks.erase(block);
    });
    const Vec3 corner = floor(origin);
    Surfaces surfaces;
    addGridSurfaces(std::move(blocks), cellAt(corner), share, materials, {materials, {corner - origin}, surfaces});
    for (const auto& [part, own] : parts) {
        addPartSurfaces(own, materials, origin, surfaces);
    }
    return surfaces;
}

void addSurfaces(const BlockMesh& mesh, const Pose& pose, const MaterialTable& materials, Surfaces& outsides,
                 Surfaces& insides) {
    const auto surfaceOf = [&](const BlockVertex& vertex) -> Surface& {
        return (vertex.corner == BlockVertex::onFreshFacet ? insides : outsides)[vertex.material];
    };
    std::vector<std::uint32_t> numbers;
    numbers.reserve(mesh.vertices.size());
    for (const BlockVertex& vertex : mesh.vertices) {
        Surface& surface = surfaceOf(vertex);
        const Vec3 normal = normalize(Vec3(vertex.normal[0], vertex.normal[1], vertex.normal[2]));
        const double repeat = vertex.corner == BlockVertex::onFreshFacet ? 1 : materials[vertex.material].look.repeat;
        numbers.push_back(surface.positions.size());
        surface.positions.emplace_back(pose.toWorld(vertex.position));
        surface.normals.emplace_back(pose.rotation * normal);
        surface.patternPlaces.push_back(imagePlaceOf(vertex.position, normal, repeat));
    }
    for (const std::uint32_t index : mesh.indices) {
        surfaceOf(mesh.vertices[index]).indices.push_back(numbers[index]);
    }
}

BlockSurfaces surfacesOf(const BlockGrid& blocks, const MaterialTable& materials, const Vec3& origin) {
    BlockGrid others = blocks;
    std::vector<BlockSurfaces::Instances> repeated = takeInstances(others, materials, origin);
    return {mergedSurfacesOf(others, materials, origin), std::move(repeated)};
}

} // namespace corbel
