#include "engine/meshing/parts/beam_mesher.h"

#include "engine/math/trigonometry.h"
#include <numbers>

namespace corbel {
namespace {

/// A section on the plane of y and z, about its centre.
struct Outline {
    std::vector<std::vector<Vec3>> loops; ///< with the solid on their left, seen from +x
    std::vector<std::vector<Vec3>> caps;  ///< convex, and turning the same way
};

std::vector<Vec3> rectangleOf(double y, double z) {
    return {{0, -y, -z}, {0, y, -z}, {0, y, z}, {0, -y, z}};
}

Outline outlineOf(const BeamSection& section) {
    const double y = section.depth / 2;
    const double z = section.width / 2;
    const double inner = y - section.wall;
    if (section.profile == Profile::Round) {
        constexpr int sides = 16;
        std::vector<Vec3> ring;
        for (int side = 0; side < sides; ++side) {
            const auto [sine, cosine] = sineCosine(2 * std::numbers::pi * side / sides);
            ring.emplace_back(0, y * cosine, z * sine);
        }
        return {{ring}, {ring}};
    }
    if (section.profile == Profile::I) {
        const double web = section.wall / 2;
        const std::vector<Vec3> loop{{0, -y, -z},     {0, -inner, -z},  {0, -inner, -web}, {0, inner, -web},
                                     {0, inner, -z},  {0, y, -z},       {0, y, z},         {0, inner, z},
                                     {0, inner, web}, {0, -inner, web}, {0, -inner, z},    {0, -y, z}};
        Outline outline{{loop}};
        for (const std::array<int, 4>& corners :
             {std::array{0, 1, 2, 9}, {0, 9, 10, 11}, {2, 3, 8, 9}, {5, 8, 3, 4}, {5, 6, 7, 8}}) {
            outline.caps.push_back({loop[corners[0]], loop[corners[1]], loop[corners[2]], loop[corners[3]]});
        }
        return outline;
    }
    const std::vector<Vec3> outer = rectangleOf(y, z);
    if (section.profile == Profile::Solid) {
        return {{outer}, {outer}};
    }
    const std::vector<Vec3> hole = rectangleOf(inner, z - section.wall);
    Outline outline{{outer, {hole.rbegin(), hole.rend()}}};
    for (std::size_t side = 0; side < 4; ++side) {
        outline.caps.push_back({outer[side], outer[(side + 1) % 4], hole[(side + 1) % 4], hole[side]});
    }
    return outline;
}

} // namespace

void addPrism(const BlockRun& row, const Cell& origin, std::array<bool, 2> ends, BlockMesh& mesh) {
    const Part& part = *row.first.kind.part;
    const BeamSection& section = part.beam->section;
    const bool isRound = section.profile == Profile::Round;
    const Outline outline = outlineOf(section);
    const Vec3 start = (Vec3(row.first.cell - origin) + Vec3(0, 0.5, 0.5)) * part.cell;
    const Vec3 along(row.count.x * part.cell.x, 0, 0);
    std::size_t first = 0;
    const auto addCorner = [&](const Vec3& at, const Vec3& facing, bool isCurved) {
        const glm::vec<3, std::int8_t> normal(round(normalize(facing) * 127.0));
        mesh.vertices.push_back({Vec3f(start + at),
                                 {normal.x, normal.y, normal.z},
                                 isCurved ? BlockVertex::onRoundFacet : BlockVertex::onFlatFacet,
                                 row.first.kind.material});
        if (const auto last = static_cast<std::uint32_t>(mesh.vertices.size() - 1); last >= first + 2) {
            mesh.indices.insert(mesh.indices.end(), {static_cast<std::uint32_t>(first), last - 1, last});
        }
    };
    for (const std::vector<Vec3>& loop : outline.loops) {
        for (std::size_t side = 0; side < loop.size(); ++side) {
            const Vec3& from = loop[side];
            const Vec3& to = loop[(side + 1) % loop.size()];
            first = mesh.vertices.size();
            for (const Vec3& corner : {from, to, to + along, from + along}) {
                addCorner(corner, isRound ? corner * Vec3(0, 1, 1) / (part.cell * part.cell) : cross(to - from, along),
                          isRound);
            }
        }
    }
    for (const std::vector<Vec3>& cap : outline.caps) {
        first = mesh.vertices.size();
        std::for_each(cap.rbegin(), ends[0] ? cap.rend() : cap.rbegin(),
                      [&](const Vec3& corner) { addCorner(corner, -along, false); });
        first = mesh.vertices.size();
        std::for_each(cap.begin(), ends[1] ? cap.end() : cap.begin(),
                      [&](const Vec3& corner) { addCorner(corner + along, along, false); });
    }
}

BlockMesh meshSegments(const BlockGrid& blocks, const Int3& key, const Cell& origin) {
    BlockMesh mesh;
    for (const BlockRun& row : mergeIntoRuns(blocks.blocksIn(BlockChunk::cellsOf(key)))) {
        const Cell& first = row.first.cell;
        addPrism(row, origin, {!blocks.at(first - axisStep(0)), !blocks.at(first + axisStep(0, row.count.x))}, mesh);
    }
    return mesh;
}

} // namespace corbel
