#include "engine/runtime/aftermath/load_envelope.h"

#include "engine/core/parallel.h"
#include "engine/structure/cracking/diagonal_cracks.h"

namespace corbel {
namespace {

std::vector<float> loadsOfLumps(const Swayer& swayer) {
    const LumpGraph& graph = swayer.model().graph();
    const std::vector<Wrench> forces = swayer.forcesUnder(swayer.load);
    std::vector<float> loads(graph.lumps.size());
    for (std::size_t index = 0; index < forces.size(); ++index) {
        const Section& section = graph.sections[index];
        const auto load = static_cast<float>(rackedLoadOf(section, forces[index]));
        for (const std::uint32_t lump : {section.a, section.b == Joint::ground ? section.a : section.b}) {
            loads[lump] = std::max(loads[lump], load);
        }
    }
    return loads;
}

LoadEnvelope::Entry entryAfter(std::span<const LoadEnvelope::Entry> before,
                               const std::shared_ptr<const ModelledStructure>& structure) {
    LoadEnvelope::Entry entry{structure};
    for (const LoadEnvelope::Entry& old : before) {
        if (old.structure->bounds.overlaps(structure->bounds)) {
            std::vector<float>& earlier = entry.earlier.edit();
            earlier.resize(structure->blocks.size());
            old.structure->forEachShared(
                structure->blocks, [&](std::size_t block, std::size_t own) { earlier[block] = old.worstAt(own); });
        }
    }
    return entry;
}

} // namespace

void LoadEnvelope::follow(const std::optional<Sway>& sway) {
    const bool wasLive = std::exchange(isLive_, sway.has_value());
    if (!sway) {
        for (std::size_t index = 0; wasLive && index < entries_->size(); ++index) {
            entries_.edit()[index].now = {};
        }
        return;
    }
    const std::span<const Swayer> swayers = sway->swayers();
    const auto firstCellOf = [](const Entry& entry) { return entry.structure->blocks[0].cell; };
    std::vector<Entry> next(swayers.size());
    parallelFor(next.size(), 4, [&](std::size_t begin, std::size_t end) {
        for (std::size_t index = begin; index < end; ++index) {
            const std::shared_ptr<const ModelledStructure>& structure = swayers[index].structure;
            const auto same = std::ranges::lower_bound(*entries_, structure->blocks[0].cell, GridOrder(), firstCellOf);
            Entry& entry = next[index] =
                same != entries_->end() && same->structure == structure ? *same : entryAfter(*entries_, structure);
            std::vector<float> loads = loadsOfLumps(swayers[index]);
            entry.now = Shared(loads);
            std::ranges::transform(loads, *entry.worst, loads.begin(), std::ranges::max);
            if (loads != *entry.worst) {
                entry.worst = Shared(std::move(loads));
            }
        }
    });
    entries_ = Shared(std::move(next));
}

std::size_t LoadEnvelope::bytesBeyond(const LoadEnvelope& earlier) const {
    std::size_t bytes = 0;
    for (const Entry& entry : std::span(*entries_).first(entries_.sameAs(earlier.entries_) ? 0 : entries_->size())) {
        bytes += sizeof(Entry) + 2 * entry.worst->size() * sizeof(float);
    }
    return bytes;
}

} // namespace corbel
