#include "engine/io/native/records/scenario_reader.h"

#include "engine/core/text.h"
#include "engine/io/native/records/condition_records.h"

namespace corbel {
namespace {

constexpr std::array<std::string_view, 9> operationNames{"dig",   "build", "flatten", "smooth", "break",
                                                         "place", "blast", "throw",   "chisel"};

ThrowAction readThrow(Record& record, const MaterialLookup& materials) {
    ThrowAction action{.at = record.required("at").vector(worldBounds), .kind = readBlockKind(record, materials)};
    if (const auto velocity = record.optional("velocity")) {
        action.velocity = velocity->vector({Vec3(-limits::speed), Vec3(limits::speed)});
        if (length(action.velocity) > limits::speed + 1e-9) {
            velocity->refuse(
                Text::tr("a speed of {0:.4g} m/s is over the limit of {1}", length(action.velocity), limits::speed));
        }
    }
    return action;
}

Action::Operation readOperation(Record& record, const MaterialLookup& materials, int version) {
    const std::size_t index = record.required("do").choice(operationNames);
    const std::string_view name = operationNames[index];
    if (index < editOpNames.size()) {
        return readEdit(record, static_cast<EditOp>(index));
    }
    if (name == "place") {
        return readBlockRun(record, materials, worldBounds);
    }
    if (name == "throw") {
        return readThrow(record, materials);
    }
    const Vec3 at = record.required("at").vector(worldBounds);
    if (name == "chisel") {
        return ChiselAction{at, readShape(record)};
    }
    if (name == "blast") {
        const std::optional<Field> crater = version >= 2 ? record.optional("crater") : std::nullopt;
        return BlastAction{at, record.required("radius").number(limits::minFigure, limits::radius),
                           record.required("strength").number(0, limits::maxFigure),
                           crater ? crater->number(0, limits::radius) : 0};
    }
    const std::optional<Field> to = record.optional("to");
    return BreakAction{at, to ? std::optional(to->vector(worldBounds)) : std::nullopt};
}

std::optional<Expectation::Range> readRange(const Field& field, Count count) {
    const auto number = [](const Field& value) {
        return value.wholeNumber(0, std::numeric_limits<std::int32_t>::max());
    };
    if (field.isNull() && count == Count::RestFrame) {
        return std::nullopt;
    }
    if (!field.isList()) {
        return Expectation::Range{number(field), number(field)};
    }
    field.requireSize(2);
    const Expectation::Range range{number(field.item(0)), number(field.item(1))};
    if (range.least > range.most) {
        field.refuse(Text::tr("a range is [least, most], so this should be [{0}, {1}]", range.most, range.least));
    }
    return range;
}

void readConditions(const Field& list, const BuildingList& buildings, int version, Scenario& scenario) {
    if (version < 2) {
        list.refuse(Text::tr("conditions need version 2; change the version"));
    }
    if (list.size() > limits::conditions) {
        list.refuse(Text::tr("more than the limit of {0} conditions", limits::conditions));
    }
    list.forEachItem(
        [&](const Field& item) { scenario.conditions.push_back(readCondition(item, buildings, scenario.frames)); });
}

/// An unknown field is refused here, not kept: a misspelt expectation must not pass.
void readExpectations(const Field& expect, const BuildingList& buildings, int version, Scenario& scenario) {
    expect.forEachMember([&](const std::string& name, const Field& value) {
        if (name == "hash") {
            scenario.expectedHash = foldName(value.text());
            return;
        }
        if (name == "where") {
            readConditions(value, buildings, version, scenario);
            return;
        }
        const auto* found = std::ranges::find(countNames, name);
        if (found == countNames.end()) {
            std::vector<std::string_view> known(countNames.begin(), countNames.end());
            known.insert(known.end(), {"hash", "where"});
            value.refuse(unknownNameMessage(name, known));
        }
        const auto count = static_cast<Count>(found - countNames.begin());
        scenario.expectations.push_back({count, readRange(value, count)});
    });
    std::ranges::sort(scenario.expectations, {}, &Expectation::count);
}

} // namespace

Scenario readScenario(const Field& field, std::size_t number, const MaterialLookup& materials,
                      const BuildingList& buildings, std::int64_t spareBlocks, int version, FieldWarnings& warnings) {
    Record record(field);
    const std::optional<Field> name = record.optional("name");
    Scenario scenario{.name = name ? name->text() : fmt::format("scenario {}", number)};
    if (const auto frames = record.optional("frames")) {
        scenario.frames = static_cast<int>(frames->wholeNumber(0, limits::frames));
    }
    record.forEachItem("actions", [&](const Field& item) {
        Record action(item);
        const std::optional<Field> frame = action.optional("frame");
        scenario.actions.push_back({frame ? static_cast<int>(frame->wholeNumber(0, limits::frames)) : 0,
                                    readOperation(action, materials, version), action.unknownFields(warnings)});
        const auto* placed = std::get_if<BlockRun>(&scenario.actions.back().operation);
        spareBlocks -= placed != nullptr ? placed->size() : 0;
        if (spareBlocks < 0) {
            item.refuse(Text::tr("this takes the level past the limit of {0} blocks", limits::blocks));
        }
    });
    if (const auto expect = record.optional("expect")) {
        readExpectations(*expect, buildings, version, scenario);
    }
    scenario.unknownFields = record.unknownFields(warnings);
    return scenario;
}

} // namespace corbel
