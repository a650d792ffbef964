#include "app/arguments.h"

#include "engine/core/parallel.h"
#include "engine/core/text.h"

#include <CLI/CLI.hpp>

#include "engine/io/native/migration.h"
#include <charconv>

namespace corbel {
namespace {

/// Reads numbers with `separator` between them, the same in every locale.
template <class Number, std::size_t Count>
std::optional<std::array<Number, Count>> numbersIn(std::string_view text, char separator) {
    std::array<Number, Count> numbers{};
    for (Number& number : numbers) {
        const std::size_t length = &number == &numbers.back() ? text.size() : text.find(separator);
        const std::string_view word = trimmed(text.substr(0, length));
        const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
        if (length == std::string_view::npos || error != std::errc() || end != word.data() + word.size()) {
            return std::nullopt;
        }
        text.remove_prefix(std::min(length + 1, text.size()));
    }
    return numbers;
}

/// Adds an option whose text `take` reads. `wanted` says what would be right, for when it returns false.
CLI::Option* addValue(CLI::App& app, const std::string& name, const std::string& form, const std::string& help,
                      const std::string& wanted, const std::function<bool(const std::string&)>& take) {
    const auto read = [=](const std::string& text) {
        if (!take(text)) {
            throw CLI::ValidationError(name, Text::tr("expected {0}, but found {1}", wanted, quote(text)));
        }
    };
    return app.add_option_function<std::string>(name, read, help)->type_name(form);
}

template <class Target>
CLI::Option* addText(CLI::App& app, const std::string& name, const std::string& form, Target& target,
                     const std::string& help) {
    return addValue(app, name, form, help, form, [&target](const std::string& text) {
        target = text;
        return !text.empty();
    });
}

CLI::Option* addPoint(CLI::App& app, const std::string& name, std::optional<Vec3>& target, const std::string& help) {
    return addValue(app, name, "X,Y,Z", help, Text::tr("a point in the world, such as 1.5,2,-3"),
                    [&target](const std::string& text) {
                        const auto numbers = numbersIn<double, 3>(text, ',');
                        target =
                            numbers ? std::optional(Vec3((*numbers)[0], (*numbers)[1], (*numbers)[2])) : std::nullopt;
                        return target && worldBounds.grown(limits::radius).contains(*target);
                    });
}

template <class Target>
void addCount(CLI::App& app, const std::string& name, Target& target, int least, int most, const std::string& help) {
    addValue(app, name, "N", help, Text::tr("a whole number from {0} to {1}", least, most),
             [&target, least, most](const std::string& text) {
                 const int count = numbersIn<int, 1>(text, ' ').value_or(std::array{least - 1})[0];
                 target = count;
                 return least <= count && count <= most;
             });
}

template <class Enum>
void addChoice(CLI::App& app, const std::string& name, Enum& target, std::span<const std::string_view> names,
               const std::string& help) {
    addValue(app, name, "NAME", help + ": " + listNames(names), Text::tr("one of {0}", listNames(names)),
             [&target, names](const std::string& text) {
                 const std::optional<std::size_t> index = findName(text, names);
                 target = static_cast<Enum>(index.value_or(0));
                 return index.has_value();
             });
}

void addLevel(CLI::App& app, std::string& level) {
    addText(app, "LEVEL", "FILE", level, Text::tr("A .corbel.json file"))->required();
}
void addJson(CLI::App& app, bool& json) {
    app.add_flag("--json", json, Text::tr("Report in JSON"));
}
void addScenario(CLI::App& app, std::optional<std::string>& name) {
    addText(app, "--scenario", "NAME", name, Text::tr("The scenario to run"));
}

void describe(CLI::App& app, CheckCommand& command) {
    addLevel(app, command.level);
    addPoint(app, "--drop", command.drop, Text::tr("Count what would fall if the block here were broken"));
    app.add_flag("--strict", command.strict,
                 Text::tr("Exit with status 1 if any block floats or any joint is overloaded"));
    addJson(app, command.json);
}

void describe(CLI::App& app, SimulateCommand& command) {
    addLevel(app, command.level);
    addScenario(app, command.scenario);
    addCount(app, "--frames", command.frames, 0, limits::frames, Text::tr("Frames to run; by default the scenario's"));
    addCount(app, "--threads", command.threads, 1, maxThreads,
             Text::tr("Threads to use; the result is the same on any number"));
    addValue(app, "--rewind", "A:B", Text::tr("Go back from frame A to frame B once, and run on"),
             Text::tr("a frame and an earlier one, such as 300:120"), [&command](const std::string& text) {
                 const auto [from, to] = numbersIn<int, 2>(text, ':').value_or(std::array{-1, -1});
                 command.rewind = {from, to};
                 return 0 <= to && to <= from;
             });
    addText(app, "--trace", "FILE", command.trace, Text::tr("Write a line of JSON for each frame"));
    addText(app, "--against", "TRACE", command.against,
            Text::tr("Name the first frame and piece that differ from this trace, and exit with status 1"));
    addText(app, "-o,--output", "LEVEL", command.output, Text::tr("Keep the result as a level"));
    app.add_flag("--stages", command.timesStages, Text::tr("Report the time that each stage of a step takes"));
    addValue(app, "--sweep", "LOW:HIGH:STEPS",
             Text::tr("Scale the quakes and winds by these factors, and report where each building cracks and falls"),
             Text::tr("a factor, a higher one, and from 2 to {0} steps, such as 0.25:2:8", limits::sweepSteps),
             [&command](const std::string& text) {
                 const auto [low, high, steps] = numbersIn<double, 3>(text, ':').value_or(std::array{0.0, 0.0, 0.0});
                 const bool isSound = 0 <= low && low < high && high <= limits::maxFigure && 2 <= steps &&
                                      steps <= limits::sweepSteps && steps == std::floor(steps);
                 command.sweep = {low, high, isSound ? static_cast<int>(steps) : 0};
                 return isSound;
             })
        ->excludes("--rewind", "--trace", "--against", "--output", "--stages");
    addJson(app, command.json);
}

void describe(CLI::App& app, TestCommand& command) {
    app.add_option("LEVEL", command.levels, Text::tr("One or more .corbel.json files"))->type_name("FILE")->required();
    addText(app, "--junit", "FILE", command.junit, Text::tr("Write a JUnit XML report"));
    addCount(app, "--vary", command.variedRuns, 1, limits::variedRuns,
             Text::tr("Also run each scenario this often with its actions slightly changed, and check its conditions"));
    addCount(app, "--jobs", command.jobs, 1, maxThreads, Text::tr("Runs to do at once"));
    addValue(app, "--shard", "I/N", Text::tr("Run only the Ith of N parts of the scenarios"),
             Text::tr("a part, counted from 1, and the number of parts, such as 2/5"),
             [&command](const std::string& text) {
                 const auto [index, count] = numbersIn<int, 2>(text, '/').value_or(std::array{0, 0});
                 command.shard = {index, count};
                 return 1 <= index && index <= count;
             });
    app.add_flag("--update", command.update,
                 Text::tr("Rewrite the counts and hashes that are not met, but no condition"));
    addText(app, "--plan", "PLAN", command.plan,
            Text::tr("Play a challenge by this plan, as a text or a file, and exit with status 1 unless it wins"));
    addCount(app, "--random-plans", command.randomPlans, 1, limits::variedRuns,
             Text::tr("Play each challenge at random this often, and count the wins"));
    for (const char* name : {"--plan", "--random-plans"}) {
        app.get_option(name)->excludes("--junit", "--vary", "--shard", "--update");
    }
    app.get_option("--plan")->excludes("--random-plans");
    addJson(app, command.json);
}

void describe(CLI::App& app, CompareCommand& command) {
    addText(app, "OLD", "FILE", command.levels[0], Text::tr("A .corbel.json file"))->required();
    addText(app, "NEW", "FILE", command.levels[1], Text::tr("Another version of it"))->required();
    app.add_flag("--exit-code", command.failsOnDifference, Text::tr("Exit with status 1 if they differ"));
    addScenario(app, command.scenario);
    addJson(app, command.json);
}

void describe(CLI::App& app, FormatCommand& command) {
    addLevel(app, command.level);
    addText(app, "-o,--output", "LEVEL", command.output, Text::tr("Write here and leave LEVEL as it is"));
}

void addOverlays(CLI::App& app, RenderCommand& command) {
    std::vector<std::string_view> names(overlayNames.begin(), overlayNames.end());
    names.insert(names.end(), motionOverlayNames.begin(), motionOverlayNames.end());
    addValue(app, "--overlay", "NAME,...", Text::tr("What to show: {0}", listNames(names)),
             Text::tr("one of {0}, with any of {1}", listNames(overlayNames), listNames(motionOverlayNames)),
             [&command](const std::string& text) {
                 int colourings = 0;
                 for (const std::string& name : CLI::detail::split(text, ',')) {
                     if (const auto motion = findName(name, motionOverlayNames)) {
                         command.motion.set(static_cast<MotionOverlay>(*motion), true);
                     } else if (const auto colouring = findName(name, overlayNames); colouring && ++colourings == 1) {
                         command.overlay = static_cast<Overlay>(*colouring);
                     } else {
                         return false;
                     }
                 }
                 return true;
             });
}

void describe(CLI::App& app, RenderCommand& command) {
    constexpr int largestSide = 8192;
    addLevel(app, command.level);
    addText(app, "-o,--output", "FILE", command.output,
            Text::tr("The PNG picture to write, or with --frames the .gif or .webm film"))
        ->required();
    addScenario(app, command.scenario);
    addCount(app, "--frame", command.frame, 0, limits::frames, Text::tr("The frame to draw"));
    addValue(app, "--frames", "A:B", Text::tr("Film the frames from A to B"),
             Text::tr("a frame and a later one, such as 0:300"),
             [&command](const std::string& text) {
                 const auto [first, last] = numbersIn<int, 2>(text, ':').value_or(std::array{-1, -1});
                 command.frames = {first, last};
                 return 0 <= first && first <= last && last <= limits::frames;
             })
        ->excludes("--frame");
    CLI::Option* eye =
        addPoint(app, "--eye", command.eye, Text::tr("Where the camera is; by default it frames the buildings"));
    addPoint(app, "--look", command.look, Text::tr("What the camera looks at"))->needs(eye);
    addValue(app, "--size", "WxH", Text::tr("In pixels; by default 1280x720"),
             Text::tr("a size such as 1280x720, at most {0} a side", largestSide), [&command](const std::string& text) {
                 std::tie(command.width, command.height) =
                     std::tuple_cat(numbersIn<int, 2>(foldName(text), 'x').value_or(std::array{0, 0}));
                 return std::min(command.width, command.height) > 0 &&
                        std::max(command.width, command.height) <= largestSide;
             });
    addValue(app, "--view", "NAME", Text::tr("An orthographic view: {0}", listNames(elevationNames)),
             Text::tr("one of {0}", listNames(elevationNames)),
             [&command](const std::string& text) {
                 const std::optional<std::size_t> index = findName(text, elevationNames);
                 command.view = static_cast<Elevation>(index.value_or(0));
                 return index.has_value();
             })
        ->excludes(eye);
    addText(app, "--camera", "NAME", command.camera, Text::tr("Look through this camera of the level"))
        ->excludes(eye)
        ->excludes("--view");
    addOverlays(app, command);
    addChoice(app, "--mesher", command.mesher, mesherNames, Text::tr("How to mesh the terrain"));
    addChoice(app, "--quality", command.quality, qualityNames, Text::tr("The preset to draw with"));
    app.add_flag("--clean", command.isClean, Text::tr("Leave out dust, debris and broken faces"));
}

void addMetres(CLI::App& app, const std::string& name, std::optional<double>& target, double least, double most,
               const std::string& help) {
    addValue(app, name, "M", help, Text::tr("a number from {0} to {1}", least, most),
             [&target, least, most](const std::string& text) {
                 const double metres = numbersIn<double, 1>(text, ' ').value_or(std::array{-1.0})[0];
                 target = metres;
                 return least <= metres && metres <= most;
             });
}

std::optional<RawLayout> rawLayoutIn(const std::string& text) {
    const std::vector<std::string> parts = CLI::detail::split(foldName(text), ',');
    if (parts.size() != 3) {
        return std::nullopt;
    }
    const auto [width, depth] = numbersIn<int, 2>(parts[0], 'x').value_or(std::array{0, 0});
    const int bits = numbersIn<int, 1>(parts[1], ' ').value_or(std::array{0})[0];
    const std::string_view order = trimmed(parts[2]);
    const bool isSound =
        std::min(width, depth) > 0 && (bits == 8 || bits == 16 || bits == 32) && (order == "little" || order == "big");
    return isSound ? std::optional(RawLayout{width, depth, bits, order == "big"}) : std::nullopt;
}

void addHeightmapOptions(CLI::App& app, ImportOptions& options) {
    addMetres(app, "--spacing", options.spacing, limits::minFigure, limits::worldRadius,
              Text::tr("Metres from one sample of a heightmap to the next"));
    addValue(app, "--heights", "LOW,HIGH",
             Text::tr("The heights of a heightmap's black and white, or lowest and highest"),
             Text::tr("two heights from {0} to {1}, such as 0,100", limits::worldBottom, limits::worldTop),
             [&options](const std::string& text) {
                 options.heights = numbersIn<double, 2>(text, ',');
                 return options.heights && std::ranges::all_of(*options.heights, [](double height) {
                            return height >= limits::worldBottom && height <= limits::worldTop;
                        });
             });
    addValue(app, "--raw", "WxH,BITS,little|big", Text::tr("The layout of a raw heightmap"),
             Text::tr("a size, 8, 16 or 32 bits, and a byte order, such as 513x257,16,big"),
             [&options](const std::string& text) {
                 options.raw = rawLayoutIn(text);
                 return options.raw.has_value();
             });
}

void describe(CLI::App& app, ImportCommand& command) {
    addText(app, "FILE", "FILE", command.file,
            Text::tr("A model or a heightmap: {0}", extensionsOf(readableFormats(), "", ", ")))
        ->required();
    addText(app, "-o,--output", "LEVEL", command.output, Text::tr("The level to write"))->required();
    addValue(app, "--size", "S",
             Text::tr("A block's size in metres; by default 0.5 for voxels, 1 for Minecraft, and for a mesh what keeps "
                      "its walls and openings"),
             Text::tr("a size of 0.125, 0.25, 0.5, 1 or 2"), [&command](const std::string& text) {
                 command.options.size = numbersIn<double, 1>(text, ' ').value_or(std::array{0.0})[0];
                 return std::ranges::count(ImportOptions::sizes, command.options.size) > 0;
             });
    addValue(app, "--like", "MATERIAL",
             Text::tr("What each colour's material is like; by default bricks. With names, a mesh's own names decide"),
             Text::tr("names, or one of {0}", listNames(builtInMaterialNames)), [&command](const std::string& text) {
                 command.options.like = findName(text, builtInMaterialNames);
                 command.options.likesByName = foldName(text) == "names";
                 return command.options.like || command.options.likesByName;
             });
    app.add_flag("--hollow", command.options.hollows, Text::tr("Leave out the voxels that others enclose"));
    addChoice(app, "--rules", command.rules, rulesNames, Text::tr("The level's rules; by default physical"));
    app.get_option("--rules")->check([](const std::string& name) { return retirementOfRules(name).value_or(""); });
    app.add_flag("--stand", command.stands,
                 Text::tr("Join what floats, shore up what is overloaded, and only then strengthen it"));
    addMetres(app, "--height", command.options.height, cellSize, limits::worldTop,
              Text::tr("Scale a model to this height in metres"));
    addValue(app, "--up", "y|z", Text::tr("A mesh's upward axis; by default z for STL, and else y"),
             Text::tr("one of {0}", listNames(upAxisNames)), [&command](const std::string& text) {
                 const std::optional<std::size_t> index = findName(text, upAxisNames);
                 command.options.up = static_cast<UpAxis>(index.value_or(0));
                 return index.has_value();
             });
    app.add_flag("--solid", command.options.fills, Text::tr("Fill what a mesh encloses"));
    addText(app, "--map", "FILE", command.map, Text::tr("A JSON table from block or material names to materials"));
    addHeightmapOptions(app, command.options);
    addJson(app, command.json);
}

void describe(CLI::App& app, ExportCommand& command) {
    app.add_option("LEVEL", command.levels, Text::tr("A .corbel.json file, or for a web page several"))
        ->type_name("FILE")
        ->required();
    app.add_flag("--pictures", command.addsPictures,
                 Text::tr("Show NAME.jpg, from beside each NAME.corbel.json, on a page's start screen"));
    addText(app, "-o,--output", "FILE", command.output,
            Text::tr("The {0} file to write", extensionsOf(writableFormats(), "", " or ")))
        ->required();
    addText(app, "--scenario", "NAME", command.scenario,
            Text::tr("Add this scenario as an animation, or play it in the page"));
    app.add_option("--building", command.buildings, Text::tr("Export only this building; give it again for more"))
        ->type_name("NAME")
        ->allow_extra_args(false);
    app.add_flag("--colliders", command.settings.addsColliders,
                 Text::tr("Add physics bodies and shapes to a glTF file"));
    addValue(app, "--terrain", "RADIUS",
             Text::tr("Metres of terrain around the buildings; by default {0}", command.settings.terrainRadius),
             Text::tr("a number from {0} to {1}", 0, ExportSettings::maxTerrain), [&command](const std::string& text) {
                 command.settings.terrainRadius = numbersIn<double, 1>(text, ' ').value_or(std::array{-1.0})[0];
                 return command.settings.terrainRadius >= 0 &&
                        command.settings.terrainRadius <= ExportSettings::maxTerrain;
             });
    addChoice(app, "--mesher", command.settings.mesher, mesherNames, Text::tr("How to mesh the terrain"));
}

template <class Subcommand>
void addSubcommand(CLI::App& app, const std::string& name, const std::string& help, std::optional<Command>& chosen) {
    const auto command = std::make_shared<Subcommand>();
    describe(*app.add_subcommand(name, help)->callback([command, &chosen] { chosen = *command; }), *command);
}

} // namespace

Result<Command> parseArguments(int argc, const char* const* argv) {
    CLI::App app(Text::tr("Corbel: block buildings that stand or fall. Without a subcommand it opens the editor."),
                 "corbel");
    app.set_version_flag("--version", "corbel " CORBEL_VERSION);
    app.require_subcommand(0, 1);
    WindowCommand window;
    addText(app, "FILE", "FILE", window.file, Text::tr("A level to open, or a model to import"));
    addText(app, "--scenario", "NAME", window.scenario, Text::tr("Start in Simulate mode with this scenario"));

    addCount(app, "--frame", window.frame, 0, limits::frames, Text::tr("Go to this frame of it"));
    addCount(app, "--varied", window.variedRun, 1, limits::variedRuns, Text::tr("Take this one of its varied runs"));
    app.get_option("--frame")->needs("--scenario");
    app.get_option("--varied")->needs("--scenario");
    app.add_flag("--play", window.plays, Text::tr("Start in Play mode"))->excludes("--scenario");
    app.add_flag("--challenges", window.showsChallenges, Text::tr("Start at the screen of challenges"))
        ->excludes("--scenario", "--play");
    app.add_flag("--new", window.isNew, Text::tr("Start with an empty level"))->excludes("FILE");

    std::optional<Command> chosen;
    addSubcommand<CheckCommand>(app, "check", Text::tr("Validate a level and report on its support"), chosen);
    addSubcommand<SimulateCommand>(app, "simulate", Text::tr("Run a scenario and report what happened"), chosen);
    addSubcommand<TestCommand>(app, "test", Text::tr("Run every scenario against its expectations"), chosen);
    addSubcommand<CompareCommand>(app, "compare", Text::tr("Run two versions of a level and report how they differ"),
                                  chosen);
    addSubcommand<FormatCommand>(app, "format", Text::tr("Rewrite a level as the editor saves it"), chosen);
    addSubcommand<RenderCommand>(app, "render", Text::tr("Draw a level into a picture or a film"), chosen);
    addSubcommand<ImportCommand>(
        app, "import", Text::tr("Make a level from an IFC model, voxels, a Minecraft file, a mesh or a heightmap"),
        chosen);
    addSubcommand<ExportCommand>(
        app, "export", Text::tr("Write a level as glTF, a .vox model, a Minecraft file or a web page"), chosen);
    try {
        app.parse(argc, argv);
    } catch (const CLI::CallForVersion& version) {
        return PrintCommand{std::string(version.what()) + "\n"};
    } catch (const CLI::Success&) {
        return PrintCommand{app.help()};
    } catch (const CLI::ExtrasError& error) {
        std::vector<std::string_view> names;
        for (const CLI::App* subcommand : app.get_subcommands({})) {
            names.emplace_back(subcommand->get_name());
        }
        return failure("", window.file && !chosen && !std::filesystem::exists(*window.file)
                               ? Text::tr("{0} is no subcommand; did you mean {1}?", quote(*window.file),
                                          quote(nearestName(*window.file, names)))
                               : Text::tr("{0}; see --help", error.what()));
    } catch (const CLI::ParseError& error) {
        return failure("", Text::tr("{0}; see --help", error.what()));
    }
    if (chosen && (window.file || window.scenario || window.isNew || window.plays || window.showsChallenges)) {
        return failure("", Text::tr("files and options go after the subcommand; see --help"));
    }
    return chosen.value_or(window);
}

} // namespace corbel
