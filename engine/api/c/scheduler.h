#pragma once

#include "corbel/corbel.h"

#include <cfenv>

namespace corbel {

/// The library starts no thread. Its parallel loops go to the game's own scheduler, if there is one.
struct Scheduler {
    corbel_parallel_for* run = nullptr;
    void* user = nullptr;
};

/// While one lives, this thread's parallel loops use a scheduler, and its arithmetic is that of the standard. Many
/// games flush tiny numbers to zero, which would change the bits.
class SchedulerScope {
public:
    explicit SchedulerScope(const Scheduler& scheduler);
    SchedulerScope(const SchedulerScope&) = delete;
    SchedulerScope& operator=(const SchedulerScope&) = delete;
    ~SchedulerScope();

private:
    Scheduler earlier_;
    std::fenv_t arithmetic_{};
};

} // namespace corbel
