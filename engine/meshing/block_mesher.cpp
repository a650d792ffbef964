#include "engine/meshing/block_mesher.h"

#include "engine/meshing/chisel_mesher.h"

#include "engine/meshing/parts/beam_mesher.h"
#include "engine/meshing/parts/rectangles.h"
#include <deque>

namespace corbel {
namespace {

constexpr int chunkSide = BlockChunk::side;
/// A square of cells as bits, row by row.
using Slice = std::array<std::uint16_t, chunkSide>;

class ChunkMesher {
public:
    ChunkMesher(const BlockGrid& blocks, const BlockChunk& chunk, const Int3& key, const Cell& origin)
        : blocks_(blocks), chunk_(chunk), key_(key), origin_(origin) {}

    BlockMesh run() {
        findCubes();
        for (const Face face : allFaces) {
            findOpenFaces(face);
            for (int depth = 0; depth < chunkSide; ++depth) {
                mergeSlice(face, depth);
            }
        }
        return std::move(mesh_);
    }

private:
    static bool hasChiselled(const BlockChunk* chunk) {
        return chunk != nullptr && std::ranges::any_of(chunk->palette(), [](const BlockChunk::Entry& entry) {
                   return entry.cells > 0 && !entry.kind.shape.isCube();
               });
    }

    /// A slice's bits run along x, or along z where it faces x. Its rows run along the remaining axis.
    static Int3 cellOf(Face face, int depth, int row, int bit) {
        if (face.axis == 0) {
            return {depth, row, bit};
        }
        return face.axis == 1 ? Int3(bit, depth, row) : Int3(bit, row, depth);
    }

    void findCubes() {
        for (int y = 0; y < chunkSide; ++y) {
            for (int z = 0; z < chunkSide; ++z) {
                cubes_[y][z] = chunk_.row(y, z);
            }
        }
        if (!hasChiselled(&chunk_)) {
            return;
        }
        chunk_.forEachTaken(BlockChunk::cellsOf(Int3(0)), [&](const Int3& local) {
            const Block block = chunk_.entryAt(local).blockAt(key_ * chunkSide + local);
            if (!block.kind.shape.isCube()) {
                cubes_[local.y][local.z] &= ~(1U << local.x);
                if (block.cell == key_ * chunkSide + local) {
                    const auto geometry = ShapeGeometry::of(block.kind.shape);
                    meshChiselledBlock(block, *geometry, hiddenSidesOf(blocks_, block, *geometry), origin_, mesh_);
                }
            }
        });
    }

    /// The taken cells one step toward `face` from those of a row.
    [[nodiscard]] unsigned rowBeyond(Face face, const BlockChunk* next, int y, int z) const {
        if (face.axis == 0) {
            const unsigned outer = next != nullptr ? next->row(y, z) : 0;
            const unsigned own = chunk_.row(y, z);
            return face.sign > 0 ? own >> 1 | outer << (chunkSide - 1) : own << 1 | outer >> (chunkSide - 1);
        }
        (face.axis == 1 ? y : z) += face.sign;
        const BlockChunk* holder = ((y | z) & chunkSide) == 0 ? &chunk_ : next;
        return holder != nullptr ? holder->row(y & (chunkSide - 1), z & (chunkSide - 1)) : 0;
    }

    /// Of the cells of a row that have a neighbour, those whose neighbour is chiselled away from them.
    [[nodiscard]] unsigned leftOpenByChisel(Face face, unsigned cells, int y, int z) const {
        unsigned open = 0;
        for (; cells != 0; cells &= cells - 1) {
            const int x = std::countr_zero(cells);
            open |= coversSide(blocks_, key_ * chunkSide + Int3(x, y, z) + face.step(), face.opposite()) ? 0 : 1U << x;
        }
        return open;
    }

    void findOpenFaces(Face face) {
        const BlockChunk* next = blocks_.chunks().find(key_ + face.step());
        const bool chiselled = hasChiselled(&chunk_) || hasChiselled(next);
        open_ = {};
        for (int y = 0; y < chunkSide; ++y) {
            for (int z = 0; z < chunkSide; ++z) {
                if (cubes_[y][z] == 0) {
                    continue;
                }
                const unsigned beyond = rowBeyond(face, next, y, z);
                unsigned open = cubes_[y][z] & ~beyond;
                open |= chiselled ? leftOpenByChisel(face, cubes_[y][z] & beyond, y, z) : 0;
                if (face.axis != 0) {
                    (face.axis == 1 ? open_[y][z] : open_[z][y]) = open;
                    continue;
                }
                for (; open != 0; open &= open - 1) {
                    open_[std::countr_zero(open)][y] |= 1U << z;
                }
            }
        }
    }

    void mergeSlice(Face face, int depth) {
        Slice& slice = open_[depth];
        const auto materialAt = [&](int row, int bit) {
            return chunk_.entryAt(cellOf(face, depth, row, bit)).kind.material;
        };
        for (int row = 0; row < chunkSide; ++row) {
            while (slice[row] != 0) {
                const int start = std::countr_zero(slice[row]);
                const MaterialId material = materialAt(row, start);
                const auto endOfRun = [&](int inRow, int limit) {
                    int end = start;
                    while (end < limit && (slice[inRow] >> end & 1) != 0 && materialAt(inRow, end) == material) {
                        ++end;
                    }
                    return end;
                };
                const int end = endOfRun(row, chunkSide);
                int endRow = row;
                do {
                    slice[endRow++] &= ~((1U << end) - (1U << start));
                } while (endRow < chunkSide && endOfRun(endRow, end) == end);
                addRectangle(face, {cellOf(face, depth, row, start), cellOf(face, depth + 1, endRow, end)}, material);
            }
        }
    }

    void addRectangle(Face face, const IntBox& local, MaterialId material) {
        const IntBox cells = local.moved(key_ * chunkSide - origin_);
        const auto first = static_cast<std::uint32_t>(mesh_.vertices.size());
        std::array<std::int8_t, 3> normal{};
        normal[face.axis] = static_cast<std::int8_t>(127 * face.sign);
        for (int corner = 0; corner < 4; ++corner) {
            Int3 at = face.sign > 0 ? cells.max : cells.min;
            at[face.u()] = ((corner & 1) != 0 ? cells.max : cells.min)[face.u()];
            at[face.v()] = ((corner & 2) != 0 ? cells.max : cells.min)[face.v()];
            mesh_.vertices.push_back(
                {Vec3f(at) * float{cellSize}, normal, static_cast<std::int8_t>(corner + 1), material});
        }
        const std::uint32_t left = first + (face.sign > 0 ? 1 : 2);
        const std::uint32_t right = first + (face.sign > 0 ? 2 : 1);
        mesh_.indices.insert(mesh_.indices.end(), {first, left, first + 3, first, first + 3, right});
    }

    const BlockGrid& blocks_;
    const BlockChunk& chunk_;
    Int3 key_;
    Cell origin_;

    std::array<Slice, chunkSide> cubes_{};
    std::array<Slice, chunkSide> open_{};
    BlockMesh mesh_;
};

} // namespace

BlockMesh BlockMesh::joined(std::span<const BlockMesh* const> parts) {
    std::size_t vertexCount = 0;
    std::size_t indexCount = 0;
    for (const BlockMesh* part : parts) {
        vertexCount += part->vertices.size();
        indexCount += part->indices.size();
    }
    BlockMesh whole;
    whole.vertices.reserve(vertexCount);
    whole.indices.reserve(indexCount);
    for (const BlockMesh* part : parts) {
        const auto offset = static_cast<std::uint32_t>(whole.vertices.size());
        const std::size_t first = whole.indices.size();
        whole.vertices.insert(whole.vertices.end(), part->vertices.begin(), part->vertices.end());
        whole.indices.insert(whole.indices.end(), part->indices.begin(), part->indices.end());
        for (std::uint32_t& index : std::span(whole.indices).subspan(first)) {
            index += offset;
        }
    }
    return whole;
}

BlockMesh meshChunk(const BlockGrid& blocks, const Int3& key, const Cell& origin) {
    const BlockChunk* chunk = blocks.chunks().find(key);
    if (chunk == nullptr || chunk->part().isBeam()) {
        return chunk != nullptr ? meshSegments(blocks, key, origin) : BlockMesh();
    }
    BlockMesh mesh = ChunkMesher(blocks, *chunk, key, origin).run();
    if (chunk->part().isFine()) {
        std::ranges::for_each(mesh.vertices, [](BlockVertex& vertex) { vertex.position /= fineCells; });
    }
    return mesh;
}

std::vector<PartMesh> meshParts(const BlockGrid& blocks) {
    std::map<PartRef, std::vector<Int3>> keys;
    blocks.chunks().forEach([&](const Int3& key, const BlockChunk& chunk) { keys[chunk.part()].push_back(key); });
    std::vector<PartMesh> meshes;
    for (const auto& [part, own] : keys) {
        // Floats keep their digits only near the origin, and the blocks of a part may lie far from that of their grid.
        const Cell origin = blocks.hasParts() ? own[0] * BlockChunk::side : Cell(0);
        std::deque<BlockMesh> ofChunks;
        std::vector<const BlockMesh*> joined;
        for (const Int3& key : own) {
            joined.push_back(&ofChunks.emplace_back(meshChunk(blocks, key, origin)));
        }
        BlockMesh mesh = BlockMesh::joined(joined);
        meshes.push_back({std::make_shared<BlockMesh>(part.isFine() ? withRectanglesMerged(mesh) : std::move(mesh)),
                          poseOfCell(*part, origin)});
    }
    return meshes;
}

BlockMesh meshBlocks(const BlockGrid& blocks, const Cell& origin) {
    std::deque<BlockMesh> meshes;
    std::vector<const BlockMesh*> parts;
    blocks.chunks().forEach([&](const Int3& key, const BlockChunk& chunk) {
        const bool isPlaced = !chunk.part().isWorld();
        BlockMesh& mesh = meshes.emplace_back(meshChunk(blocks, key, isPlaced ? key * BlockChunk::side : origin));
        parts.push_back(&mesh);
        const Pose pose = poseOfCell(*chunk.part(), key * BlockChunk::side);
        for (BlockVertex& vertex : std::span(mesh.vertices).first(isPlaced ? mesh.vertices.size() : 0)) {
            const glm::vec<3, std::int8_t> normal(
                round(pose.rotation * Vec3(vertex.normal[0], vertex.normal[1], vertex.normal[2]) * 0.99));
            vertex = {Vec3f(pose.toWorld(vertex.position) - toMetres(origin)),
                      {normal.x, normal.y, normal.z},
                      BlockVertex::onFlatFacet,
                      vertex.material};
        }
    });
    return BlockMesh::joined(parts);
}

} // namespace corbel
