#pragma once

#include "engine/simulation/state/simulation_state.h"

namespace corbel {

/// Finds a state's charges by place or by name, so that many blasts in one frame do not each look at all of them. The
/// first few questions are answered with all charges. Each answer is in rising order, and may hold too many.
class ChargeFinder {
public:
    /// The state must outlive it, and its pieces must not move meanwhile.
    explicit ChargeFinder(const SimulationState& state) : state_(state) {}

    [[nodiscard]] std::vector<std::uint32_t> all() const;
    std::vector<std::uint32_t> near(const Box& box);
    /// `name` is folded.
    std::vector<std::uint32_t> named(const std::string& name);

private:
    /// Returns false while so few questions have come that an index would not pay.
    bool catchUp();

    const SimulationState& state_;
    int questions_ = 0;
    std::uint32_t known_ = 0;
    BoxIndex places_;
    std::map<std::string, std::vector<std::uint32_t>> names_;
};

} // namespace corbel
