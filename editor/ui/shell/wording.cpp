#include "editor/ui/shell/wording.h"

#include "editor/ui/widgets/swatches.h"
#include "engine/core/text.h"
#include "engine/simulation/actions/actions.h"

namespace corbel {

QString Wording::place(const Vec3& point) {
    const Vec3 rounded = round(point * 100.0) / 100.0 + 0.0;
    return tr("(%L1, %L2, %L3)").arg(rounded.x, 0, 'g', 7).arg(rounded.y, 0, 'g', 7).arg(rounded.z, 0, 'g', 7);
}

QString Wording::mass(double kilograms) {
    return kilograms < 1000 ? tr("%L1 kg").arg(kilograms, 0, 'f', 0) : tr("%L1 t").arg(kilograms / 1000, 0, 'f', 2);
}

QString Wording::energy(double joules) {
    return joules < 1e6 ? tr("%L1 kJ").arg(joules / 1e3, 0, 'f', 1) : tr("%L1 MJ").arg(joules / 1e6, 0, 'f', 1);
}

QString Wording::shape(Shape shape) {
    const std::array names{tr("Cube"),    tr("Ramp"),  tr("Hip"),    tr("Roof"), tr("Pyramid"),
                           tr("Quarter"), tr("Vault"), tr("Pillar"), tr("Dome"), tr("Ball")};
    // Turning about x, y and z by 0 to 3 quarters each reaches every orientation.
    for (int turn = 1; turn <= 64; ++turn) {
        if (const auto* found = std::ranges::find(namedShapes(), shape); found != namedShapes().end()) {
            return names[found - namedShapes().begin()];
        }
        shape = shape.turned(0);
        shape = turn % 4 == 0 ? shape.turned(1) : shape;
        shape = turn % 16 == 0 ? shape.turned(2) : shape;
    }
    return tr("Chiselled");
}

QString Wording::load(const Utilisation& load) {
    return std::array{tr("%L1 in tension"), tr("%L1 in compression"),
                      tr("%L1 in shear")}[static_cast<std::size_t>(load.stress)]
        .arg(load.value, 0, 'f', 2);
}

QString Wording::count(Count count) {
    return std::array{tr("Frames"), tr("At rest from"), tr("Standing"), tr("Falling"),
                      tr("Rubble"), tr("Broken"),       tr("Lost")}[static_cast<std::size_t>(count)];
}

QString Wording::stability(const Stability* stability) {
    if (stability == nullptr) {
        return tr("Finding out whether it stands…");
    }
    if (!stability->outcome) {
        return tr("Whether it stands is unknown.");
    }
    return std::array{tr("It stands, and nothing cracks."), tr("It cracks, but stands."),
                      tr("Part of it falls.")}[static_cast<std::size_t>(*stability->outcome)];
}

QString Wording::eventType(EventType type) {
    return std::array{
        tr("Detached"),  tr("Hit"),       tr("Broken"),  tr("Cracked"),  tr("Split"),   tr("Rested"),
        tr("Woke"),      tr("Lost"),      tr("Missed"),  tr("Unsolved"), tr("Slipped"), tr("Snapped"),
        tr("Detonated"), tr("Triggered"), tr("Yielded"), tr("Torn"),     tr("Buckled")}[static_cast<std::size_t>(type)];
}

QString Wording::building(BuildingId id, const Level& level) {
    return level.buildings.contains(id) ? QString::fromStdString(level.buildings[id].name) : QString();
}

QString Wording::measure(Measure measure) {
    return std::array{tr("Standing"), tr("Falling"), tr("Rubble"), tr("Broken"),
                      tr("Top")}[static_cast<std::size_t>(measure)];
}

QString Wording::subject(const Condition& condition) {
    const QString blocks = condition.building ? QString::fromStdString(*condition.building) : tr("All blocks");
    if (condition.zone) {
        return tr("%1 in %2").arg(blocks, QString::fromStdString(condition.zone->name));
    }
    return condition.box ? tr("%1 in the zone").arg(blocks) : blocks;
}

QString Wording::entityType(const std::string& type) {
    const QStringList builtIn{tr("Light"),  tr("Sign"),    tr("Prop"),  tr("Zone"),
                              tr("Charge"), tr("Trigger"), tr("Camera")};
    return builtIn.value(static_cast<int>(entityKindOf(type)), QString::fromStdString(type));
}

QString Wording::linkType(LinkType type) {
    return std::array{tr("Rope"), tr("Hinge"), tr("Ball joint")}[static_cast<std::size_t>(type)];
}

QString Wording::entity(const Entity& entity) {
    const std::string& own =
        entity.name.empty() && entity.kind() == EntityKind::Sign ? entity.text("text") : entity.name;
    return own.empty() ? entityType(entity.type) : QString::fromStdString(own).simplified();
}

QString Wording::event(const Event& event, const Level& level) {
    if (const Link* link = event.type == EventType::Snapped ? level.links.find(event.thing) : nullptr) {
        return event.load > 0 ? tr("%1 snapped under its load").arg(linkType(link->type))
                              : tr("%1 lost its block").arg(linkType(link->type));
    }
    if (const Entity* thing = event.type == EventType::Detonated || event.type == EventType::Triggered
                                  ? level.entities.find(event.thing)
                                  : nullptr) {
        return (event.type == EventType::Detonated ? tr("%1 went off") : tr("%1 fired")).arg(entity(*thing));
    }
    if (event.type == EventType::Detonated) {
        return tr("A charge went off");
    }
    const QString name = building(event.block.building, level);
    const QString text = happening(event, materialLabel(level.materials, event.block.material));
    return name.isEmpty() ? text : tr("%1: %2").arg(name, text);
}

QString Wording::happening(const Event& event, const QString& material) {
    const PieceId piece = event.piece.value_or(0);
    switch (event.type) {
    case EventType::Detached:
        return tr("Piece %1 came loose").arg(piece);
    case EventType::Hit:
        return tr("Piece %1 hit at %L2 m/s, on %3").arg(piece).arg(event.speed, 0, 'f', 1).arg(material);
    case EventType::Broken:
        return event.piece ? tr("A block of %2 broke, in piece %1").arg(piece).arg(material)
                           : tr("A block of %1 broke").arg(material);
    case EventType::Cracked:
        return std::array{tr("%2 cracked in tension, load %L1"), tr("%2 cracked in compression, load %L1"),
                          tr("%2 cracked in shear, load %L1")}[static_cast<std::size_t>(event.stress)]
            .arg(event.load, 0, 'f', 2)
            .arg(material);
    case EventType::Slipped:
        return tr("%2 slipped in shear, load %L1").arg(event.load, 0, 'f', 2).arg(material);
    case EventType::Yielded:
        return tr("%2 yielded, load %L1").arg(event.load, 0, 'f', 2).arg(material);
    case EventType::Torn:
        return tr("%1 tore").arg(material);
    case EventType::Buckled:
        return tr("%2 buckled, at %L1 of its critical load").arg(event.load, 0, 'f', 2).arg(material);
    case EventType::Unsolved:
        return tr("A building's loads could not be solved");
    case EventType::Split:
        return tr("Piece %1 split off piece %2").arg(piece).arg(event.whole.value_or(0));
    case EventType::Rested:
        return tr("Piece %1 came to rest").arg(piece);
    case EventType::Woke:
        return tr("Piece %1 woke").arg(piece);
    case EventType::Lost:
        return tr("Piece %1 left the world").arg(piece);
    default:
        return tr("An action missed");
    }
}

QString Wording::operation(const Action::Operation& operation) {
    if (const auto* detonation = std::get_if<DetonateAction>(&operation)) {
        return detonation->charge.empty() ? tr("Detonate all charges")
                                          : tr("Detonate %1").arg(QString::fromStdString(detonation->charge));
    }
    if (const auto* entry = std::get_if<EnterAction>(&operation)) {
        return tr("The player enters %1").arg(QString::fromStdString(entry->zone));
    }
    if (const auto* quake = std::get_if<QuakeAction>(&operation)) {
        return tr("Earthquake of %L1 g, for %L2 s")
            .arg(quake->peakOrOwn() / gravity, 0, 'g', 2)
            .arg(quake->secondsOrOwn());
    }
    if (const auto* wind = std::get_if<WindAction>(&operation)) {
        return tr("Wind of %L1 m/s, for %L2 s").arg(length(wind->velocity), 0, 'g', 3).arg(wind->seconds);
    }
    const QString at = place(placeOf({.operation = operation}));
    if (const auto* gear = std::get_if<GearAction>(&operation)) {
        return std::array{tr("Hammer at %1"),
                          tr("Stick a charge on at %1"),
                          tr("Launch from %1"),
                          tr("Winch at %1"),
                          tr("Swing the wrecking ball at %1"),
                          tr("Prop at %1"),
                          tr("Plank at %1"),
                          tr("Pick up at %1"),
                          tr("Carry to %1"),
                          tr("Let go at %1"),
                          tr("Stand at %1"),
                          tr("Step off at %1"),
                          tr("Cut at %1")}[static_cast<std::size_t>(gear->use)]
            .arg(at);
    }
    if (const auto* body = std::get_if<BodyAction>(&operation)) {
        return std::array{tr("Push at %1").arg(at), tr("Body %1 moves to %2").arg(body->body).arg(at),
                          tr("Body %1 is taken away").arg(body->body)}[static_cast<std::size_t>(body->use)];
    }
    if (const auto* edit = std::get_if<TerrainEdit>(&operation)) {
        return std::array{tr("Dig at %1"), tr("Build ground at %1"), tr("Flatten at %1"),
                          tr("Smooth at %1")}[static_cast<std::size_t>(edit->op)]
            .arg(at);
    }
    if (const auto* breaking = std::get_if<BreakAction>(&operation)) {
        return breaking->to ? tr("Break from %1 to %2").arg(at, place(*breaking->to)) : tr("Break at %1").arg(at);
    }
    if (std::holds_alternative<ChiselAction>(operation)) {
        return tr("Chisel at %1").arg(at);
    }
    if (std::holds_alternative<BlockRun>(operation)) {
        return tr("Place at %1").arg(at);
    }
    return (std::holds_alternative<BlastAction>(operation) ? tr("Blast at %1") : tr("Throw from %1")).arg(at);
}

QString Wording::unmet(const UnmetExpectation& unmet) {
    if (unmet.frame) {
        const QString measured =
            measure(allMeasures[findName(unmet.field.substr(unmet.field.find('.') + 1), measureNames).value_or(0)]);
        return tr("%1 of %2: expected %3, got %4")
            .arg(measured, QString::fromStdString(unmet.subject), QString::fromStdString(unmet.expected),
                 QString::fromStdString(unmet.actual));
    }
    const auto* found = std::ranges::find(countNames, unmet.field);
    return tr("%1: expected %2, got %3")
        .arg(found != countNames.end() ? count(static_cast<Count>(found - countNames.begin())) : tr("Hash"),
             QString::fromStdString(unmet.expected), QString::fromStdString(unmet.actual));
}

QColor colorOf(EventType type) {
    constexpr std::array<QRgb, eventTypeNames.size()> colors{0xf97316, 0xeab308, 0xdc2626, 0xa16207, 0xa855f7, 0x3b82f6,
                                                             0x14b8a6, 0x64748b, 0xdb2777, 0x475569, 0x65a30d, 0x0891b2,
                                                             0xe11d48, 0x7c3aed, 0xd946ef, 0x9f1239, 0x0ea5e9};
    return colors[static_cast<std::size_t>(type)];
}

} // namespace corbel
