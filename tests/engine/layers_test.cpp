#include "engine/io/base/files.h"
#include "tests/support/scratch.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <map>
#include <regex>
#include <set>
#include <sstream>

namespace corbel::test {
namespace {

/// Each may include only those before it. The files and the simulation meet no earlier than in `engine/report`.
constexpr auto layers = std::to_array<std::string_view>({
    "engine/core/",
    "engine/threads/",
    "engine/math/",
    "engine/terrain/",
    "engine/blocks/",
    "engine/meshing/",
    "engine/light/",
    "engine/looks/",
    "engine/structure/",
    "engine/level/",
    "engine/io/base/",
    "engine/io/json/",
    "engine/io/native/",
    "engine/helpers/",
    "engine/io/formats/",
    "engine/physics/",
    "engine/edits/",
    "engine/simulation/ties/",
    "engine/simulation/sway/",
    "engine/simulation/state/",
    "engine/simulation/conditions/",
    "engine/simulation/changes/",
    "engine/simulation/loads/",
    "engine/simulation/forcing/",
    "engine/simulation/failure/",
    "engine/simulation/hits/",
    "engine/simulation/links/",
    "engine/simulation/charges/",
    "engine/simulation/gear/",
    "engine/simulation/actions/",
    "engine/simulation/challenges/",
    "engine/simulation/stepping/",
    "engine/simulation/keeping/",
    "engine/simulation/advice/",
    "engine/simulation/checks/",
    "engine/simulation/standing/",
    "engine/simulation/runs/",
    "engine/simulation/testing/",
    "engine/report/",
    "engine/runtime/",
    "engine/api/",
    "engine/ports/",
    "editor/document/",
    "editor/tools/",
    "editor/scene/",
    "editor/render/",
    "editor/audio/",
    "editor/ui/",
    "app/",
});

auto rankOf(std::string_view path) {
    return std::ranges::find_if(layers, [&](std::string_view name) { return path.starts_with(name); });
}

/// Every source file under these folders, by its path from the project's root.
std::map<std::string, std::string> sourcesUnder(std::initializer_list<std::string_view> folders) {
    std::map<std::string, std::string> sources;
    for (const std::string_view folder : folders) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(sourcePath(folder))) {
            if (entry.path().extension() == ".cpp" || entry.path().extension() == ".h") {
                sources[relative(entry.path(), sourcePath(""))] = readFile(entry.path()).value();
            }
        }
    }
    return sources;
}

/// Why the file at `path` may not have this line, or nothing.
std::string faultIn(std::string_view line, std::string_view path) {
    const auto has = [&](std::initializer_list<std::string_view> words) {
        return std::ranges::any_of(words,
                                   [&](std::string_view word) { return line.find(word) != std::string_view::npos; });
    };
    if (line.starts_with("#include \"") && !has({"\"shaders/", "\"corbel/"}) &&
        rankOf(line.substr(10)) > rankOf(path)) {
        return "includes a later layer";
    }
    if (has({"#include <Q"}) && rankOf(path) < rankOf("editor/render/")) {
        return "includes Qt";
    }
    if (path.starts_with("engine") && has({"<chrono>", "<ctime>", "<random>"})) {
        return "reads a clock or a random source";
    }
    const bool isSimulated = rankOf(path) >= rankOf("engine/physics/") && rankOf(path) < rankOf("engine/report/");
    if (isSimulated && has({"\"engine/io/", "\"engine/looks/", "\"engine/light/"})) {
        return "lets files or looks into the simulation";
    }
    // What only colours a picture need not be bit-exact.
    const bool isLooks = path.starts_with("engine/looks/") || path.starts_with("engine/io/formats/gltf/");
    if (path.starts_with("engine") && !isLooks &&
        has({"std::sin", "std::cos", "std::tan", "std::atan", "std::acos", "std::pow", "std::exp", "std::log",
             "angleAxis", "slerp", "MulAdd("})) {
        return "rounds differently from one platform to the next";
    }
    if (!path.starts_with("engine/io/base/") && !path.ends_with(".h") &&
        has({"ifstream", "fopen(", "TIFFOpen(", "stbi_load(", "FromFile("})) {
        return "opens a file past the InputLog, so an output could replace it";
    }
    if (line.starts_with("#include <") && has({"/detail/", "/pending/"})) {
        return "includes a header that its library does not promise to keep";
    }
    if (has({"? void(", ": void("})) {
        return "has a ternary with a void arm";
    }
    return "";
}

} // namespace

TEST(Layers, EachUsesOnlyThoseBeforeItAndTheEngineStaysPortable) {
    const auto sources = sourcesUnder({"engine", "editor", "app"});
    for (const auto& [path, source] : sources) {
        EXPECT_NE(rankOf(path), layers.end()) << path << " is in no layer";
        std::istringstream text(source);
        for (std::string line; std::getline(text, line);) {
            EXPECT_EQ(faultIn(line, path), "") << path << ": " << line;
        }
    }
    EXPECT_GT(sources.size(), 100);
}

TEST(Layers, NoTwoModulesIncludeEachOther) {
    const std::regex include("#include \"([^\"]*)\\.h\"");
    std::set<std::pair<std::string, std::string>> uses;
    for (const auto& [path, source] : sourcesUnder({"engine"})) {
        for (auto found = std::sregex_iterator(source.begin(), source.end(), include); found != std::sregex_iterator();
             ++found) {
            uses.emplace(path.substr(0, path.rfind('.')), found->str(1));
        }
    }
    for (const auto& [user, used] : uses) {
        EXPECT_TRUE(user == used || !uses.contains({used, user})) << user << " and " << used << " include each other";
    }
    EXPECT_GT(uses.size(), 100);
}

TEST(Layers, NoFolderHasOverTwentySourceFiles) {
    std::map<std::filesystem::path, std::set<std::filesystem::path>> folders;
    for (const auto& [path, source] : sourcesUnder({"engine", "editor", "app", "tests"})) {
        folders[std::filesystem::path(path).parent_path()].insert(path);
    }
    for (const auto& [folder, files] : folders) {
        EXPECT_LE(files.size(), 20) << folder;
    }
}

} // namespace corbel::test
