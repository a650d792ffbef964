#include "engine/looks/debris/billows.h"

#include "engine/math/chance.h"

#include "engine/math/box.h"
#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

namespace corbel {

std::vector<Texel> paintBillow() {
    constexpr int balls = 150;
    constexpr double side = patternSide;
    // Each sums the thickness of the balls, their slopes weighted by it, and the drops.
    std::vector<glm::dvec4> sums(std::size_t{patternSide} * patternSide, glm::dvec4(0));
    Chance chance(Hasher{});
    const auto addBall = [&](double radius, double furthest, const auto& add) {
        const double away = (furthest - radius) * std::sqrt(chance.between(0.02, 1));
        const Vec3 centre = (directionOr(chance.inCube() * Vec3(1, 1, 0), upward) * away + Vec3(1, 1, 0)) * (side / 2);
        const double pixels = radius * side / 2;
        gridCover(Box::around(centre, {pixels, pixels, 0}), 1).forEach([&](const Int3& texel) {
            const Vec3 offset = (Vec3(texel) - centre) / pixels;
            if (const double depth = 1 - lengthSquared(offset); depth > 0) {
                add(sums[texel.y * patternSide + texel.x], offset, depth);
            }
        });
    };
    for (int ball = 0; ball < balls; ++ball) {
        const double radius = 0.5 / std::pow(1.0 + ball, 0.36);
        addBall(radius, 0.97, [&](glm::dvec4& sum, const Vec3& offset, double depth) {
            sum += glm::dvec4(offset.x, offset.y, 1, 0) * (depth * std::sqrt(depth) * radius);
        });
    }
    for (int drop = 0; drop < 3 * balls; ++drop) {
        addBall(chance.between(0.012, 0.04), chance.between(0.5, 0.97),
                [](glm::dvec4& sum, const Vec3&, double depth) { sum.w += depth; });
    }
    std::vector<Texel> texels(sums.size());
    for (std::size_t index = 0; index < sums.size(); ++index) {
        const glm::dvec4& sum = sums[index];
        const glm::dvec2 place =
            glm::dvec2(index % patternSide, floorToInt(static_cast<double>(index) / side)) / (side / 2) - 1.0;
        const glm::dvec2 slope = glm::dvec2(sum) / (sum.z + 0.06) * 1.5 + 0.55 * place;
        const double hidden = (1 - std::exp(-3.2 * sum.z)) * (1 - glm::smoothstep(0.45, 1.0, length(place)));
        const glm::vec<4, std::uint8_t> bytes(
            clamp(glm::dvec4(0.5 + 0.5 * slope, hidden, sum.w + 0.55 * hidden * hidden), 0.0, 1.0) * 255.0 + 0.5);
        texels[index] = {bytes.x, bytes.y, bytes.z, bytes.w};
    }
    return texels;
}

} // namespace corbel
