#include "engine/io/files.h"
#include "tests/support/scratch.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <sstream>

namespace corbel::test {
namespace {

constexpr std::array<std::string_view, 19> layers{"engine/core",
                                                  "engine/math",
                                                  "engine/terrain",
                                                  "engine/blocks",
                                                  "engine/meshing",
                                                  "engine/structure",
                                                  "engine/physics",
                                                  "engine/level",
                                                  "engine/simulation",
                                                  "engine/io",
                                                  "engine/api",
                                                  "editor/document",
                                                  "editor/tools",
                                                  "editor/scene",
                                                  "editor/export",
                                                  "editor/render",
                                                  "editor/audio",
                                                  "editor/ui",
                                                  "app"};

/// Why a file of this layer may not have this line, or nothing.
std::string faultIn(std::string_view line, std::string_view layer) {
    const auto rankOf = [](std::string_view path) {
        return std::ranges::find_if(layers, [&](std::string_view name) { return path.starts_with(name); });
    };
    const auto has = [&](std::initializer_list<std::string_view> words) {
        return std::ranges::any_of(words,
                                   [&](std::string_view word) { return line.find(word) != std::string_view::npos; });
    };
    if (line.starts_with("#include \"") && rankOf(line.substr(10)) > rankOf(layer)) {
        return "includes a later layer";
    }
    if (has({"#include <Q"}) && rankOf(layer) < rankOf("editor/render")) {
        return "includes Qt";
    }
    if (layer.starts_with("engine") && has({"<chrono>", "<ctime>", "<random>"})) {
        return "reads a clock or a random source";
    }
    if (layer.starts_with("engine") && has({"std::sin", "std::cos", "std::tan", "std::atan", "std::acos", "std::pow",
                                            "std::exp", "std::log", "angleAxis", "slerp", "MulAdd("})) {
        return "rounds differently from one platform to the next";
    }
    return "";
}

} // namespace

TEST(Layers, EachUsesOnlyThoseBeforeItAndTheEngineStaysPortable) {
    int files = 0;
    for (const std::string_view layer : layers) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(sourcePath(layer))) {
            std::istringstream text(readFile(entry.path()).value_or(""));
            for (std::string line; std::getline(text, line);) {
                EXPECT_EQ(faultIn(line, layer), "") << entry.path() << ": " << line;
            }
            ++files;
        }
    }
    EXPECT_GT(files, 100);
}

} // namespace corbel::test
