#include "engine/report/reports.h"

#include "engine/core/text.h"
#include "engine/io/json/json_text.h"
#include "engine/simulation/challenges/judge.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/report/finding_reports.h"
#include "engine/simulation/stepping/stages.h"
#include <numeric>

namespace corbel {
namespace {

std::vector<std::string> pieceLines(const SimulationState& state) {
    const std::vector<PieceId> groups = state.things.ties.groupsOf(state.pieces);
    std::vector<std::string> lines;
    state.pieces.forEach([&](PieceId id, const Piece& piece) {
        JsonLine line;
        line.add("id", id).add("state", piece.isRubble ? "rubble" : "falling").add("blocks", piece.shape->count);
        line.add("group", groups[id]);
        line.add("mass", piece.shape->mass).add("center", piece.pose.position).add("rotation", piece.pose.rotation);
        lines.push_back(
            line.add("velocity", piece.velocity).add("spin", piece.spin).add("bounds", piece.bounds()).text());
    });
    return lines;
}

std::string eventLine(const Event& event, const Level& level) {
    const BuildingList& buildings = level.buildings;
    JsonLine line;
    line.add("frame", event.frame)
        .add("type", eventTypeNames[static_cast<std::size_t>(event.type)])
        .add("at", event.at);
    line.addOrNull("cause", event.cause.event);
    line.raw("building",
             buildings.contains(event.block.building) ? jsonText(buildings[event.block.building].name) : "null");
    if (event.piece) {
        line.add("piece", *event.piece);
    }
    if (event.type == EventType::Detonated || event.type == EventType::Triggered) {
        const Entity* entity = level.entities.find(event.thing);
        line.add("entity", entity != nullptr ? std::string_view(entity->name) : GearAction::stuckCharge);
    }
    if (event.type == EventType::Snapped) {
        line.add("link", event.thing);
    }
    if (event.type == EventType::Snapped || event.type == EventType::Cracked || event.type == EventType::Slipped ||
        event.type == EventType::Yielded || event.type == EventType::Buckled) {
        line.add("load", event.load);
    }
    if (event.type == EventType::Hit) {
        line.add("speed", event.speed).add("damage", event.damage);
    }
    return line.text();
}

std::vector<std::string> entityLines(const EntityList& entities, const SimulationState& state) {
    std::vector<std::string> lines;
    entities.forEach([&](EntityId id, const Entity& entity) {
        const Anchor& anchor = state.things.anchors[id];
        JsonLine line;
        line.add("type", entity.type).add("name", entity.name).add("at", anchor.poseAmong(state.pieces).position);
        line.addOrNull("piece", anchor.isOnPiece() ? std::optional(anchor.holder) : std::nullopt);
        lines.push_back(line.add("state", state.things.isThere(id, entity) ? "there" : "gone").text());
    });
    return lines;
}

std::vector<std::string> linkLines(const ThingStates& things) {
    std::map<LinkId, std::size_t> links;
    for (std::size_t index = 0; index < things.links.size(); ++index) {
        links[things.rig->links[index].link] = index;
    }
    std::vector<std::string> lines;
    lines.reserve(links.size());
    for (const auto& [id, index] : links) {
        const LinkState& rigged = things.links[index];
        lines.push_back(JsonLine()
                            .add("id", id)
                            .add("state", rigged.isSnapped ? "snapped" : "whole")
                            .add("force", rigged.force)
                            .text());
    }
    return lines;
}

std::string differenceLine(const TraceDifference& difference) {
    JsonLine line;
    line.add("frame", difference.frame).addOrNull("piece", difference.piece).add("field", difference.field);
    return line.raw("expected", difference.expected).raw("actual", difference.actual).text();
}

std::optional<std::string_view> outcomeName(const Stability& stability) {
    return stability.outcome ? std::optional(Stability::outcomeNames[static_cast<std::size_t>(*stability.outcome)])
                             : std::nullopt;
}

void addCounts(JsonLine& line, const SimulationState& state, Count first) {
    for (auto i = static_cast<std::size_t>(first); i < countNames.size(); ++i) {
        line.addOrNull(countNames[i], state.count(static_cast<Count>(i)));
    }
}

} // namespace

StepTimes StepTimes::of(std::vector<double> milliseconds) {
    if (milliseconds.empty()) {
        return {};
    }
    std::ranges::sort(milliseconds);
    const std::size_t count = milliseconds.size();
    return {std::reduce(milliseconds.begin(), milliseconds.end()) / static_cast<double>(count),
            milliseconds[(count * 99 + 99) / 100 - 1], milliseconds.back()};
}

std::string checkJson(const LevelCheck& check) {
    JsonLine line;
    line.add("blocks", check.blocks)
        .add("buildings", check.buildings)
        .add("mass", check.mass)
        .add("bounds", check.bounds);
    line.add("grounded", check.grounded).add("floating", check.floating).add("floatingGroups", check.floatingGroups);
    if (check.drop) {
        line.add("drop", *check.drop);
    }
    if (const std::optional<LoadSurvey::Summary>& load = check.load) {
        JsonLine fields;
        // The worst of those that were solved would pass for the worst of all.
        const bool isKnown = load->unknown() == 0;
        fields.addOrNull("worst", isKnown ? std::optional(load->worst ? load->worst->load.value : 0) : std::nullopt);
        fields.addOrNull("at", isKnown && load->worst ? std::optional(load->worst->at) : std::nullopt);
        fields.addOrNull("buckling",
                         isKnown ? std::optional(load->buckling.empty() ? 0 : load->buckling[0].share) : std::nullopt);
        if (check.stability) {
            fields.addOrNull("outcome", outcomeName(*check.stability));
        }
        if (!check.floatingIn.empty()) {
            std::vector<std::string> names;
            std::ranges::transform(check.floatingIn, std::back_inserter(names),
                                   [](std::string_view name) { return jsonText(name); });
            fields.raw("floatingIn", fmt::format("[{}]", fmt::join(names, ", ")));
        }
        fields.add("overloaded", load->overloaded.size()).add("unsolved", load->unknown());
        line.raw("load", fields.raw("why", findingsJson(check.findings, check.level)).text());
    }
    return line.text() + "\n";
}

std::string tooLargeText(const std::string& building) {
    return Text::tr(
        "load: unknown, as the building {0} has more than {1} joined blocks, the most that loads are solved for",
        quote(building), limits::solvedBlocks);
}

std::string checkText(const LevelCheck& check) {
    std::string text =
        Text::tr("blocks: {0}, buildings: {1}, mass: {2:.1f} t\n", check.blocks, check.buildings, check.mass / 1000);
    if (!check.bounds.empty()) {
        text += Text::tr("bounds: {0} to {1}\n", jsonText(check.bounds.min), jsonText(check.bounds.max));
    }
    text += Text::tr("grounded: {0}, floating: {1}, floating groups: {2}\n", check.grounded, check.floating,
                     check.floatingGroups);
    for (const std::string& name : check.floatingIn) {
        text += Text::tr("  in {0}, something touches nothing that stands\n", quote(name));
    }
    if (check.load && check.load->worst && check.load->unknown() == 0) {
        text += Text::tr("load: worst {0:.2f} at {1}, overloaded joints: {2}\n", check.load->worst->load.value,
                         jsonText(check.load->worst->at), check.load->overloaded.size());
    }
    if (check.load && !check.load->buckling.empty() && check.load->buckling[0].isNear()) {
        text += Text::tr("buckling: {0:.2f} of the critical load, at {1}\n", check.load->buckling[0].share,
                         jsonText(round(check.load->buckling[0].at * 100.0) / 100.0));
    }
    for (const Vec3& place : check.load ? check.load->unsolved : std::vector<Vec3>()) {
        text += Text::tr("load: unknown, as the solve did not converge for the building at {0}\n", jsonText(place));
    }
    for (const std::string& name : check.tooLarge) {
        text += tooLargeText(name) + "\n";
    }
    text += findingsText(check.findings, check.level);
    if (check.stability) {
        text += Text::tr("outcome: {0}\n", outcomeName(*check.stability).value_or("unknown"));
    }
    return check.drop ? text + Text::tr("breaking that block drops {0} more\n", *check.drop) : text;
}

std::string differenceText(const std::optional<TraceDifference>& difference) {
    if (!difference) {
        return Text::tr("every frame matches the trace\n");
    }
    const auto& [frame, piece, field, expected, actual] = *difference;
    if (field == "frame") {
        return expected == "null" ? Text::tr("first difference: the trace ends before frame {0}\n", frame)
                                  : Text::tr("first difference: the trace goes on to frame {0}\n", frame);
    }
    return (piece ? Text::tr("first difference: frame {0}, piece {1}\n", frame, *piece)
                  : Text::tr("first difference: frame {0}, in no piece\n", frame)) +
           Text::tr("  {0}: expected {1}, got {2}\n", field, expected, actual);
}

JsonLine addBuildingCounts(JsonLine line, const BuildingCounts& counts) {
    for (std::size_t column = 0; column < counts.size(); ++column) {
        line.add(countNames[static_cast<std::size_t>(buildingCountKinds[column])], counts[column]);
    }
    return line;
}

std::string simulationJson(const SimulationState& state, const Level& level, const StepTimes& times,
                           const std::optional<TraceDifference>* against, std::span<const StepTimes> stages,
                           const SwayPeaks& sway) {
    const BuildingList& buildings = level.buildings;
    std::vector<std::string> events;
    for (const Event& event : state.events) {
        events.push_back(eventLine(event, level));
    }
    const std::vector<BuildingCounts> counts = countByBuilding(state, buildings);
    std::vector<std::string> buildingLines;
    std::ranges::transform(buildings.ids(), std::back_inserter(buildingLines), [&](BuildingId id) {
        JsonLine own = addBuildingCounts(JsonLine().add("name", buildings[id].name), counts[id]);
        if (const SwayPeaks::Peaks* peaks = sway.of(id)) {
            own.add("sway", peaks->sway).add("drift", peaks->drift);
            own.raw("hertz", fmt::format("[{:.5g}]", fmt::join(peaks->hertz, ", ")));
        }
        return own.text();
    });
    JsonLine line;
    addCounts(line, state, Count::Frames);
    const auto timesJson = [](const StepTimes& own) {
        return JsonLine().add("mean", own.mean).add("p99", own.p99).add("max", own.max).text();
    };
    line.add("hash", state.hash()).raw("stepMs", timesJson(times));
    if (!stages.empty()) {
        JsonLine byStage;
        for (std::size_t stage = 0; stage < stages.size(); ++stage) {
            byStage.raw(stepStageNames[stage], timesJson(stages[stage]));
        }
        line.raw("stageMs", byStage.text());
    }
    if (against != nullptr) {
        line.raw("difference", *against ? differenceLine(**against) : "null");
    }
    if (level.challenge) {
        line.raw("challenge", JsonLine()
                                  .raw("won", state.score.isWon() ? "true" : "false")
                                  .add("stars", state.score.stars(*level.challenge))
                                  .text());
    }
    line.raw("buildings", jsonLines(buildingLines, 0));
    if (!level.entities.empty()) {
        line.raw("entities", jsonLines(entityLines(level.entities, state), 0));
    }
    if (state.things.links.size() > 0) {
        line.raw("links", jsonLines(linkLines(state.things), 0));
    }
    return line.raw("pieces", jsonLines(pieceLines(state), 0)).raw("events", jsonLines(events, 0)).text() + "\n";
}

std::string simulationText(const SimulationState& state, const StepTimes& times, std::span<const StepTimes> stages) {
    std::string byStage;
    for (std::size_t stage = 0; stage < stages.size(); ++stage) {
        byStage += Text::tr("  {0:<9} mean {1:.2f} ms, p99 {2:.2f} ms, worst {3:.2f} ms\n", stepStageNames[stage],
                            stages[stage].mean, stages[stage].p99, stages[stage].max);
    }
    const std::optional<std::int64_t> restFrame = state.count(Count::RestFrame);
    return (restFrame ? Text::tr("frames: {0}, at rest from frame {1}\n", state.frame, *restFrame)
                      : Text::tr("frames: {0}, still moving\n", state.frame)) +
           Text::tr("blocks: {0} standing, {1} falling, {2} rubble, {3} broken, {4} lost\n", state.standing.size(),
                    state.pieces.fallingBlocks(), state.pieces.rubbleBlocks(), state.broken, state.lost) +
           Text::tr("events: {0}\n", state.events.size()) +
           Text::tr("step: mean {0:.2f} ms, p99 {1:.2f} ms, worst {2:.2f} ms\n", times.mean, times.p99, times.max) +
           byStage + Text::tr("hash: {0}\n", state.hash());
}

std::string scoreText(const SimulationState& state, const Level& level) {
    if (!level.challenge) {
        return "";
    }
    return state.score.isWon() ? Text::tr("challenge: won, with {0} of {1} stars\n",
                                          state.score.stars(*level.challenge), Challenge::mostStars)
                               : Text::tr("challenge: {0}\n", lossText(*level.challenge, state.score));
}

std::string traceLine(const SimulationState& state) {
    JsonLine line;
    addCounts(line.add("frame", state.frame).add("hash", state.hash()), state, Count::Standing);
    return line.raw("pieces", fmt::format("[{}]", fmt::join(pieceLines(state), ", "))).text() + "\n";
}

} // namespace corbel
