#include "engine/simulation/runs/run_warnings.h"

#include "engine/core/text.h"
#include "engine/simulation/actions/actions.h"

namespace corbel {
namespace {

std::string pointText(const Vec3& point) {
    return fmt::format("[{}, {}, {}]", point.x + 0.0, point.y + 0.0, point.z + 0.0);
}

Problem warningAt(int frame, std::string cause) {
    return {"", Text::tr("frame {0}", frame), std::move(cause)};
}

} // namespace

std::vector<Problem> warningsSince(const SimulationState& before, const SimulationState& state) {
    std::vector<Problem> warnings;
    bool metUnsolved = false;
    for (std::size_t index = before.events.size(); index < state.events.size(); ++index) {
        const Event& event = state.events[index];
        if (event.type == EventType::Missed && event.thing == Event::byName) {
            warnings.push_back(
                warningAt(event.frame, Text::tr("an action missed: no charge or trigger that it names is left")));
        } else if (event.type == EventType::Missed && event.thing == Event::oneQuakeTooMany) {
            warnings.push_back(
                warningAt(event.frame, Text::tr("a quake missed: the limit is {0} at one time", limits::quakes)));
        } else if (event.type == EventType::Missed) {
            warnings.push_back(warningAt(
                event.frame, Text::tr("the action at {0} missed: it found nothing to act on", pointText(event.at))));
        } else if (event.type == EventType::Unsolved && !std::exchange(metUnsolved, true)) {
            warnings.push_back(
                warningAt(event.frame, Text::tr("the loads of the building at {0} did not converge, or it has more "
                                                "than {1} blocks, so none of its joints cracked",
                                                pointText(event.at), limits::solvedBlocks)));
        }
    }
    for (std::size_t index = before.buriedThrows.size(); index < state.buriedThrows.size(); ++index) {
        const auto& [frame, at] = state.buriedThrows[index];
        warnings.push_back(warningAt(
            frame, Text::tr("the throw at {0} starts inside blocks or ground, and may stay buried", pointText(at))));
    }
    return warnings;
}

std::vector<Problem> warningsOfRun(const Scenario& scenario, const SimulationState& end) {
    constexpr std::size_t most = 12;
    std::vector<Problem> warnings = warningsSince({}, end);
    // A run that the user cut short leaves actions out on purpose.
    const int frames = std::max(scenario.frames, end.frame);
    for (const Action& action : scenario.actions) {
        if (action.frame >= frames) {
            warnings.push_back(
                warningAt(action.frame, Text::tr("the action at {0} never happens: the scenario ends after {1} frames",
                                                 pointText(placeOf(action)), frames)));
        }
    }
    if (warnings.size() > most + 1) {
        warnings[most] = {.cause = Text::tr("and {0} more such warnings", warnings.size() - most)};
        warnings.resize(most + 1);
    }
    return warnings;
}

std::vector<Problem> warningsOfRun(const Scenario& scenario, const SimulationState& end, const std::string& file) {
    std::vector<Problem> warnings = warningsOfRun(scenario, end);
    for (Problem& warning : warnings) {
        warning.file = file;
        if (!scenario.name.empty()) {
            warning.place =
                Text::tr("scenario {0}", quote(scenario.name)) + (warning.place.empty() ? "" : ", " + warning.place);
        }
    }
    return warnings;
}

} // namespace corbel
