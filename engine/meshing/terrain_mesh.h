#pragma once

#include "engine/terrain/terrain.h"

namespace corbel {

struct TerrainVertex {
    Vec3f position; ///< in metres from the chunk's corner
    Vec3f normal;
    float depth = 0; ///< below the generated surface
    /// The y of the generated surface's normal, where it still lies close above. The lip of a pit in a meadow is steep,
    /// but no rock.
    float groundUpward = 0;
    float skyLight = 1; ///< a rough guess, for where the true light is not known
    /// How much of each `GroundType` is painted on it, out of 255. The rest is the natural ground.
    std::array<std::uint8_t, 8> paint{};
};

/// The triangles over one sixteenth of a chunk's ground, so that those out of view can be left out.
struct TerrainPatch {
    std::uint32_t firstIndex = 0;
    std::uint32_t indexCount = 0;
    Box bounds;          ///< in the world
    float minUpward = 1; ///< the lowest y of any normal
    bool isPainted = false;
};

/// One tuft, flower, stone or tree.
struct Plant {
    Vec3f position; ///< in metres from the chunk's corner
    ScatterType type;
    std::uint32_t seed; ///< the same at every level of detail
};

struct TerrainMesh {
    std::vector<TerrainVertex> vertices;
    /// The surface, and after it the skirt: flaps tucked under the ground that close the gaps beside a chunk of
    /// another level of detail.
    std::vector<std::uint32_t> indices;
    std::size_t surfaceIndices = 0;
    Box bounds; ///< in the world
    std::vector<TerrainPatch> patches;
    std::vector<Plant> plants;
    bool nearSurface = false; ///< if not, finer chunks in its place would be empty too
};

/// A cube of 32³ cells, each 2^level metres wide.
struct TerrainChunk {
    static constexpr int cells = 32;
    /// The samples that meshing needs beyond each side.
    static constexpr int padding = 2;

    Int3 key;
    int level = 0;

    [[nodiscard]] int stride() const { return 1 << level; }
    [[nodiscard]] int side() const { return cells * stride(); }
    [[nodiscard]] Int3 corner() const { return key * side(); }
    [[nodiscard]] Box bounds() const { return {Vec3(corner()), Vec3(corner() + side())}; }
    /// Holds every sample that its mesh depends on.
    [[nodiscard]] Box reach() const { return bounds().grown((padding + (level > 1 ? 1 : 0)) * stride()); }
    [[nodiscard]] SampleGrid emptyGrid() const {
        return {corner() - padding * stride(), Int3(cells + 2 * padding), stride()};
    }

    bool operator==(const TerrainChunk&) const = default;
    struct Hash {
        std::size_t operator()(const TerrainChunk& chunk) const noexcept {
            return GridHash()(chunk.key) * 8 + chunk.level;
        }
    };
};

} // namespace corbel
