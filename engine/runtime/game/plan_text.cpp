// A plan is "corbel-plan,VERSION,PHYSICS,LEVEL/STEP/STEP/end,CHECKSUM", and a step "FRAME,VERB,NUMBER,...".

#include "engine/runtime/game/plan_text.h"

#include "engine/io/base/read_error.h"
#include "engine/io/base/text_encoding.h"
#include "engine/io/json/json_field.h"
#include "engine/runtime/snapshot/action_bytes.h"
#include "engine/simulation/state/simulation_state.h"

#include <nlohmann/json.hpp>

#include <ranges>

namespace corbel {
namespace {

constexpr std::string_view planMark = "corbel-plan,";
constexpr std::string_view planEnd = "/end,";
constexpr std::string_view planVersion = "1";
constexpr std::size_t digestLength = 8;

std::string shortDigest(const Hasher& hasher) {
    return fmt::format("{:08x}", hasher.value() >> 32);
}

/// Of what stands and how. The looks and the words of a level may change under a plan.
std::string levelDigest(const Level& level) {
    return shortDigest(Hasher().add(startingState(level).hash()).add(level.staticsDigest()).add(level.detail));
}

/// A plan names a zone by its place among these.
std::vector<std::string> triggeringZones(const Level& level) {
    std::set<std::string> names;
    level.entities.forEach([&](EntityId, const Entity& entity) {
        if (entity.kind() == EntityKind::Trigger) {
            names.insert(foldName(entity.text("zone")));
        }
    });
    return {names.begin(), names.end()};
}

std::string listed(const Vec3& vector) {
    return fmt::format(",{},{},{}", vector.x + 0.0, vector.y + 0.0, vector.z + 0.0);
}

std::optional<std::string> stepText(const Action::Operation& operation, const Level& level) {
    if (const auto* gear = std::get_if<GearAction>(&operation); gear != nullptr && gear->age == 0) {
        return fmt::format("{}{}{}{}{}", GearAction::useNames[static_cast<std::size_t>(gear->use)], listed(gear->at),
                           gear->direction != Vec3(0) ? listed(gear->direction) : "",
                           gear->needsEnd() ? listed(gear->to) : "",
                           gear->delay > 0 ? fmt::format(",{}", gear->delay) : "");
    }
    if (const auto* body = std::get_if<BodyAction>(&operation); body != nullptr && body->use == BodyAction::Use::Push) {
        return "push" + listed(body->at) + listed(body->impulse);
    }
    if (const auto* entry = std::get_if<EnterAction>(&operation)) {
        const std::vector<std::string> zones = triggeringZones(level);
        const auto found = std::ranges::find(zones, foldName(entry->zone));
        return found != zones.end() ? std::optional(fmt::format("enter,{}", found - zones.begin())) : std::nullopt;
    }
    const auto* detonation = std::get_if<DetonateAction>(&operation);
    return detonation != nullptr && detonation->charge == GearAction::stuckCharge ? std::optional("fire")
                                                                                  : std::nullopt;
}

std::vector<std::string> splitAt(char separator, std::string_view text) {
    std::vector<std::string> parts;
    for (const auto part : std::views::split(text, separator)) {
        parts.emplace_back(part.begin(), part.end());
    }
    return parts;
}

/// It goes through the reader of level files, so that it is checked as they are.
Action readStep(std::string_view text, const Level& level) {
    const std::vector<std::string> words = splitAt(',', text);
    const auto numberAt = [&](std::size_t index) {
        return index < words.size() ? Json::parse(words[index], nullptr, false) : Json();
    };
    const auto vectorAt = [&](std::size_t index) {
        return Json::array({numberAt(index), numberAt(index + 1), numberAt(index + 2)});
    };
    const std::string verb = words.size() > 1 ? words[1] : "";
    const auto frame = static_cast<int>(Field(numberAt(0)).wholeNumber(0, limits::frames));
    if (verb == "fire") {
        return {frame, DetonateAction{std::string(GearAction::stuckCharge)}};
    }
    if (verb == "enter") {
        const std::vector<std::string> zones = triggeringZones(level);
        const std::string& zone = zones[Field(numberAt(2)).wholeNumber(0, std::ssize(zones) - 1)];
        const bool isOrdeal = level.challenge && foldName(level.challenge->ordeal) == zone;
        return {frame, EnterAction{isOrdeal ? level.challenge->ordeal : zone}};
    }
    if (verb != "push" && !findName(verb, GearAction::useNames)) {
        throw ReadError("", unknownNameMessage(verb, GearAction::useNames));
    }
    Json json{{"do", verb}, {"at", vectorAt(2)}};
    if (constexpr std::size_t rest = 5; words.size() > rest && verb == "stick") {
        json["delay"] = numberAt(rest);
    } else if (words.size() > rest) {
        const std::map<std::string, const char*> names{{"winch", "to"}, {"push", "impulse"}};
        json[names.contains(verb) ? names.at(verb) : "direction"] = vectorAt(rest);
    }
    return {frame, readActionJson(json, level)};
}

/// From its mark to just before its end, without what mail and chat programs put between its letters.
std::string checkedBodyIn(std::string text) {
    std::ranges::transform(text, text.begin(),
                           [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter | ' ' : letter; });
    std::erase_if(text, [](char letter) {
        return std::string_view("abcdefghijklmnopqrstuvwxyz0123456789,./-+").find(letter) == std::string_view::npos;
    });
    const std::size_t start = text.find(planMark);
    if (start == std::string::npos) {
        throw ReadError("", Text::tr("this is no plan; one begins with \"corbel-plan\""));
    }
    const std::size_t end = text.find(planEnd, start);
    if (end == std::string::npos || text.size() < end + planEnd.size() + digestLength) {
        throw ReadError("", Text::tr("the plan is cut short; copy all of it"));
    }
    std::string body = text.substr(start, end - start);
    if (text.substr(end + planEnd.size(), digestLength) != shortDigest(Hasher().add(std::string_view(body)))) {
        throw ReadError("", Text::tr("the plan is damaged: its checksum does not match"));
    }
    return body;
}

void checkHead(std::string_view text, const Level& level) {
    std::vector<std::string> head = splitAt(',', text);
    head.resize(4);
    if (head[1] != planVersion) {
        throw ReadError(
            "", Text::tr("the plan has version {0}, and this Corbel reads version {1}", quote(head[1]), planVersion));
    }
    if (head[2] != std::to_string(physicsRevision)) {
        throw ReadError("", Text::tr("the plan is for revision {0} of the physics, and this Corbel has revision {1}",
                                     quote(head[2]), physicsRevision));
    }
    if (head[3] != levelDigest(level)) {
        throw ReadError("", Text::tr("the plan is for another level, or another version of this one"));
    }
}

} // namespace

Result<std::string> planText(std::span<const Action> actions, const Level& level) {
    std::string body = fmt::format("{}{},{},{}", planMark, planVersion, physicsRevision, levelDigest(level));
    for (const Action& action : actions) {
        const std::optional<std::string> step = stepText(action.operation, level);
        if (!step) {
            return failure("", Text::tr("A plan can hold only the tools of demolition"));
        }
        body += fmt::format("/{},{}", action.frame, *step);
    }
    return fmt::format("{}{}{}", body, planEnd, shortDigest(Hasher().add(std::string_view(body))));
}

Result<std::vector<Action>> readPlan(std::string_view text, const Level& level) {
    if (text.size() > limits::planBytes) {
        return failure("", Text::tr("a plan may take at most {0} MiB", limits::planBytes >> 20));
    }
    return catchReadError("", [&] {
        const std::vector<std::string> parts = splitAt('/', checkedBodyIn(decodeText(std::string(text))));
        checkHead(parts[0], level);
        std::vector<Action> actions;
        for (std::size_t index = 1; index < parts.size(); ++index) {
            try {
                actions.push_back(readStep(parts[index], level));
            } catch (const ReadError& refusal) {
                throw ReadError(Text::tr("step {0}", index), refusal.cause);
            }
        }
        std::ranges::stable_sort(actions, {}, &Action::frame);
        return actions;
    });
}

} // namespace corbel
