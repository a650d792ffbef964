#include "engine/io/native/things/entity_records.h"

#include "engine/io/base/input_log.h"
#include "engine/io/base/paths.h"
#include "engine/io/native/records/action_records.h"
#include "engine/io/native/records/condition_records.h"
#include "engine/io/native/records/record_writers.h"

#include "engine/io/native/parts/part_records.h"
#include <nlohmann/json.hpp>
#include <ranges>

namespace corbel {
namespace {

constexpr double largestNumber = std::numeric_limits<double>::max();

PropertyValue readValue(const Field& field) {
    if (field.json().is_boolean()) {
        return field.boolean();
    }
    if (field.json().is_number()) {
        return field.number(-largestNumber, largestNumber);
    }
    if (!field.json().is_string()) {
        field.refuseAsNot(Text::tr("text, a number, true or false"));
    }
    return field.text();
}

/// The same, of the type that `like` has.
PropertyValue readValueLike(const Field& field, const PropertyValue& like) {
    if (std::holds_alternative<bool>(like)) {
        return field.boolean();
    }
    if (std::holds_alternative<std::string>(like)) {
        return field.text();
    }
    if (!field.json().is_number()) {
        field.refuseAsNot(Text::tr("a number"));
    }
    return readValue(field);
}

PropertyValue readValueBy(const Field& field, const PropertyRule& rule, const std::filesystem::path& path) {
    if (std::holds_alternative<double>(rule.fallback)) {
        return field.number(rule.least, rule.most);
    }
    if (rule.form == PropertyRule::Form::Color) {
        return colorText(readColor(field));
    }
    return rule.form == PropertyRule::Form::Path ? pathNamedIn(path, field.text())
                                                 : readValueLike(field, rule.fallback);
}

template <class Read>
Properties readProperties(Record& record, const Read& read) {
    Properties properties;
    if (const std::optional<Field> all = record.optional("properties")) {
        all->forEachMember([&](const std::string& name, const Field& value) {
            if (properties.size() == limits::properties) {
                all->refuse(Text::tr("more than the limit of {0} properties", limits::properties));
            }
            if (!value.isNull()) {
                properties.emplace(name, read(name, value));
            }
        });
    }
    return properties;
}

void addProperties(JsonLine& line, const Properties& properties) {
    std::vector<std::string> members;
    members.reserve(properties.size());
    for (const auto& [name, value] : properties) {
        const std::string text = std::visit(
            []<class Value>(const Value& own) {
                if constexpr (std::is_same_v<Value, bool>) {
                    return fmt::format("{}", own);
                } else {
                    return jsonText(own);
                }
            },
            value);
        members.push_back(jsonText(name) + ": " + text);
    }
    if (!members.empty()) {
        line.raw("properties", fmt::format("{{{}}}", fmt::join(members, ", ")));
    }
}

std::string readName(const Field& field) {
    if (trimmed(field.text()).empty()) {
        field.refuseAsNot(Text::tr("a name"));
    }
    return std::string(trimmed(field.text()));
}

/// An entity may have any property and any type, so only a name that is nearly one with a meaning gets a warning. On a
/// built-in type, every property without a meaning does.
void warnOfProperty(const std::string& name, const Field& value, const Entity& entity, const EntityType* type,
                    FieldWarnings& warnings) {
    std::vector<std::string_view> known;
    std::ranges::transform(propertyRulesOf(entity.kind()), std::back_inserter(known), &PropertyRule::name);
    if (type != nullptr) {
        std::ranges::copy(type->defaults | std::views::keys, std::back_inserter(known));
    }
    const std::string topic = entity.type + "." + name;
    if (known.empty() || warnings.knows(topic)) {
        return;
    }
    if (const std::string_view nearest = nearestName(name, known);
        type == nullptr || resembles(name, foldName(nearest))) {
        warnings.noteOnce(
            topic, value.path(),
            Text::tr("the type {0} has no property {1}, so it is kept but has no effect; the nearest is {2}",
                     quote(entity.type), quote(name), quote(nearest)));
    }
}

void warnOfType(const Field& field, FieldWarnings& warnings) {
    const std::string topic = "type." + field.text();
    for (const std::string_view name : entityKindNames) {
        if (resembles(field.text(), name)) {
            warnings.noteOnce(topic, field.path(),
                              Text::tr("the type {0} does nothing; did you mean {1}? If not, list it in entityTypes",
                                       quote(field.text()), quote(name)));
        }
    }
}

void readTrigger(Record& record, const Level& level, const std::filesystem::path& path, FieldWarnings& warnings,
                 Entity& trigger) {
    if (const std::optional<Field> when = record.optional("when")) {
        trigger.when = readCondition(*when, nullptr, limits::frames);
    }
    record.forEachItem("actions", limits::triggerActions, [&](const Field& item) {
        trigger.actions.push_back(readAction(item, lookupIn(level.materials), warnings, &level.buildings, path));
        if (const auto* run = std::get_if<BlockRun>(&trigger.actions.back().operation);
            run != nullptr && run->size() > limits::blocks) {
            item.refuse(Text::tr("this takes the level past the limit of {0} blocks", limits::blocks));
        }
    });
}

} // namespace

Entity readEntity(const Field& field, const Level& level, const std::filesystem::path& path, FieldWarnings& warnings,
                  const Frame& within) {
    Record record(field);
    Entity entity{.type = readName(record.required("type"))};
    if (const std::optional<std::size_t> builtIn = findName(entity.type, entityKindNames)) {
        entity.type = entityKindNames[*builtIn];
    }
    if (const std::optional<Field> name = record.optional("name")) {
        entity.name = name->text();
    }
    if (const std::optional<Field> folder = record.optional("folder")) {
        entity.folder = folder->text();
    }
    entity.at = readPlace(record.required("at"), within);
    if (const std::optional<Field> yaw = record.optional("yaw")) {
        entity.yaw = yaw->number(-limits::maxFigure, limits::maxFigure);
    }
    entity.yaw = within.yaw == 0 ? entity.yaw : normalisedDegrees(entity.yaw + within.yaw);
    const EntityType* type = findEntityType(*level.entityTypes, entity.type);
    if (type == nullptr && entity.kind() == EntityKind::Other) {
        warnOfType(record.required("type"), warnings);
    }
    entity.properties = readProperties(record, [&](const std::string& name, const Field& value) {
        if (const PropertyRule* rule = propertyRuleOf(entity.kind(), name)) {
            return readValueBy(value, *rule, path);
        }
        if (type != nullptr && type->defaults.contains(name)) {
            return readValueLike(value, type->defaults.at(name));
        }
        warnOfProperty(name, value, entity, type, warnings);
        return readValue(value);
    });
    if (const auto due = entity.acts() ? record.optional("due") : std::nullopt) {
        entity.due = static_cast<int>(due->wholeNumber(0, limits::frames));
    }
    if (entity.kind() == EntityKind::Trigger) {
        readTrigger(record, level, path, warnings, entity);
    }
    entity.unknownFields = record.unknownFields(warnings);
    return entity;
}

std::string entityText(const Entity& entity, const MaterialTable& materials, const std::filesystem::path& path,
                       const Frame& within) {
    JsonLine line;
    line.add("type", entity.type);
    if (!entity.name.empty()) {
        line.add("name", entity.name);
    }
    if (!entity.folder.empty()) {
        line.add("folder", entity.folder);
    }
    line.add("at", placeWithin(within, entity.at));
    if (const double yaw = within.yaw == 0 ? entity.yaw : normalisedDegrees(entity.yaw - within.yaw); yaw != 0) {
        line.add("yaw", yaw);
    }
    Properties properties = entity.properties;
    for (auto& [name, value] : properties) {
        if (const PropertyRule* rule = propertyRuleOf(entity.kind(), name);
            rule != nullptr && rule->form == PropertyRule::Form::Path) {
            value = nameForPathIn(path, std::get<std::string>(value));
        }
    }
    addProperties(line, properties);
    if (entity.due) {
        line.add("due", *entity.due);
    }
    if (entity.when) {
        line.raw("when", conditionText(*entity.when));
    }
    if (!entity.actions.empty()) {
        std::vector<std::string> actions(entity.actions.size());
        std::ranges::transform(entity.actions, actions.begin(),
                               [&](const Action& action) { return actionText(action, materials, path); });
        line.raw("actions", jsonLines(actions, 4));
    }
    return line.text(entity.acts() ? setAsideIn(entity.unknownFields, {"due"}) : entity.unknownFields);
}

std::vector<EntityType> readEntityTypes(Record& file, FieldWarnings& warnings) {
    std::vector<EntityType> types;
    std::set<std::string> taken(entityKindNames.begin(), entityKindNames.end());
    file.forEachItem("entityTypes", limits::entityTypes, [&](const Field& field) {
        Record record(field);
        EntityType& type = types.emplace_back(EntityType{.name = readName(record.required("name"))});
        if (!taken.insert(foldName(type.name)).second) {
            field.refuse(Text::tr("there already is a type named {0}; give this one another name", quote(type.name)));
        }
        if (const std::optional<Field> color = record.optional("color")) {
            type.color = readColor(*color);
        }
        type.defaults = readProperties(record, [](const std::string&, const Field& value) { return readValue(value); });
        type.unknownFields = record.unknownFields(warnings);
    });
    return types;
}

std::string entityTypeText(const EntityType& type) {
    JsonLine line;
    addProperties(line.add("name", type.name).add("color", colorText(type.color)), type.defaults);
    return line.text(type.unknownFields);
}

} // namespace corbel
