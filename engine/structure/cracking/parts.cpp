#include "engine/structure/cracking/parts.h"
#include <ranges>

namespace corbel {
namespace {

/// Yielding spreads over some length of a member, and is gathered into the section that gives most. So no ductile part
/// is shorter than a member.
void gatherHinges(const Structure& graph, const LumpGraph& lumps, std::vector<std::pair<double, std::size_t>> hinges,
                  const Tuning& tuning, DisjointSets& sets) {
    const auto ground = static_cast<std::uint32_t>(lumps.lumps.size());
    std::vector<Box> extents(ground + 1);
    for (std::size_t block = 0; block < graph.blocks.size(); ++block) {
        extents[sets.find(lumps.lumpOfBlock[block])].include(graph.blocks[block].bounds());
    }
    auto loose = std::ranges::count_if(std::views::iota(0U, ground), [&](std::uint32_t lump) {
        return sets.find(lump) == lump && lump != sets.find(ground);
    });
    std::ranges::sort(hinges);
    for (const auto& [gape, index] : hinges) {
        const Section& section = lumps.sections[index];
        const std::uint32_t a = sets.find(section.a);
        const std::uint32_t b = sets.find(std::min(section.b, ground));
        const Vec3 size = section.bounds.size();
        const double thickness = std::min(size[(section.axis + 1) % 3], size[(section.axis + 2) % 3]);
        const double shortest = std::max(tuning.fragmentSize, tuning.memberLength * thickness);
        const auto isShort = [&](std::uint32_t set) {
            return set != sets.find(ground) && length(extents[set].size()) < shortest;
        };
        // What cannot stand must fall, however short it is.
        if (a != b && (isShort(a) || isShort(b)) && loose > 1) {
            extents[std::min(a, b)].include(extents[std::max(a, b)]);
            sets.unite(a, b);
            --loose;
        }
    }
}

} // namespace

DisjointSets partsOf(const Structure& graph, const LumpGraph& lumps, const ContactStatics& statics,
                     const Tuning& tuning) {
    const auto ground = static_cast<std::uint32_t>(lumps.lumps.size());
    DisjointSets sets(ground + 1);
    std::vector<std::pair<double, std::size_t>> hinges;
    for (std::size_t index = 0; index < lumps.jointSections; ++index) {
        const Section& section = lumps.sections[index];
        if (statics.holds(index, tuning.gape)) {
            sets.unite(section.a, std::min(section.b, ground));
        } else if (section.ductility.governs(section.state)) {
            hinges.emplace_back(statics.gapeOf(index), index);
        }
    }
    if (!hinges.empty()) {
        gatherHinges(graph, lumps, std::move(hinges), tuning, sets);
    }
    return sets;
}

} // namespace corbel
