#include "engine/simulation/ties/ties.h"

#include "engine/math/disjoint_sets.h"
#include <map>

namespace corbel {
namespace {

Tie centred(Tie tie) {
    Vec3 middle(0);
    for (const Tie::Strand& strand : *tie.strands) {
        middle += strand.arm / static_cast<double>(tie.strands->size());
    }
    for (Tie::Strand& strand : tie.strands.edit()) {
        strand.arm -= middle;
    }
    for (Tie::End& end : tie.ends) {
        end.pose.position = end.pose.toWorld(middle);
    }
    tie.state.slip += tie.state.bend * middle - middle;
    return tie;
}

/// What some of its strands make of a tie, once they have other holders.
Tie shareOf(const Tie& tie, const std::array<PieceId, 2>& holders, std::vector<Tie::Strand> strands,
            const Cell& origin) {
    Tie heir = tie;
    const double share = static_cast<double>(strands.size()) / static_cast<double>(tie.strands->size());
    heir.state.force *= share;
    heir.state.moment *= share;
    heir.strands = Shared(std::move(strands));
    for (std::size_t end = 0; end < 2; ++end) {
        Tie::End& own = heir.ends[end];
        own.pose.position -= std::exchange(own.holder, holders[end]) != holders[end] ? toMetres(origin) : Vec3(0);
        own.load.force *= share;
        own.load.moment *= share;
    }
    return centred(std::move(heir));
}

} // namespace

TieConstraint Tie::constraintIn(const MaterialTable& materials) const {
    const MaterialPhysics& material = materials[section.material].physics;
    const auto count = static_cast<double>(strands->size());
    TieConstraint tie{.ductility = Ductility::between(material, material),
                      .area = section.area * count,
                      .isSlack = play > 0 && state.angle() < play,
                      .state = state};
    for (const Strand& strand : *strands) {
        tie.levers +=
            Vec3(0, leverAbout(strand.arm.y, section.levers.y), leverAbout(strand.arm.z, section.levers.z)) / count;
        tie.half = max(tie.half, abs(strand.arm) + Vec3(0, section.outline.depth, section.outline.width) / 2.0);
    }
    return tie;
}

bool Tie::isTorn(const TieConstraint& own) const {
    return state.angle() > own.ductility.turn + play ||
           length(state.slip) > own.ductility.turn * std::min(own.half.y, own.half.z);
}

void Tie::addLoadsOn(std::size_t end, std::vector<PointLoad>& loads) const {
    const auto& [holder, pose, load] = ends[end];
    const auto count = static_cast<double>(strands->size());
    Vec3 spread = section.levers * section.levers * (4 * count / 3);
    std::ranges::for_each(*strands, [&](const Strand& strand) { spread += strand.arm * strand.arm; });
    const Vec3 slope =
        pose.rotation * (conjugate(pose.rotation) * load.moment / Vec3(spread.y + spread.z, spread.z, spread.y));
    const std::size_t first = loads.size();
    Vec3 rest = load.moment;
    for (const Strand& strand : *strands) {
        const Vec3 arm = pose.rotation * strand.arm;
        rest -= cross(arm, cross(slope, arm));
        loads.push_back({strand.cells[end], pose.position + arm, load.force / count + cross(slope, arm)});
    }
    std::ranges::for_each(std::span(loads).subspan(first), [&](PointLoad& own) { own.moment = rest / count; });
}

void Ties::add(Tie tie) {
    for (Tie::Strand& strand : tie.strands.edit()) {
        strand.id = strandsMade++;
    }
    all.edit().push_back(centred(std::move(tie)));
}

void Ties::follow(PieceId holder, const std::function<std::optional<PieceId>(const Cell&)>& heirOf,
                  const Cell& origin) {
    std::vector<Tie> heirs;
    for (std::size_t index = all->size(); index-- > 0;) {
        const Tie& tie = (*all)[index];
        if (tie.ends[0].holder != holder && tie.ends[1].holder != holder) {
            continue;
        }
        const std::array before{tie.ends[0].holder, tie.ends[1].holder};
        std::map<std::array<PieceId, 2>, std::vector<Tie::Strand>> shares;
        for (Tie::Strand strand : *tie.strands) {
            std::array<std::optional<PieceId>, 2> after;
            for (std::size_t end = 0; end < 2; ++end) {
                after[end] = before[end] == holder ? heirOf(strand.cells[end]) : before[end];
                strand.cells[end] -= after[end] != before[end] ? origin : Cell(0);
            }
            if (after[0] && after[1]) {
                shares[{*after[0], *after[1]}].push_back(strand);
            }
        }
        if (shares.contains(before) && shares[before].size() == tie.strands->size()) {
            continue;
        }
        for (auto& [holders, strands] : shares) {
            heirs.push_back(shareOf(tie, holders, std::move(strands), origin));
        }
        std::vector<Tie>& own = all.edit();
        std::swap(own[index], own.back());
        own.pop_back();
    }
    if (!heirs.empty()) {
        std::ranges::move(heirs, std::back_inserter(all.edit()));
    }
}

void Ties::followDetachment(std::span<const Block> blocks, const Cell& origin, PieceId piece) {
    follow(
        standingBlocksId, [&](const Cell& cell) { return startsAt(blocks, cell) ? piece : standingBlocksId; }, origin);
}

void Ties::followSplit(PieceId whole, const PieceSet& pieces, PieceId firstPart) {
    follow(whole, [&](const Cell& cell) -> std::optional<PieceId> {
        for (PieceId part = firstPart; part < pieces.nextId(); ++part) {
            if (startsAt(pieces[part].shape->blocks, cell)) {
                return part;
            }
        }
        return std::nullopt;
    });
}

std::vector<PieceId> Ties::groupsOf(const PieceSet& pieces) const {
    DisjointSets sets(pieces.nextId());
    for (const Tie& tie : *all) {
        if (std::max(tie.ends[0].holder, tie.ends[1].holder) < standingBlocksId) {
            sets.unite(tie.ends[0].holder, tie.ends[1].holder);
        }
    }
    std::vector<PieceId> groups(pieces.nextId());
    for (PieceId id = 0; id < groups.size(); ++id) {
        groups[id] = sets.find(id);
    }
    return groups;
}

} // namespace corbel
