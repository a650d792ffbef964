#include "engine/io/native/rubble_records.h"

#include "engine/core/text.h"
#include "engine/io/native/records/crack_records.h"
#include "engine/io/native/records/record_writers.h"

#include <charconv>

namespace corbel {

namespace {

/// A file can tell buildings apart only by name. A block whose building has been deleted has none.
std::vector<Block> withNamedOrigins(std::vector<Block> blocks, const BuildingList& buildings) {
    std::map<BuildingId, BuildingId> named;
    for (Block& block : blocks) {
        const auto [entry, isNew] = named.try_emplace(block.kind.building, noBuilding);
        if (const Building* building = buildings.find(entry->first); isNew && building != nullptr) {
            entry->second = buildings.firstNamed(building->name).value_or(noBuilding);
        }
        block.kind.building = entry->second;
    }
    return blocks;
}

} // namespace

KeptRubble readRubble(const Field& field, const Level& level, BuildingId& origin, FieldWarnings& warnings) {
    Record record(field);
    KeptRubble rubble{.pose = readPose(record)};
    // Its blocks were taken while parsing. This only checks that they were in a list.
    record.forEachItem("blocks", [](const Field&) {});
    for (const std::string_view taken : {"beams", "parts", "cracks"}) {
        record.optional(taken);
    }
    const std::optional<Field> building = record.optional("building");
    origin = building ? readBuilding(*building, level.buildings) : noBuilding;
    const std::optional<Field> velocity = record.optional("velocity");
    const std::optional<Field> spin = record.optional("spin");
    if (velocity || spin) {
        const Box rates = Box::around(Vec3(0), Vec3(limits::rubbleRate));
        rubble.motion = {velocity ? velocity->vector(rates) : Vec3(0), spin ? spin->vector(rates) : Vec3(0)};
    }
    const std::optional<Field> ragged = record.optional("ragged");
    rubble.isRagged = ragged && ragged->boolean();
    rubble.unknownFields = record.unknownFields(warnings);
    return rubble;
}

std::string rubbleText(const KeptRubble& rubble, const Level& level) {
    const std::vector<Block> blocks = withNamedOrigins(rubble.blocks, level.buildings);
    const bool allHaveOne =
        std::ranges::none_of(blocks, [](const Block& block) { return block.kind.building == noBuilding; });
    const BuildingId origin = allHaveOne ? blocks[0].kind.building : noBuilding;
    JsonBlock text(4);
    if (origin != noBuilding) {
        text.raw("building", jsonText(level.buildings[origin].name));
    }
    text.raw("position", jsonText(rubble.pose.position)).raw("rotation", jsonText(rubble.pose.rotation));
    if (rubble.motion) {
        text.raw("velocity", jsonText(rubble.motion->velocity)).raw("spin", jsonText(rubble.motion->spin));
    }
    if (rubble.isRagged) {
        text.raw("ragged", "true");
    }
    addBlocks(text, blocks, rubble.damage, level,
              [&](JsonLine& line, const BlockKind& kind, const std::string& unknownFields) {
                  if (kind.building != origin) {
                      line.add("building", level.buildings[kind.building].name);
                  }
                  return line.text(setAsideIn(unknownFields, {"building"}));
              });
    addCracks(text, rubble.joints, rubble.joints.empty() ? BlockGrid() : BlockGrid(blocks));
    return text.finish(rubble.unknownFields);
}

KeptRun readKeptRun(const Field& field, const BlockGrid& blocks, FieldWarnings& warnings) {
    Record record(field);
    KeptRun run;
    const Field digest = record.required("digest");
    const std::string_view digits = trimmed(digest.text());
    const char* const end = digits.data() + digits.size();
    if (digits.size() != 16 ||
        std::from_chars(digits.data(), digits.data() + digits.size(), run.digest, 16).ptr != end) {
        digest.refuseAsNot(Text::tr("sixteen hex digits"));
    }
    record.forEachItem("unsolved", limits::blocks,
                       [&](const Field& at) { run.unsolved.push_back(readCell(at, worldBounds)); });
    record.forEachItem("unsolvedIn", limits::blocks, [&](const Field& point) {
        if (const std::optional<Block> block = blocks.holding(point.vector(worldBounds))) {
            run.unsolved.push_back(block->cell);
        }
    });
    std::ranges::sort(run.unsolved, GridOrder());
    run.unknownFields = record.unknownFields(warnings);
    return run;
}

std::string keptRunText(const KeptRun& run, const BlockGrid& blocks) {
    JsonBlock text(2);
    text.raw("digest", jsonText(fmt::format("{:016x}", run.digest)));
    std::vector<Vec3> corners;
    std::vector<Vec3> centres;
    for (const Cell& cell : run.unsolved) {
        if (Part::pageOf(cell).x == 0) {
            corners.push_back(toMetres(cell));
        } else if (const std::optional<Block> block = blocks.at(cell)) {
            centres.push_back(block->centre());
        }
    }
    const auto textOf = [](const Vec3& point) { return jsonText(point); };
    text.list("unsolved", corners, textOf).list("unsolvedIn", centres, textOf);
    return text.finish(run.unknownFields);
}

} // namespace corbel
