#include "engine/api/c/boundary.h"
#include "engine/runtime/embedding/shape_queries.h"
#include "engine/simulation/conditions/conditions.h"

namespace corbel {
namespace {

constexpr double longestCast = 4096;

corbel_hit hitFrom(const Touch& touch, double distance, const EmbeddedRun& run) {
    return {toC(touch.point),
            toC(touch.normal),
            distance,
            touch.piece ? run.names().nameOf(*touch.piece) : 0,
            touch.block ? buildingNameOf(*touch.block, run) : nullptr,
            touch.block ? std::int32_t{touch.block->kind.material} : CORBEL_GROUND,
            1};
}

RoundedBox shapeFrom(const corbel_shape* shape) {
    const auto [x, y, z, w] = required(shape, "shape").pose.rotation;
    const auto part = [](double value) { return numberIn(value, "rotation", -2, 2); };
    const Quat turn(part(w), part(x), part(y), part(z));
    return {{pointFrom(&shape->pose.position, "position"), dot(turn, turn) > 1e-12 ? normalize(turn) : noRotation},
            vectorIn(&shape->size, "size", {Vec3(0), Vec3(limits::gameBodySide)}) / 2.0,
            numberIn(shape->radius, "radius", 0, limits::gameBodySide)};
}

SolidWorld solidsOf(EmbeddedRun& run) {
    return {run.ground(), run.state().standing, run.state().pieces};
}

corbel_finding findingFrom(const Finding& finding, const Condition& condition, const char* text) {
    const auto valueOf = [&](Measure measure) { return finding.values[measure].value_or(0); };
    return {text,
            valueOf(Measure::Standing),
            valueOf(Measure::Falling),
            valueOf(Measure::Rubble),
            valueOf(Measure::Broken),
            valueOf(Measure::Top),
            condition.frame.value_or(-1),
            finding.holds() ? 1 : 0};
}

corbel_finding findingFor(const Condition& condition, const char* text, const EmbeddedRun& run) {
    return findingFrom(examine(condition, run.state(), run.level().buildings), condition, text);
}

void listGoals(const std::vector<Challenge::Goal>& goals, const EmbeddedRun& run, std::vector<corbel_finding>& out) {
    out.clear();
    for (const Challenge::Goal& goal : goals) {
        out.push_back(findingFor(goal.condition, goal.text.c_str(), run));
    }
}

corbel_property propertyFrom(const std::string& name, const PropertyValue& value) {
    if (const auto* text = std::get_if<std::string>(&value)) {
        return {name.c_str(), text->c_str(), 0, CORBEL_TEXT};
    }
    if (const auto* number = std::get_if<double>(&value)) {
        return {name.c_str(), "", *number, CORBEL_NUMBER};
    }
    return {name.c_str(), "", std::get<bool>(value) ? 1.0 : 0.0, CORBEL_FLAG};
}

static_assert(CORBEL_OUT_OF_TIME == static_cast<int>(Score::Outcome::OutOfTime));

int toolsLeft(Gear gear, const corbel_world& world) {
    return std::max(0, world.game.left(gear, world.run.state()).value_or(0) - world.run.pendingUsesOf(gear));
}

static_assert(CORBEL_TORCH == static_cast<int>(Gear::Torch) && CORBEL_TORCH + 1 == allGear.size());

} // namespace
} // namespace corbel

int corbel_world_cast_ray(corbel_world* world, const corbel_ray* ray, double reach, corbel_hit* hit) {
    using namespace corbel;
    return guarded(__func__, world, [&](corbel_world& own) {
        const std::optional<RayHit> found =
            castRay(own.run.world(), own.run.ground(), rayFrom(ray), numberIn(reach, "reach", 0, longestCast));
        required(hit, "hit") =
            found ? hitFrom({found->point, found->normal, 0, found->block, found->piece}, found->distance, own.run)
                  : corbel_hit{};
    });
}

int corbel_world_sweep(corbel_world* world, const corbel_shape* shape, const corbel_vec3* travel, corbel_hit* hit) {
    using namespace corbel;
    return guarded(__func__, world, [&](corbel_world& own) {
        const Vec3 way = vectorIn(travel, "travel", Box::around(Vec3(0), Vec3(longestCast)));
        const std::optional<Touch> found =
            sweep(shapeFrom(shape), directionOr(way, Vec3(0)), length(way), solidsOf(own.run));
        required(hit, "hit") = found ? hitFrom(*found, found->travelled, own.run) : corbel_hit{};
    });
}

int corbel_world_overlap(corbel_world* world, const corbel_shape* shape, const corbel_hit** hits, uint32_t* count) {
    using namespace corbel;
    return guarded(__func__, world, [&](corbel_world& own) {
        own.out.hits.clear();
        for (const Touch& touch : overlapsOf(shapeFrom(shape), solidsOf(own.run))) {
            own.out.hits.push_back(hitFrom(touch, -touch.gap, own.run));
        }
        handOut(own.out.hits, hits, count);
    });
}

int corbel_world_entities(corbel_world* world, const corbel_entity** entities, uint32_t* count) {
    using namespace corbel;
    return guarded(__func__, world, [&](corbel_world& own) {
        for (const Properties& properties : std::span(own.properties).subspan(own.out.properties.size())) {
            std::vector<corbel_property>& list = own.out.properties.emplace_back();
            for (const auto& [name, value] : properties) {
                list.push_back(propertyFrom(name, value));
            }
        }
        const SimulationState& state = own.run.state();
        own.out.entities.clear();
        own.run.level().entities.forEach([&](EntityId id, const Entity& entity) {
            const std::vector<corbel_property>& list = own.out.properties[own.out.entities.size()];
            const Pose moved = state.things.anchors[id].poseAmong(state.pieces);
            own.out.entities.push_back({entity.name.c_str(), entity.type.c_str(), list.data(),
                                        static_cast<std::uint32_t>(list.size()),
                                        state.things.isThere(id, entity) ? 1 : 0,
                                        toC(Pose{moved.position, moved.rotation * entity.pose().rotation})});
        });
        handOut(own.out.entities, entities, count);
    });
}

int corbel_world_conditions(corbel_world* world, const corbel_finding** findings, uint32_t* count) {
    using namespace corbel;
    return guarded(__func__, world, [&](corbel_world& own) {
        own.out.conditions.clear();
        std::vector<const Condition*> conditions;
        std::ranges::for_each(own.scenario.conditions,
                              [&](const Condition& condition) { conditions.push_back(&condition); });
        const std::vector<Finding> found = examine(conditions, own.run.state(), own.run.level().buildings);
        for (std::size_t index = 0; index < found.size(); ++index) {
            own.out.conditions.emplace_back(findingFrom(found[index], *conditions[index], "")).frame =
                own.scenario.frameOf(*conditions[index]);
        }
        handOut(own.out.conditions, findings, count);
    });
}

int corbel_world_measure(corbel_world* world, const char* building, const corbel_vec3* low, const corbel_vec3* high,
                         corbel_finding* finding) {
    using namespace corbel;
    return guarded(__func__, world, [&](corbel_world& own) {
        Condition condition;
        if (building != nullptr) {
            condition.building = building;
            if (own.run.level().buildings.idsNamed(building).empty()) {
                refuseCall(CORBEL_BAD_ARGUMENT, "building", Text::tr("the level has no building {0}", quote(building)));
            }
        }
        if (low != nullptr || high != nullptr) {
            condition.box = {pointFrom(low, "low"), pointFrom(high, "high")};
        }
        required(finding, "finding") = findingFor(condition, "", own.run);
    });
}

int corbel_world_challenge(corbel_world* world, corbel_challenge* challenge) {
    using namespace corbel;
    return guarded(__func__, world, [&](corbel_world& own) {
        corbel_challenge& told = required(challenge, "challenge") = {};
        const std::optional<Challenge>& set = own.run.level().challenge;
        if (!set) {
            return;
        }
        const Score& score = own.run.state().score;
        told.title = set->title.c_str();
        told.text = set->text.c_str();
        listGoals(set->goals, own.run, own.out.goals);
        if (own.game.awaitsOrdeal(own.run.state())) {
            std::ranges::for_each(own.out.goals, [](corbel_finding& goal) { goal.holds = 0; });
        }
        listGoals(set->spare, own.run, own.out.spare);
        handOut(own.out.goals, &told.goals, &told.goal_count);
        handOut(own.out.spare, &told.spare, &told.spare_count);
        told.outcome = static_cast<std::int32_t>(score.outcome);
        told.stars = score.outcome == Score::Outcome::Won ? score.stars(*set) : 0;
        told.last_frame = set->lastFrame();
        for (int tool = 0; tool < CORBEL_TOOL_COUNT; ++tool) {
            told.tools_given[tool] = set->tools[allGear[tool]];
            told.tools_left[tool] = toolsLeft(allGear[tool], own);
        }
    });
}

int corbel_world_briefing(corbel_world* world, corbel_briefing* briefing) {
    using namespace corbel;
    return guarded(__func__, world, [&](corbel_world& own) {
        corbel_briefing& told = required(briefing, "briefing") = {};
        const std::optional<Challenge>& set = own.run.level().challenge;
        if (!set) {
            return;
        }
        const SimulationState& state = own.run.state();
        own.out.hints.clear();
        std::ranges::transform(set->hints, std::back_inserter(own.out.hints),
                               [](const std::string& hint) { return hint.c_str(); });
        handOut(own.out.hints, &told.hints, &told.hint_count);
        for (int stars = 1; stars <= Challenge::mostStars; ++stars) {
            told.tools_for_stars[stars - 1] = set->mostToolsFor(stars);
        }
        told.tools_used = state.score.used.total();
        told.torches_given = set->tools[Gear::Torch];
        told.torches_left = toolsLeft(Gear::Torch, own);
        const bool hasStepsLeft = !own.run.actions().empty() && own.run.actions().back().frame >= state.frame;
        told.is_clock_running = own.game.isClockRunning(state) || hasStepsLeft ? 1 : 0;
        told.awaits_ordeal = own.game.awaitsOrdeal(state) ? 1 : 0;
    });
}
