#include "editor/scene/things/fixtures.h"

#include "engine/blocks/shape_geometry.h"
#include "engine/edits/thing_bounds.h"
#include "engine/looks/sky_colors.h"
#include "engine/math/trigonometry.h"

namespace corbel {
namespace {

/// Adds a convex polygon to the last part.
void addPolygon(std::span<const PropMesh::Vertex> corners, PropMesh& mesh) {
    if (mesh.parts.empty()) {
        mesh.parts.emplace_back();
    }
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (std::uint32_t index = 0; index < corners.size(); ++index) {
        mesh.vertices.push_back(corners[index]);
        mesh.bounds.include(corners[index].position);
        if (index >= 2) {
            mesh.indices.insert(mesh.indices.end(), {first, first + index - 1, first + index});
        }
    }
    mesh.parts.back().indexCount = mesh.indices.size() - mesh.parts.back().firstIndex;
}

void addSolid(std::string_view shape, const Vec3& centre, const Vec3& size, std::uint32_t color, PropMesh& mesh) {
    const auto geometry = ShapeGeometry::of(shapeNamed(shape).value());
    for (const Facet& facet : geometry->facets) {
        std::vector<PropMesh::Vertex> corners;
        corners.reserve(facet.corners.size());
        for (std::size_t index = 0; index < facet.corners.size(); ++index) {
            const Vec3& corner = facet.corners[index];
            corners.push_back({centre + corner * size / 2.0, normalize(facet.normals[index] / size),
                               glm::dvec2(corner.x + corner.z, corner.y) / 2.0, linearColorOf(color)});
        }
        addPolygon(corners, mesh);
    }
}

void startPart(float glow, PropMesh& mesh) {
    mesh.parts.push_back({.firstIndex = mesh.indices.size(), .glow = glow});
}

template <class Build>
SharedMesh built(const Build& build) {
    auto mesh = std::make_shared<PropMesh>();
    build(*mesh);
    return mesh;
}

} // namespace

const SharedMesh& rodMesh() {
    static const SharedMesh rod = built([](PropMesh& mesh) { addSolid("pillar", Vec3(0), Vec3(1), 0xffffff, mesh); });
    return rod;
}

const SharedMesh& ballMesh() {
    static const SharedMesh ball = built([](PropMesh& mesh) { addSolid("ball", Vec3(0), Vec3(1), 0xffffff, mesh); });
    return ball;
}

const SharedMesh& cubeMesh() {
    static const SharedMesh cube = built([](PropMesh& mesh) { addSolid("cube", Vec3(0), Vec3(1), 0xffffff, mesh); });
    return cube;
}

PropDraw rodBetween(const Vec3& from, const Vec3& to, double thickness, std::uint32_t color) {
    const Vec3 way = directionOr(to - from, upward);
    const Quat turn =
        rotationBy(directionOr(cross(upward, way), Vec3(1, 0, 0)) * std::acos(std::clamp(way.y, -1.0, 1.0)));
    return {rodMesh(), {(from + to) / 2.0, turn}, {thickness, distance(from, to) + thickness / 4, thickness}, color};
}

const SharedMesh& lanternMesh() {
    static const SharedMesh lantern = built([](PropMesh& mesh) {
        addSolid("pyramid", {0, 0.24, 0}, {0.36, 0.16, 0.36}, 0x38343a, mesh);
        addSolid("cube", {0, -0.17, 0}, {0.26, 0.04, 0.26}, 0x38343a, mesh);
        startPart(2.5F, mesh);
        addSolid("cube", Vec3(0), {0.22, 0.32, 0.22}, 0xffffff, mesh);
    });
    return lantern;
}

const SharedMesh& chargeMesh() {
    static const SharedMesh charge = built([](PropMesh& mesh) {
        for (const double x : {-0.1, 0.0, 0.1}) {
            addSolid("pillar", {x, 0, 0}, {0.1, 0.42, 0.1}, 0xc8281e, mesh);
        }
        addSolid("cube", Vec3(0), {0.32, 0.12, 0.13}, 0x24242a, mesh);
        startPart(1, mesh);
        addSolid("cube", Vec3(0), {0.06, 0.06, 0.16}, 0xffd84a, mesh);
    });
    return charge;
}

const SharedMesh& figureMesh() {
    static const SharedMesh figure = built([](PropMesh& mesh) {
        constexpr std::uint32_t skin = 0xf5d0b0;
        constexpr std::uint32_t coat = 0xff8a2a;
        addSolid("ball", {0, 1.67, 0}, {0.22, 0.26, 0.23}, skin, mesh);
        addSolid("pillar", {0, 1.2, 0}, {0.4, 0.62, 0.24}, coat, mesh);
        for (const double side : {-1.0, 1.0}) {
            addSolid("pillar", {0.25 * side, 1.16, 0}, {0.11, 0.64, 0.11}, coat, mesh);
            addSolid("pillar", {0.1 * side, 0.45, 0}, {0.16, 0.9, 0.17}, 0x3a4a6b, mesh);
        }
    });
    return figure;
}

const std::shared_ptr<const Image>& standInImage() {
    static const std::shared_ptr<const Image> checks = [] {
        constexpr int side = 64;
        auto image = std::make_shared<Image>(Image{side, side});
        for (int pixel = 0; pixel < side * side; ++pixel) {
            const std::uint8_t pink = (pixel / 16 + pixel / side / 16) % 2 == 0 ? 230 : 60;
            image->pixels.insert(image->pixels.end(), {pink, 50, pink, 255});
        }
        return image;
    }();
    return checks;
}

const SharedMesh& standInMesh() {
    static const SharedMesh crate = built([](PropMesh& mesh) {
        addSolid("cube", {0, 0.5, 0}, Vec3(1), 0xffffff, mesh);
        mesh.parts[0].image = standInImage();
    });
    return crate;
}

SharedMesh signMesh(const Entity& sign) {
    const Vec3 size = signSizeOf(sign);
    return built([&](PropMesh& mesh) {
        mesh.lettering = {sign.text("text"), sign.color(), size.x / size.y};
        for (const double side : {-1.0, 1.0}) {
            const auto corner = [&](double u, double v) {
                return PropMesh::Vertex{Vec3(side * (u - 0.5), 0.5 - v, side * 0.55) * size, Vec3(0, 0, side),
                                        glm::dvec2(u, v), Vec3f(1)};
            };
            addPolygon(std::array{corner(0, 0), corner(0, 1), corner(1, 1), corner(1, 0)}, mesh);
        }
        startPart(0, mesh);
        addSolid("cube", Vec3(0), size + Vec3(0.08, 0.08, 0) * size.y, 0x6b4a2b, mesh);
    });
}

void addMarker(const Pose& pose, std::uint32_t color, PropMesh& mesh) {
    const auto tip = [&](int axis, int sign) {
        return Vec3(axisStep(axis, sign)) * (axis == 2 && sign < 0 ? 2.0 : 1.0) * markerRadius;
    };
    IntBox{Int3(0), Int3(2)}.forEach([&](const Int3& octant) {
        const Int3 signs = 2 * octant - 1;
        const auto corner = [&](int axis) {
            return PropMesh::Vertex{
                pose.toWorld(tip(axis, signs[axis])), pose.rotation * normalize(Vec3(signs)), {}, linearColorOf(color)};
        };
        addPolygon(std::array{corner(0), corner(1), corner(2)}, mesh);
    });
}

} // namespace corbel
