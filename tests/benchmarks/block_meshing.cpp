#include "engine/core/parallel.h"
#include "engine/io/formats/import.h"
#include "engine/meshing/region_meshes.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/support/scratch.h"

#include <fmt/core.h>

namespace corbel::bench {
namespace {

/// One quad for each visible face of cubes of one cell. It is handed a dense array, which is the quickest to look into.
class PlainMesher {
public:
    explicit PlainMesher(const BlockGrid& grid) : blocks_(grid.blocks()), cells_(cellsAround(blocks_).grown(1)) {
        taken_.resize(indexOf(cells_.max - 1) + 1);
        for (const Block& block : blocks_) {
            taken_[indexOf(block.cell)] = 1;
        }
    }

    [[nodiscard]] BlockMesh run() const {
        BlockMesh mesh;
        for (const Block& block : blocks_) {
            for (const Face face : allFaces) {
                if (taken_[indexOf(block.cell + face.step())] == 0) {
                    addQuad(block, face, mesh);
                }
            }
        }
        return mesh;
    }

private:
    [[nodiscard]] int indexOf(const Cell& cell) const {
        const Int3 at = cell - cells_.min;
        return (at.y * cells_.size().z + at.z) * cells_.size().x + at.x;
    }

    static void addQuad(const Block& block, Face face, BlockMesh& mesh) {
        const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
        std::array<std::int8_t, 3> normal{};
        normal[face.axis] = static_cast<std::int8_t>(127 * face.sign);
        for (int corner = 0; corner < 4; ++corner) {
            const Cell at =
                block.cell + max(face.step(), 0) + axisStep(face.u(), corner & 1) + axisStep(face.v(), corner >> 1);
            mesh.vertices.push_back(
                {Vec3f(at) * float{cellSize}, normal, BlockVertex::onFlatFacet, block.kind.material});
        }
        const std::uint32_t left = first + (face.sign > 0 ? 1 : 2);
        const std::uint32_t right = first + (face.sign > 0 ? 2 : 1);
        mesh.indices.insert(mesh.indices.end(), {first, left, first + 3, first, first + 3, right});
    }

    std::vector<Block> blocks_;
    IntBox cells_;
    std::vector<std::uint8_t> taken_;
};

} // namespace

void benchmarkBlockMesher() {
    const std::filesystem::path path = test::publicFile("obj_house6.vox");
    if (path.empty()) {
        fmt::print("  skipped: obj_house6.vox is absent\n");
        return;
    }
    const BlockGrid blocks = importFile(path).value().level.blocks;
    const PlainMesher plain(blocks);
    std::size_t plainIndices = 0;
    std::size_t indices = 0;
    const auto meshRegions = [&] {
        RegionMeshes meshes;
        meshes.update(blocks);
        indices = 0;
        for (const auto& [key, region] : meshes.regions()) {
            indices += region.mesh->indices.size();
        }
    };
    withThreads(1, [&] {
        const auto [slow, fast] = mediansOf(
            41, [&] { return millisecondsOf([&] { plainIndices = plain.run().indices.size(); }); },
            [&] { return millisecondsOf(meshRegions); });
        figure("obj_house6: a quad a face", slow, "ms");
        figure("obj_house6: merged", fast, "ms");
        atLeast("obj_house6: merging is as fast by", slow / fast, 1, "times");
    });
    figure("obj_house6: triangles, a quad a face", static_cast<double>(plainIndices) / 3000, "k");
    figure("obj_house6: triangles, merged", static_cast<double>(indices) / 3000, "k");
    atMost("obj_house6: the share of triangles left", 100.0 * indices / plainIndices, 20, "%");
}

} // namespace corbel::bench
