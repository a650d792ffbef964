#include "app/commands/commands.h"

#include "app/commands/console.h"
#include "app/commands/outputs.h"
#include "engine/core/parallel.h"
#include "engine/core/text.h"
#include "engine/io/base/atomic_file.h"
#include "engine/io/base/input_log.h"
#include "engine/report/reports.h"
#include "engine/report/sweep_report.h"
#include "engine/report/trace_comparison.h"
#include "engine/simulation/keeping/kept_result.h"
#include "engine/simulation/runs/run_warnings.h"
#include "engine/simulation/stepping/history.h"

#include <chrono>

namespace corbel {
namespace {

class SimulateRun {
public:
    SimulateRun(const SimulateCommand& command, int frames) : command_(command), frames_(frames) {
        if (command.trace) {
            trace_.emplace(*command.trace);
        }
        if (command.against) {
            against_.emplace(*command.against);
        }
    }

    Outcome run(const Level& level, const Scenario& scenario) {
        if (trace_ && !trace_->status()) {
            return tl::unexpected(trace_->status().error());
        }
        if (!against_ || against_->result()) {
            withThreads(command_.threads, [&] { simulate(level, scenario); });
        }
        if (against_ && !command_.frames) {
            against_->requireEnd();
        }
        if (against_ && !against_->result()) {
            return tl::unexpected(against_->result().error());
        }
        std::ranges::for_each(warningsOfRun(scenario, end_, command_.level), printWarning);
        return (trace_ ? trace_->commit() : Result<void>())
            .and_then([&] {
                return command_.output ? writeLevel(keepResult(level, end_, scenario), *command_.output)
                                       : Result<void>();
            })
            .map([&] { return report(level); });
    }

private:
    [[nodiscard]] ExitStatus report(const Level& level) const {
        const StepTimes times = StepTimes::of(milliseconds_);
        std::vector<StepTimes> stages;
        if (command_.timesStages) {
            std::ranges::transform(stageMilliseconds_, std::back_inserter(stages), StepTimes::of);
        }
        const std::optional<TraceDifference>* difference = against_ ? &*against_->result() : nullptr;
        printReport(command_.json ? simulationJson(end_, level, times, difference, stages, sway_)
                                  : simulationText(end_, times, stages) + scoreText(end_, level) +
                                        (against_ ? differenceText(*difference) : ""));
        return against_ && *difference ? ExitStatus::Failed : ExitStatus::Done;
    }
    void simulate(const Level& level, const Scenario& scenario) {
        ProgressLine line(Text::tr("Simulating"));
        if (!command_.rewind) {
            Simulation simulation(level, scenario.actions);
            runTo(frames_, simulation, line.progress());
            return;
        }
        History history(level, scenario.actions);
        runTo(command_.rewind->from, history, line.progress());
        history.seek(command_.rewind->to);
        runTo(frames_, history, line.progress());
    }

    template <class Stepper>
    void runTo(int frame, Stepper& stepper, Progress& progress) {
        record(stepper.state());
        while (stepper.state().frame < frame) {
            timeStep(stepper);
            record(stepper.state());
            progress.fraction = static_cast<double>(stepper.state().frame) / frames_;
        }
        end_ = stepper.state();
    }

    template <class Stepper>
    void timeStep(Stepper& stepper) {
        using Clock = std::chrono::steady_clock;
        using Milliseconds = std::chrono::duration<double, std::milli>;
        const Clock::time_point start = Clock::now();
        Clock::time_point last = start;
        std::array<double, stepStageNames.size()> stages{};
        const auto onEnd = [&](StepStage stage) {
            const Clock::time_point now = Clock::now();
            stages[static_cast<std::size_t>(stage)] += Milliseconds(now - std::exchange(last, now)).count();
        };
        if (stepper.step({onEnd})) {
            milliseconds_.push_back(Milliseconds(Clock::now() - start).count());
            for (std::size_t stage = 0; stage < stages.size(); ++stage) {
                stageMilliseconds_[stage].push_back(stages[stage]);
            }
        }
    }

    /// Frames that a rewind passes again are traced once.
    void record(const SimulationState& state) {
        if (state.frame != traced_) {
            return;
        }
        ++traced_;
        if (command_.json) {
            sway_.watch(state);
        }
        if (trace_) {
            trace_->write(traceLine(state));
        }
        if (against_) {
            against_->compare(state);
        }
    }

    const SimulateCommand& command_;
    int frames_;
    std::optional<AtomicFile> trace_;
    std::optional<TraceComparison> against_;
    int traced_ = 0;
    std::vector<double> milliseconds_;
    std::array<std::vector<double>, stepStageNames.size()> stageMilliseconds_;
    SwayPeaks sway_;
    SimulationState end_;
};

Result<void> checkOutputsOf(const SimulateCommand& command) {
    InputLog::release(command.level);
    if (command.against) {
        InputLog::note(*command.against);
    }
    return checkOutputs(std::array{Output{"-o", command.output, Output::Kind::Level},
                                   Output{"--trace", command.trace, Output::Kind::Report}});
}

Outcome runSweep(const SimulateCommand& command, const StrengthSweep::Range& range, const Level& level,
                 const Scenario& scenario) {
    Result<StrengthSweep> found;
    withThreads(command.threads, [&] {
        ProgressLine line(Text::tr("Simulating"));
        found = sweepStrength(level, scenario, range, line.progress());
    });
    if (!found) {
        return failure("--sweep", found.error().cause);
    }
    printReport(command.json ? sweepJson(*found) : sweepText(*found));
    return ExitStatus::Done;
}

} // namespace

Outcome run(const SimulateCommand& command) {
    return openLevel(command.level).and_then([&](const Level& level) {
        return pickScenario(level, command.scenario, command.level).and_then([&](const Scenario& scenario) -> Outcome {
            const int frames = command.frames.value_or(scenario.frames);
            if (command.sweep) {
                return runSweep(command, *command.sweep, level, {.frames = frames, .actions = scenario.actions});
            }
            if (command.rewind && command.rewind->from > frames) {
                return failure("--rewind", Text::tr("frame {0} is never reached in a run of {1} frames",
                                                    command.rewind->from, frames));
            }
            return checkOutputsOf(command).and_then([&] { return SimulateRun(command, frames).run(level, scenario); });
        });
    });
}

} // namespace corbel
