#include "engine/io/native/records/record_writers.h"

#include "engine/io/json/json_stream.h"

#include "engine/io/native/parts/part_records.h"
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
    if (kind.size() != 1) {
        line.add("size", kind.size());
    }
    addShape(line.add("material", materials[kind.material].name), kind.shape);
}

void addRun(JsonLine& line, const BlockRun& run, const MaterialTable& materials) {
    addKind(line.add("at", run.first.box().min), run.first.kind, materials);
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

namespace {

/// Writes the lists of the blocks and the beams of one frame.
class RunWriter {
public:
    RunWriter(const DamageMap& damage, const Level& level, const BlockFinisher& finish)
        : damage_(damage), level_(level), finish_(finish) {}

    JsonBlock& add(JsonBlock& text, std::vector<BlockRun> runs) const {
        const auto beams =
            std::ranges::stable_partition(runs, [](const BlockRun& run) { return !run.first.kind.part.isBeam(); });
        // Their pages say nothing to a reader, so beams go by where they are.
        std::ranges::stable_sort(beams, {}, [](const BlockRun& run) {
            const Beam& beam = *run.first.kind.part->beam;
            return std::tuple(beam.from.y, beam.from.z, beam.from.x, beam.to.y, beam.to.z, beam.to.x);
        });
        text.list("blocks", std::span(runs).first(runs.size() - beams.size()),
                  [&](const BlockRun& run) { return textOf(run); });
        return text.list("beams", beams, [&](const BlockRun& run) { return textOf(run); });
    }

private:
    [[nodiscard]] std::string textOf(const BlockRun& run) const {
        const BlockKind& kind = run.first.kind;
        JsonLine line;
        if (const std::optional<Beam>& beam = kind.part->beam) {
            addBeam(line, *beam);
            line.add("material", level_.materials[kind.material].name);
            if (run.count.x < beam->segments()) {
                line.raw("segments", fmt::format("[{}, {}]", run.first.cell.x - kind.part->origin.x, run.count.x));
            }
        } else {
            addRun(line, run, level_.materials);
        }
        if (const auto found = damage_.find(run.first.cell); found != damage_.end()) {
            line.add("damage", found->second / static_cast<double>(run.size()));
        }
        if (const std::string_view state = level_.materials.stateText(kind.state); !state.empty()) {
            line.add("minecraft", state);
        }
        const std::string& unknownFields = level_.unknownFields->blockNotes[kind.note];
        return finish_ ? finish_(line, kind, unknownFields) : line.text(unknownFields);
    }

    const DamageMap& damage_;
    const Level& level_;
    const BlockFinisher& finish_;
};

} // namespace

JsonBlock& addBlocks(JsonBlock& text, const BlockList& blocks, const DamageMap& damage, const Level& level,
                     const BlockFinisher& finish, Framing* framing) {
    std::vector<BlockRun> runs = blocks.whole.runs();
    std::ranges::transform(blocks.damaged, std::back_inserter(runs), BlockRun::within);
    if (!blocks.damaged.empty()) {
        std::ranges::sort(runs, GridOrder(), [](const BlockRun& run) { return run.first.cell; });
    }
    const auto rankOf = [](const Frame& frame) {
        return std::array{frame.at.y, frame.at.z, frame.at.x, frame.yaw, frame.pitch, frame.roll};
    };
    std::map<std::array<double, 6>, std::vector<BlockRun>> byFrame;
    for (const BlockRun& run : runs) {
        byFrame[rankOf(run.first.kind.part->frame)].push_back(run);
    }
    // A building that was turned or moved as a whole takes the frame of its blocks.
    if (framing != nullptr && !byFrame.empty() && !byFrame.contains(rankOf(framing->own))) {
        framing->own = byFrame.begin()->second[0].first.kind.part->frame;
    }
    const RunWriter writer(damage, level, finish);
    const auto [first, within] = framing != nullptr ? *framing : Framing();
    writer.add(addFrame(text, frameWithin(within, first)), std::move(byFrame[rankOf(first)]));
    byFrame.erase(rankOf(first));
    return text.list("parts", byFrame, [&, &outer = within](const auto& entry) {
        JsonBlock part(text.indent() + 4);
        return writer.add(addFrame(part, frameWithin(outer, entry.second[0].first.kind.part->frame)), entry.second)
            .finish("");
    });
}

} // namespace corbel
