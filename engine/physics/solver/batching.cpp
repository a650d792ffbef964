#include "engine/physics/solver/batching.h"

#include <algorithm>
#include <bit>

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

/// Puts the batches of each colour in the order of their bodies, so that a thread meets the same bodies in every
/// colour.
void sortByBody(BatchPlan& plan) {
    std::vector<std::pair<std::uint32_t, std::uint32_t>> order(plan.colourStarts.back());
    for (std::uint32_t batch = 0; batch < order.size(); ++batch) {
        order[batch] = {plan.lanesOf(batch)[0].body, batch};
    }
    for (std::size_t colour = 0; colour + 1 < plan.colourStarts.size(); ++colour) {
        std::ranges::sort(std::span(order).subspan(plan.colourStarts[colour],
                                                   plan.colourStarts[colour + 1] - plan.colourStarts[colour]));
    }
    std::vector<BatchPlan::Lane> lanes;
    lanes.reserve(plan.lanes.size());
    for (const auto& [body, batch] : order) {
        std::ranges::copy(plan.lanesOf(batch), std::back_inserter(lanes));
    }
    plan.lanes = std::move(lanes);
}

} // namespace

BatchPlan planBatches(std::vector<ActiveBody>& bodies, std::span<const std::uint32_t> members) {
    // Within a colour, contacts go by their number of points, so that few lanes of a batch idle.
    constexpr std::size_t pointCounts = 4;
    std::vector<UsedColours> used(bodies.size());
    std::vector<std::pair<std::size_t, BatchPlan::Lane>> binned;
    std::vector<std::size_t> bins;
    for (const std::uint32_t index : members) {
        ActiveBody& body = bodies[index];
        for (std::size_t i = 0; i < body.contacts.size(); ++i) {
            const std::uint32_t partner = body.partners[i];
            const std::size_t colour =
                takeFreeColour(used[index], used[partner == ActiveBody::immovable ? index : partner]);
            bins.resize(std::max(bins.size(), (colour + 1) * pointCounts));
            const std::size_t bin = (colour + 1) * pointCounts - body.contacts[i].points.size();
            ++bins[bin];
            binned.emplace_back(bin, BatchPlan::Lane{&body.contacts[i], index, partner});
        }
    }

    BatchPlan plan;
    std::size_t next = 0;
    const auto startColour = [&] {
        plan.colourStarts.push_back((next + batchWidth - 1) / batchWidth);
        next = plan.colourStarts.back() * batchWidth;
    };
    for (std::size_t bin = 0; bin < bins.size(); ++bin) {
        if (bin % pointCounts == 0) {
            startColour();
        }
        next += std::exchange(bins[bin], next);
    }
    startColour();
    plan.lanes.resize(next);
    for (const auto& [bin, lane] : binned) {
        plan.lanes[bins[bin]++] = lane;
    }
    sortByBody(plan);
    return plan;
}

} // namespace corbel
