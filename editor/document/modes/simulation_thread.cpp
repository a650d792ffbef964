#include "editor/document/modes/simulation_thread.h"

#include "engine/runtime/aftermath/aftermath.h"

#include <chrono>

namespace corbel {

/// What only the thread touches.
class SimulationThread::Runner {
public:
    Runner(Level level, std::vector<Action> actions, std::size_t historyBytes, Progress& stopping)
        : history_(std::move(level), std::move(actions), historyBytes, &stopping),
          breaks_(history_.simulation().level()), brokenStanding_(history_.state().standing) {
        history_.setObserver(Aftermath::observerOf(history_.simulation().level(), true));
        recorder_.add(history_.state());
        recorder_.branchAt(history_.state(), history_.simulation().actions());
    }

    void follow(const Order& order, const std::atomic<bool>& interrupted) {
        for (const Action& action : order.actions) {
            // An action is nearly always for a frame that was just delivered, so nothing needs to be replayed.
            const auto known = std::ranges::find(latest_, action.frame, &SimulationState::frame);
            if (known != latest_.end()) {
                history_.resume(*known);
            } else {
                history_.seek(action.frame);
            }
            latest_ = {history_.state()};
            history_.act(action.operation);
            recorder_.branchAt(history_.state(), history_.simulation().actions());
        }
        milliseconds_.reset();
        history_.seek(std::min(order.frame, recorder_.record().lastFrame()));
        while (history_.state().frame < order.frame && !interrupted) {
            step();
        }
    }

    void step() {
        const auto start = std::chrono::steady_clock::now();
        const bool moved = history_.step();
        const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
        milliseconds_ = moved ? std::optional(taken.count()) : std::nullopt;
        recorder_.add(history_.state());
    }

    Frame frame() {
        constexpr std::size_t maxKept = 14;
        latest_.push_back(history_.state());
        if (latest_.size() > maxKept) {
            latest_.pop_front();
        }
        meshes_.update(history_.state().pieces, history_.simulation().level().materials, &breaks_);
        brokenStanding_.update(history_.state().standing, breaks_);
        return {history_.state(), meshes_, brokenStanding_, recorder_.record(), milliseconds_};
    }

private:
    History history_;
    Breaks breaks_;
    BrokenStanding brokenStanding_;
    RunRecorder recorder_;
    PieceMeshes meshes_;
    std::deque<SimulationState> latest_;
    std::optional<double> milliseconds_;
};

SimulationThread::SimulationThread(Level level, std::vector<Action> actions, std::size_t historyBytes)
    : thread_(&SimulationThread::run, this, std::move(level), std::move(actions), historyBytes) {}

SimulationThread::~SimulationThread() {
    {
        const std::scoped_lock lock(mutex_);
        interrupted_ = true;
        stopping_.cancelled = true;
    }
    changed_.notify_all();
    thread_.join();
}

void SimulationThread::run(Level level, std::vector<Action> actions, std::size_t historyBytes) try {
    constexpr std::size_t maxReady = 12;
    Runner runner(std::move(level), std::move(actions), historyBytes, stopping_);
    while (true) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return stopping_.cancelled || order_ || ready_.size() < maxReady; });
        throwIfCancelled(&stopping_);
        const std::optional<Order> order = std::exchange(order_, std::nullopt);
        interrupted_ = false;
        lock.unlock();
        if (order) {
            runner.follow(*order, interrupted_);
        } else {
            runner.step();
        }
        deliver(runner.frame());
    }
} catch (const Cancelled&) {
    return;
}

void SimulationThread::deliver(Frame frame) {
    const std::scoped_lock lock(mutex_);
    if (!interrupted_) {
        ready_.push_back(std::move(frame));
        changed_.notify_all();
    }
}

void SimulationThread::seek(int frame) {
    const std::scoped_lock lock(mutex_);
    order_ = {order_ ? order_->actions : std::vector<Action>(), frame};
    interrupted_ = true;
    ready_.clear();
    changed_.notify_all();
}

void SimulationThread::act(int frame, Action::Operation operation) {
    const std::scoped_lock lock(mutex_);
    order_ = {order_ ? order_->actions : std::vector<Action>(), frame + 1};
    order_->actions.push_back({frame, std::move(operation)});
    interrupted_ = true;
    ready_.clear();
    changed_.notify_all();
}

std::optional<SimulationThread::Frame> SimulationThread::take(bool waits) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return !waits || !ready_.empty(); });
    if (ready_.empty()) {
        return std::nullopt;
    }
    Frame frame = std::move(ready_.front());
    ready_.pop_front();
    changed_.notify_all();
    return frame;
}

} // namespace corbel
