#include "tests/support/scalar_hills.h"

#include "engine/core/hash.h"
#include "tests/support/scalar_noise.h"

namespace corbel::test {
namespace {

constexpr float meadowRadius = 40;
constexpr float deepestCave = 44;
constexpr float caveRadius = 3.6F;
/// Caves are a few metres wide, so a coarser grid would show them as stray bubbles.
constexpr int coarsestCaveStride = 2;

float ramp(float from, float to, float value) {
    const float t = std::clamp((value - from) / (to - from), 0.0F, 1.0F);
    return t * t * (3 - 2 * t);
}

} // namespace

ScalarHills::ScalarHills(std::int64_t seed) {
    Hasher hasher;
    for (std::uint32_t& layerSeed : seeds_) {
        layerSeed = static_cast<std::uint32_t>(hasher.add(seed).value());
    }
}

float ScalarHills::mapNoise(int x, int z, int shift, int layer) const {
    // Each layer is turned and moved by whole numbers, so that no two lattices line up.
    constexpr std::array<std::array<int, 2>, 5> turns{{{14, 5}, {9, 13}, {-4, 15}, {13, -7}, {2, 14}}};
    const auto [c, s] = turns[layer % turns.size()];
    const std::uint32_t seed = seeds_[layer];
    return noise::plane(c * x + s * z + static_cast<int>(seed & 0xffff), c * z - s * x + static_cast<int>(seed >> 16),
                        shift, seed);
}

float ScalarHills::mountainShape(int x, int z) const {
    float sum = 0;
    float amplitude = 1;
    for (int octave = 0; octave < 5; ++octave) {
        const float value = mapNoise(x, z, 14 - octave, 5 + octave);
        const float ridge = std::max(0.0F, 1.04F - std::sqrt(value * value + 0.0016F));
        sum += amplitude * ridge * ridge;
        // Ridges carry the finer detail; valleys stay smooth.
        amplitude *= 0.2F + 0.3F * ridge;
    }
    return sum;
}

GroundColumn ScalarHills::column(int x, int z) const {
    const auto east = static_cast<float>(x);
    const auto south = static_cast<float>(z);
    const float distance = std::sqrt(east * east + south * south);
    const float hilly = ramp(meadowRadius, 190, distance);
    const float hills = 7 + 20 * mapNoise(x, z, 12, 0) + 7 * mapNoise(x, z, 11, 1) + 1.6F * mapNoise(x, z, 9, 2) +
                        0.3F * mapNoise(x, z, 7, 3);
    // One range always stands north of the meadow; elsewhere ranges come and go.
    const float northern = ramp(200, 800, -south) * (1 - ramp(1500, 3000, distance));
    const float ranges = std::max(northern, ramp(-0.3F, 0.5F, mapNoise(x, z, 15, 4)));
    const float mountainous = ramp(260, 950, distance) * ranges;
    const float mountains = mountainous > 0 ? mountainous * 165 * mountainShape(x, z) : 0;
    return {.height = hilly * hills + mountains,
            .relief = 15 * ramp(0.05F, 0.5F, mountainous) * ramp(-0.1F, 0.5F, mapNoise(x, z, 11, 10)),
            .caveDepth = deepestCave * ramp(70, 130, distance)};
}

float ScalarHills::density(const Int3& at, const GroundColumn& ground, bool withCaves) const {
    const float depth = ground.height - static_cast<float>(at.y);
    float value = depth;
    // Far from the surface the noise cannot change the sign, and it fades out so that it need not be computed.
    const float near = 1 - ramp(ground.relief + 4, 3 * ground.relief + 8, std::abs(depth));
    if (ground.relief > 0 && near > 0) {
        const float ledges = noise::space(3 * at.x + at.z, 8 * at.y, 3 * at.z - at.x, 7, seeds_[11]);
        value += near * ground.relief * std::clamp(ledges, -1.0F, 1.0F);
    }
    if (!withCaves || ground.caveDepth == 0 || value < -caveRadius || depth > ground.caveDepth + 8) {
        return value;
    }
    // A tunnel runs where two noises are both zero. It narrows to nothing at depth and toward the meadow.
    const float a = noise::space(4 * at.x + 3 * at.z + 171, 8 * at.y + 77, 4 * at.z - 3 * at.x + 305, 9, seeds_[12]);
    const float b = noise::space(5 * at.x - at.z + 411, 9 * at.y + 230, 5 * at.z + at.x + 93, 9, seeds_[13]);
    const float closing = ramp(ground.caveDepth - 14, ground.caveDepth, depth) + 1 - ground.caveDepth / deepestCave;
    return std::min(value, 44 * std::sqrt(a * a + b * b) - caveRadius + 3 * caveRadius * closing);
}

void ScalarHills::fill(SampleGrid& grid) const {
    IntBox{Int3(0), {grid.size.x, 1, grid.size.z}}.forEach([&](Int3 sample) {
        const Int3 foot = grid.positionOf(sample);
        const GroundColumn ground = column(foot.x, foot.z);
        for (; sample.y < grid.size.y; ++sample.y) {
            grid.at(sample) = density(grid.positionOf(sample), ground, grid.stride <= coarsestCaveStride);
        }
    });
}

} // namespace corbel::test
