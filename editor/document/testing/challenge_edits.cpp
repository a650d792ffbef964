#include "editor/document/testing/challenge_edits.h"

#include "engine/core/text.h"

namespace corbel {

void setChallenge(Session& session, Challenge challenge) {
    // A file with a condition after the clock's end would not open.
    for (std::vector<Challenge::Goal>* goals : {&challenge.goals, &challenge.spare}) {
        for (Challenge::Goal& goal : *goals) {
            goal.condition.frame = std::min(goal.condition.frame, std::optional(challenge.lastFrame()));
        }
    }
    Level level = session.document().level();
    level.challenge = challenge.goals.empty() ? std::nullopt : std::optional(std::move(challenge));
    if (level.challenge != session.document().level().challenge) {
        session.document().applyToTests(Text::tr("Change the challenge"), std::move(level));
    }
}

void keepAsSolution(Session& session) {
    Level level = session.document().level();
    const Ending* ending = session.mode().ending();
    if (!level.challenge || ending == nullptr || !ending->isWon()) {
        return;
    }
    Scenario solution{level.challenge->solution, ending->score.frame, *session.playback()->record().actions};
    std::erase_if(solution.actions, [&](const Action& action) { return action.frame >= solution.frames; });
    if (const Scenario* earlier = solution.name.empty() ? nullptr : level.findScenario(solution.name)) {
        const std::size_t index = earlier - level.scenarios->data();
        solution.unknownFields = earlier->unknownFields;
        level.scenarios.edit()[index] = solution;
    } else {
        solution.name = freeName(Text::tr("Solution"),
                                 [&](const std::string& name) { return level.findScenario(name) != nullptr; });
        level.scenarios.edit().push_back(solution);
    }
    level.challenge->solution = solution.name;
    session.document().apply(Text::tr("Keep as solution"), std::move(level));
}

} // namespace corbel
