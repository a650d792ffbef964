#include "engine/meshing/region_meshes.h"

#include "engine/core/parallel.h"

#include "engine/meshing/parts/rectangles.h"
#include <set>

namespace corbel {
namespace {

/// Whether the layer of cells along `face` looks different to the chunk beyond it.
bool borderDiffers(const Int3& key, const BlockChunk* before, const BlockChunk* after, Face face) {
    IntBox layer = BlockChunk::cellsOf(Int3(0));
    layer.min[face.axis] = face.sign > 0 ? BlockChunk::side - 1 : 0;
    layer.max[face.axis] = layer.min[face.axis] + 1;
    const auto cover = [&](const BlockChunk* chunk, const Int3& local) -> std::optional<Block> {
        if (chunk == nullptr || !chunk->taken(local)) {
            return std::nullopt;
        }
        const BlockChunk::Entry& entry = chunk->entryAt(local);
        return entry.kind.shape.isCube() ? Block{Cell(0)} : entry.blockAt(key * BlockChunk::side + local);
    };
    bool differs = false;
    for (const BlockChunk* chunk : {before, after}) {
        if (chunk != nullptr) {
            chunk->forEachTaken(
                layer, [&](const Int3& local) { differs = differs || cover(before, local) != cover(after, local); });
        }
    }
    return differs;
}

/// A chiselled block is meshed with the chunk that it starts in, and may reach into the chunks above that one.
bool hasChiselledAcross(const BlockGrid& blocks, const Int3& key) {
    const BlockChunk* chunk = blocks.chunks().find(key);
    return chunk != nullptr && std::ranges::any_of(chunk->palette(), [](const BlockChunk::Entry& entry) {
               return entry.cells > 0 && !entry.kind.shape.isCube() && entry.phase != decltype(entry.phase){};
           });
}

std::vector<Int3> chunksToMesh(const BlockGrid& earlier, const BlockGrid& blocks) {
    std::set<Int3, GridOrder> touched;
    blocks.chunks().forEachChange(earlier.chunks(),
                                  [&](const Int3& key, const BlockChunk* before, const BlockChunk* after) {
                                      touched.insert(key);
                                      for (const Face face : allFaces) {
                                          const Int3 next = key + face.step();
                                          if (!touched.contains(next) && blocks.chunks().find(next) != nullptr &&
                                              borderDiffers(key, before, after, face)) {
                                              touched.insert(next);
                                          }
                                      }
                                  });
    std::set<Int3, GridOrder> stale = touched;
    for (const Int3& key : touched) {
        if (hasChiselledAcross(blocks, key)) {
            IntBox{key - 1, key + 1}.forEach([&](const Int3& lower) { stale.insert(lower); });
        }
    }
    return {stale.begin(), stale.end()};
}

/// A building tends to lie around the origin of its frame, so there that is the middle of a region.
Int3 regionOf(const Int3& key) {
    const Int3 half = ChunkMap::isOfWorld(key) ? Int3(0) : Int3(1, 0, 1) << (RegionMeshes::chunksShift - 1);
    return (key + half) >> RegionMeshes::chunksShift;
}

} // namespace

std::size_t RegionMeshes::update(const BlockGrid& blocks) {
    const std::vector<Int3> stale = chunksToMesh(meshed_, blocks);
    meshed_ = blocks;
    std::vector<BlockMesh> meshes(stale.size());
    parallelFor(stale.size(), 16, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            meshes[i] = meshChunk(blocks, stale[i], regionOf(stale[i]) * side);
            meshes[i].vertices.shrink_to_fit();
            meshes[i].indices.shrink_to_fit();
        }
    });

    std::set<Int3, GridOrder> changed;
    for (std::size_t i = 0; i < stale.size(); ++i) {
        changed.insert(regionOf(stale[i]));
        auto& chunks = regions_[regionOf(stale[i])].chunks;
        if (meshes[i].indices.empty()) {
            chunks.erase(stale[i]);
        } else {
            chunks[stale[i]] = std::move(meshes[i]);
        }
    }
    for (const Int3& key : changed) {
        Region& region = regions_[key];
        if (region.chunks.empty()) {
            regions_.erase(key);
            continue;
        }
        std::vector<const BlockMesh*> parts;
        region.bounds = {};
        const Part& part = *blocks.chunks().find(region.chunks.begin()->first)->part();
        for (const auto& [chunk, mesh] : region.chunks) {
            parts.push_back(&mesh);
            region.bounds.include(
                part.boundsOf(BlockChunk::cellsOf(chunk).grown(blockSides.back()).clipped(part.cells)));
        }
        BlockMesh whole = BlockMesh::joined(parts);
        region.mesh = std::make_shared<BlockMesh>(part.isFine ? withRectanglesMerged(whole) : std::move(whole));
        region.pose = poseOfCell(part, key * side);
        region.isOfBeam = part.beam.has_value();
    }
    return stale.size();
}

} // namespace corbel
