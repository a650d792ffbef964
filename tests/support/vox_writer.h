#pragma once

#include "engine/math/vectors.h"

#include <map>
#include <string>
#include <vector>

namespace corbel::test {

/// Makes MagicaVoxel files, chunk by chunk, in that program's axes.
class VoxWriter {
public:
    using Attributes = std::map<std::string, std::string>;

    /// Each voxel is x, y, z and a colour index.
    VoxWriter& model(const Int3& size, const std::vector<glm::ivec4>& voxels);
    VoxWriter& transform(int id, int child, const std::vector<Attributes>& keyframes, const Attributes& attributes = {},
                         int layer = 0);
    VoxWriter& group(int id, const std::vector<int>& children);
    VoxWriter& shape(int id, int model);
    VoxWriter& hiddenLayer(int id);
    VoxWriter& material(int colour, const Attributes& attributes);
    VoxWriter& chunk(const std::string& id, const std::string& content);

    [[nodiscard]] std::string bytes() const;

private:
    std::string chunks_;
};

} // namespace corbel::test
