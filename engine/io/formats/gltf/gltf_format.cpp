
#include "engine/core/parallel.h"
#include "engine/core/text.h"
#include "engine/io/formats/file_format.h"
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
        if (settings_.terrainRadius > 0) {
            addTerrain();
        }
        if (level_.spawn) {
            file_.addNode("Spawn", {level_.spawn->at, rotationBy(upward * glm::radians(level_.spawn->yaw))});
        }
        return file_.finish().map([&](std::string bytes) { return ExportedFile{std::move(bytes), omissions()}; });
    }

private:
    [[nodiscard]] std::vector<Problem> omissions() const {
        const auto isSpecial = [](const Material& material) {
            return material.look.isClear() || material.look.glow > 0 || !material.look.texture.empty();
        };
        if (level_.entities.empty() && level_.links.empty() &&
            level_.blocks.ofKinds([&](const BlockKind& kind) { return isSpecial(level_.materials[kind.material]); })
                .empty()) {
            return {};
        }
        return {
            {.cause = Text::tr("entities and links are left out, and glass, glow and textures become plain patterns")}};
    }

    /// What is there throughout is the node's own mesh, and the rest are its children.
    int nodeFor(int whole, const std::string& name, const Lifetime& life) {
        const int node = life == Lifetime() ? whole : file_.addNode(labelOf(name, life), {}, whole);
        file_.showDuring(node, life);
        return node;
    }

    void addBuilding(const std::string& name, const std::map<Lifetime, BlockGrid>& parts) {
        Box bounds;
        for (const auto& [life, blocks] : parts) {
            bounds.include(blocks.bounds());
            std::ranges::move(footprintOf(blocks), std::back_inserter(subjects_));
        }
        const Vec3 origin(std::floor(bounds.centre().x), bounds.min.y, std::floor(bounds.centre().z));
        const int whole = file_.addNode(name, {origin});
        firstOrigin_ = firstOrigin_.value_or(origin);
        for (const auto& [life, blocks] : parts) {
            std::vector<const BlockGrid*> covers;
            for (const auto& [otherLife, others] : run_.standing) {
                if (otherLife.covers(life)) {
                    covers.push_back(&others);
                }
            }
            file_.setMesh(nodeFor(whole, name, life), surfacesOf(blocks, covers, origin));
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
                addBuilding(index < placed ? level_.buildings[index].name : "Placed", buildings[index]);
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
                file_.setMesh(node, surfacesOf(BlockGrid(blocks), {}, centre));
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
            file_.setMesh(nodeFor(whole, "Terrain", life), surfaces);
        }
    }

    const Level& level_;
    const BakedRun& run_;
    const ExportSettings& settings_;
    Progress& progress_;
    GltfBuilder file_;
    std::vector<Box> subjects_; ///< what the terrain is to lie around
    std::optional<Vec3> firstOrigin_;
};

Result<ExportedFile> writeGltf(const Level& level, const BakedRun& run, const ExportSettings& settings,
                               Progress& progress) {
    return SceneExporter(level, run, settings, progress).run();
}

} // namespace

FileFormat gltfFormat() {
    return {
        .name = Text::tr("glTF, for game engines"), .extensions = {".glb"}, .write = writeGltf, .holdsScenes = true};
}

} // namespace corbel
