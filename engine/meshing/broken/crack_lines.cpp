#include "engine/meshing/broken/crack_lines.h"

#include "engine/math/chance.h"

namespace corbel {
namespace {

/// On a face, from one point to another. Its ends stay where they are, so that the next line meets it.
void addRaggedLine(const Vec3& from, const Vec3& to, Face face, Chance chance, BlockMesh& mesh) {
    constexpr double stretch = 0.13;
    const int stretches = std::clamp(floorToInt(distance(from, to) / stretch + 0.5), 1, 8);
    const Vec3 along = normalize(to - from);
    const Vec3 aside = cross(Vec3(face.step()), along);
    const Int3 normal = face.step() * 127;
    for (int knot = 0; knot <= stretches; ++knot) {
        const double stray = knot % stretches == 0 ? 0 : chance.between(-0.045, 0.045);
        const double halfWidth = chance.between(0.012, 0.03);
        const Vec3 at = mix(from - along * 0.015, to + along * 0.015, double(knot) / stretches) + aside * stray;
        const auto last = static_cast<std::uint32_t>(mesh.vertices.size());
        for (const double side : {-halfWidth, halfWidth}) {
            mesh.vertices.push_back({at + aside * side,
                                     {static_cast<std::int8_t>(normal.x), static_cast<std::int8_t>(normal.y),
                                      static_cast<std::int8_t>(normal.z)},
                                     BlockVertex::onFlatFacet,
                                     Stone});
        }
        if (knot > 0) {
            mesh.indices.insert(mesh.indices.end(), {last - 2, last, last + 1, last - 2, last + 1, last - 1});
        }
    }
}

} // namespace

void CrackLines::add(const Block& a, const Block& b, const BlockGrid& blocks) {
    const Part& part = *a.kind.part;
    OfPart& own = parts_.try_emplace(a.kind.part, OfPart{a.cell}).first->second;
    // It has no cells across the joint.
    const IntBox shared = a.cells().clipped(b.cells());
    const int across = largestAxis(-shared.size());
    const Box cells = part.boxOf(shared);
    const Box solid = solidBoxOf({a});
    const Box joint = Box{clamp(cells.min, solid.min, solid.max), clamp(cells.max, solid.min, solid.max)}.moved(
        -part.boxOf({own.origin, own.origin}).min);
    for (const Face face : allFaces) {
        Cell beyond = shared.min;
        beyond[face.axis] = face.sign > 0 ? shared.max[face.axis] : shared.min[face.axis] - 1;
        if (face.axis == across || (blocks.at(beyond) && blocks.at(beyond - axisStep(across)))) {
            continue;
        }
        Box edge = joint;
        edge.min[face.axis] = edge.max[face.axis] = (face.sign > 0 ? joint.max : joint.min)[face.axis];
        addRaggedLine(edge.min, edge.max, face, Chance(Hasher().addEach(beyond & 15).add(across)), own.mesh);
    }
}

std::vector<PartMesh> CrackLines::meshes() && {
    std::vector<PartMesh> meshes;
    for (auto& [part, own] : parts_) {
        if (!own.mesh.indices.empty()) {
            meshes.push_back({std::make_shared<BlockMesh>(std::move(own.mesh)), poseOfCell(*part, own.origin)});
        }
    }
    return meshes;
}

} // namespace corbel
