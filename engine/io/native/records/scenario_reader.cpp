#include "engine/io/native/records/scenario_reader.h"

#include "engine/core/text.h"
#include "engine/io/native/records/action_records.h"
#include "engine/io/native/records/condition_records.h"

#include <nlohmann/json.hpp>

namespace corbel {
namespace {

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

void readConditions(const Field& list, const Level& level, Scenario& scenario) {
    if (list.size() > limits::conditions) {
        list.refuse(Text::tr("more than the limit of {0} conditions", limits::conditions));
    }
    list.forEachItem(
        [&](const Field& item) { scenario.conditions.push_back(readCondition(item, &level, scenario.frames)); });
}

std::vector<std::string_view> expectationNames() {
    std::vector<std::string_view> names(countNames.begin(), countNames.end());
    names.insert(names.end(), {"hash", "physics", "where"});
    return names;
}

/// Whether a scenario's field is `expect` by another name, or one of its fields that has strayed out of it.
bool isMeantAsExpect(const std::string& name, const Json& value, bool hasExpect) {
    const auto isExpectation = [known = expectationNames()](const std::string& key) {
        return std::ranges::count(known, key) > 0;
    };
    if (name == "expect" || name == "frames" || name == "physics") {
        return false;
    }
    if (isExpectation(name)) {
        return !hasExpect || (name == "where" && value.is_array());
    }
    if (!value.is_structured() || value.empty()) {
        return false;
    }
    const auto* members = value.get_ptr<const Json::object_t*>();
    return resembles(name, "expect") || foldName(name).starts_with("expect") ||
           (members != nullptr && std::ranges::all_of(*members, isExpectation, &Json::object_t::value_type::first));
}

/// An unknown field is refused here, not kept: a misspelt expectation must not pass.
void readExpectations(const Field& expect, const Level& level, Scenario& scenario) {
    expect.forEachMember([&](const std::string& name, const Field& value) {
        if (name == "hash") {
            scenario.expectedHash = foldName(value.text());
            return;
        }
        if (name == "physics") {
            scenario.hashRevision = value.wholeNumber(1, std::numeric_limits<int>::max());
            return;
        }
        if (name == "where") {
            readConditions(value, level, scenario);
            return;
        }
        const auto found = std::ranges::find(countNames, name);
        if (found == countNames.end()) {
            value.refuse(unknownNameMessage(name, expectationNames()));
        }
        const auto count = static_cast<Count>(found - countNames.begin());
        scenario.expectations.push_back({count, readRange(value, count)});
    });
    std::ranges::sort(scenario.expectations, {}, &Expectation::count);
}

} // namespace

Scenario readScenario(const Field& field, const Level& level, const std::filesystem::path& path,
                      std::int64_t spareBlocks, FieldWarnings& warnings) {
    Record record(field);
    const std::optional<Field> name = record.optional("name");
    Scenario scenario{.name = name ? name->text() : fmt::format("scenario {}", level.scenarios->size() + 1)};
    if (const auto frames = record.optional("frames")) {
        scenario.frames = static_cast<int>(frames->wholeNumber(0, limits::frames));
    }
    record.forEachItem("actions", [&](const Field& item) {
        scenario.actions.push_back(readAction(item, lookupIn(level.materials), warnings, &level.buildings, path));
        const auto* placed = std::get_if<BlockRun>(&scenario.actions.back().operation);
        spareBlocks -= placed != nullptr ? placed->size() : 0;
        if (spareBlocks < 0) {
            item.refuse(Text::tr("this takes the level past the limit of {0} blocks", limits::blocks));
        }
    });
    if (const auto expect = record.optional("expect")) {
        readExpectations(*expect, level, scenario);
    }
    field.forEachMember([&](const std::string& key, const Field& value) {
        if (isMeantAsExpect(key, value.json(), scenario.expectsAnything())) {
            scenario.misspeltExpect = key;
        }
    });
    scenario.unknownFields = record.unknownFields(warnings);
    return scenario;
}

} // namespace corbel
