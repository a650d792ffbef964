#include "app/commands/commands.h"

#include "app/commands/console.h"
#include "app/commands/outputs.h"
#include "engine/core/parallel.h"
#include "engine/core/text.h"
#include "engine/io/base/atomic_file.h"
#include "engine/io/base/input_log.h"
#include "engine/report/reports.h"
#include "engine/report/trace_comparison.h"
#include "engine/simulation/keeping/kept_result.h"
#include "engine/simulation/runs/history.h"
#include "engine/simulation/runs/run_warnings.h"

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
        const std::optional<TraceDifference>* difference = against_ ? &*against_->result() : nullptr;
        printReport(command_.json ? simulationJson(end_, level, times, difference)
                                  : simulationText(end_, times) + scoreText(end_, level) +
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
            const auto start = std::chrono::steady_clock::now();
            if (stepper.step()) {
                milliseconds_.push_back(
                    std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
            }
            record(stepper.state());
            progress.fraction = static_cast<double>(stepper.state().frame) / frames_;
        }
        end_ = stepper.state();
    }

    /// Frames that a rewind passes again are traced once.
    void record(const SimulationState& state) {
        if (state.frame != traced_) {
            return;
        }
        ++traced_;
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

} // namespace

Outcome run(const SimulateCommand& command) {
    return openLevel(command.level).and_then([&](const Level& level) {
        return pickScenario(level, command.scenario, command.level).and_then([&](const Scenario& scenario) -> Outcome {
            const int frames = command.frames.value_or(scenario.frames);
            if (command.rewind && command.rewind->from > frames) {
                return failure("--rewind", Text::tr("frame {0} is never reached in a run of {1} frames",
                                                    command.rewind->from, frames));
            }
            return checkOutputsOf(command).and_then([&] { return SimulateRun(command, frames).run(level, scenario); });
        });
    });
}

} // namespace corbel
