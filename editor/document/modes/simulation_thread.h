#pragma once

#include "editor/document/modes/run_record.h"
#include "engine/runtime/piece_meshes.h"
#include "engine/simulation/stepping/history.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace corbel {

/// Runs a simulation with its history on a thread of its own. It delivers the frame that was asked for and then those
/// after it, keeping a few ready.
class SimulationThread {
public:
    struct Frame {
        SimulationState state;
        PieceMeshes meshes;
        BrokenStanding brokenStanding;
        RunRecord record;                   ///< which reaches at least to this frame
        std::optional<double> milliseconds; ///< of the step to it, if that was taken just now and something moved
    };

    SimulationThread(Level level, std::vector<Action> actions, std::size_t historyBytes);
    SimulationThread(const SimulationThread&) = delete;
    SimulationThread& operator=(const SimulationThread&) = delete;
    ~SimulationThread();

    /// Drops the frames that are ready, and goes on from this one.
    void seek(int frame);
    /// Adds an action at `frame`, and goes on from the frame after it.
    void act(int frame, Action::Operation operation);
    /// The next frame, if it is ready or `waits`.
    std::optional<Frame> take(bool waits = false);

private:
    struct Order {
        std::vector<Action> actions;
        int frame = 0;
    };
    class Runner;

    void run(Level level, std::vector<Action> actions, std::size_t historyBytes);
    void deliver(Frame frame);

    std::mutex mutex_;
    std::condition_variable changed_;
    std::optional<Order> order_ = Order(); ///< one that the thread has not begun
    std::atomic<bool> interrupted_{false};
    Progress stopping_; ///< cancelled to end the thread, even in the middle of a load solve
    std::deque<Frame> ready_;
    std::thread thread_;
};

} // namespace corbel
