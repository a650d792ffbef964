#include "engine/io/native/records/condition_records.h"

#include "engine/core/text.h"
#include "engine/io/json/json_text.h"
#include "engine/io/native/records/record_readers.h"

#include <fmt/format.h>

namespace corbel {
namespace {

Condition::Range readMeasure(const Field& field, Measure measure) {
    const auto number = [measure](const Field& value) {
        return measure == Measure::Top
                   ? value.number(-limits::maxFigure, limits::maxFigure)
                   : static_cast<double>(value.wholeNumber(0, std::numeric_limits<std::int32_t>::max()));
    };
    if (!field.isList() && measure != Measure::Top) {
        return {number(field), number(field)};
    }
    field.requireSize(2);
    const Condition::Range range{number(field.item(0)), number(field.item(1))};
    if (range.least > range.most) {
        field.refuse(Text::tr("a range is [least, most], so this should be [{0}, {1}]", range.most, range.least));
    }
    return range;
}

Condition::Zone readZone(const Field& field, const EntityList& entities) {
    const Entity* zone = entities.findNamed(EntityKind::Zone, field.text());
    if (zone == nullptr) {
        std::vector<std::string_view> names;
        entities.forEach([&](EntityId, const Entity& entity) {
            if (entity.kind() == EntityKind::Zone) {
                names.emplace_back(entity.name);
            }
        });
        field.refuse(names.empty()
                         ? Text::tr("this level has no zone {0}; give its corners as a box", quote(field.text()))
                         : unknownNameMessage(field.text(), names));
    }
    return {field.text(), zone->zoneBox()};
}

/// Any two opposite corners will do.
Box readCorners(const Field& field) {
    const Box anywhere = Box::around(Vec3(0), Vec3(limits::maxFigure));
    field.requireSize(2);
    Box box;
    box.include(field.item(0).vector(anywhere));
    box.include(field.item(1).vector(anywhere));
    return box;
}

/// `ownField` is one that the caller reads.
Condition readConditionBeside(std::optional<std::string_view> ownField, const Field& field, const Level* level,
                              int frames) {
    Condition condition{.comments = field.comments()};
    // An unknown field is refused, not kept: a misspelt condition must not pass.
    field.forEachMember([&](const std::string& name, const Field& value) {
        if (const auto measure = std::ranges::find(measureNames, name); measure != measureNames.end()) {
            const Measure which = allMeasures[measure - measureNames.begin()];
            condition.ranges[which] = readMeasure(value, which);
        } else if (name == "building") {
            condition.building = value.text();
            if (level != nullptr) {
                readBuilding(value, level->buildings);
            }
        } else if (name == "box") {
            condition.box = readCorners(value);
        } else if (name == "zone") {
            condition.zone = level != nullptr ? readZone(value, level->entities) : Condition::Zone{value.text()};
        } else if (name == "frame") {
            condition.frame = static_cast<int>(value.wholeNumber(0, limits::frames));
            if (condition.frame > frames) {
                value.refuse(Text::tr("frame {0} is after the scenario's last, {1}", *condition.frame, frames));
            }
        } else if (name != ownField) {
            std::vector<std::string_view> known{"building", "zone", "box", "frame"};
            if (ownField) {
                known.push_back(*ownField);
            }
            known.insert(known.end(), measureNames.begin(), measureNames.end());
            value.refuse(unknownNameMessage(name, known));
        }
    });
    if (condition.ranges == Condition().ranges) {
        field.refuse(Text::tr("this condition asks nothing; give it one of {0}", listNames(measureNames)));
    }
    return condition;
}

std::string textWith(JsonLine line, const Condition& condition) {
    if (condition.building) {
        line.add("building", *condition.building);
    }
    if (condition.zone) {
        line.add("zone", condition.zone->name);
    }
    if (condition.box) {
        line.raw("box", fmt::format("[{}, {}]", jsonText(condition.box->min), jsonText(condition.box->max)));
    }
    for (const Measure measure : allMeasures) {
        if (const std::optional<Condition::Range>& range = condition.ranges[measure]) {
            const auto text = [measure](double value) {
                return measure == Measure::Top ? jsonText(value) : fmt::format("{:.0f}", value);
            };
            const bool isOne = range->least == range->most && measure != Measure::Top;
            line.raw(measureNames[static_cast<std::size_t>(measure)],
                     isOne ? text(range->least) : fmt::format("[{}, {}]", text(range->least), text(range->most)));
        }
    }
    if (condition.frame) {
        line.add("frame", *condition.frame);
    }
    return line.text(condition.comments);
}

} // namespace

Condition readCondition(const Field& field, const Level* level, int frames) {
    return readConditionBeside(std::nullopt, field, level, frames);
}

std::string conditionText(const Condition& condition) {
    return textWith({}, condition);
}

Challenge::Goal readGoal(const Field& field, const Level& level, int frames) {
    const Condition condition = readConditionBeside("text", field, &level, frames);
    const std::optional<Field> text = field.member("text");
    return {text && !text->isNull() ? text->text() : "", condition};
}

std::string goalText(const Challenge::Goal& goal) {
    return textWith(goal.text.empty() ? JsonLine() : JsonLine().add("text", goal.text), goal.condition);
}

} // namespace corbel
