#include "engine/light/lamp_light.h"

namespace corbel {
namespace {

class LampSpreader {
public:
    LampSpreader(Occluders occluders, const BlockGrid& glowing, const IntBox& lit)
        : occluders_(std::move(occluders)), lit_(lit),
          light_(static_cast<std::size_t>(lit.size().x) * lit.size().y * lit.size().z, Vec3f(0)) {
        glowing.forEachNear(toMetres(occluders_.cells), [&](const Block& block) {
            block.cover().clipped(occluders_.cells).forEach([&](const Cell& cell) {
                occluders_.fillings[occluders_.indexOf(cell)] = Filling::Air;
                occluders_.shut[occluders_.indexOf(cell)] = 0;
            });
        });
    }

    void add(const Lamp& lamp) {
        const std::optional<Cell> source = sourceOf(lamp);
        if (!source) {
            return;
        }
        // Only the cells between the lamp and those that are wanted count.
        const IntBox reach = lamp.cells().clipped({min(lit_.min, *source), max(lit_.max, *source + 1)});
        IntBox{Int3(0), Int3(2)}.forEach([&](const Int3& octant) {
            sweep(lamp, *source, 2 * octant - 1,
                  octant * (reach.max - *source) + (1 - octant) * (*source - reach.min + 1));
        });
    }

    std::vector<Vec3f> take() { return std::move(light_); }

private:
    /// A lamp on a wall or on a post may lie just within a cell of that, so it shines from the nearest cell of air.
    [[nodiscard]] std::optional<Cell> sourceOf(const Lamp& lamp) const {
        std::optional<Cell> source;
        double nearest = 1.2 * cellSize;
        IntBox{cellAt(lamp.at) - 1, cellAt(lamp.at) + 2}.clipped(occluders_.cells).forEach([&](const Cell& cell) {
            const double apart = toMetres(IntBox{cell, cell + 1}).distanceTo(lamp.at);
            if (apart < nearest && occluders_.fillings[occluders_.indexOf(cell)] == Filling::Air) {
                nearest = apart;
                source = cell;
            }
        });
        return source;
    }

    static float strengthAt(const Lamp& lamp, const Vec3& offset) {
        constexpr double brightness = 1.7;
        const double share = lengthSquared(offset) / (lamp.range * lamp.range);
        const double aim = lamp.cone > -1 ? glm::smoothstep(lamp.cone - 0.06, lamp.cone + 0.5 * (1 - lamp.cone),
                                                            dot(directionOr(offset, lamp.direction), lamp.direction))
                                          : 1;
        return share < 1 ? static_cast<float>(brightness * aim * (1 - share) * (1 - share) / (1 + 9 * share)) : 0;
    }

    /// How much of the lamp a cell sees, from what its neighbours toward the lamp see.
    [[nodiscard]] float seenAt(const Int3& step, const Int3& signs, std::size_t index, std::size_t own,
                               const Int3& strides) const {
        const Int3 size = occluders_.cells.size();
        const Int3 gridStrides = Int3(1, size.x * size.z, size.x) * signs;
        const Filling filling = occluders_.fillings[index];
        float sum = 0;
        int weights = 0;
        for (int axis = 0; axis < 3; ++axis) {
            if (step[axis] == 0) {
                continue;
            }
            const std::size_t from = index - gridStrides[axis];
            const Filling before = occluders_.fillings[from];
            const bool isShut = occluders_.isShut(from, {axis, signs[axis]}, index);
            const bool passes = before <= filling && before != Filling::Loose && !isShut;
            sum += passes ? static_cast<float>(step[axis]) * seen_[own - strides[axis]] : 0;
            // A wall does not shade its own face.
            weights += passes || filling == Filling::Air ? step[axis] : 0;
        }
        return sum / static_cast<float>(std::max(weights, 1));
    }

    void sweep(const Lamp& lamp, const Cell& source, const Int3& signs, const Int3& extent) {
        if (any(lessThan(extent, Int3(1)))) {
            return;
        }
        const Int3 strides(1, extent.x * extent.z, extent.x);
        const double furthest = lamp.range / cellSize + 2;
        seen_.assign(static_cast<std::size_t>(strides.y) * extent.y, 0);
        IntBox{Int3(0), extent}.forEach([&](const Int3& step) {
            const Cell cell = source + step * signs;
            const std::size_t index = occluders_.indexOf(cell);
            if (lengthSquared(step) > furthest * furthest || occluders_.fillings[index] == Filling::Solid) {
                return;
            }
            const std::size_t own = step.x + step.y * strides.y + step.z * strides.z;
            const float seen = seen_[own] = own == 0 ? 1 : seenAt(step, signs, index, own, strides);
            // The planes through the lamp belong to two octants each, and count in the upper one.
            const bool isShared =
                (step.x == 0 && signs.x < 0) || (step.y == 0 && signs.y < 0) || (step.z == 0 && signs.z < 0);
            if (seen > 0 && !isShared && lit_.contains(cell)) {
                const Int3 local = cell - lit_.min;
                light_[(static_cast<std::size_t>(local.y) * lit_.size().z + local.z) * lit_.size().x + local.x] +=
                    lamp.color * (seen * strengthAt(lamp, toMetres(cell) + cellSize / 2 - lamp.at));
            }
        });
    }

    Occluders occluders_;
    IntBox lit_;
    std::vector<Vec3f> light_;
    std::vector<float> seen_;
};

} // namespace

std::vector<Vec3f> spreadLampLight(const Terrain& terrain, const BlockGrid& blocks, const BlockGrid& glowing,
                                   std::span<const LooseShade> pieces, std::span<const Lamp> lamps,
                                   const IntBox& cells) {
    IntBox around = cells;
    for (const Lamp& lamp : lamps) {
        around = {min(around.min, cellAt(lamp.at) - 1), max(around.max, cellAt(lamp.at) + 2)};
    }
    LampSpreader spreader(Occluders(terrain, blocks, pieces, {around.min & ~1, (around.max + 1) & ~1}), glowing, cells);
    for (const Lamp& lamp : lamps) {
        spreader.add(lamp);
    }
    return spreader.take();
}

} // namespace corbel
