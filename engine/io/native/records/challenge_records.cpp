#include "engine/io/native/records/challenge_records.h"

#include "engine/core/text.h"
#include "engine/io/json/json_text.h"
#include "engine/io/native/records/condition_records.h"

#include <fmt/ranges.h>

namespace corbel {
namespace {

GearCounts readTools(const Field& field) {
    GearCounts tools;
    field.forEachMember([&](const std::string& name, const Field& count) {
        const std::optional<std::size_t> index = findName(name, gearNames);
        if (!index) {
            count.refuse(unknownNameMessage(name, gearNames));
        }
        tools.values[*index] = count.isNull() ? 0 : static_cast<int>(count.wholeNumber(0, limits::toolCount));
    });
    return tools;
}

std::string readSolution(const Field& field, const Level& level) {
    if (const Scenario* scenario = level.findScenario(field.text())) {
        return scenario->name;
    }
    std::vector<std::string_view> names;
    for (const Scenario& scenario : *level.scenarios) {
        names.emplace_back(scenario.name);
    }
    field.refuse(names.empty() ? Text::tr("there is no scenario {0}; this level has none", quote(field.text()))
                               : unknownNameMessage(field.text(), names));
}

std::string readOrdeal(const Field& field, const Level& level, FieldWarnings& warnings) {
    std::string zone = field.text();
    const auto isSetOff = [&](const Entity& entity) {
        return entity.kind() == EntityKind::Trigger && foldName(entity.text("zone")) == foldName(zone);
    };
    if (level.entities.idsWhere(isSetOff).empty()) {
        warnings.note(field.path(), Text::tr("no trigger has the zone {0}, so there is no ordeal", quote(zone)));
    }
    return zone;
}

} // namespace

Challenge readChallenge(const Field& field, const Level& level, FieldWarnings& warnings) {
    Record record(field);
    const auto textOf = [&](std::string_view key) {
        const std::optional<Field> text = record.optional(key);
        return text ? text->text() : "";
    };
    Challenge challenge{.title = textOf("title"), .text = textOf("text")};
    record.forEachItem("hints", limits::goals, [&](const Field& item) { challenge.hints.push_back(item.text()); });
    if (const auto ordeal = record.optional("ordeal")) {
        challenge.ordeal = readOrdeal(*ordeal, level, warnings);
    }
    if (const auto tools = record.optional("tools")) {
        challenge.tools = readTools(*tools);
    }
    if (const auto seconds = record.optional("seconds")) {
        challenge.seconds = seconds->number(1, limits::challengeSeconds);
    }
    for (const auto& [key, list] : {std::pair{"goals", &challenge.goals}, {"spare", &challenge.spare}}) {
        record.forEachItem(key, limits::goals, [&, goals = list](const Field& item) {
            goals->push_back(readGoal(item, level, challenge.lastFrame()));
        });
    }
    if (challenge.goals.empty()) {
        field.refuse(
            Text::tr("the challenge {0} has no goal; give it a condition in \"goals\"", quote(challenge.title)));
    }
    record.forEachItem("stars", Challenge::mostStars, [&](const Field& item) {
        challenge.stars.push_back(
            static_cast<int>(item.wholeNumber(0, std::int64_t{limits::toolCount} * std::ssize(allGear))));
    });
    if (const auto solution = record.optional("solution")) {
        challenge.solution = readSolution(*solution, level);
    } else {
        warnings.note(field.path(), Text::tr("the challenge {0} has no solution; win it in Play mode to record one",
                                             quote(challenge.title)));
    }
    challenge.unknownFields = record.unknownFields(warnings);
    return challenge;
}

std::string challengeText(const Challenge& challenge, const Level& level) {
    JsonLine tools;
    for (std::size_t index = 0; index < gearNames.size(); ++index) {
        if (challenge.tools.values[index] > 0) {
            tools.add(gearNames[index], challenge.tools.values[index]);
        }
    }
    JsonBlock text(2);
    text.raw("title", jsonText(challenge.title)).raw("text", jsonText(challenge.text));
    text.list("hints", challenge.hints, [](const std::string& hint) { return jsonText(hint); });
    if (!challenge.ordeal.empty()) {
        text.raw("ordeal", jsonText(challenge.ordeal));
    }
    text.raw("tools", tools.text()).raw("seconds", jsonText(challenge.seconds));
    text.list("goals", challenge.goals, goalText).list("spare", challenge.spare, goalText);
    if (!challenge.stars.empty()) {
        text.raw("stars", fmt::format("[{}]", fmt::join(challenge.stars, ", ")));
    }
    // A file that named a scenario which it lacks would not open.
    if (!challenge.solution.empty() && level.findScenario(challenge.solution) != nullptr) {
        text.raw("solution", jsonText(challenge.solution));
    }
    return text.finish(challenge.unknownFields);
}

} // namespace corbel
