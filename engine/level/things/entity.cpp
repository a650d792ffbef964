#include "engine/level/things/entity.h"

#include "engine/core/text.h"
#include "engine/math/trigonometry.h"

#include <charconv>

namespace corbel {
namespace {

/// A file may hold a value of any type where a built-in type has no rule, but none of the wrong type where it has one.
template <class Value>
const Value& valueOf(const Entity& entity, std::string_view property) {
    const auto own = entity.properties.find(property);
    return std::get<Value>(own != entity.properties.end() ? own->second
                                                          : propertyRuleOf(entity.kind(), property)->fallback);
}

Box movedCorners(const Box& box, const GridMove& move) {
    Box moved;
    moved.include(move.point(box.min));
    moved.include(move.point(box.max));
    return moved;
}

void moveOperation(Action::Operation& operation, const GridMove& move) {
    const auto inWorld = [&](const Vec3& point) { return clamp(move.point(point), worldBounds.min, worldBounds.max); };
    std::visit(
        [&](auto& own) {
            if constexpr (requires { own.at; }) {
                own.at = inWorld(own.at);
            }
        },
        operation);
    if (auto* run = std::get_if<BlockRun>(&operation); run != nullptr && insideWorld(move(*run).bounds())) {
        *run = move(*run);
    } else if (auto* breaking = std::get_if<BreakAction>(&operation); breaking != nullptr && breaking->to) {
        breaking->to = inWorld(*breaking->to);
    } else if (auto* edit = std::get_if<TerrainEdit>(&operation); edit != nullptr && edit->box) {
        edit->box = abs(move.direction(*edit->box));
    } else if (auto* thrown = std::get_if<ThrowAction>(&operation)) {
        thrown->velocity = move.direction(thrown->velocity);
    } else if (auto* chisel = std::get_if<ChiselAction>(&operation)) {
        chisel->shape = move(chisel->shape);
    }
}

} // namespace

std::span<const PropertyRule> propertyRulesOf(EntityKind kind) {
    using namespace std::string_literals;
    using enum PropertyRule::Form;
    constexpr double widest = 2 * limits::worldRadius;
    static const std::array<std::vector<PropertyRule>, entityKindNames.size() + 1> rules{{
        {{"color", "#ffc98a"s, 0, 0, Color},
         {"range", 10.0, 0.5, limits::lightRange},
         {"intensity", 1.0, 0, 16},
         {"cone", 0.0, 0, 180},
         {"pitch", -90.0, -90, 90}},
        {{"text", ""s}, {"height", 0.5, 0.05, 64}, {"color", "#f5e6c4"s, 0, 0, Color}},
        {{"mesh", ""s, 0, 0, Path}, {"scale", 1.0, 0.001, 1000}, {"pitch", 0.0, -360, 360}, {"roll", 0.0, -360, 360}},
        {{"width", 4.0, 0.01, widest}, {"height", 4.0, 0.01, widest}, {"depth", 4.0, 0.01, widest}},
        {{"radius", 2.5, limits::minFigure, limits::radius},
         {"strength", 120.0, 0, limits::maxFigure},
         {"delay", 0.0, 0, 3600},
         {"crater", 0.0, 0, limits::radius}},
        {{"zone", ""s}},
        {{"pitch", 0.0, -89, 89}, {"fov", 52.0, 5, 150}},
    }};
    return rules[static_cast<std::size_t>(kind)];
}

const PropertyRule* propertyRuleOf(EntityKind kind, std::string_view name) {
    const std::span rules = propertyRulesOf(kind);
    const auto found = std::ranges::find(rules, name, &PropertyRule::name);
    return found != rules.end() ? &*found : nullptr;
}

EntityKind entityKindOf(std::string_view type) {
    return static_cast<EntityKind>(std::ranges::find(entityKindNames, type) - entityKindNames.begin());
}

std::optional<std::uint32_t> colorFromText(std::string_view text) {
    text = trimmed(text);
    std::uint32_t color = 0;
    const char* end = text.data() + text.size();
    const bool isRead = text.size() == 7 && text[0] == '#' && std::from_chars(&text[1], end, color, 16).ptr == end;
    return isRead ? std::optional(color) : std::nullopt;
}

bool Entity::rides() const {
    const EntityKind own = kind();
    return own != EntityKind::Zone && own != EntityKind::Trigger && own != EntityKind::Camera;
}

Pose Entity::pose() const {
    const auto about = [](int axis, double degrees) {
        return rotationBy(Vec3(axisStep(axis)) * glm::radians(degrees));
    };
    const auto angle = [&](std::string_view property) {
        return propertyRuleOf(kind(), property) != nullptr ? number(property) : 0;
    };
    return {at, about(1, yaw) * about(0, angle("pitch")) * about(2, angle("roll"))};
}

Properties allPropertiesOf(const Entity& entity, std::span<const EntityType> types) {
    Properties properties = entity.properties;
    for (const PropertyRule& rule : propertyRulesOf(entity.kind())) {
        properties.emplace(rule.name, rule.fallback);
    }
    if (const EntityType* type = findEntityType(types, entity.type)) {
        properties.insert(type->defaults.begin(), type->defaults.end());
    }
    return properties;
}

double Entity::number(std::string_view property) const {
    return valueOf<double>(*this, property);
}

const std::string& Entity::text(std::string_view property) const {
    return valueOf<std::string>(*this, property);
}

Box Entity::zoneBox() const {
    Vec3 size(number("width"), number("height"), number("depth"));
    // A zone keeps to the axes, so it turns by whole quarters.
    if (std::abs(std::remainder(yaw, 180)) > 45) {
        std::swap(size.x, size.z);
    }
    const Vec3 corner = at - size * Vec3(0.5, 0, 0.5);
    return {corner, corner + size};
}

Entity Entity::moved(const GridMove& move) const {
    Entity entity = *this;
    entity.at = move.point(at);
    entity.yaw = move.yaw(yaw);
    if (entity.when && entity.when->box) {
        entity.when->box = movedCorners(*entity.when->box, move);
    }
    for (Action& action : entity.actions) {
        moveOperation(action.operation, move);
    }
    return entity;
}

const EntityType* findEntityType(std::span<const EntityType> types, std::string_view name) {
    auto found = std::ranges::find(types, name, &EntityType::name);
    if (found == types.end()) {
        found = std::ranges::find(types, foldName(name), [](const EntityType& type) { return foldName(type.name); });
    }
    return found != types.end() ? &*found : nullptr;
}

std::optional<std::string> misfitOf(const Entity& entity, std::span<const EntityType> types) {
    const EntityType* type = entity.kind() == EntityKind::Other ? findEntityType(types, entity.type) : nullptr;
    for (const auto& [name, value] : entity.properties) {
        if (type != nullptr && type->defaults.contains(name) && type->defaults.at(name).index() != value.index()) {
            return Text::tr("The property {0} of an entity has another type than its default in {1}", quote(name),
                            quote(type->name));
        }
    }
    return std::nullopt;
}

const Entity* EntityList::findNamed(EntityKind kind, std::string_view name) const {
    return names_.with(*this, name, [&](std::span<const EntityId> named) {
        const auto found = std::ranges::find(named, kind, [&](EntityId id) { return (*this)[id].kind(); });
        return found != named.end() ? find(*found) : nullptr;
    });
}

EntityId EntityList::add(Entity entity) {
    places_.insert(nextId(), {entity.at, entity.at});
    return Slots::add(std::move(entity));
}

void EntityList::set(EntityId id, Entity entity) {
    if (const Vec3 old = (*this)[id].at; old != entity.at) {
        places_.erase(id, {old, old});
        places_.insert(id, {entity.at, entity.at});
    }
    edit(id) = std::move(entity);
}

void EntityList::remove(EntityId id) {
    places_.erase(id, {(*this)[id].at, (*this)[id].at});
    Slots::remove(id);
}

} // namespace corbel
