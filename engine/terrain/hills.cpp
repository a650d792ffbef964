#include "engine/terrain/hills.h"

#include "engine/core/hash.h"

#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/terrain/hills.cpp"
#include <hwy/foreach_target.h>
// Both must come after it.
#include "engine/terrain/noise_lanes.h"
#include <hwy/highway.h>

// Each lane is one column of the map. Only operations that round exactly are used, so the vector's width never shows.
HWY_BEFORE_NAMESPACE();
namespace corbel::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using noise::Floats;
using noise::Ints;
using noise::real;
using noise::whole;
using Seeds = HillsGenerator::Seeds;
constexpr noise::FloatTag tag;
constexpr int lanes = hn::MaxLanes(tag);

constexpr float meadowRadius = 40;
constexpr float deepestCave = 44;
constexpr float caveRadius = 3.6F;
/// Caves are a few metres wide, so a coarser grid would show them as stray bubbles.
constexpr int coarsestCaveStride = 2;

/// Min and Max may give either of 0 and -0.
HWY_INLINE Floats lesser(Floats a, Floats b) {
    return hn::IfThenElse(b < a, b, a);
}

HWY_INLINE Floats ramp(Floats from, Floats to, Floats value) {
    const Floats t = hn::Clamp((value - from) / (to - from), real(0), real(1));
    return t * t * (real(3) - real(2) * t);
}
HWY_INLINE Floats ramp(float from, float to, Floats value) {
    return ramp(real(from), real(to), value);
}

/// A vector of neighbouring columns of a patch, from its `first`.
class Columns {
public:
    Columns(const Seeds& seeds, const MapPatch& patch, int first) : seeds_(seeds) {
        std::array<int, lanes> east{};
        std::array<int, lanes> south{};
        for (int lane = 0; lane < lanes; ++lane) {
            std::tie(east[lane], south[lane]) = patch.placeOf(std::min(first + lane, patch.count() - 1));
        }
        x_ = hn::LoadU(noise::IntTag(), east.data());
        z_ = hn::LoadU(noise::IntTag(), south.data());
        findOutline();
    }

    void store(GroundColumn* out, int count) const {
        std::array<std::array<float, lanes>, 3> fields{};
        hn::StoreU(height_, tag, fields[0].data());
        hn::StoreU(relief_, tag, fields[1].data());
        hn::StoreU(caveDepth_, tag, fields[2].data());
        for (int lane = 0; lane < count; ++lane) {
            out[lane] = {fields[0][lane], fields[1][lane], fields[2][lane]};
        }
    }

    void fill(SampleGrid& grid, int first, int count) const {
        noise::Shaft ledges(whole(3) * x_ + z_, whole(3) * z_ - x_, 7, seeds_[11]);
        noise::Shaft caveA(whole(4) * x_ + whole(3) * z_ + whole(171), whole(4) * z_ - whole(3) * x_ + whole(305), 9,
                           seeds_[12]);
        noise::Shaft caveB(whole(5) * x_ - z_ + whole(411), whole(5) * z_ + x_ + whole(93), 9, seeds_[13]);
        const auto hasRelief = relief_ > real(0);
        const bool anyRelief = !hn::AllFalse(tag, hasRelief);
        const auto hasCaves = caveDepth_ > real(grid.stride <= coarsestCaveStride ? 0 : deepestCave);
        const Floats opening = caveDepth_ / real(deepestCave);
        for (int layer = 0; layer < grid.size.y; ++layer) {
            const int y = grid.origin.y + layer * grid.stride;
            const Floats depth = height_ - real(static_cast<float>(y));
            Floats value = depth;
            if (anyRelief) {
                // Far from the surface the noise cannot change the sign, and it fades out so that it need not be
                // computed.
                const Floats near = real(1) - ramp(relief_ + real(4), real(3) * relief_ + real(8), hn::Abs(depth));
                if (const auto moved = hn::And(hasRelief, near > real(0)); !hn::AllFalse(tag, moved)) {
                    value = hn::IfThenElse(
                        moved, value + near * relief_ * hn::Clamp(ledges.at(8 * y), real(-1), real(1)), value);
                }
            }
            const auto carved = hn::And(hasCaves, hn::And(value >= real(-caveRadius), depth <= caveDepth_ + real(8)));
            if (!hn::AllFalse(tag, carved)) {
                // A tunnel runs where two noises are both zero. It narrows to nothing at depth and toward the meadow.
                const Floats a = caveA.at(8 * y + 77);
                const Floats b = caveB.at(9 * y + 230);
                const Floats closing = ramp(caveDepth_ - real(14), caveDepth_, depth) + real(1) - opening;
                const Floats tunnel =
                    real(44) * hn::Sqrt(a * a + b * b) - real(caveRadius) + real(3 * caveRadius) * closing;
                value = hn::IfThenElse(carved, lesser(value, tunnel), value);
            }
            storeFirst(count, value, &grid.at({0, layer, 0}) + first);
        }
    }

private:
    static HWY_INLINE void storeFirst(int count, Floats values, float* out) {
        if (count == lanes) {
            hn::StoreU(values, tag, out);
            return;
        }
        std::array<float, lanes> all{};
        hn::StoreU(values, tag, all.data());
        std::memcpy(out, all.data(), count * sizeof(float));
    }

    /// The `layer`th of the noises over the map, with a wavelength of about 2^shift / 15 m.
    [[nodiscard]] Floats mapNoise(int shift, int layer) const {
        // Each layer is turned and moved by whole numbers, so that no two lattices line up.
        constexpr std::array<std::array<int, 2>, 5> turns{{{14, 5}, {9, 13}, {-4, 15}, {13, -7}, {2, 14}}};
        const Ints c = whole(turns[layer % turns.size()][0]);
        const Ints s = whole(turns[layer % turns.size()][1]);
        const std::uint32_t seed = seeds_[layer];
        return noise::plane(c * x_ + s * z_ + whole(static_cast<int>(seed & 0xffff)),
                            c * z_ - s * x_ + whole(static_cast<int>(seed >> 16)), shift, seed);
    }

    [[nodiscard]] Floats mountainShape() const {
        Floats sum = real(0);
        Floats amplitude = real(1);
        for (int octave = 0; octave < 5; ++octave) {
            const Floats value = mapNoise(14 - octave, 5 + octave);
            const Floats ridge = hn::Max(real(0), real(1.04F) - hn::Sqrt(value * value + real(0.0016F)));
            sum = sum + amplitude * ridge * ridge;
            // Ridges carry the finer detail; valleys stay smooth.
            amplitude = amplitude * (real(0.2F) + real(0.3F) * ridge);
        }
        return sum;
    }

    void findOutline() {
        const Floats east = hn::ConvertTo(tag, x_);
        const Floats south = hn::ConvertTo(tag, z_);
        const Floats distance = hn::Sqrt(east * east + south * south);
        const Floats hills = real(7) + real(20) * mapNoise(12, 0) + real(7) * mapNoise(11, 1) +
                             real(1.6F) * mapNoise(9, 2) + real(0.3F) * mapNoise(7, 3);
        // One range always stands north of the meadow; elsewhere ranges come and go.
        const Floats northern = ramp(200, 800, hn::Neg(south)) * (real(1) - ramp(1500, 3000, distance));
        const Floats mountainous = ramp(260, 950, distance) * hn::Max(northern, ramp(-0.3F, 0.5F, mapNoise(15, 4)));
        Floats mountains = real(0);
        relief_ = real(0);
        if (!hn::AllFalse(tag, mountainous > real(0))) {
            mountains = mountainous * real(165) * mountainShape();
            relief_ = real(15) * ramp(0.05F, 0.5F, mountainous) * ramp(-0.1F, 0.5F, mapNoise(11, 10));
        }
        height_ = ramp(meadowRadius, 190, distance) * hills + mountains;
        caveDepth_ = real(deepestCave) * ramp(70, 130, distance);
    }

    Ints x_, z_;
    Floats height_, relief_, caveDepth_;
    const Seeds& seeds_;
};

} // namespace

void findHillColumns(const Seeds& seeds, const MapPatch& patch, GroundColumn* out) {
    for (int first = 0; first < patch.count(); first += lanes) {
        Columns(seeds, patch, first).store(out + first, std::min(lanes, patch.count() - first));
    }
}

void fillHills(const Seeds& seeds, SampleGrid& grid) {
    const MapPatch patch = MapPatch::under(grid);
    for (int first = 0; first < patch.count(); first += lanes) {
        Columns(seeds, patch, first).fill(grid, first, std::min(lanes, patch.count() - first));
    }
}

} // namespace corbel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace corbel {

HWY_EXPORT(findHillColumns);
HWY_EXPORT(fillHills);

HillsGenerator::HillsGenerator(std::int64_t seed) {
    Hasher hasher;
    for (std::uint32_t& layerSeed : seeds_) {
        layerSeed = static_cast<std::uint32_t>(hasher.add(seed).value());
    }
}

GroundColumn HillsGenerator::column(int x, int z) const {
    GroundColumn found;
    columns({x, z}, &found);
    return found;
}

void HillsGenerator::columns(const MapPatch& patch, GroundColumn* out) const {
    HWY_DYNAMIC_DISPATCH(findHillColumns)(seeds_, patch, out);
}

void HillsGenerator::fill(SampleGrid& grid) const {
    HWY_DYNAMIC_DISPATCH(fillHills)(seeds_, grid);
}

} // namespace corbel
#endif
