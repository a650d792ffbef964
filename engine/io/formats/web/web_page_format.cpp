#include "engine/io/formats/web/web_page_format.h"

#include "engine/core/text.h"
#include "engine/io/base/files.h"
#include "engine/io/base/paths.h"
#include "engine/io/formats/assets/assets.h"
#include "engine/io/formats/gltf/gltf_builder.h"
#include "engine/io/native/level_writer.h"
#include "engine/io/native/png_writer.h"

#include <boost/algorithm/string/replace.hpp>
#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <nlohmann/json.hpp>
#include <zlib.h>

namespace corbel {
namespace {

/// Where the player's page takes its level.
constexpr std::string_view levelSlot = "CORBEL_LEVEL_GOES_HERE";

/// It lies beside the program in a build, and among the shared files once that is installed.
Result<std::string> readPlayer() {
    const std::filesystem::path folder = realFolderOf("/proc/self/exe");
    const char* const named = std::getenv("CORBEL_PLAYER"); // NOLINT(concurrency-mt-unsafe): nothing sets any
    for (const std::filesystem::path& path : {named != nullptr ? named : folder / "player.html",
                                              named != nullptr ? named : folder / "../share/corbel/player.html"}) {
        if (Result<std::string> page = readFile(path); page && page->find(levelSlot) != std::string::npos) {
            return page;
        }
    }
    return failure(
        "",
        Text::tr("this build of Corbel has no web player. Install the package, or run scripts/build-player in "
                 "Corbel's source, which fetches Emscripten"),
        ProblemKind::Io);
}

/// Deflated, and then in base 64.
std::string packedForPage(std::string_view bytes) {
    namespace iterators = boost::archive::iterators;
    using Encoder = iterators::base64_from_binary<iterators::transform_width<const Bytef*, 6, 8>>;
    uLongf size = compressBound(bytes.size());
    std::vector<Bytef> deflated(size);
    if (compress(deflated.data(), &size, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()) != Z_OK) {
        throw std::bad_alloc();
    }
    return std::string(Encoder(deflated.data()), Encoder(deflated.data() + size)).append((3 - size % 3) % 3, '=');
}

/// Gathers a level and all that it names, under names that tell nothing of this machine.
class PageFiles {
public:
    explicit PageFiles(Level level) : level_(std::move(level)) {
        takeHeightmap();
        takeTextures();
        takePrefabs();
        for (const EntityId id : level_.entities.ids()) {
            level_.entities.set(id, withOwnFiles(level_.entities[id]));
        }
        for (Scenario& scenario : level_.scenarios.edit()) {
            holdRecords(scenario.actions);
        }
        // Comments are for the level's authors, and a page is for anyone.
        files_["level"] = packedForPage(levelText(level_, folder_ / "level", Comments::Drop));
    }

    [[nodiscard]] const Json& files() const { return files_; }
    [[nodiscard]] const std::vector<Problem>& warnings() const { return warnings_; }

private:
    /// Returns the path that the level is to name. It is empty if `read` fails.
    template <class Read>
    std::string take(const std::string& path, const char* extension, const Read& read) {
        if (!path.empty() && !taken_.contains(path)) {
            const std::string name = fmt::format("{}{}", taken_.size(), extension);
            const Result<std::string> bytes = read();
            taken_[path] = bytes ? (folder_ / name).string() : "";
            if (bytes) {
                files_[name] = packedForPage(*bytes);
            } else {
                warnings_.push_back({"", path, Text::tr("{0}; it is left out", bytes.error().cause)});
            }
        }
        return path.empty() ? path : taken_[path];
    }

    void takeHeightmap() {
        if (GeneratorSettings settings = level_.terrain.settings(); settings.heightmap) {
            settings.file = take("heightmap", ".png", [&] { return heightmapPng(*settings.heightmap); });
            level_.terrain = level_.terrain.regenerated(settings);
        }
    }

    void takeTextures() {
        for (MaterialId id = BuiltInMaterialCount; id < level_.materials.size(); ++id) {
            Material material = level_.materials[id];
            const std::string path = material.look.texture;
            material.look.texture = take(path, ".image", [&] {
                const Result<std::string> file = readFile(path);
                return file.and_then(decodeImage).map([&](const Image&) { return *file; });
            });
            level_.materials.set(id, std::move(material));
        }
    }

    /// A quake that names no file is written with its samples.
    static void holdRecords(std::vector<Action>& actions) {
        for (Action& action : actions) {
            if (auto* quake = std::get_if<QuakeAction>(&action.operation)) {
                quake->file.clear();
            }
        }
    }

    Entity withOwnFiles(Entity entity) {
        holdRecords(entity.actions);
        if (entity.kind() != EntityKind::Prop || entity.text("mesh").empty()) {
            return entity;
        }
        const std::string path = entity.text("mesh");
        entity.properties["mesh"] = take(path, ".glb", [&] {
            return loadPropMesh(path).and_then([](PropMesh mesh) {
                GltfBuilder file({}, "", 0);
                file.setMesh(file.addNode("Prop", {}), std::make_shared<const PropMesh>(std::move(mesh)));
                return file.finish();
            });
        });
        return entity;
    }

    void takePrefabs() {
        for (const PrefabId id : level_.prefabs.ids()) {
            Prefab& prefab = level_.prefabs.edit(id);
            if (!std::exchange(prefab.file, "").empty()) {
                prefab.own = prefab.whole;
                prefab.parts.clear();
            }
            for (Entity& entity : prefab.own.entities) {
                entity = withOwnFiles(entity);
            }
        }
    }

    Level level_;
    std::filesystem::path folder_ = realFolderOf("/page/level");
    Json files_;
    std::map<std::string, std::string> taken_;
    std::vector<Problem> warnings_;
};

Result<ExportedFile> writeWebPage(const Level& level, const BakedRun& run, const ExportSettings& settings,
                                  Progress& /*progress*/) {
    return webPageOf(
        std::array{PageLevel{level, settings.levelName, run.frames > 0 ? std::optional(run.name) : std::nullopt}});
}

} // namespace

Result<ExportedFile> webPageOf(std::span<const PageLevel> levels) {
    return readPlayer().map([&](std::string page) {
        Json data = Json::array();
        std::vector<Problem> warnings;
        for (const auto& [level, name, scenario, picture] : levels) {
            const PageFiles files(level);
            data.push_back({{"name", name},
                            {"title", level.challenge ? level.challenge->title : ""},
                            {"task", level.challenge ? level.challenge->goals[0].text : ""},
                            {"picture", picture.empty() ? "" : packedForPage(picture)},
                            {"scenario", scenario ? Json(*scenario) : Json()},
                            {"files", files.files()}});
            std::ranges::copy(files.warnings(), std::back_inserter(warnings));
        }
        // Without a "<", no text can end the script element that holds it.
        const std::string text = boost::replace_all_copy(data.dump(), "<", "\\u003c");
        page.replace(page.find(levelSlot), levelSlot.size(), text);
        return ExportedFile{std::move(page), warnings};
    });
}

FileFormat webPageFormat() {
    return {.name = Text::tr("Web page, to play in a browser"),
            .extensions = {".html", ".htm"},
            .write = writeWebPage,
            .holdsScenes = true};
}

} // namespace corbel
