#include "engine/looks/patterns.h"

#include "engine/core/hash.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <numbers>

namespace corbel {
namespace {

using glm::dvec2;
using glm::dvec3;
using glm::dvec4;

/// From 0 to 1, the same for every `period`th cell.
double chanceAt(const dvec2& cell, const dvec2& period, int seed) {
    return static_cast<double>(Hasher().add(seed).addEach(glm::ivec2(mod(cell, period))).value() >> 11) * 0x1p-53;
}

/// Value noise from -1 to 1 with this many cells across the square, which it tiles.
double tiledNoise(const dvec2& uv, const dvec2& cells, int seed) {
    const dvec2 cell = floor(uv * cells);
    const dvec2 t = smoothstep(0.0, 1.0, uv * cells - cell);
    const auto row = [&](double y) {
        return glm::mix(chanceAt(cell + dvec2(0, y), cells, seed), chanceAt(cell + dvec2(1, y), cells, seed), t.x);
    };
    return 2 * glm::mix(row(0), row(1), t.y) - 1;
}

double layeredNoise(const dvec2& uv, dvec2 cells, int seed) {
    double sum = 0;
    for (int octave = 0; octave < 4; ++octave, cells *= 2) {
        sum += tiledNoise(uv, cells, seed + 100 * octave) * std::pow(0.6, octave) / 2;
    }
    return sum;
}

/// Worley noise, F2 - F1: how much further the second nearest of some scattered points is than the nearest. It is zero
/// along the edges of their Voronoi cells.
double webDistance(const dvec2& uv, double cells, int seed) {
    std::array<double, 9> distances{};
    for (int i = 0; i < 9; ++i) {
        const dvec2 cell = floor(uv * cells) + dvec2(glm::ivec2(i % 3, i / 3) - 1);
        distances[i] = distance(
            uv * cells, cell + dvec2(chanceAt(cell, dvec2(cells), seed), chanceAt(cell, dvec2(cells), seed + 1)));
    }
    std::ranges::sort(distances);
    return distances[1] - distances[0];
}

constexpr Coursing stoneCoursing{2, 4, 0.5, 0.2};
constexpr Coursing brickCoursing{4, 16, 0.5, 0.22};
constexpr Coursing plankCoursing{1, 8, 0.375, 0.16};
constexpr Coursing slateCoursing{5, 8, 0.5, 0.22};
constexpr Coursing tileCoursing{5, 4, 0, 0.24};

/// One stone, brick, board or tile of a pattern laid in rows.
struct Unit {
    dvec2 within;   ///< from 0 to 1
    double toJoint; ///< metres
    double chance;

    Unit(const dvec2& uv, const Coursing& coursing)
        : Unit(uv, {coursing.across, coursing.rows}, coursing.shiftPerRow) {}
    Unit(const dvec2& uv, const dvec2& count, double shiftPerRow) {
        dvec2 place = uv * count;
        place.x += shiftPerRow * std::floor(place.y);
        within = fract(place);
        const dvec2 margins = min(within, 1.0 - within) / count;
        toJoint = std::min(margins.x, margins.y);
        chance = chanceAt(floor(place), count, 7);
    }
    [[nodiscard]] double joint(double width) const {
        return 1 - glm::smoothstep(width / 2 - 0.002, width / 2 + 0.002, toJoint);
    }
};

dvec4 shaded(double shade, const dvec3& accent = dvec3(0), double cover = 0) {
    return {accent * cover, shade * (1 - cover) / 2};
}

dvec4 stoneTexel(const dvec2& uv) {
    const Unit stone(uv, stoneCoursing);
    const double worn = 0.84 + 0.16 * glm::smoothstep(0.005, 0.035, stone.toJoint);
    return shaded((0.95 + 0.1 * stone.chance + 0.16 * layeredNoise(uv, dvec2(12), 1)) * worn, {0.78, 0.77, 0.71},
                  0.8 * stone.joint(0.018));
}

dvec4 brickTexel(const dvec2& uv) {
    const Unit brick(uv, brickCoursing);
    const double fired = 0.92 + 0.14 * brick.chance;
    return shaded(fired + 0.12 * layeredNoise(uv, dvec2(24), 2), {0.74, 0.68, 0.6}, 0.75 * brick.joint(0.011));
}

dvec4 plankTexel(const dvec2& uv) {
    const Unit board(uv, plankCoursing);
    const double grain = layeredNoise(uv + dvec2(board.chance, 0), {3, 64}, 3);
    return shaded((0.88 + 0.24 * board.chance + 0.2 * grain) * (1 - 0.6 * board.joint(0.008)));
}

dvec4 plasterTexel(const dvec2& uv) {
    return shaded(1 + 0.045 * layeredNoise(uv, dvec2(4), 4) + 0.015 * tiledNoise(uv, dvec2(128), 4));
}

dvec4 slateTexel(const dvec2& uv) {
    const Unit tile(uv, slateCoursing);
    const double underRowAbove = 1.12 - 0.5 * glm::smoothstep(0.55, 1.0, tile.within.y);
    return shaded((0.88 + 0.3 * tile.chance + 0.1 * layeredNoise(uv, dvec2(16), 5)) * underRowAbove *
                  (1 - 0.35 * tile.joint(0.006)));
}

dvec4 copperTexel(const dvec2& uv) {
    const Unit sheet(uv, dvec2(2), 0);
    const double seam = 0.5 * sheet.joint(0.014) - 0.28 * sheet.joint(0.034);
    const double patina = layeredNoise(uv, {6, 3}, 6) + 0.35 * (1 - glm::smoothstep(0.0, 0.09, sheet.toJoint));
    return shaded(0.93 + 0.14 * sheet.chance + seam, {0.36, 0.64, 0.55},
                  0.6 * glm::smoothstep(0.15, 0.7, patina) * (1 - sheet.joint(0.014)));
}

/// Panes between glazing bars, which the renderer draws opaque.
dvec4 glassTexel(const dvec2& uv) {
    const Unit pane(uv, dvec2(2), 0);
    return shaded(1 + 0.06 * pane.chance + 0.04 * layeredNoise(uv, {3, 2}, 30), {0.16, 0.14, 0.13}, pane.joint(0.03));
}

dvec4 concreteTexel(const dvec2& uv) {
    const Unit panel(uv, {1, 2}, 0);
    const double tieHole = 1 - glm::smoothstep(0.012, 0.02, length((fract(uv * 2.0) - 0.5) / 2.0));
    const double pores = glm::smoothstep(0.75, 0.95, tiledNoise(uv, dvec2(128), 32));
    return shaded((0.96 + 0.08 * panel.chance + 0.12 * layeredNoise(uv, {5, 3}, 31) - 0.12 * pores) *
                  (1 - 0.2 * panel.joint(0.008)) * (1 - 0.45 * tieHole));
}

dvec4 steelTexel(const dvec2& uv) {
    const Unit plate(uv, dvec2(2), 0);
    const dvec2 fromRivet = (fract(uv * 10.0) - 0.5) / 10.0;
    const double rivet = plate.toJoint < 0.1 ? 1 - glm::smoothstep(0.012, 0.018, length(fromRivet)) : 0;
    const double rust = glm::smoothstep(0.35, 0.9, layeredNoise(uv, {10, 3}, 34) + 0.4 * plate.joint(0.05));
    return shaded(
        (0.95 + 0.1 * plate.chance + 0.05 * layeredNoise(uv, {2, 48}, 33) + rivet * (0.1 + 22 * fromRivet.y)) *
            (1 - 0.45 * plate.joint(0.008)),
        {0.42, 0.24, 0.14}, 0.45 * rust);
}

dvec4 thatchTexel(const dvec2& uv) {
    const double course = glm::fract(uv.y * 3 + 0.12 * tiledNoise(uv, {48, 3}, 35));
    return shaded((1 + 0.2 * tiledNoise(uv, {128, 6}, 36) + 0.18 * layeredNoise(uv, {16, 3}, 37)) *
                  (1.08 - 0.4 * glm::smoothstep(0.6, 1.0, course)));
}

dvec4 tileTexel(const dvec2& uv) {
    const Unit tile(uv, tileCoursing);
    const double barrel = 0.68 + 0.42 * std::sin(std::numbers::pi * std::pow(tile.within.x, 0.8));
    return shaded((0.88 + 0.24 * tile.chance + 0.1 * layeredNoise(uv, dvec2(12), 38)) * barrel *
                  (1.05 - 0.5 * glm::smoothstep(0.78, 1.0, tile.within.y)));
}

dvec4 logTexel(const dvec2& uv) {
    const double across = glm::fract(uv.y * 4);
    const double chance = chanceAt({0, std::floor(uv.y * 4)}, dvec2(4), 39);
    const double rounding = 0.4 + 0.72 * std::sqrt(std::sin(std::numbers::pi * std::pow(across, 1.3)));
    return shaded((0.9 + 0.2 * chance + 0.25 * layeredNoise(uv + dvec2(chance, 0), {3, 48}, 40)) * rounding);
}

/// Rough, with stones in it, and paler than what the weather has been at.
dvec4 gritTexel(const dvec2& uv) {
    const double stones = tiledNoise(uv, dvec2(36), 41);
    const double shade = 1 + 0.13 * tiledNoise(uv, dvec2(7), 42) + 0.12 * tiledNoise(uv, dvec2(96), 43) -
                         0.34 * glm::smoothstep(0.35, 0.55, stones);
    return shaded(shade, dvec3(0.9, 0.88, 0.83) * shade, 0.28 + 0.2 * glm::smoothstep(0.4, 0.6, -stones));
}

/// Bright clay, with mortar clinging to it.
dvec4 mortarTexel(const dvec2& uv) {
    const Unit brick(uv, brickCoursing);
    const double smear =
        glm::smoothstep(0.25, 0.7, 0.7 * tiledNoise(uv, dvec2(9), 44) + 0.4 * tiledNoise(uv, dvec2(40), 45));
    return shaded(0.98 + 0.24 * brick.chance + 0.1 * tiledNoise(uv, dvec2(96), 46), {0.8, 0.73, 0.63},
                  0.08 + 0.62 * std::max(brick.joint(0.014), 0.8 * smear));
}

dvec4 fibresTexel(const dvec2& uv) {
    const double shade = 1 + 0.2 * tiledNoise(uv, {4, 96}, 47) + 0.1 * tiledNoise(uv, {3, 24}, 48);
    return shaded(shade, dvec3(0.93, 0.8, 0.57) * shade, 0.6);
}

/// Of grass, soil and rock, around 0.
dvec3 grainAt(const dvec2& uv) {
    const double crack = 1 - glm::smoothstep(0.0, 0.07, webDistance(uv + 0.03 * layeredNoise(uv, dvec2(8), 17), 4, 15));
    return {0.2 * layeredNoise(uv, dvec2(8), 10) + 0.2 * tiledNoise(uv, dvec2(128), 11),
            0.3 * layeredNoise(uv, dvec2(16), 12) + 0.25 * glm::smoothstep(0.55, 0.8, tiledNoise(uv, dvec2(64), 13)),
            0.45 * layeredNoise(uv, {4, 12}, 14) - 0.16 * crack};
}

std::vector<Texel> paint(dvec4 (*texelAt)(const dvec2&)) {
    std::vector<Texel> texels(std::size_t{patternSide} * patternSide);
    for (int i = 0; i < patternSide * patternSide; ++i) {
        const dvec2 uv = (dvec2(glm::ivec2(i % patternSide, i / patternSide)) + 0.5) / double{patternSide};
        const glm::vec<4, std::uint8_t> bytes(round(clamp(texelAt(uv), 0.0, 1.0) * 255.0));
        texels[i] = {bytes.x, bytes.y, bytes.z, bytes.w};
    }
    return texels;
}

} // namespace

const std::vector<Texel>& patternOf(Pattern pattern) {
    static const std::array patterns{paint(stoneTexel), paint(brickTexel),  paint(plankTexel), paint(plasterTexel),
                                     paint(slateTexel), paint(copperTexel), paint(glassTexel), paint(concreteTexel),
                                     paint(steelTexel), paint(thatchTexel), paint(tileTexel),  paint(logTexel)};
    return patterns[static_cast<std::size_t>(pattern)];
}

Inside insideOf(Fabric fabric) {
    if (fabric == Fabric::Brickwork) {
        return Inside::Mortar;
    }
    return fabric == Fabric::Timber ? Inside::Fibres : Inside::Grit;
}

const std::vector<Texel>& patternOf(Inside inside) {
    static const std::array patterns{paint(gritTexel), paint(mortarTexel), paint(fibresTexel)};
    return patterns[static_cast<std::size_t>(inside)];
}

Coursing coursingOf(Pattern pattern) {
    constexpr Coursing none;
    constexpr std::array<Coursing, patternCount> coursings{stoneCoursing, brickCoursing, plankCoursing, none,
                                                           slateCoursing, none,          none,          none,
                                                           none,          none,          tileCoursing,  none};
    return coursings[static_cast<std::size_t>(pattern)];
}

std::uint32_t colorOfTexel(const Texel& texel, std::uint32_t base) {
    std::uint32_t color = 0;
    for (int channel = 0; channel < 3; ++channel) {
        color = color << 8 | std::min(255U, (base >> (16 - 8 * channel) & 0xff) * 2 * texel[3] / 255 + texel[channel]);
    }
    return color;
}

std::vector<Texel> paintGround() {
    return paint([](const dvec2& uv) { return dvec4(grainAt(uv), 0.6 * layeredNoise(uv, dvec2(6), 16)) + 0.5; });
}

std::vector<Texel> paintGroundGrain() {
    return paint([](const dvec2& uv) {
        const double paving =
            0.5 * glm::smoothstep(0.02, 0.2, webDistance(uv, 11, 55)) - 0.38 + 0.2 * layeredNoise(uv, dvec2(11), 57);
        return dvec4(grainAt(uv), paving) + 0.5;
    });
}

std::vector<Texel> paintRipples() {
    return paint([](const dvec2& uv) {
        const auto slope = [&](const dvec2& cells, int seed) {
            return 0.35 * tiledNoise(uv, cells, seed) + 0.15 * tiledNoise(uv, 2.0 * cells, seed + 10);
        };
        return dvec4(slope({12, 20}, 60), slope({10, 26}, 61), slope({22, 14}, 62), slope({18, 16}, 63)) + 0.5;
    });
}

std::vector<Texel> paintCracks() {
    return paint([](const dvec2& uv) {
        const dvec2 bent = uv + 0.05 * dvec2(layeredNoise(uv, dvec2(6), 20), layeredNoise(uv, dvec2(6), 21));
        return dvec4(std::min(webDistance(bent, 2, 22) * 11, 0.45 + webDistance(bent, 5, 24) * 7));
    });
}

} // namespace corbel
