#pragma once

#include "engine/math/vectors.h"

#include <array>
#include <map>
#include <optional>
#include <set>
#include <string_view>
#include <vector>

namespace corbel {

/// The chunks of a MagicaVoxel file, in its own axes: z is up.
struct VoxFile {
    struct Model {
        Int3 size;
        std::string_view voxels; ///< x, y, z and colour index, a byte each
    };
    /// A transform has one child, a group any number, and a shape a model instead.
    struct Node {
        std::vector<int> children;
        std::optional<int> model;
        Mat3 turn{1};
        Vec3 move{0};
        bool hidden = false;
        int layer = -1;
        std::string_view name;
    };

    struct Finish {
        double opacity = 1;
        double glow = 0;
    };

    std::vector<Model> models;
    std::map<int, Node> nodes;
    std::set<int> hiddenLayers;
    std::array<std::uint32_t, 256> palette; ///< 0xRRGGBB by colour index
    std::array<Finish, 256> finishes{};
};

/// The result points into `bytes`. Throws a ReadError that names the byte.
VoxFile readVoxFile(std::string_view bytes);

} // namespace corbel
