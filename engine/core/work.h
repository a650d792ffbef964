#pragma once

#include <coroutine>
#include <cstdint>
#include <exception>
#include <iterator>
#include <utility>

namespace corbel {

/// An amount of computing, counted from the sizes of things and never read from a clock. One unit is about a
/// nanosecond of a desktop processor.
using Effort = std::int64_t;

/// A long computation that can be put aside between its slices. It is a coroutine, which does a slice and then yields
/// the effort that it took. Whatever it refers to must outlive it.
class [[nodiscard]] Work {
public:
    // NOLINTBEGIN(readability-identifier-naming): the language chooses these names.
    struct promise_type {
        Effort effort = 0;

        Work get_return_object() { return Work(std::coroutine_handle<promise_type>::from_promise(*this)); }
        static std::suspend_always initial_suspend() { return {}; }
        static std::suspend_always final_suspend() noexcept { return {}; }
        std::suspend_always yield_value(Effort taken) {
            effort = taken;
            return {};
        }
        static void return_void() {}
        static void unhandled_exception() { throw; }
    };
    // NOLINTEND(readability-identifier-naming)

    Work(Work&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
    ~Work() {
        if (handle_) {
            handle_.destroy();
        }
    }

    /// Does the next slice, and returns false if there was none left.
    bool advance() {
        handle_.resume();
        return !handle_.done();
    }
    /// Of the last slice.
    [[nodiscard]] Effort effort() const { return handle_.promise().effort; }
    /// Does all that is left, and returns its effort.
    Effort finish() {
        Effort total = 0;
        while (advance()) {
            total += effort();
        }
        return total;
    }

    /// Looping over it does its slices, and gives the effort of each.
    struct Iterator {
        Work* work;
        bool goesOn;
        Effort operator*() const { return work->effort(); }
        void operator++() { goesOn = work->advance(); }
        bool operator==(std::default_sentinel_t /*end*/) const { return !goesOn; }
    };
    Iterator begin() { return {this, advance()}; }
    static std::default_sentinel_t end() { return {}; }

private:
    explicit Work(std::coroutine_handle<promise_type> handle) : handle_(handle) {}

    std::coroutine_handle<promise_type> handle_;
};

} // namespace corbel
