#pragma once

#include "engine/physics/bodies/active_body.h"
#include "engine/physics/solver/solver_kernel.h"

namespace corbel {

/// Graph colouring, as in Box2D 3's constraint_graph.c. Contacts are sorted into colours, within which no two share a
/// moving body. So the contacts of a colour can be solved in any order, in any number of lanes and on any number of
/// threads, with the same result.
struct BatchPlan {
    struct Lane {
        Contact* contact = nullptr;
        ContactEdge* edge = nullptr;
        std::uint32_t body = 0;
        std::uint32_t partner = 0;
    };
    struct Batch {
        std::uint32_t first; ///< of its lanes
        std::uint32_t count;
    };
    std::vector<Lane> lanes;
    std::vector<Batch> batches;
    /// The first batch of each colour, and then the number of batches.
    std::vector<std::size_t> colourStarts;

    [[nodiscard]] std::span<const Lane> lanesOf(std::size_t batch) const {
        return std::span(lanes).subspan(batches[batch].first, batches[batch].count);
    }
};

BatchPlan planBatches(std::vector<ActiveBody>& bodies, std::span<const std::uint32_t> members);

} // namespace corbel
