#include "engine/looks/debris/debris_models.h"

#include "engine/math/chance.h"
#include "engine/meshing/broken/fragment.h"

namespace corbel {
namespace {

const Box modelCube{Vec3(-1), Vec3(1)};

/// `mortar` is the share of the faces that lie flat and show it.
void addTriangles(const Fragment& fragment, double tone, double mortar, Chance& chance, std::vector<PlantVertex>& all) {
    BlockMesh mesh;
    fragment.addTo(mesh, 0);
    for (const std::uint32_t index : mesh.indices) {
        const BlockVertex& vertex = mesh.vertices[index];
        const Vec3f normal = normalize(Vec3f(vertex.normal[0], vertex.normal[1], vertex.normal[2]));
        const bool isBed = std::abs(normal.y) > 0.9 && Chance(Hasher().add(index).add(tone)).happens(mortar);
        const Vec3 color = isBed ? Vec3(0.52, 0.44, 0.35) : Vec3(tone * chance.between(0.97, 1.03));
        all.push_back({{vertex.position, isBed ? 0 : 1}, {normal, 0}, {color, 1}});
    }
}

Fragment cutCube(std::initializer_list<std::pair<Vec3, double>> planes) {
    Fragment fragment(modelCube, 0);
    for (const auto& [normal, offset] : planes) {
        fragment.cut(normalize(normal) * offset, normal);
    }
    return fragment;
}

std::vector<PlantVertex> shapeDebris(DebrisModel model) {
    Chance chance(Hasher().add(static_cast<int>(model)));
    std::vector<PlantVertex> all;
    const auto add = [&](const Fragment& fragment) { addTriangles(fragment, 1, 0, chance, all); };
    switch (model) {
    case DebrisModel::Slab:
        add(cutCube({}));
        break;
    case DebrisModel::Chip:
        add(cutCube({{{1, 1.1, 0.3}, 0.1}, {{-0.7, 1, 0.9}, 0.3}, {{-0.5, 0.9, -1}, 0.35}}));
        break;
    case DebrisModel::Lump:
        add(cutCube({{{1, 0.8, 0.5}, 0.65},
                     {{-0.6, 1, 0.7}, 0.75},
                     {{-0.2, 0.7, -1}, 0.7},
                     {{0.9, -0.3, -0.8}, 0.8},
                     {{-1, -0.5, 0.3}, 0.85}}));
        break;
    case DebrisModel::Clump:
        for (const Box& brick : {Box{{-1, -1, -1}, {0.3, -0.35, 0.05}}, Box{{-0.35, -1, 0.05}, {1, -0.35, 1}},
                                 Box{{-0.35, -0.35, -1}, {1, 0.3, 0}}, Box{{-1, -0.35, 0}, {0.3, 0.3, 0.95}},
                                 Box{{-0.7, 0.3, -0.5}, {0.6, 1, 0.5}}}) {
            addTriangles({brick, 0}, chance.between(0.75, 1.2), 0.35, chance, all);
        }
        break;
    case DebrisModel::Splinter:
        add(cutCube({{{1, 0, 0.45}, 0.47}, {{-1, 0.1, -0.3}, 0.62}}));
        break;
    case DebrisModel::Shard:
        add(cutCube({{{1, 0, 1.3}, -0.05}, {{-0.3, 0, -1}, 0.85}}));
        break;
    }
    return all;
}

} // namespace

const std::vector<PlantVertex>& trianglesOf(DebrisModel model) {
    using enum DebrisModel;
    static const std::array models{shapeDebris(Slab),  shapeDebris(Chip),     shapeDebris(Lump),
                                   shapeDebris(Clump), shapeDebris(Splinter), shapeDebris(Shard)};
    return models[static_cast<std::size_t>(model)];
}

double volumeOf(DebrisModel model) {
    static const std::array<double, debrisModelCount> volumes = [] {
        std::array<double, debrisModelCount> sums{};
        for (std::size_t own = 0; own < debrisModelCount; ++own) {
            const std::vector<PlantVertex>& corners = trianglesOf(static_cast<DebrisModel>(own));
            for (std::size_t first = 0; first < corners.size(); first += 3) {
                sums[own] += determinant(Mat3(corners[first].position, corners[first + 1].position,
                                              corners[first + 2].position)) /
                             6;
            }
        }
        return sums;
    }();
    return volumes[static_cast<std::size_t>(model)];
}

} // namespace corbel
