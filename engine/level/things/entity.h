#pragma once

#include "engine/blocks/grid_move.h"
#include "engine/core/name_index.h"
#include "engine/core/slots.h"
#include "engine/level/scenario.h"
#include "engine/math/box_index.h"

#include <map>
#include <variant>

namespace corbel {

using EntityId = std::uint32_t;

using PropertyValue = std::variant<bool, double, std::string>;
using Properties = std::map<std::string, PropertyValue, std::less<>>;

/// The types that mean something to Corbel, and then all others.
enum class EntityKind : std::uint8_t { Light, Sign, Prop, Zone, Charge, Trigger, Camera, Other };
constexpr std::array<std::string_view, 7> entityKindNames{"light",  "sign",    "prop",  "zone",
                                                          "charge", "trigger", "camera"};

/// What one property of a built-in type may hold.
struct PropertyRule {
    enum class Form : std::uint8_t { Plain, Color, Path };

    std::string_view name;
    PropertyValue fallback;
    double least = 0;
    double most = 0;
    Form form = Form::Plain;
};

std::span<const PropertyRule> propertyRulesOf(EntityKind kind);
/// Null if the type has no such property.
const PropertyRule* propertyRuleOf(EntityKind kind, std::string_view name);
/// `type` is in lower case if it is a built-in one.
EntityKind entityKindOf(std::string_view type);
/// From "#a0483c", with any spaces around it.
std::optional<std::uint32_t> colorFromText(std::string_view text);

struct Entity {
    std::string type;
    std::string name;
    Vec3 at{0};
    double yaw = 0; ///< degrees, counter-clockwise from above; at 0 it faces along -z
    Properties properties;
    std::optional<Condition> when;  ///< of a trigger
    std::vector<Action> actions;    ///< of a trigger, whose frames count from when it fires
    std::optional<BuildingId> copy; ///< the linked copy whose prefab has it
    std::string unknownFields;
    std::string folder; ///< in the outliner; empty for none
    /// The frame in which a charge goes off, or a trigger fires, by itself. A kept result has it for those under way.
    std::optional<int> due;
    std::optional<BuildingId> owner; ///< that it moves with. It has none if it has a `copy`.

    [[nodiscard]] EntityKind kind() const { return entityKindOf(type); }
    /// Whether it goes with the block that it is on. Zones, triggers and cameras stay where they are.
    [[nodiscard]] bool rides() const;
    /// Whether it is a charge or a trigger.
    [[nodiscard]] bool acts() const { return kind() == EntityKind::Charge || kind() == EntityKind::Trigger; }
    [[nodiscard]] Pose pose() const;

    /// A property of its built-in type, or that property's default.
    [[nodiscard]] double number(std::string_view property) const;
    [[nodiscard]] const std::string& text(std::string_view property) const;
    [[nodiscard]] std::uint32_t color() const { return colorFromText(text("color")).value_or(0); }
    /// Of a zone, which stands on `at`.
    [[nodiscard]] Box zoneBox() const;

    [[nodiscard]] Entity moved(const GridMove& move) const;
    bool operator==(const Entity&) const = default;
};

/// One of a level's own types of entity.
struct EntityType {
    static constexpr std::uint32_t defaultColor = 0x38bdf8;

    std::string name;
    std::uint32_t color = defaultColor;
    Properties defaults;
    std::string unknownFields;

    bool operator==(const EntityType&) const = default;
};

/// Null if there is none of that name, in any letter case.
const EntityType* findEntityType(std::span<const EntityType> types, std::string_view name);

/// Its own, and for the rest the defaults of its type.
Properties allPropertiesOf(const Entity& entity, std::span<const EntityType> types);

/// Why the entity does not fit the defaults of its type, if that is so.
std::optional<std::string> misfitOf(const Entity& entity, std::span<const EntityType> types);

/// Entities by id and by place.
class EntityList : private Slots<Entity> {
public:
    using Slots::contains, Slots::empty, Slots::find, Slots::forEach, Slots::ids, Slots::idsWhere, Slots::nextId,
        Slots::size, Slots::skipIdsBelow, Slots::operator[];

    [[nodiscard]] bool sameAs(const EntityList& other) const { return Slots::sameAs(other); }
    /// Those whose `at` lies in the box, in rising order.
    [[nodiscard]] std::vector<EntityId> within(const Box& box) const { return places_.overlapping(box); }
    /// The first of a kind with this name, in any letter case, or null.
    [[nodiscard]] const Entity* findNamed(EntityKind kind, std::string_view name) const;

    template <class Visit>
    void forEachChange(const EntityList& earlier, const Visit& visit) const {
        Slots::forEachChange(earlier, visit);
    }

    EntityId add(Entity entity);
    void set(EntityId id, Entity entity);
    void remove(EntityId id);

private:
    BoxIndex places_;
    NameIndex<Entity> names_;
};

} // namespace corbel
