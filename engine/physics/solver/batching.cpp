#include "engine/physics/solver/batching.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace corbel {
namespace {

/// The colours that one body's contacts have: a bit for each of the first 64, and a count for the rest.
struct UsedColours {
    std::uint64_t first = 0;
    std::uint32_t beyond = 0;
};

std::uint32_t takeFreeColour(UsedColours& a, UsedColours& b) {
    const auto colour = static_cast<std::uint32_t>(std::countr_one(a.first | b.first));
    if (colour < 64) {
        a.first |= 1ULL << colour;
        b.first |= 1ULL << colour;
        return colour;
    }
    a.beyond = b.beyond = std::max(a.beyond, b.beyond) + 1;
    return 63 + a.beyond;
}

} // namespace

BatchPlan planBatches(std::vector<ActiveBody>& bodies, std::span<const std::uint32_t> members) {
    // Within a colour, contacts go by their number of points, so that few lanes of a batch idle.
    constexpr std::size_t pointCounts = 4;
    std::vector<UsedColours> used(bodies.size());
    std::vector<std::pair<std::size_t, BatchPlan::Lane>> binned;
    binned.reserve(4 * members.size());
    std::vector<std::size_t> bins;
    for (const std::uint32_t index : members) {
        ActiveBody& body = bodies[index];
        for (std::size_t i = 0; i < body.contacts.size(); ++i) {
            const std::uint32_t partner = body.edges[i].partner;
            const std::size_t colour =
                takeFreeColour(used[index], used[partner == ActiveBody::immovable ? index : partner]);
            bins.resize(std::max(bins.size(), (colour + 1) * pointCounts));
            const std::size_t bin = (colour + 1) * pointCounts - body.edges[i].points;
            ++bins[bin];
            binned.emplace_back(bin, BatchPlan::Lane{&body.contacts[i], &body.edges[i], index, partner});
        }
    }

    BatchPlan plan;
    plan.lanes.resize(binned.size());
    std::exclusive_scan(bins.begin(), bins.end(), bins.begin(), std::size_t{0});
    for (const auto& [bin, lane] : binned) {
        plan.lanes[bins[bin]++] = lane;
    }
    plan.colourStarts.push_back(0);
    std::size_t next = 0;
    for (std::size_t bin = pointCounts - 1; bin < bins.size(); bin += pointCounts) {
        for (; next < bins[bin]; next += plan.batches.back().count) {
            plan.batches.push_back(
                {static_cast<std::uint32_t>(next), static_cast<std::uint32_t>(std::min(batchWidth, bins[bin] - next))});
        }
        // In the order of their bodies, so that a thread meets the same bodies in every colour.
        std::ranges::sort(std::span(plan.batches).subspan(plan.colourStarts.back()), {},
                          [&](const BatchPlan::Batch& batch) { return plan.lanes[batch.first].body; });
        plan.colourStarts.push_back(plan.batches.size());
    }
    return plan;
}

} // namespace corbel
