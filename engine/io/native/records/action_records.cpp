#include "engine/io/native/records/action_records.h"

#include "engine/io/native/forcing/forcing_records.h"
#include "engine/io/native/parts/part_records.h"
#include "engine/io/native/records/record_writers.h"
#include "engine/io/native/records/terrain_records.h"

namespace corbel {
namespace {

constexpr std::array<std::string_view, 13> plainNames{"dig",   "build", "flatten", "smooth", "break",
                                                      "place", "blast", "throw",   "chisel", "detonate",
                                                      "enter", "quake", "wind"};
constexpr std::size_t firstBodyUse = plainNames.size() + GearAction::useNames.size();
constexpr auto operationNames = [] {
    std::array<std::string_view, firstBodyUse + BodyAction::useNames.size()> names;
    std::ranges::copy(GearAction::useNames, std::ranges::copy(plainNames, names.begin()).out);
    std::ranges::copy(BodyAction::useNames, names.begin() + firstBodyUse);
    return names;
}();

GearAction readGearAction(Record& record, GearAction::Use use) {
    const Box anyWay = Box::around(Vec3(0), Vec3(limits::maxFigure));
    GearAction action{use, record.required("at").vector(worldBounds)};
    if (const auto age = action.hasCable() ? record.optional("age") : std::nullopt) {
        action.age = static_cast<int>(age->wholeNumber(0, limits::frames));
    }
    if (action.needsDirection()) {
        const Field direction = record.required("direction");
        action.direction = direction.vector(anyWay);
        if (length(action.direction) < limits::minFigure) {
            direction.refuse(Text::tr("a direction needs a length"));
        }
    } else if (action.needsEnd()) {
        action.to = record.required("to").vector(worldBounds);
    } else if (const auto way = use == GearAction::Use::Release ? record.optional("direction") : std::nullopt) {
        action.direction = way->vector(anyWay);
    } else if (const auto delay = use == GearAction::Use::Stick ? record.optional("delay") : std::nullopt) {
        action.delay = delay->number(0, limits::chargeDelay);
    }
    return action;
}

void addGearAction(JsonLine& line, const GearAction& action) {
    line.add("do", GearAction::useNames[static_cast<std::size_t>(action.use)]).add("at", action.at);
    if (action.direction != Vec3(0)) {
        line.add("direction", action.direction);
    }
    if (action.needsEnd()) {
        line.add("to", action.to);
    }
    if (action.age > 0) {
        line.add("age", action.age);
    }
    if (action.delay > 0) {
        line.add("delay", action.delay);
    }
}

BodyAction readBodyAction(Record& record, BodyAction::Use use) {
    BodyAction action{use};
    if (use != BodyAction::Use::Remove) {
        action.at = record.required("at").vector(worldBounds);
    }
    if (use == BodyAction::Use::Push) {
        action.impulse = record.required("impulse").vector(Box::around(Vec3(0), Vec3(limits::maxFigure)));
        return action;
    }
    action.body = record.required("body").wholeNumber(0, limits::gameBodies - 1);
    if (use == BodyAction::Use::Move) {
        action.size = record.required("extent").vector({Vec3(limits::minFigure), Vec3(limits::gameBodySide)});
        action.mass = record.required("mass").number(limits::minFigure, limits::maxFigure);
        const std::optional<Field> yaw = record.optional("yaw");
        action.yaw = yaw ? yaw->number(-360, 360) : 0;
    }
    return action;
}

void addBodyAction(JsonLine& line, const BodyAction& action) {
    line.add("do", BodyAction::useNames[static_cast<std::size_t>(action.use)]);
    if (action.use == BodyAction::Use::Push) {
        line.add("at", action.at).add("impulse", action.impulse);
        return;
    }
    line.add("body", action.body);
    if (action.use == BodyAction::Use::Move) {
        line.add("at", action.at).add("extent", action.size).add("yaw", action.yaw).add("mass", action.mass);
    }
}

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

BlockRun readPlacing(Record& record, const MaterialLookup& materials, const BuildingList* buildings) {
    BlockRun run = readBlockRun(record, materials, worldBounds);
    const std::optional<Field> name = buildings != nullptr ? record.optional("building") : std::nullopt;
    if (name) {
        const Building& building = (*buildings)[readBuilding(*name, *buildings)];
        run = inFrame(run, building.copyOf ? building.copyOf->move.frame : building.frame);
    } else if (const std::optional<Field> within = record.optional("within")) {
        Record frame(*within);
        run = inFrame(run, readFrame(frame));
    }
    if (!insideWorld(run.bounds())) {
        record.field().refuse(Text::tr("this reaches past the world's edge"));
    }
    return run;
}

Action::Operation readOperation(Record& record, const MaterialLookup& materials, const BuildingList* buildings,
                                const std::optional<std::filesystem::path>& path) {
    const std::size_t index = record.required("do").choice(operationNames);
    const std::string_view name = operationNames[index];
    if (index < sculptingOpCount) {
        return readEdit(record, static_cast<EditOp>(index));
    }
    if (name == "place") {
        return readPlacing(record, materials, buildings);
    }
    if (name == "throw") {
        return readThrow(record, materials);
    }
    if (name == "quake") {
        return readQuake(record, path);
    }
    if (name == "wind") {
        return readWind(record);
    }
    const bool isGear = index >= plainNames.size();
    if (index >= firstBodyUse) {
        return readBodyAction(record, static_cast<BodyAction::Use>(index - firstBodyUse));
    }
    if (isGear) {
        return readGearAction(record, static_cast<GearAction::Use>(index - plainNames.size()));
    }
    if (name == "detonate" || name == "enter") {
        if (name == "enter") {
            return EnterAction{record.required("zone").text()};
        }
        const std::optional<Field> charge = record.optional("name");
        return DetonateAction{charge ? charge->text() : ""};
    }
    const Vec3 at = record.required("at").vector(worldBounds);
    if (name == "chisel") {
        return ChiselAction{at, readShape(record)};
    }
    if (name == "blast") {
        const std::optional<Field> crater = record.optional("crater");
        return BlastAction{at, record.required("radius").number(limits::minFigure, limits::radius),
                           record.required("strength").number(0, limits::maxFigure),
                           crater ? crater->number(0, limits::radius) : 0};
    }
    const std::optional<Field> to = record.optional("to");
    return BreakAction{at, to ? std::optional(to->vector(worldBounds)) : std::nullopt};
}

void addOperation(JsonLine& line, const Action::Operation& operation, const MaterialTable& materials,
                  const std::optional<std::filesystem::path>& path) {
    if (const auto* breaking = std::get_if<BreakAction>(&operation)) {
        line.add("do", "break").add("at", breaking->at);
        if (breaking->to) {
            line.add("to", *breaking->to);
        }
    } else if (const auto* run = std::get_if<BlockRun>(&operation)) {
        addRun(line.add("do", "place"), *run, materials);
        if (const Frame& frame = run->first.kind.part->frame; !frame.isWorld()) {
            JsonLine angles;
            line.raw("within", addFrame(angles, frame).text());
        }
    } else if (const auto* edit = std::get_if<TerrainEdit>(&operation)) {
        addEdit(line.add("do", editOpNames[static_cast<std::size_t>(edit->op)]), *edit);
    } else if (const auto* blast = std::get_if<BlastAction>(&operation)) {
        line.add("do", "blast").add("at", blast->at).add("radius", blast->radius).add("strength", blast->strength);
        if (blast->crater > 0) {
            line.add("crater", blast->crater);
        }
    } else if (const auto* chisel = std::get_if<ChiselAction>(&operation)) {
        addShape(line.add("do", "chisel").add("at", chisel->at), chisel->shape);
    } else if (const auto* thrown = std::get_if<ThrowAction>(&operation)) {
        addKind(line.add("do", "throw").add("at", thrown->at).add("velocity", thrown->velocity), thrown->kind,
                materials);
    } else if (const auto* gear = std::get_if<GearAction>(&operation)) {
        addGearAction(line, *gear);
    } else if (const auto* body = std::get_if<BodyAction>(&operation)) {
        addBodyAction(line, *body);
    } else if (const auto* quake = std::get_if<QuakeAction>(&operation)) {
        addQuake(line, *quake, path);
    } else if (const auto* wind = std::get_if<WindAction>(&operation)) {
        addWind(line, *wind);
    } else if (const auto* detonation = std::get_if<DetonateAction>(&operation)) {
        line.add("do", "detonate");
        if (!detonation->charge.empty()) {
            line.add("name", detonation->charge);
        }
    } else {
        line.add("do", "enter").add("zone", std::get<EnterAction>(operation).zone);
    }
}

} // namespace

Action readAction(const Field& field, const MaterialLookup& materials, FieldWarnings& warnings,
                  const BuildingList* buildings, const std::optional<std::filesystem::path>& path) {
    Record record(field);
    const std::optional<Field> frame = record.optional("frame");
    return {frame ? static_cast<int>(frame->wholeNumber(0, limits::frames)) : 0,
            readOperation(record, materials, buildings, path), record.unknownFields(warnings)};
}

std::string actionText(const Action& action, const MaterialTable& materials,
                       const std::optional<std::filesystem::path>& path) {
    JsonLine line;
    addOperation(line.add("frame", action.frame), action.operation, materials, path);
    return line.text(action.unknownFields);
}

} // namespace corbel
