
#include "engine/core/parallel.h"
#include "engine/core/text.h"
#include "engine/io/formats/file_format.h"
#include "engine/io/formats/gltf/entity_nodes.h"
#include "engine/io/formats/gltf/gltf_builder.h"
#include "engine/io/formats/gltf/vicinity.h"
#include "engine/math/trigonometry.h"

namespace corbel {
namespace {

std::string labelOf(const std::string& name, const Lifetime& life) {
    return life.until == Lifetime::forever ? fmt::format("{} from {}", name, life.from)
                                           : fmt::format("{} {} to {}", name, life.from, life.until);
}

class SceneExporter {
public:
    SceneExporter(const Level& level, const BakedRun& run, const ExportSettings& settings, Progress& progress)
        : level_(level), run_(run), settings_(settings), progress_(progress),
          file_(level.materials, run.name, run.frames) {}

    Result<ExportedFile> run() {
        addBuildings();
        addPieces();
        addBends();
        if (settings_.terrainRadius > 0) {
            addTerrain();
        }
        if (level_.spawn) {
            file_.addNode("Spawn", {level_.spawn->at, rotationBy(upward * glm::radians(level_.spawn->yaw))});
        }
        std::vector<Problem> warnings = addEntityNodes(level_, file_, settings_.addsColliders ? &colliders_ : nullptr);
        std::ranges::copy(file_.warnings(), std::back_inserter(warnings));
        if (!level_.links.empty()) {
            warnings.push_back({.cause = Text::tr("ropes, hinges and ball joints are left out")});
        }
        return file_.finish().map([&](std::string bytes) { return ExportedFile{std::move(bytes), warnings}; });
    }

private:
    void addBody(int node, const Pose& pose, std::vector<Block> blocks,
                 Colliders::Motion motion = Colliders::Motion::Static) {
        if (settings_.addsColliders) {
            colliders_.addBody(node, pose, std::move(blocks), motion);
        }
    }

    /// Linked copies share their prefab's mesh, however they are turned or mirrored.
    void addCopy(const std::string& name, const Placement& placement, const BlockGrid& blocks) {
        const GridMove& move = placement.move;
        const Pose pose{move.point(Vec3(0)), rotationBy(upward * glm::radians(90.0 * move.quarterTurns))};
        const int whole = file_.addNode(name, pose);
        // Physics engines take no mirrored body.
        const int drawn = move.mirrorAxis ? file_.addNode(name, {}, whole) : whole;
        if (move.mirrorAxis) {
            file_.setScale(drawn, Vec3(1) - 2.0 * Vec3(axisStep(*move.mirrorAxis)));
        }
        if (!prefabs_.contains(placement.prefab)) {
            prefabs_[placement.prefab] =
                surfacesOf(level_.prefabs[placement.prefab].whole.blocks, level_.materials, Vec3(0));
        }
        file_.setMesh(drawn, prefabs_[placement.prefab]);
        addBody(whole, pose, blocks.blocks());
    }

    /// What is there throughout is the node's own mesh, and the rest are its children.
    int nodeFor(int whole, const std::string& name, const Lifetime& life) {
        const int node = life == Lifetime() ? whole : file_.addNode(labelOf(name, life), {}, whole);
        file_.showDuring(node, life);
        return node;
    }

    void addBuilding(const std::string& name, const Placement* placement, const std::map<Lifetime, BlockGrid>& parts) {
        Box bounds;
        for (const auto& [life, blocks] : parts) {
            bounds.include(blocks.bounds());
            std::ranges::move(footprintOf(blocks), std::back_inserter(subjects_));
        }
        const Vec3 origin(std::floor(bounds.centre().x), bounds.min.y, std::floor(bounds.centre().z));
        firstOrigin_ = firstOrigin_.value_or(origin);
        if (placement != nullptr && placement->move.frame.isWorld() && parts.size() == 1 && parts.contains({}) &&
            parts.at({}).size() == level_.prefabs[placement->prefab].whole.blocks.size()) {
            addCopy(name, *placement, parts.at({}));
            return;
        }
        const int whole = file_.addNode(name, {origin});
        for (const auto& [life, blocks] : parts) {
            const int node = nodeFor(whole, name, life);
            file_.setMesh(node, surfacesOf(blocks, level_.materials, origin));
            addBody(node, {origin}, blocks.blocks());
        }
    }

    void addBuildings() {
        // Blocks that a scenario places go last, under a node of their own.
        const BuildingId placed = level_.buildings.nextId();
        std::vector<std::map<Lifetime, BlockGrid>> buildings(placed + 1);
        for (const auto& [life, blocks] : run_.standing) {
            blocks.forEach([&](const Block& block) {
                const std::optional<Block> authored = life.from == 0 ? block : level_.blocks.at(block.cell);
                buildings[authored ? authored->kind.building : placed][life].insert(block);
            });
        }
        for (std::size_t index = 0; index < buildings.size(); ++index) {
            if (!buildings[index].empty()) {
                addBuilding(index < placed ? level_.buildings[index].name : "Placed",
                            level_.buildings.placementOf(index), buildings[index]);
            }
            reportProgress(&progress_, 0.8 + 0.2 * static_cast<double>(index) / static_cast<double>(buildings.size()));
        }
    }

    /// The pieces that a loose building starts as keep its name. Kept rubble has the first ids.
    [[nodiscard]] std::optional<BuildingId> looseBuildingOf(std::size_t piece) const {
        if (piece < level_.rubble->size() || run_.pieces[piece].life.from != 0) {
            return std::nullopt;
        }
        const BuildingId id = run_.pieces[piece].blocks.front().kind.building;
        return id < level_.buildings.nextId() && level_.buildings[id].isLoose ? std::optional(id) : std::nullopt;
    }

    void addPieces() {
        std::map<std::optional<BuildingId>, int> parents;
        for (std::size_t id = 0; id < run_.pieces.size(); ++id) {
            throwIfCancelled(&progress_);
            if (const auto& [blocks, centre, life, poses, boxes] = run_.pieces[id]; !blocks.empty()) {
                const std::optional<BuildingId> loose = looseBuildingOf(id);
                if (!parents.contains(loose)) {
                    parents[loose] = file_.addNode(loose ? level_.buildings[*loose].name : "Pieces", {});
                }
                const int node = file_.addNode(fmt::format("Piece {}", id), poses[0].second, parents[loose]);
                file_.setMesh(node, surfacesOf(BlockGrid(blocks), level_.materials, centre));
                addBody(node, {centre}, blocks,
                        run_.frames > 0 ? Colliders::Motion::Kinematic : Colliders::Motion::Dynamic);
                file_.showDuring(node, life);
                file_.move(node, poses);
                if (life.from == 0) {
                    for (const Box& box : boxes) {
                        subjects_.push_back(
                            box.turned(mat3_cast(poses[0].second.rotation)).moved(poses[0].second.position));
                    }
                }
            }
        }
    }

    void addBends() {
        const int parent = run_.bends.empty() ? -1 : file_.addNode("Bends", {});
        for (const auto& [id, bend] : run_.bends) {
            throwIfCancelled(&progress_);
            const int node = file_.addNode(fmt::format("Bend {}", id), bend.poses[0].second, parent);
            file_.setMesh(node, surfacesOf(BlockGrid(bend.blocks), level_.materials, bend.centre));
            file_.showDuring(node, bend.life);
            file_.move(node, bend.poses);
        }
    }

    /// The times between the edits that reach a chunk, each with its terrain.
    [[nodiscard]] std::vector<std::pair<Lifetime, const Terrain*>> versionsOf(const TerrainChunk& chunk) const {
        std::vector<std::pair<Lifetime, const Terrain*>> versions{{{}, &level_.terrain}};
        for (const auto& [frame, terrain] : std::span(run_.terrains).subspan(1)) {
            if (terrain.editsIn(chunk.reach()).size() != versions.back().second->editsIn(chunk.reach()).size()) {
                versions.back().first.until = frame;
                versions.emplace_back(Lifetime{frame}, &terrain);
            }
        }
        return versions;
    }

    void addTerrain() {
        constexpr std::size_t batch = 64;
        if (subjects_.empty()) {
            subjects_.push_back(Box::around(level_.spawn.value_or(Spawn()).at, Vec3(0)));
        }
        const Vec3 origin = firstOrigin_.value_or(floor(subjects_[0].centre())) * Vec3(1, 0, 1);
        const Vicinity vicinity(subjects_, settings_.terrainRadius);
        std::vector<std::tuple<TerrainChunk, Lifetime, const Terrain*>> jobs;
        for (const TerrainChunk& chunk : vicinity.chunksOf(run_.terrains.back().second)) {
            for (const auto& [life, terrain] : versionsOf(chunk)) {
                jobs.emplace_back(chunk, life, terrain);
            }
        }
        std::map<Lifetime, Surfaces> parts;
        for (std::size_t first = 0; first < jobs.size(); first += batch) {
            throwIfCancelled(&progress_);
            std::vector<TerrainMesh> meshes(std::min(batch, jobs.size() - first));
            parallelFor(meshes.size(), 1, [&](std::size_t begin, std::size_t end) {
                for (std::size_t index = begin; index < end; ++index) {
                    const auto& [chunk, life, terrain] = jobs[first + index];
                    meshes[index] = meshTerrain(*terrain, chunk, settings_.mesher);
                }
            });
            for (std::size_t index = 0; index < meshes.size(); ++index) {
                const auto& [chunk, life, terrain] = jobs[first + index];
                vicinity.addGround(chunk, meshes[index], origin, parts[life][GltfBuilder::ground]);
            }
        }
        const int whole = file_.addNode("Terrain", {origin});
        for (const auto& [life, surfaces] : parts) {
            const int node = nodeFor(whole, "Terrain", life);
            file_.setMesh(node, surfaces);
            if (settings_.addsColliders) {
                colliders_.addGround(node);
            }
        }
    }

    const Level& level_;
    const BakedRun& run_;
    const ExportSettings& settings_;
    Progress& progress_;
    GltfBuilder file_;
    Colliders colliders_{file_, level_.materials};
    std::map<PrefabId, BlockSurfaces> prefabs_;
    std::vector<Box> subjects_; ///< what the terrain is to lie around
    std::optional<Vec3> firstOrigin_;
};

Result<ExportedFile> writeGltf(const Level& level, const BakedRun& run, const ExportSettings& settings,
                               Progress& progress) {
    return SceneExporter(level, run, settings, progress).run();
}

} // namespace

FileFormat gltfFormat() {
    return {.name = Text::tr("glTF, for game engines"),
            .extensions = {".glb"},
            .write = writeGltf,
            .holdsScenes = true,
            .holdsMeshes = true};
}

} // namespace corbel
