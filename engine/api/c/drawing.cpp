#include "engine/api/c/boundary.h"
#include "engine/looks/debris/billows.h"
#include "engine/looks/debris/debris_models.h"
#include "engine/looks/ground_color.h"
#include "engine/looks/images.h"
#include "engine/looks/patterns.h"
#include "engine/looks/plant_looks.h"
#include "engine/looks/sky_colors.h"
#include "engine/looks/surfaces.h"
#include "engine/meshing/terrain_mesher.h"
#include "engine/runtime/rope_stretches.h"

namespace corbel {
namespace {

static_assert(CORBEL_PLANT_MODELS == plantModelCount);

class MeshOutput {
public:
    explicit MeshOutput(corbel_world& world) : world_(world), state_(world.run.state()) {
        world.out.vertices.clear();
        world.out.indices.clear();
        world.out.submeshes.clear();
        world.out.plants.clear();
    }

    void addDrawable(corbel_id id) {
        if (const std::optional<PieceId> piece = world_.run.pieceNamed(id)) {
            const Piece& own = state_.pieces[*piece];
            const BlockGrid blocks(own.shape->blocks);
            addBlocks(world_.breaks ? world_.breaks->ofPiece(own, blocks) : BrokenBlocks{blocks}, own.shape->centre);
        } else if (!world_.drawables.lists(id)) {
            refuseCall(CORBEL_STALE_ID, "drawable", Text::tr("nothing has this id now"));
        } else if (Drawable::kindOf(id) == Drawable::Kind::Region) {
            addRegion(id);
        } else {
            addTerrain(Drawable::chunkOf(id));
        }
    }

    void addModel(const std::vector<PlantVertex>& triangles) {
        std::vector<std::uint32_t> indices;
        for (const PlantVertex& vertex : triangles) {
            indices.push_back(indices.size());
            addVertex(vertex.position, vertex.normal, {}, {Vec3f(vertex.color), vertex.position.w});
        }
        addSubmesh(CORBEL_GROUND, indices, 0);
    }

    [[nodiscard]] corbel_mesh finished() const {
        const auto& out = world_.out;
        const auto sizeOf = [](const auto& items) { return static_cast<std::uint32_t>(items.size()); };
        return {out.vertices.data(),  out.indices.data(),  out.submeshes.data(),  out.plants.data(),
                sizeOf(out.vertices), sizeOf(out.indices), sizeOf(out.submeshes), sizeOf(out.plants)};
    }

private:
    void addVertex(const Vec3f& at, const Vec3f& normal, const glm::vec2& onImage, const glm::vec4& color) {
        world_.out.vertices.push_back({{at.x, at.y, at.z},
                                       {normal.x, normal.y, normal.z},
                                       {onImage.x, onImage.y},
                                       {color.r, color.g, color.b, color.a}});
    }

    void addSubmesh(std::int32_t material, std::span<const std::uint32_t> indices, std::uint32_t firstVertex) {
        if (!indices.empty()) {
            world_.out.submeshes.push_back({material, static_cast<std::uint32_t>(world_.out.indices.size()),
                                            static_cast<std::uint32_t>(indices.size())});
            std::ranges::transform(indices, std::back_inserter(world_.out.indices),
                                   [&](std::uint32_t index) { return firstVertex + index; });
        }
    }

    void addRegion(corbel_id id) {
        const IntBox cells = Drawable::cellsOfRegion(id);
        const IntBox reach{cells.min - 1, cells.max + int{blockSides.back()}};
        std::vector<Block> near = Drawable::partBlocksIn(id, state_.standing);
        std::ranges::copy(state_.standing.blocksIn(reach), std::back_inserter(near));
        const auto isOwn = [&](const Block& block) {
            return cells.contains(block.kind.part.isWorld() ? block.cell : cellAt(block.centre()));
        };
        const BlockGrid blocks(near);
        addBlocks(world_.breaks ? world_.breaks->ofStanding(state_.standing, blocks, toMetres(reach), isOwn)
                                : BrokenBlocks{blocks},
                  toMetres(cells.min), cells);
    }

    void addBlocks(const BrokenBlocks& blocks, const Vec3& origin, const IntBox& share = BlockGrid::allCells()) {
        const MaterialTable& materials = world_.run.level().materials;
        Surfaces outsides = mergedSurfacesOf(blocks.plain, materials, origin, share);
        Surfaces insides;
        for (const std::vector<PartMesh>* parts : {&blocks.meshes.solid, &blocks.meshes.clear}) {
            for (const PartMesh& part : *parts) {
                addSurfaces(*part.mesh, {part.pose.position - origin, part.pose.rotation}, materials, outsides,
                            insides);
            }
        }
        addEach(outsides, 0);
        addEach(insides, CORBEL_INSIDE);
    }

    void addEach(const Surfaces& surfaces, std::int32_t firstMaterial) {
        for (const auto& [material, surface] : surfaces) {
            addSubmesh(firstMaterial + material, surface.indices, world_.out.vertices.size());
            for (std::size_t index = 0; index < surface.positions.size(); ++index) {
                addVertex(surface.positions[index], surface.normals[index], surface.patternPlaces[index], glm::vec4(1));
            }
        }
    }

    void addTerrain(const TerrainChunk& chunk) {
        constexpr float grainMetres = 4;
        const TerrainMesh mesh = meshTerrain(state_.terrain, chunk, Mesher::SurfaceNets);
        const Vec3 corner(chunk.corner());
        addSubmesh(CORBEL_GROUND, mesh.indices, 0);
        for (const TerrainVertex& vertex : mesh.vertices) {
            addVertex(vertex.position, directionOr(vertex.normal, upward),
                      glm::vec2(vertex.position.x, vertex.position.z) / grainMetres,
                      {groundColorOf(vertex, corner + Vec3(vertex.position)), 1});
        }
        for (const Plant& plant : mesh.plants) {
            if (const Vec3 place = corner + Vec3(plant.position); hasRoom(plant, place, world_.run.level().blocks)) {
                const PlantLook look = lookOf(plant, place, std::min(chunk.level, 2));
                const Vec3f tint(look.tint);
                world_.out.plants.push_back({{plant.position.x, plant.position.y, plant.position.z},
                                             static_cast<float>(look.size),
                                             -glm::degrees(look.turn),
                                             {tint.r, tint.g, tint.b},
                                             static_cast<std::int32_t>(look.model)});
            }
        }
    }

    corbel_world& world_;
    const SimulationState& state_;
};

template <class Model>
void handOutModel(corbel_world& world, std::int32_t model, std::size_t models, corbel_mesh* mesh) {
    corbel_mesh& told = required(mesh, "mesh");
    numberIn(model, "model", 0, static_cast<double>(models - 1));
    MeshOutput output(world);
    output.addModel(trianglesOf(static_cast<Model>(model)));
    told = output.finished();
}

/// Its rows run down, where those of a pattern run up.
Image imageOf(const std::vector<Texel>& texels) {
    Image image{patternSide, patternSide};
    for (std::size_t row = patternSide; row-- > 0;) {
        for (const Texel& texel : std::span(texels).subspan(row * patternSide, patternSide)) {
            image.pixels.insert(image.pixels.end(), texel.begin(), texel.end());
        }
    }
    return image;
}

Image groundImage() {
    Image image{patternSide, patternSide};
    for (const Texel& texel : paintGroundGrain()) {
        const auto grey = static_cast<std::uint8_t>((2 * texel[0] + texel[1]) / 3);
        image.pixels.insert(image.pixels.end(), {grey, grey, grey, 255});
    }
    return image;
}

} // namespace
} // namespace corbel

int corbel_world_changes(corbel_world* world, corbel_changes* changes) {
    using namespace corbel;
    return guarded(__func__, world, [&](corbel_world& own) {
        corbel_changes& told = required(changes, "changes");
        const DrawableWatch::Changes& found = own.drawables.update(own.run.state(), own.run.names());
        const auto list = [](const std::vector<Drawable>& drawables, std::vector<corbel_drawable>& out,
                             const corbel_drawable*& first, std::uint32_t& count) {
            out.clear();
            for (const Drawable& drawable : drawables) {
                out.push_back(
                    {drawable.id, toC(drawable.pose), static_cast<std::int32_t>(Drawable::kindOf(drawable.id))});
            }
            handOut(out, &first, &count);
        };
        list(found.made, own.out.changes[0], told.made, told.made_count);
        list(found.changed, own.out.changes[1], told.changed, told.changed_count);
        list(found.moved, own.out.changes[2], told.moved, told.moved_count);
        list(found.removed, own.out.changes[3], told.removed, told.removed_count);
    });
}

int corbel_world_set_viewer(corbel_world* world, const corbel_vec3* at) {
    using namespace corbel;
    return guarded(__func__, world,
                   [&](corbel_world& own) { own.drawables.setView(pointFrom(at, "at"), own.terrainRadius); });
}

int corbel_world_mesh(corbel_world* world, corbel_id drawable, corbel_mesh* mesh) {
    using namespace corbel;
    return guarded(__func__, world, [&](corbel_world& own) {
        corbel_mesh& told = required(mesh, "mesh");
        MeshOutput output(own);
        output.addDrawable(drawable);
        told = output.finished();
    });
}

int corbel_world_plant_mesh(corbel_world* world, int32_t model, corbel_mesh* mesh) {
    using namespace corbel;
    return guarded(__func__, world,
                   [&](corbel_world& own) { handOutModel<PlantModel>(own, model, plantModelCount, mesh); });
}

int corbel_world_bit_mesh(corbel_world* world, int32_t model, corbel_mesh* mesh) {
    using namespace corbel;
    return guarded(__func__, world,
                   [&](corbel_world& own) { handOutModel<DebrisModel>(own, model, debrisModelCount, mesh); });
}

int corbel_world_materials(corbel_world* world, const corbel_material** materials, uint32_t* count) {
    using namespace corbel;
    return guarded(__func__, world, [&](corbel_world& own) {
        const MaterialTable& table = own.run.level().materials;
        for (auto id = static_cast<MaterialId>(own.out.materials.size()); id < table.size(); ++id) {
            const MaterialLook& look = table[id].look;
            own.out.materials.push_back(
                {table[id].name.c_str(), builtInMaterial(id < BuiltInMaterialCount ? id : table[id].like).name.c_str(),
                 look.color, look.roughness, look.metal, look.opacity, look.glow, table[id].physics.density});
        }
        handOut(own.out.materials, materials, count);
    });
}

int corbel_world_image(corbel_world* world, int32_t material, corbel_image* image) {
    using namespace corbel;
    return guarded(__func__, world, [&](corbel_world& own) {
        corbel_image& told = required(image, "image");
        const MaterialTable& table = own.run.level().materials;
        const bool isInside = material >= CORBEL_INSIDE && material < CORBEL_INSIDE + table.size();
        numberIn(isInside ? 0 : material, "material", CORBEL_BILLOW, table.size() - 1);
        if (isInside) {
            own.out.image = patternImage(table[material - CORBEL_INSIDE].look, true);
        } else if (material < CORBEL_GROUND) {
            own.out.image = imageOf(material == CORBEL_CRACKS ? paintCracks() : paintBillow());
        } else if (material == CORBEL_GROUND) {
            own.out.image = groundImage();
        } else {
            own.out.image =
                own.textures.contains(material) ? own.textures[material] : patternImage(table[material].look);
        }
        told = {own.out.image.pixels.data(), static_cast<std::uint32_t>(own.out.image.width),
                static_cast<std::uint32_t>(own.out.image.height)};
    });
}

int corbel_world_environment(const corbel_world* world, corbel_environment* environment) {
    using namespace corbel;
    return guarded(__func__, world, [&](const corbel_world& own) {
        const Level& level = own.run.level();
        const SkyColors sky = SkyColors::of(level.environment);
        const Spawn spawn = level.spawn.value_or(Spawn());
        const Box bounds = level.blocks.empty() ? Box{spawn.at, spawn.at} : level.blocks.bounds();
        required(environment, "environment") = {toC(sky.toSun),
                                                toC(sky.sun),
                                                toC(sky.zenith),
                                                toC(sky.sky),
                                                toC(sky.haze),
                                                toC(sky.fromAbove),
                                                toC(sky.fromBelow),
                                                toC(bounds.min),
                                                toC(bounds.max),
                                                toC(spawn.at),
                                                spawn.yaw,
                                                level.environment.fog,
                                                level.terrain.water().value_or(0),
                                                level.spawn ? 1 : 0,
                                                level.terrain.water() ? 1 : 0};
    });
}

int corbel_world_rigging(corbel_world* world, const corbel_rigging** rigging, uint32_t* count) {
    using namespace corbel;
    return guarded(__func__, world, [&](corbel_world& own) {
        const ThingStates& things = own.run.state().things;
        const auto placeOf = [&](std::uint32_t anchor) {
            return things.anchors[anchor].poseAmong(own.run.state().pieces).position;
        };
        own.out.rigging.clear();
        for (std::size_t index = 0; index < things.links.size(); ++index) {
            if (const Rig::Link& rigged = things.rig->links[index];
                rigged.constraint.type == LinkType::Rope && !things.links[index].isSnapped) {
                std::vector<Vec3> points;
                std::ranges::transform(things.courseOf(index), std::back_inserter(points), placeOf);
                for (const RopeStretch& stretch : stretchesOf(points, rigged.constraint.length)) {
                    own.out.rigging.push_back({toC(stretch.from), toC(stretch.to), stretch.length, CORBEL_ROPE});
                }
            }
        }
        for (const Cable& cable : things.gear.cables) {
            own.out.rigging.push_back(
                {toC(placeOf(cable.anchor)), toC(cable.to), distance(placeOf(cable.anchor), cable.to), CORBEL_CABLE});
        }
        for (const Rig::Charge& charge : things.rig->charges) {
            if (things.isPrimed(charge)) {
                own.out.rigging.push_back({toC(placeOf(charge.entity)), toC(placeOf(charge.entity)),
                                           charge.delay * frameTime, CORBEL_STUCK_CHARGE});
            }
        }
        handOut(own.out.rigging, rigging, count);
    });
}
