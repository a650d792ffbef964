#include "engine/meshing/parts/rectangles.h"

namespace corbel {
namespace {

using Rectangle = std::array<BlockVertex, 4>;

/// `step` is 1 along u and 2 along v, as the numbers of the corners are.
std::vector<Rectangle> mergedAlongSide(std::vector<Rectangle> rectangles, int step) {
    const auto lineOf = [step](const Rectangle& one) {
        const int normal = largestAxis(abs(Int3(one[0].normal[0], one[0].normal[1], one[0].normal[2])));
        const int across = (normal + 3 - step) % 3;
        return std::tuple(one[0].normal, one[0].material, one[0].position[normal], one[0].position[across],
                          one[3].position[across]);
    };
    std::ranges::sort(rectangles, {}, [&](const Rectangle& one) {
        return std::pair(lineOf(one), one[0].position.x + one[0].position.y + one[0].position.z);
    });
    std::vector<Rectangle> merged;
    for (const Rectangle& next : rectangles) {
        if (!merged.empty() && merged.back()[step].position == next[0].position &&
            lineOf(merged.back()) == lineOf(next)) {
            merged.back()[step] = next[step];
            merged.back()[3] = next[3];
        } else {
            merged.push_back(next);
        }
    }
    return merged;
}

} // namespace

BlockMesh withRectanglesMerged(const BlockMesh& mesh) {
    BlockMesh result;
    std::vector<Rectangle> rectangles;
    std::vector<std::uint32_t> numbers(mesh.vertices.size());
    for (std::size_t index = 0; index < mesh.vertices.size(); ++index) {
        if (const BlockVertex* vertex = &mesh.vertices[index]; vertex->corner == 1) {
            rectangles.push_back({vertex[0], vertex[1], vertex[2], vertex[3]});
        } else if (vertex->corner <= 0) {
            numbers[index] = result.vertices.size();
            result.vertices.push_back(*vertex);
        }
    }
    for (const std::uint32_t index : mesh.indices) {
        if (mesh.vertices[index].corner <= 0) {
            result.indices.push_back(numbers[index]);
        }
    }
    for (const Rectangle& one : mergedAlongSide(mergedAlongSide(std::move(rectangles), 1), 2)) {
        const auto first = static_cast<std::uint32_t>(result.vertices.size());
        const bool facesUp = one[0].normal[0] + one[0].normal[1] + one[0].normal[2] > 0;
        result.vertices.insert(result.vertices.end(), one.begin(), one.end());
        result.indices.insert(result.indices.end(), {first, first + (facesUp ? 1 : 2), first + 3, first, first + 3,
                                                     first + (facesUp ? 2 : 1)});
    }
    return result;
}

} // namespace corbel
