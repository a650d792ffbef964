#include "engine/io/formats/importing/grid_model.h"

namespace corbel {
namespace {

/// The layers that a layer of the model becomes. None is lost, so a wall one block thick stays closed.
IntBox layersOf(const Int3& place, double scale) {
    // Keeps a product that should be whole from falling just short.
    constexpr double slack = 1e-6;
    const Int3 first = floorToInt(Vec3(place) * scale + slack);
    return {first, max(floorToInt(Vec3(place + 1) * scale + slack), first + 1)};
}

BlockGrid resampled(const BlockGrid& model, int side, double scale, Progress* progress) {
    const IntBox cells = model.cells();
    const Cell corner = cornerOnGround(ceil(Vec3(cells.size() / side) * scale - 1e-6), side);
    if (static_cast<double>(model.size()) * scale * scale * scale > limits::blocks) {
        throw ReadError("", Text::tr("at that height the model is over the limit of {0} blocks", limits::blocks));
    }
    BlockGrid result;
    const auto add = [&](const Block& block) {
        throwIfCancelled(progress);
        layersOf((block.cell - cells.min) / side, scale).forEach([&](const Int3& place) {
            Block cube{corner + place * side, block.kind};
            cube.kind.shape = {};
            if (!result.at(cube.cell)) {
                result.insert(cube);
            }
        });
    };
    // Where several blocks become one, it takes its material from one that could be seen.
    if (scale < 1) {
        hollowed(model).forEach(add);
    }
    model.forEach(add);
    return result;
}

} // namespace

BlockGrid hollowed(const BlockGrid& blocks) {
    BlockGrid skin = blocks;
    blocks.forEach([&](const Block& block) {
        bool isEnclosed = true;
        IntBox{Int3(-1), Int3(2)}.forEach(
            [&](const Int3& way) { isEnclosed = isEnclosed && blocks.at(block.cell + way * int{block.kind.side}); });
        if (isEnclosed) {
            skin.erase(block);
        }
    });
    return skin;
}

Cell cornerOnGround(const Vec3& size, int side) {
    const Vec3 corner = -floor(size / 2.0) * Vec3(1, 0, 1);
    const double blockSize = side * cellSize;
    if (!worldBounds.contains((corner + size) * blockSize)) {
        throw ReadError("", Text::tr("at {0} x {1} x {2} m the scene does not fit in the world", size.x * blockSize,
                                     size.y * blockSize, size.z * blockSize));
    }
    return Cell(corner) * side;
}

void reshape(BlockGrid& model, int side, const ImportJob& job) {
    if (model.empty()) {
        throw ReadError("", Text::tr("nothing in the file makes a block"));
    }
    if (job.options.height) {
        const double layers = std::max(1.0, std::round(*job.options.height / (side * cellSize)));
        if (const double scale = layers * side / model.cells().size().y; scale != 1) {
            model = resampled(model, side, scale, job.progress);
        }
    }
    if (job.options.hollows) {
        model = hollowed(model);
    }
}

} // namespace corbel
