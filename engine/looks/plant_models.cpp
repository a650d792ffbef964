#include "engine/looks/plant_models.h"

#include "engine/core/hash.h"
#include "engine/looks/sky_colors.h"

#include <numbers>

namespace corbel {
namespace {

using Triangle = std::array<Vec3, 3>;
constexpr std::uint32_t bark = 0x5a4636;

/// From -1 to 1, and the same for the same place, so that triangles that share a corner stay joined.
double wobbleAt(const Vec3& place) {
    return static_cast<double>(Hasher().addEach(Int3(round(place * 997.0))).value() >> 11) * 0x1p-52 - 1;
}

Vec3 onCircle(double turns) {
    return {std::cos(2 * std::numbers::pi * turns), 0, -std::sin(2 * std::numbers::pi * turns)};
}

/// A unit sphere: 0 gives an octahedron, 1 an icosahedron, and 2 that with each face in four.
std::vector<Triangle> sphereOf(int detail) {
    std::vector<Triangle> faces;
    const int sides = detail == 0 ? 4 : 5;
    const auto ring = [&](double index, double height) {
        return normalize(onCircle(index / sides) + upward * (detail == 0 ? 0 : height));
    };
    for (int side = 0; side < sides; ++side) {
        const double below = side + (detail == 0 ? 0 : 0.5);
        faces.push_back({ring(side, 0.5), ring(side + 1, 0.5), upward});
        faces.push_back({ring(below + 1, -0.5), ring(below, -0.5), -upward});
        if (detail > 0) {
            faces.push_back({ring(side, 0.5), ring(below, -0.5), ring(side + 1, 0.5)});
            faces.push_back({ring(below, -0.5), ring(below + 1, -0.5), ring(side + 1, 0.5)});
        }
    }
    for (const auto& [a, b, c] : detail == 2 ? std::exchange(faces, {}) : std::vector<Triangle>()) {
        const Triangle middle{normalize(a + b), normalize(b + c), normalize(c + a)};
        faces.insert(faces.end(),
                     {middle, {a, middle[0], middle[2]}, {b, middle[1], middle[0]}, {c, middle[2], middle[1]}});
    }
    return faces;
}

class PlantBuilder {
public:
    std::vector<PlantVertex> take() { return std::move(vertices_); }

    /// Blades are lit as the ground is, so that they belong to it.
    void addBlade(const Vec3& foot, const Vec3& across, const Vec3& tip, std::uint32_t color, double tinted) {
        add(foot - across, upward, linearColorOf(0x527a44), tinted);
        add(foot + across, upward, linearColorOf(0x527a44), tinted);
        add(foot + tip, upward, linearColorOf(color), tinted);
    }

    void addBlossom(const Vec3& centre, double radius) {
        constexpr int petals = 5;
        for (int petal = 0; petal < petals; ++petal) {
            add(centre - upward * (0.6 * radius), upward, Vec3(0.6, 0.55, 0.3), 1);
            for (const double edge : {0.0, 0.85}) {
                add(centre + onCircle((petal + edge) / petals) * radius, upward, Vec3(1), 1);
            }
        }
    }

    /// It is darker below, where little of the sky reaches.
    void addLump(const Vec3& centre, const Vec3& radii, int detail, double roughness) {
        for (const Triangle& face : sphereOf(detail)) {
            Triangle corners{};
            std::ranges::transform(face, corners.begin(), [&](const Vec3& corner) {
                return centre + corner * radii * (1 + roughness * wobbleAt(centre + corner));
            });
            const Vec3 flat = normalize(cross(corners[1] - corners[0], corners[2] - corners[0]));
            for (std::size_t index = 0; index < 3; ++index) {
                const double shade = 0.78 + 0.26 * face[index].y + 0.08 * wobbleAt(flat);
                add(corners[index], normalize(flat + face[index] + 0.4 * upward), Vec3(shade), 1);
            }
        }
    }

    void addTrunk(double radius, double height, int sides) {
        for (int side = 0; side < sides; ++side) {
            for (const int corner : {side, side + 1}) {
                const Vec3 outward = onCircle(static_cast<double>(corner) / sides);
                add(outward * radius - 0.08 * upward, outward, linearColorOf(bark), 0);
            }
            add(upward * height, onCircle((side + 0.5) / sides), linearColorOf(bark), 0);
        }
    }

    /// One skirt of a fir, whose hem goes in and out.
    void addTier(double radius, double bottom, double top, int sides) {
        const auto hem = [&](int index) {
            const Vec3 outward = onCircle(static_cast<double>(index % sides) / sides + bottom * 3);
            const double notch = sides > 8 && index % 2 == 1 ? 0.7 : 1;
            return outward * (radius * notch) + upward * (bottom + 0.08 * (1 - notch) + 0.012 * wobbleAt(outward));
        };
        for (int side = 0; side < sides; ++side) {
            const Vec3 flat = normalize(cross(hem(side + 1) - hem(side), upward * top - hem(side)));
            add(hem(side), flat, Vec3(1.1), 1);
            add(hem(side + 1), flat, Vec3(1.1), 1);
            add(upward * top, flat, Vec3(top < 1 ? 0.35 : 1), 1);
        }
    }

private:
    void add(const Vec3& position, const Vec3& normal, const Vec3& color, double tinted) {
        vertices_.push_back({glm::vec4(position, tinted), glm::vec4(normal, 0), glm::vec4(color, 0)});
    }

    std::vector<PlantVertex> vertices_;
};

/// The golden angle spreads any number of things evenly.
Vec3 spreadOut(int index) {
    return onCircle(0.382 * index);
}

void growOak(int detail, PlantBuilder& builder) {
    builder.addTrunk(0.045, 0.8, detail == 0 ? 3 : 5);
    if (detail == 0) {
        builder.addLump(upward * 0.6, {0.37, 0.35, 0.37}, 1, 0.14);
        return;
    }
    builder.addLump(upward * 0.72, Vec3(0.24), detail, 0.13);
    const int boughs = 2 * detail + 2;
    for (int bough = 0; bough < boughs; ++bough) {
        const double height = 0.42 + 0.24 * bough / boughs;
        builder.addLump(spreadOut(bough) * 0.19 + upward * height, Vec3(0.22, 0.18, 0.22) * (1.15 - 0.1 * detail),
                        detail, 0.14);
    }
}

void growFir(int detail, PlantBuilder& builder) {
    builder.addTrunk(0.028, 0.6, detail == 0 ? 3 : 5);
    const int tiers = 2 * detail + 2;
    for (int tier = 0; tier < tiers; ++tier) {
        const double bottom = 0.12 + 0.8 * tier / tiers;
        builder.addTier(0.25 * (1.08 - bottom), bottom, tier + 1 == tiers ? 1 : std::min(0.98, bottom + 1.5 / tiers),
                        std::array{5, 7, 14}[detail]);
    }
}

} // namespace

std::vector<PlantVertex> trianglesOf(PlantModel model) {
    using enum PlantModel;
    PlantBuilder builder;
    switch (model) {
    case Tuft:
        for (int blade = 0; blade < 6; ++blade) {
            const Vec3 way = spreadOut(blade);
            builder.addBlade(way * (0.12 + 0.1 * blade) - upward * 0.05, spreadOut(3 * blade + 1) * 0.06,
                             way * 0.2 + upward * (0.65 + 0.2 * wobbleAt(way)), 0x96b45e, 1);
        }
        break;
    case Flower:
        for (int stalk = 0; stalk < 2; ++stalk) {
            const Vec3 foot = spreadOut(stalk) * 0.35;
            const Vec3 tip = foot * 0.3 + upward * (0.8 - 0.2 * stalk);
            builder.addBlade(foot, spreadOut(stalk + 1) * 0.04, tip, 0x6f9a4c, 0);
            builder.addBlossom(foot + tip, 0.14);
        }
        break;
    case Stone:
        builder.addLump(upward * 0.12, {0.8, 0.5, 0.62}, 1, 0.22);
        break;
    case OakFine:
    case Oak:
    case OakFar:
        growOak(static_cast<int>(OakFar) - static_cast<int>(model), builder);
        break;
    default:
        growFir(static_cast<int>(FirFar) - static_cast<int>(model), builder);
    }
    return builder.take();
}

} // namespace corbel
