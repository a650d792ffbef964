#include "engine/api/c/boundary.h"
#include "engine/io/base/files.h"
#include "engine/io/base/paths.h"
#include "engine/io/native/level_reader.h"
#include "engine/looks/images.h"

#include "engine/io/base/input_log.h"
#include <boost/algorithm/string/replace.hpp>

namespace corbel {
namespace {

/// Where a level from memory is taken to lie. It is deep, so that the names of its files may lead upward.
std::filesystem::path memoryFolder() {
    return realFolderOf("/corbel-memory/1/2/3/4/5/6/7/8/level");
}

/// As the level has it, if it is from memory.
std::string shownName(const std::string& path) {
    const bool isInMemory = path.find("corbel-memory") != std::string::npos;
    return isInMemory ? std::filesystem::path(path).lexically_relative(memoryFolder()).generic_string() : path;
}

std::string shownText(const Problem& problem) {
    std::string text = problem.text();
    std::string way;
    for (std::filesystem::path folder = memoryFolder(); folder.has_relative_path(); folder = folder.parent_path()) {
        boost::replace_all(text, (folder / "").string(), way);
        way += "../";
    }
    return text;
}

void loadTextures(corbel_world& world) {
    const MaterialTable& materials = world.run.level().materials;
    for (MaterialId id = 0; id < materials.size(); ++id) {
        const std::string& path = materials[id].look.texture;
        if (path.empty()) {
            continue;
        }
        if (Result<Image> image = readFile(path).and_then(decodeImage)) {
            world.textures[id] = std::move(*image);
        } else {
            world.warnings.push_back(shownText({path, "", image.error().cause}));
        }
    }
}

void listProperties(corbel_world& world) {
    const Level& level = world.run.level();
    level.entities.forEach([&](EntityId, const Entity& entity) {
        Properties& properties = world.properties.emplace_back(allPropertiesOf(entity, *level.entityTypes));
        if (entity.kind() == EntityKind::Prop) {
            properties["mesh"] = shownName(entity.text("mesh"));
        }
    });
}

/// `load` gives the level of the file with this name.
template <class Loader>
corbel_world* openWorld(const corbel_options& options, const std::string& name, const Loader& load,
                        bool takesFirst = false) {
    constexpr double furthest = 4096;
    constexpr double mostHistory = 4095;
    const double radius = numberIn(options.terrain_radius, "terrain_radius", 0, furthest);
    const auto historyBytes = static_cast<std::size_t>(numberIn(options.history_mib, "history_mib", 0, mostHistory))
                              << 20;
    const Scheduler scheduler{options.parallel_for, options.user};
    const SchedulerScope scope(scheduler);
    const InputLog inputs;
    Result<LoadedLevel> loaded = load();
    InputLog::release(name);
    if (!loaded) {
        refuseCall(CORBEL_BAD_DATA, "", shownText(loaded.error()));
    }
    const Level& level = loaded->level;
    const auto wanted = options.scenario != nullptr ? std::optional<std::string>(options.scenario) : std::nullopt;
    const Scenario scenario =
        wanted || takesFirst ? valueOr(CORBEL_BAD_DATA, pickScenario(level, wanted, name)) : Scenario{.frames = 0};
    // NOLINTNEXTLINE(modernize-make-unique): that would move the game, which cannot be moved.
    std::unique_ptr<corbel_world> world(
        new corbel_world{scenario, scheduler, radius, {level, scenario.actions, historyBytes}});
    std::ranges::transform(loaded->warnings, std::back_inserter(world->warnings), shownText);
    loadTextures(*world);
    listProperties(*world);
    world->inputs = inputs.files();
    const Vec3 middle = level.blocks.empty() ? Vec3(0) : level.blocks.bounds().centre();
    world->drawables.setView(level.spawn ? level.spawn->at : middle, radius);
    return world.release();
}

Result<std::string> readFromHost(const corbel_options& options, const std::filesystem::path& path) {
    corbel_bytes bytes{};
    if (options.read_file == nullptr ||
        options.read_file(shownName(path.string()).c_str(), &bytes, options.user) != 0) {
        return failure(path.string(), Text::tr("the game did not hand this file over"), ProblemKind::Io);
    }
    return std::string(bytesFrom(bytes.data, bytes.size));
}

} // namespace
} // namespace corbel

corbel_options corbel_default_options() {
    return {.terrain_radius = 256};
}

corbel_world* corbel_world_open(const char* path, const char* scenario) {
    corbel_options options = corbel_default_options();
    options.scenario = scenario;
    return corbel_world_open_with(path, &options);
}

corbel_world* corbel_world_open_with(const char* path, const corbel_options* options) {
    using namespace corbel;
    corbel_world* world = nullptr;
    guarded("corbel_world_open", [&] {
        const std::string name = &required(path, "path");
        world =
            openWorld(options != nullptr ? *options : corbel_default_options(), name, [&] { return loadLevel(name); });
    });
    return world;
}

corbel_world* corbel_world_open_first(const char* path, const corbel_options* options) {
    using namespace corbel;
    corbel_world* world = nullptr;
    guarded(__func__, [&] {
        const std::string name = &required(path, "path");
        world = openWorld(
            options != nullptr ? *options : corbel_default_options(), name, [&] { return loadLevel(name); }, true);
    });
    return world;
}

corbel_world* corbel_world_open_memory(const void* data, size_t size, const corbel_options* options) {
    using namespace corbel;
    corbel_world* world = nullptr;
    guarded(__func__, [&] {
        const corbel_options chosen = options != nullptr ? *options : corbel_default_options();
        const FileSource source([&](const std::filesystem::path& path) { return readFromHost(chosen, path); });
        world = openWorld(chosen, "level",
                          [&] { return parseLevel(std::string(bytesFrom(data, size)), memoryFolder() / "level"); });
    });
    return world;
}

void corbel_world_close(corbel_world* world) {
    delete world;
}

int corbel_world_warnings(corbel_world* world, const char* const** texts, uint32_t* count) {
    return corbel::guarded(__func__, world, [&](corbel_world& own) {
        own.out.warnings.clear();
        std::ranges::transform(own.warnings, std::back_inserter(own.out.warnings),
                               [](const std::string& text) { return text.c_str(); });
        corbel::handOut(own.out.warnings, texts, count);
    });
}
