#include "engine/io/native/records/record_writers.h"

#include "engine/io/json/json_stream.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <numeric>

namespace corbel {

std::string colorText(std::uint32_t color) {
    return fmt::format("#{:06x}", color);
}

std::string setAsideIn(const std::string& unknownFields, std::initializer_list<std::string_view> names) {
    if (unknownFields.empty()) {
        return unknownFields;
    }
    const Json fields = Json::parse("{" + unknownFields.substr(1) + "}");
    std::string kept;
    for (const auto& [key, value] : fields.items()) {
        std::string name = key;
        while (std::ranges::count(names, key) > 0 && fields.contains(name)) {
            name.insert(0, "unknown-");
        }
        kept += fmt::format(", {}: {}", Json(name).dump(), value.dump());
    }
    return kept;
}

std::string environmentText(const Environment& environment) {
    JsonLine line;
    line.add("sky", skyNames[static_cast<std::size_t>(environment.sky)]);
    if (const Environment::Sun& sun = environment.sun; sun != Environment::Sun()) {
        line.raw("sun", JsonLine().add("azimuth", sun.azimuth).add("elevation", sun.elevation).text(sun.unknownFields));
    }
    if (environment.fog > 0) {
        line.add("fog", environment.fog);
    }
    return line.text(environment.unknownFields);
}

void addShape(JsonLine& line, Shape shape) {
    if (shape.isCube()) {
        return;
    }
    if (const std::optional<std::string_view> name = nameOf(shape)) {
        line.add("shape", *name);
        return;
    }
    if (shape.hasPlanes()) {
        std::string planes;
        for (const auto& [normal, offset] : shape.planes()) {
            const int common = std::gcd(std::gcd(normal.x, normal.y), std::gcd(normal.z, offset));
            planes += fmt::format("{}[{}, {}, {}, {}]", planes.empty() ? "[" : ", ", normal.x / common,
                                  normal.y / common, normal.z / common, offset / common);
        }
        line.raw("shape", planes + "]");
        return;
    }
    JsonLine edges;
    for (const Edge edge : allEdges) {
        if (shape.cutOf(edge) != Cut::Sharp) {
            edges.add(edge.name(), cutNames[static_cast<std::size_t>(shape.cutOf(edge))]);
        }
    }
    line.raw("edges", edges.text());
}

void addKind(JsonLine& line, const BlockKind& kind, const MaterialTable& materials) {
    if (kind.side != BlockKind().side) {
        line.add("size", kind.size());
    }
    addShape(line.add("material", materials[kind.material].name), kind.shape);
}

void addRun(JsonLine& line, const BlockRun& run, const MaterialTable& materials) {
    addKind(line.add("at", toMetres(run.first.cell)), run.first.kind, materials);
    if (run.size() > 1) {
        line.add("count", Vec3(run.count));
    }
}

void BlockList::add(const Block& block, const DamageMap& damage) {
    if (damage.contains(block.cell)) {
        damaged.push_back(block);
    } else {
        whole.add(block);
    }
}

JsonBlock& addBlocks(JsonBlock& text, std::span<const Block> blocks, const DamageMap& damage, const Level& level,
                     const BlockFinisher& finish) {
    BlockList list;
    std::ranges::for_each(blocks, [&](const Block& block) { list.add(block, damage); });
    return addBlocks(text, list, damage, level, finish);
}

JsonBlock& addBlocks(JsonBlock& text, const BlockList& blocks, const DamageMap& damage, const Level& level,
                     const BlockFinisher& finish) {
    std::vector<BlockRun> runs = blocks.whole.runs();
    for (const Block& block : blocks.damaged) {
        runs.push_back({block});
    }
    if (!blocks.damaged.empty()) {
        std::ranges::sort(runs, GridOrder(), [](const BlockRun& run) { return run.first.cell; });
    }
    return text.list("blocks", runs, [&](const BlockRun& run) {
        JsonLine line;
        addRun(line, run, level.materials);
        if (const auto found = damage.find(run.first.cell); found != damage.end()) {
            line.add("damage", found->second);
        }
        const std::string& unknownFields = level.unknownFields->blockNotes[run.first.kind.note];
        return finish ? finish(line, run.first.kind, unknownFields) : line.text(unknownFields);
    });
}

} // namespace corbel
