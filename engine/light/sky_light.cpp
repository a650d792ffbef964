#include "engine/light/sky_light.h"

namespace corbel {
namespace {

constexpr int fullLight = 255;
constexpr int lossPerCell = static_cast<int>((fullLight + 1) * cellSize / skyLightReach);

class LightSpreader {
public:
    explicit LightSpreader(Occluders occluders)
        : size_(occluders.cells.size()), light_{occluders.cells}, occluders_(std::move(occluders)),
          open_(size_.x * size_.z, 1) {
        light_.levels.resize(fillings_.size());
    }

    SkyLight run(const Terrain& terrain, const BlockGrid& blocks) {
        closeCaves(terrain);
        closeUnderBlocks(blocks);
        fallDown();
        spread();
        light_.fillings = std::move(occluders_.fillings);
        light_.walls = std::move(occluders_.walls);
        return std::move(light_);
    }

private:
    void closeCaves(const Terrain& terrain) {
        // Air at the top of the box is a cave if it lies under the generated surface, unless someone has dug there.
        IntBox{Int3(0), {size_.x, 1, size_.z}}.forEach([&](const Int3& column) {
            const Int3 top = light_.cells.min / 2 + Int3(column.x, size_.y, column.z) / 2;
            const GroundColumn ground = terrain.generator().column(top.x, top.z);
            const bool covered = std::min<double>(ground.height - ground.relief, terrain.cutHeight()) > top.y &&
                                 terrain.editsIn({top, top}).empty();
            open_[column.z * size_.x + column.x] = covered ? 0 : 1;
        });
    }

    void closeUnderBlocks(const BlockGrid& blocks) {
        IntBox above = light_.cells;
        above.min.y = std::exchange(above.max.y, BlockGrid::allCells().max.y);
        const auto close = [&](const Block& block) {
            if (!block.kind.part.isBeam()) {
                block.cover().clipped(above).forEach(
                    [&](const Cell& cell) { open_[light_.indexOf({cell.x, light_.cells.min.y, cell.z})] = 0; });
            }
        };
        blocks.forEachIn(above, close);
        blocks.forEachInPartsNear(toMetres(above), close);
    }

    void fallDown() {
        for (std::size_t layer = fillings_.size(); layer > 0;) {
            layer -= open_.size();
            for (std::size_t column = 0; column < open_.size(); ++column) {
                open_[column] &= fillings_[layer + column] == Filling::Air ? 1 : 0;
                light_.levels[layer + column] = open_[column] * fullLight;
            }
        }
    }

    template <class Visit>
    void forEachNeighbour(std::size_t index, const Visit& visit) const {
        const Int3 at(index % size_.x, index / open_.size(), index / size_.x % size_.z);
        const Int3 steps(1, open_.size(), size_.x);
        for (const Face face : allFaces) {
            if (at[face.axis] != (face.sign > 0 ? size_[face.axis] - 1 : 0)) {
                if (const std::size_t next = index + face.sign * steps[face.axis];
                    !occluders_.isShut(index, face, next)) {
                    visit(next);
                }
            }
        }
    }

    void spread() {
        // Most cells are open air or solid, so the search starts from the shaded ones that lie next to the open.
        std::vector<std::size_t> queue;
        for (std::size_t index = 0; index < fillings_.size(); ++index) {
            if (fillings_[index] != Filling::Solid && light_.levels[index] == 0) {
                forEachNeighbour(index, [&](std::size_t next) {
                    light_.levels[index] |= light_.levels[next] == fullLight ? fullLight - lossPerCell : 0;
                });
                if (light_.levels[index] > 0) {
                    queue.push_back(index);
                }
            }
        }
        for (std::size_t head = 0; head < queue.size(); ++head) {
            const std::size_t from = queue[head];
            const int level = light_.levels[from] - lossPerCell;
            forEachNeighbour(from, [&](std::size_t next) {
                if (level > light_.levels[next] && fillings_[next] != Filling::Solid &&
                    fillings_[next] >= fillings_[from] && fillings_[from] != Filling::Loose) {
                    light_.levels[next] = level;
                    queue.push_back(next);
                }
            });
        }
    }

    Int3 size_;
    SkyLight light_;
    Occluders occluders_;
    const std::vector<Filling>& fillings_ = occluders_.fillings;
    std::vector<std::uint8_t> open_; ///< whether each column sees the sky
};

} // namespace

SkyLight spreadSkyLight(const Terrain& terrain, const BlockGrid& blocks, const IntBox& cells,
                        std::span<const LooseShade> pieces) {
    return LightSpreader(Occluders(terrain, blocks, pieces, cells)).run(terrain, blocks);
}

} // namespace corbel
