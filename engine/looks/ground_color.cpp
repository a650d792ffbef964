#include "engine/looks/ground_color.h"

#include "engine/looks/patterns.h"
#include "engine/looks/surface.h"

namespace corbel {

Vec3f groundColorOf(const TerrainVertex& vertex, const Vec3& point) {
    constexpr double blend = 0.06;
    static const std::vector<Texel> ground = paintGround();
    const Int3 texel = floorToInt(point * 2.0) & (patternSide - 1);
    const glm::dvec4 broad(Vec3(0.5), ground[texel.z * patternSide + texel.x][3] / 255.0);
    const double upright = std::max(vertex.normal.y, vertex.groundUpward);
    const auto paintFrom = [&](std::size_t first) {
        return glm::dvec4(vertex.paint[first], vertex.paint[first + 1], vertex.paint[first + 2],
                          vertex.paint[first + 3]) /
               255.0;
    };
    glsl::SurfaceShader shader;
    const glm::dvec4 neutral(0.5);
    const Vec3 natural = shader.groundColor(neutral, broad, upright, vertex.depth, blend, 0);
    return pow(shader.paintedColor(natural, neutral, broad, paintFrom(0), paintFrom(4), 0), Vec3(2.2));
}

} // namespace corbel
