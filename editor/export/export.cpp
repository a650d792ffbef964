#include "editor/export/export.h"

#include "editor/export/gltf_builder.h"
#include "engine/core/parallel.h"
#include "engine/core/text.h"
#include "engine/io/files.h"
#include "engine/io/vox_export.h"
#include "engine/math/trigonometry.h"

namespace corbel {
namespace {

std::string labelOf(const std::string& name, const Lifetime& life) {
    return life.until == Lifetime::forever ? fmt::format("{} from {}", name, life.from)
                                           : fmt::format("{} {} to {}", name, life.from, life.until);
}

class SceneExporter {
public:
    SceneExporter(const Level& level, const ExportOptions& options, Progress& progress)
        : level_(level), options_(options), progress_(progress),
          scenario_(options.scenario.value_or(Scenario{.frames = 0})), run_(level, scenario_, progress),
          file_(level.materials, scenario_.name, scenario_.frames) {}

    Result<std::string> run() {
        addBuildings();
        addPieces();
        if (options_.terrainRadius > 0) {
            addTerrain();
        }
        if (level_.spawn) {
            file_.addNode("Spawn", {level_.spawn->at, rotationBy(upward * glm::radians(level_.spawn->yaw))});
        }
        return progress_.cancelled ? failure("", Text::tr("cancelled")) : file_.finish();
    }

private:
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
        }
        subjects_.push_back(bounds);
        const Vec3 origin(std::floor(bounds.centre().x), bounds.min.y, std::floor(bounds.centre().z));
        const int whole = file_.addNode(name, {origin});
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
        // Blocks that a scenario places belong to no building, and go last.
        std::vector<std::map<Lifetime, BlockGrid>> buildings(level_.buildings.size() + 1);
        for (const auto& [life, blocks] : run_.standing) {
            blocks.forEach([&](const Block& block) {
                const std::optional<Block> authored = life.from == 0 ? block : level_.blocks.at(block.cell);
                buildings[authored ? authored->kind.building : level_.buildings.size()][life].insert(block);
            });
        }
        for (std::size_t index = 0; index < buildings.size() && !progress_.cancelled; ++index) {
            if (!buildings[index].empty()) {
                addBuilding(index < level_.buildings.size() ? level_.buildings[index].name : "Placed",
                            buildings[index]);
            }
            progress_.fraction = 0.8 + 0.2 * static_cast<double>(index) / static_cast<double>(buildings.size());
        }
    }

    void addPieces() {
        std::optional<int> all;
        for (std::size_t id = 0; id < run_.pieces.size() && !progress_.cancelled; ++id) {
            if (const auto& [shape, life, poses] = run_.pieces[id]; shape) {
                all = all ? *all : file_.addNode("Pieces", {});
                const int node = file_.addNode(fmt::format("Piece {}", id), poses[0].second, all);
                file_.setMesh(node, surfacesOf(BlockGrid(shape->blocks), {}, shape->centre));
                file_.showDuring(node, life);
                file_.move(node, poses);
                if (life.from == 0) {
                    subjects_.push_back(Box::around(poses[0].second.position, Vec3(shape->radius)));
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
        const Vec3 origin = floor(subjects_[0].centre()) * Vec3(1, 0, 1);
        const Vicinity vicinity(subjects_, options_.terrainRadius);
        std::vector<std::tuple<TerrainChunk, Lifetime, const Terrain*>> jobs;
        for (const TerrainChunk& chunk : vicinity.chunksOf(run_.terrains.back().second)) {
            for (const auto& [life, terrain] : versionsOf(chunk)) {
                jobs.emplace_back(chunk, life, terrain);
            }
        }
        std::map<Lifetime, std::map<MaterialId, Surface>> parts;
        for (std::size_t first = 0; first < jobs.size() && !progress_.cancelled; first += batch) {
            std::vector<TerrainMesh> meshes(std::min(batch, jobs.size() - first));
            parallelFor(meshes.size(), 1, [&](std::size_t begin, std::size_t end) {
                for (std::size_t index = begin; index < end; ++index) {
                    const auto& [chunk, life, terrain] = jobs[first + index];
                    meshes[index] = meshTerrain(*terrain, chunk, options_.mesher);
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
    const ExportOptions& options_;
    Progress& progress_;
    Scenario scenario_;
    RunLifetimes run_;
    GltfBuilder file_;
    std::vector<Box> subjects_;
};

} // namespace

Result<std::string> gltfOf(const Level& level, const ExportOptions& options, Progress& progress) {
    return SceneExporter(level, options, progress).run();
}

Result<std::vector<Problem>> exportLevel(const Level& level, const std::filesystem::path& path,
                                         const ExportOptions& options, Progress& progress) {
    const std::string extension = foldName(path.extension().string());
    if (extension != ".glb" && extension != ".vox") {
        return failure(path, Text::tr("the name must end in .glb or .vox"));
    }
    if (extension == ".vox" && options.scenario) {
        return failure(path, Text::tr("a .vox file cannot hold a scenario; export a .glb file"));
    }
    std::vector<Problem> warnings;
    for (std::string& loss : extension == ".vox" ? lostInVox(level) : std::vector<std::string>()) {
        warnings.push_back({path, "", std::move(loss)});
    }
    return (extension == ".vox" ? voxOf(level) : gltfOf(level, options, progress))
        .map_error([&](const Problem& problem) { return Problem{path, problem.place, problem.cause}; })
        .and_then([&](const std::string& bytes) { return writeFile(path, bytes); })
        .map([&] { return warnings; });
}

} // namespace corbel
