#include "engine/runtime/aftermath/crumbling.h"

#include "engine/math/cube_root.h"
#include "engine/meshing/broken/fabric.h"

namespace corbel {
namespace {

struct BitKind {
    DebrisModel model;
    Vec3 size;     ///< in metres
    double spread; ///< of that, from 0 to 1
    double paled;
};

/// Two kinds that are as common as each other, and the lumps that take the rest of the volume.
struct BitKinds {
    BitKind first;
    BitKind second;
    BitKind lump;
};

const BitKinds& bitKindsOf(Fabric fabric) {
    using enum DebrisModel;
    static const std::array<BitKinds, fabricCount> kinds{{
        {{Chip, {0.22, 0.13, 0.17}, 1, 0.3}, {Lump, {0.17, 0.11, 0.14}, 1, 0.15}, {Lump, {0.4, 0.24, 0.32}, 0.4, 0.2}},
        {{Slab, {0.24, 0.07, 0.115}, 0, 0.06},
         {Lump, {0.14, 0.07, 0.11}, 0.5, 0.2},
         {Clump, {0.37, 0.21, 0.24}, 0.2, 0.06}},
        {{Splinter, {0.5, 0.025, 0.05}, 0.8, 0.4},
         {Splinter, {0.8, 0.03, 0.11}, 0.6, 0.05},
         {Splinter, {1.3, 0.08, 0.16}, 0.4, 0.1}},
        {{Shard, {0.26, 0.025, 0.22}, 0.9, 0},
         {Chip, {0.15, 0.06, 0.12}, 0.9, 0.55},
         {Lump, {0.5, 0.12, 0.4}, 0.4, 0.25}},
        {{Slab, {0.3, 0.022, 0.19}, 0, 0}, {Shard, {0.24, 0.022, 0.19}, 0.5, 0.06}, {Slab, {0.42, 0.07, 0.3}, 0.3, 0}},
        {{Shard, {0.26, 0.012, 0.13}, 1, 0.35},
         {Shard, {0.13, 0.012, 0.1}, 0.8, 0.7},
         {Shard, {0.36, 0.03, 0.26}, 0.6, 0.1}},
        {{Shard, {0.25, 0.015, 0.15}, 0.8, 0},
         {Splinter, {0.3, 0.03, 0.05}, 0.6, 0},
         {Shard, {0.6, 0.08, 0.4}, 0.4, 0}},
    }};
    return kinds[static_cast<std::size_t>(fabric)];
}

FlyingBit bitOf(const BitKind& kind, const Crumbling& source, const Material& material, Chance& chance) {
    const Vec3 place = chance.inCube();
    const Vec3 uneven = 1.0 + chance.inCube() * (0.3 * kind.spread);
    const double scale = 1 + kind.spread * chance.between(-0.55, 0.5);
    const double tone = chance.between(0.78, 1.14);
    const Vec3 axis = chance.inCube();
    const Bit bit{source.at + place * source.spread,
                  kind.size * uneven * (scale / 2),
                  normalize(Quat(chance.between(-1, 1), axis)),
                  paledColor(material.look.color, kind.paled, tone),
                  source.material,
                  kind.model};
    const Vec3 outward = place + chance.inCube() * 0.5 + upward * 0.45;
    // Most go slowly, and a few far.
    const double haste = chance.between(0.35, 1.1);
    return {bit, source.velocity + outward * (source.burst * haste * haste), axis * (3 + source.burst)};
}

} // namespace

std::uint32_t paledColor(std::uint32_t color, double share, double tone) {
    const Vec3 dry(222, 214, 200);
    const glm::uvec3 paled(min(mix(Vec3(color >> 16, color >> 8 & 0xff, color & 0xff), dry, share) * tone, 255.0));
    return paled.x << 16 | paled.y << 8 | paled.z;
}

double Crumbling::wantedBits() const {
    constexpr double inACubicMetre = 220;
    return inACubicMetre * volume;
}

std::vector<FlyingBit> crumble(const Crumbling& source, const Material& material, double share, Chance& chance) {
    constexpr double lumpsAmongBits = 0.3;
    const BitKinds& kinds = bitKindsOf(fabricOf(material));
    const Vec3 half = kinds.lump.size / 2.0;
    const double largestLump = volumeOf(kinds.lump.model) * half.x * half.y * half.z * 1.5 / std::max(share, 0.25);
    const double wanted = source.wantedBits() * share;
    std::vector<FlyingBit> bits;
    double left = source.volume;
    for (int count = chance.rounded(source.isSpall ? wanted : wanted * (1 - lumpsAmongBits)); count > 0; --count) {
        const FlyingBit bit = bitOf(chance.happens(0.5) ? kinds.first : kinds.second, source, material, chance);
        if (source.isSpall || bit.bit.volume() < left / 2) {
            left -= bit.bit.volume();
            bits.push_back(bit);
        }
    }
    const std::size_t firstLump = bits.size();
    double made = 0;
    for (int count =
             source.isSpall ? 0 : static_cast<int>(std::ceil(std::max(wanted * lumpsAmongBits, left / largestLump)));
         count > 0; --count) {
        made += bits.emplace_back(bitOf(kinds.lump, source, material, chance)).bit.volume();
    }
    for (FlyingBit& lump : std::span(bits).subspan(firstLump)) {
        lump.bit.half *= static_cast<float>(cubeRoot(left / made));
    }
    return bits;
}

} // namespace corbel
