#include "engine/edits/thing_fields.h"

#include "engine/edits/thing_edits.h"
#include "engine/level/things/hosts.h"

#include <charconv>
#include <filesystem>

namespace corbel {
namespace {

using Fields = std::vector<ThingField>;

std::string numbersText(std::span<const double> numbers) {
    std::vector<double> tidy(numbers.begin(), numbers.end());
    std::ranges::for_each(tidy, [](double& number) { number += 0.0; });
    return fmt::format("{:.12g}", fmt::join(tidy, "  "));
}

std::string vectorText(const Vec3& vector) {
    return numbersText(std::array{vector.x, vector.y, vector.z});
}

/// Numbers may be apart by spaces, semicolons or commas. A comma between digits is a decimal one, unless the numbers
/// would then be too few.
Result<std::vector<double>> numbersIn(const std::string& text, std::size_t count, double least, double most) {
    for (const bool splitsAtCommas : {false, true}) {
        std::string plain = text;
        for (std::size_t index = 0; index < plain.size(); ++index) {
            if (plain[index] == ',' && !splitsAtCommas && index + 1 < plain.size() && plain[index + 1] != ' ') {
                plain[index] = '.';
            } else if (std::string_view(",;()[]\t").find(plain[index]) != std::string_view::npos) {
                plain[index] = ' ';
            }
        }
        std::vector<double> numbers;
        std::string_view rest = trimmed(plain);
        for (double number = 0; !rest.empty();) {
            const std::string_view word = rest.substr(0, rest.find(' '));
            const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
            const bool isInRange = least <= number && number <= most;
            if (error != std::errc() || end != word.data() + word.size() || !isInRange) {
                break;
            }
            numbers.push_back(number + 0.0);
            rest = trimmed(rest.substr(word.size()));
        }
        if (rest.empty() && numbers.size() == count) {
            return numbers;
        }
    }
    return failure("", count == 1 ? Text::tr("Type a number from {0:g} to {1:g}", least, most)
                                  : Text::tr("Type {0} numbers from {1:g} to {2:g}", count, least, most));
}

Result<Vec3> pointIn(const std::string& text) {
    return numbersIn(text, 3, -limits::worldRadius, limits::worldRadius)
        .and_then([](const std::vector<double>& numbers) {
            const Vec3 point(numbers[0], numbers[1], numbers[2]);
            return worldBounds.contains(point) ? Result<Vec3>(point)
                                               : failure("", Text::tr("That is past the edge of the world"));
        });
}

std::variant<bool, std::string> shownAs(const PropertyValue& value) {
    if (const double* number = std::get_if<double>(&value)) {
        return numbersText({number, 1});
    }
    return std::holds_alternative<bool>(value) ? std::variant<bool, std::string>(std::get<bool>(value))
                                               : std::get<std::string>(value);
}

Result<PropertyValue> valueIn(const std::string& text, const PropertyRule& rule) {
    if (std::holds_alternative<double>(rule.fallback)) {
        return numbersIn(text, 1, rule.least, rule.most).map([](const std::vector<double>& numbers) {
            return PropertyValue(numbers[0]);
        });
    }
    if (rule.form == PropertyRule::Form::Color) {
        const std::optional<std::uint32_t> color = colorFromText(text);
        return color ? Result<PropertyValue>(fmt::format("#{:06x}", *color))
                     : failure("", Text::tr("Type a colour such as #a0483c"));
    }
    if (rule.form == PropertyRule::Form::Path && !text.empty()) {
        return PropertyValue(std::filesystem::absolute(text).lexically_normal().string());
    }
    return std::holds_alternative<bool>(rule.fallback) ? PropertyValue(text == "true") : PropertyValue(text);
}

PropertyRule ruleLike(const PropertyValue& value) {
    return {"", value, -1e300, 1e300};
}

/// Calls `change(entity)` for each of these, and sets it.
template <class Change>
void changeEntities(Level& level, std::span<const EntityId> ids, const Change& change) {
    for (const EntityId id : ids) {
        Entity entity = level.entities[id];
        change(entity);
        level.entities.set(id, std::move(entity));
    }
}

/// A file in which an entity and its type disagreed would not open.
Result<void> checkTypes(const Level& level) {
    std::optional<std::string> misfit;
    const auto check = [&](const Entity& entity) { misfit = misfit ? misfit : misfitOf(entity, *level.entityTypes); };
    level.entities.forEach([&](EntityId, const Entity& entity) { check(entity); });
    level.prefabs.forEach([&](PrefabId, const Prefab& prefab) { std::ranges::for_each(prefab.own.entities, check); });
    return misfit ? failure("", *misfit) : Result<void>();
}

ThingField propertyField(const std::string& name, const PropertyRule& rule, const Entity& entity,
                         const std::vector<EntityId>& ids) {
    const auto own = entity.properties.find(name);
    ThingField field{name, shownAs(own != entity.properties.end() ? own->second : rule.fallback),
                     own == entity.properties.end()};
    field.form = entity.kind() == EntityKind::Sign && name == "text" ? ThingField::Form::Lines
                                                                     : static_cast<ThingField::Form>(rule.form);
    field.set = [=](Level& level, const std::string& text) {
        return valueIn(text, rule).map([&](const PropertyValue& value) {
            changeEntities(level, ids, [&](Entity& one) { one.properties[name] = value; });
        });
    };
    field.reset = [=](Level& level) { changeEntities(level, ids, [&](Entity& one) { one.properties.erase(name); }); };
    return field;
}

void addPlaceFields(EntityId id, const Level& shown, Fields& fields) {
    const Entity& entity = shown.entities[id];
    const auto change = [id](Level& level, const auto& how) { changeEntities(level, {&id, 1}, how); };
    fields.push_back({.key = "name", .shown = entity.name, .set = [=](Level& level, const std::string& text) {
                          change(level, [&](Entity& one) { one.name = text; });
                          return Result<void>();
                      }});
    fields.push_back({.key = "at", .shown = vectorText(entity.at), .set = [=](Level& level, const std::string& text) {
                          return pointIn(text).map(
                              [&](const Vec3& at) { change(level, [&](Entity& one) { one.at = at; }); });
                      }});
    fields.push_back(
        {.key = "yaw", .shown = numbersText({&entity.yaw, 1}), .set = [=](Level& level, const std::string& text) {
             return numbersIn(text, 1, -360, 360).map([&](const std::vector<double>& yaw) {
                 change(level, [&](Entity& one) { one.yaw = yaw[0]; });
             });
         }});
    if (const std::optional<BuildingId> copy = entity.copy ? entity.copy : copyUnder(entity, shown)) {
        fields.push_back(
            {.key = "shared", .shown = entity.copy.has_value(), .set = [=](Level& level, const std::string& text) {
                 change(level, [&](Entity& one) {
                     one.copy = text == "true" ? copy : std::nullopt;
                     one.owner = one.copy ? std::nullopt : copy;
                 });
                 return Result<void>();
             }});
    }
}

Fields entityFields(std::vector<EntityId> ids, const Level& level) {
    const Entity& entity = level.entities[ids[0]];
    Fields fields;
    if (ids.size() == 1) {
        addPlaceFields(ids[0], level, fields);
    }
    std::erase_if(ids, [&](EntityId id) { return level.entities[id].type != entity.type; });
    for (const PropertyRule& rule : propertyRulesOf(entity.kind())) {
        fields.push_back(propertyField(std::string(rule.name), rule, entity, ids));
    }
    if (entity.kind() == EntityKind::Trigger) {
        fields.push_back({"when", "", !entity.when, ThingField::Form::Condition, {}, [=](Level& edited) {
                              changeEntities(edited, ids, [](Entity& one) { one.when.reset(); });
                          }});
        fields.push_back({"actions", "", entity.actions.empty(), ThingField::Form::Actions, {}, [=](Level& edited) {
                              changeEntities(edited, ids, [](Entity& one) { one.actions.clear(); });
                          }});
    }
    const EntityType* type =
        entity.kind() == EntityKind::Other ? findEntityType(*level.entityTypes, entity.type) : nullptr;
    Properties others = type != nullptr ? type->defaults : Properties();
    others.insert(entity.properties.begin(), entity.properties.end());
    for (const auto& [name, value] : others) {
        if (propertyRuleOf(entity.kind(), name) == nullptr) {
            fields.emplace_back(propertyField(name, ruleLike(value), entity, ids)).isUsers = true;
        }
    }
    return fields;
}

/// A field of a link that may be left out, of so many numbers. `take` gets null for none.
template <class Take>
ThingField optionalField(LinkId id, const std::string& key, std::span<const double> shown, bool isDefault,
                         std::tuple<std::size_t, double, double> form, const Take& take) {
    const auto reset = [=](Level& level) { take(level.links.edit(id), nullptr); };
    const auto set = [=](Level& level, const std::string& text) {
        if (trimmed(text).empty()) {
            reset(level);
            return Result<void>();
        }
        return numbersIn(text, std::get<0>(form), std::get<1>(form), std::get<2>(form))
            .map([&](const std::vector<double>& numbers) { take(level.links.edit(id), numbers.data()); });
    };
    return {key, numbersText(shown), isDefault, ThingField::Form::Plain, set, reset};
}

void addPivotFields(LinkId id, const Link& link, Fields& fields) {
    const Vec3 pivot = link.grip(0);
    fields.push_back(optionalField(id, "pivot", {&pivot.x, 3}, !link.pivot,
                                   {3, -limits::worldRadius, limits::worldRadius}, [](Link& own, const double* given) {
                                       own.pivot = given != nullptr
                                                       ? std::optional(clamp(Vec3(given[0], given[1], given[2]),
                                                                             worldBounds.min, worldBounds.max))
                                                       : std::nullopt;
                                   }));
    if (link.type != LinkType::Hinge) {
        return;
    }
    fields.push_back(
        optionalField(id, "axis", {&link.axis.x, 3}, false, {3, -1000, 1000}, [](Link& own, const double* given) {
            const Vec3 axis = given != nullptr ? Vec3(given[0], given[1], given[2]) : upward;
            own.axis = length(axis) >= limits::minFigure ? axis : upward;
        }));
    fields.push_back(optionalField(id, "limits", link.limits ? std::span(*link.limits) : std::span<const double>(),
                                   !link.limits, {2, -360, 360}, [](Link& own, const double* given) {
                                       own.limits = given != nullptr
                                                        ? std::optional(std::array{std::min(given[0], given[1]),
                                                                                   std::max(given[0], given[1])})
                                                        : std::nullopt;
                                   }));
}

Fields linkFields(LinkId id, const Link& link) {
    const auto oneOrNone = [](const double* given) { return given != nullptr ? std::optional(*given) : std::nullopt; };
    Fields fields;
    for (std::size_t end = 0; end < 2; ++end) {
        const auto set = [=](Level& level, const std::string& text) {
            return pointIn(text).and_then([&](const Vec3& point) {
                level.links.edit(id).ends[end] = point;
                return HostFinder(level).hostsOf(level.links[id]) ? Result<void>()
                                                                  : failure("", Text::tr("No block holds that point"));
            });
        };
        fields.push_back({.key = end == 0 ? "from" : "to", .shown = vectorText(link.ends[end]), .set = set});
    }
    if (link.type == LinkType::Rope) {
        const double length = std::round(link.ropeLength() * 1e4) / 1e4;
        fields.push_back(optionalField(id, "length", {&length, 1}, !link.length, {1, 0, limits::ropeLength},
                                       [=](Link& own, const double* given) { own.length = oneOrNone(given); }));
    } else {
        addPivotFields(id, link, fields);
    }
    const double strength = link.strength.value_or(0);
    fields.push_back(optionalField(id, "snaps", {&strength, link.strength ? 1U : 0U}, !link.strength,
                                   {1, limits::minFigure, limits::linkStrength},
                                   [=](Link& own, const double* given) { own.strength = oneOrNone(given); }));
    return fields;
}

Fields typeFields(std::size_t index, const EntityType& type) {
    const auto rename = [=](Level& level, const std::string& text) {
        const std::string name(trimmed(text));
        const EntityType* namesake = findEntityType(*level.entityTypes, name);
        if (name.empty() || findName(name, entityKindNames) ||
            (namesake != nullptr && namesake != &(*level.entityTypes)[index])) {
            return Result<void>(failure("", Text::tr("That name is empty or taken")));
        }
        const std::string old = foldName(std::exchange(level.entityTypes.edit()[index].name, name));
        changeEntities(level,
                       level.entities.idsWhere([&](const Entity& entity) { return foldName(entity.type) == old; }),
                       [&](Entity& entity) { entity.type = name; });
        return checkTypes(level);
    };
    const auto recolor = [=](Level& level, const std::string& text) {
        return valueIn(text, {.fallback = text, .form = PropertyRule::Form::Color}).map([&](const PropertyValue&) {
            level.entityTypes.edit()[index].color = colorFromText(text).value_or(0);
        });
    };
    Fields fields{{.key = "name", .shown = type.name, .set = rename},
                  {"color", fmt::format("#{:06x}", type.color), false, ThingField::Form::Color, recolor}};
    for (const auto& entry : type.defaults) {
        const auto set = [=](Level& level, const std::string& text) {
            return valueIn(text, ruleLike(entry.second)).map([&](const PropertyValue& value) {
                level.entityTypes.edit()[index].defaults[entry.first] = value;
            });
        };
        fields.push_back({entry.first, shownAs(entry.second), false, ThingField::Form::Plain, set,
                          [=](Level& level) { level.entityTypes.edit()[index].defaults.erase(entry.first); }, true});
    }
    return fields;
}

Fields prefabFields(PrefabId id, const Level& shown) {
    const auto rename = [=](Level& level, const std::string& name) {
        const std::vector<PrefabId> named =
            level.prefabs.idsWhere([&](const Prefab& prefab) { return foldName(prefab.name) == foldName(name); });
        if (trimmed(name).empty() || (!named.empty() && named[0] != id)) {
            return Result<void>(failure("", Text::tr("That name is empty or taken")));
        }
        level.prefabs.edit(id).name = name;
        return Result<void>();
    };
    const std::size_t copies =
        shown.buildings
            .idsWhere([&](const Building& building) { return building.copyOf && building.copyOf->prefab == id; })
            .size();
    return {{.key = "name", .shown = shown.prefabs[id].name, .set = rename}, {"copies", std::to_string(copies), true}};
}

} // namespace

std::vector<ThingField> fieldsOf(const Selection& selection, const Level& level) {
    using enum ObjectRef::Kind;
    if (const std::vector<EntityId> entities = selection.idsOf(Entity); !entities.empty()) {
        return entityFields(entities, level);
    }
    if (selection.objects.size() != 1) {
        return {};
    }
    const auto [kind, id] = *selection.objects.begin();
    if (kind == Link) {
        return linkFields(id, level.links[id]);
    }
    if (kind == EntityType) {
        return typeFields(id, (*level.entityTypes)[id]);
    }
    return kind == Prefab ? prefabFields(id, level) : Fields();
}

Result<void> addProperty(Level& level, const Selection& selection, const std::string& name,
                         const PropertyValue& value) {
    const std::vector<EntityId> ids = selection.idsOf(ObjectRef::Kind::Entity);
    const std::vector<std::uint32_t> types = selection.idsOf(ObjectRef::Kind::EntityType);
    const auto isTaken = [&](EntityId id) {
        const Entity& entity = level.entities[id];
        return propertyRuleOf(entity.kind(), name) != nullptr || entity.properties.size() >= limits::properties;
    };
    if (name.empty() || std::ranges::any_of(ids, isTaken)) {
        return failure("", Text::tr("That name is empty or taken"));
    }
    changeEntities(level, ids, [&](Entity& entity) { entity.properties.emplace(name, value); });
    for (const std::uint32_t index : types) {
        if (Properties& defaults = level.entityTypes.edit()[index].defaults; defaults.size() < limits::properties) {
            defaults.emplace(name, value);
        }
    }
    return checkTypes(level);
}

} // namespace corbel
