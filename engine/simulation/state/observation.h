#pragma once

#include <cstddef>

namespace corbel {

/// What an onlooker has made of a run so far, such as its dust. It goes back and forth with the state, but no step
/// reads it, and neither the hash nor a snapshot has it.
class Observation {
public:
    Observation() = default;
    Observation(const Observation&) = default;
    Observation& operator=(const Observation&) = default;
    virtual ~Observation() = default;

    /// About how much memory it does not share with an earlier one of the same run, which may be null.
    [[nodiscard]] virtual std::size_t bytesBeyond(const Observation* earlier) const = 0;
};

} // namespace corbel
