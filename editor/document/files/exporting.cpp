#include "editor/document/files/exporting.h"

#include "engine/edits/thing_edits.h"
#include "engine/io/base/files.h"
#include "engine/io/base/read_error.h"
#include "engine/io/formats/importing/import_job.h"
#include "engine/level/things/copies.h"
#include "engine/level/things/hosts.h"
#include "engine/simulation/runs/baking.h"

namespace corbel {

namespace {

Level excerptOf(Level level, const Selection& part) {
    const Cargo cargo(part, level);
    const HostFinder hosts(level);
    const auto isInPart = [&](const Host& host) { return !host.rubble && part.blocks.holds(host.block); };
    EntityList entities = level.entities;
    for (const EntityId id : level.entities.ids()) {
        if (!cargo.entities.contains(id)) {
            entities.remove(id);
        }
    }
    for (const LinkId id : level.links.ids()) {
        if (const auto ends = hosts.hostsOf(level.links[id]); !ends || !std::ranges::all_of(*ends, isInPart)) {
            level.links.remove(id);
        }
    }
    for (const Block& block : level.blocks.changesSince(part.blocks).added) {
        level.joints.forget(block.cell);
    }
    level.entities = entities;
    level.blocks = part.blocks;
    level.rubble = {};
    level.spawn.reset();
    level.challenge.reset();
    for (Scenario& scenario : level.scenarios.edit()) {
        scenario.conditions.clear();
    }
    unlinkAlteredCopies(level);
    return level;
}

/// The run is that of the whole level, so that the part falls as it does there.
void keepPartOf(BakedRun& run, const Selection& part) {
    std::set<BuildingId> buildings;
    part.blocks.forEach([&](const Block& block) { buildings.insert(block.kind.building); });
    for (auto& [life, blocks] : run.standing) {
        for (const Block& block : blocks.blocks()) {
            if (!part.blocks.at(block.cell)) {
                blocks.erase(block);
            }
        }
    }
    for (BakedRun::LoosePiece& piece : run.pieces) {
        std::erase_if(piece.blocks, [&](const Block& block) { return !buildings.contains(block.kind.building); });
    }
}

} // namespace

std::string levelNameOf(const std::filesystem::path& path) {
    const std::filesystem::path stem = path.stem();
    return validText((stem.extension() == ".corbel" ? stem.stem() : stem).string());
}

Result<Selection> buildingsNamed(std::span<const std::string> names, const Level& level) {
    std::set<BuildingId> ids;
    for (const std::string& name : names) {
        const std::vector<BuildingId> named = level.buildings.idsNamed(name);
        if (named.empty()) {
            return failure("", Text::tr("the level has no building {0}", quote(name)));
        }
        ids.insert(named.begin(), named.end());
    }
    ids = level.buildings.withOwned(ids);
    return Selection{level.blocks.ofKinds([&](const BlockKind& kind) { return ids.contains(kind.building); })};
}

Result<std::vector<Problem>> exportLevel(const Level& level, const std::filesystem::path& path,
                                         const ExportOptions& options, Progress& progress) {
    const std::optional<FileFormat> format = formatNamedBy(path, writableFormats());
    if (!format) {
        return failure(path,
                       Text::tr("the name must end in {0}", extensionsOf(writableFormats(), "", Text::tr(" or "))));
    }
    if (options.scenario && !format->holdsScenes) {
        return failure(path, Text::tr("a {0} file cannot hold a scenario; export a .glb file", format->extensions[0]));
    }
    if (options.settings.addsColliders && !format->holdsMeshes) {
        return failure(path, Text::tr("a {0} file cannot hold colliders; export a .glb file", format->extensions[0]));
    }
    std::vector<Problem> warnings;
    const std::optional<Selection> part = options.part ? std::optional(options.part->withOwned(level)) : std::nullopt;
    const auto bakeAndEncode = [&] {
        // Starting a run solves all loads, and only meshes need it for a level as it stands.
        const bool runs = options.scenario || format->holdsMeshes;
        BakedRun run =
            runs ? bake(level, options.scenario.value_or(Scenario{.frames = 0}), progress, warnings) : BakedRun();
        if (part) {
            keepPartOf(run, *part);
        }
        return format->write(part ? excerptOf(level, *part) : level, run, options.settings, progress);
    };
    Result<ExportedFile> file =
        catchReadError(path, bakeAndEncode).and_then([](Result<ExportedFile> encoded) { return encoded; });
    if (!file) {
        file.error().file = path;
        return tl::unexpected(file.error());
    }
    std::ranges::move(file->warnings, std::back_inserter(warnings));
    for (Problem& warning : warnings) {
        warning.file = path;
    }
    return writeFile(path, file->bytes).map([&] { return warnings; });
}

} // namespace corbel
