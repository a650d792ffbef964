#include "engine/simulation/state/collapses.h"

#include "engine/math/disjoint_sets.h"
#include "engine/physics/bodies/collapse_sizes.h"
#include "engine/simulation/state/settings.h"

namespace corbel {

std::size_t Collapse::fewestBlocks() const {
    // A piece costs far less to move than to solve. So past the first crowds, fragments grow little until there are
    // enough to fill a frame, and then so fast that there are never many more.
    constexpr double firstCrowds = 2;
    constexpr double crowdsOfAFrame = 32;
    const double share = crowding / crowdsOfAFrame;
    return 1 + static_cast<std::size_t>(std::min(crowding, firstCrowds + share * share));
}

const Collapse& Collapses::operator[](CollapseId id) const {
    static constexpr Collapse calm;
    const auto found = busy->find(id);
    return found != busy->end() ? found->second : calm;
}

CollapseId Collapses::rootOf(CollapseId id) const {
    for (auto found = merged->find(id); found != merged->end(); found = merged->find(id)) {
        id = found->second;
    }
    return id;
}

void Collapses::earn(const Settings& settings) {
    if (busy->empty()) {
        return;
    }
    for (auto& [id, collapse] : busy.edit()) {
        collapse.impactDebt = std::max<Effort>(0, collapse.impactDebt - settings.effortForHits());
        collapse.pieceDebt = std::max<Effort>(0, collapse.pieceDebt - settings.effortForPieces());
        // If fragments got smaller quickly, a heap would grind itself down for good.
        collapse.crowding = std::max(0.0, collapse.crowding - frameTime / (2 * settings.longTime));
    }
    std::erase_if(busy.edit(), [](const auto& entry) {
        return entry.second.impactDebt == 0 && entry.second.pieceDebt == 0 && entry.second.crowding < 1;
    });
}

void Collapses::noteCrowds(const PieceSet& pieces, const Settings& settings) {
    const CollapseSizes sizes(pieces);
    for (const CollapseSizes::Size& size : sizes.all()) {
        const double crowd = (static_cast<double>(size.blocks) / settings.crowdOfBlocks +
                              static_cast<double>(size.pieces) / settings.crowd) /
                             settings.detail;
        if (crowd >= 1 && crowd > (*this)[size.collapse].crowding) {
            edit(size.collapse).crowding = crowd;
        }
    }
}

void Collapses::merge(std::span<const std::pair<PieceId, PieceId>> touching, std::span<const PieceId> moved,
                      PieceSet& pieces) {
    if (touching.empty()) {
        return;
    }
    std::vector<CollapseId> ids;
    for (const auto& [one, other] : touching) {
        ids.insert(ids.end(), {rootOf(pieces[one].collapse), rootOf(pieces[other].collapse)});
    }
    std::ranges::sort(ids);
    ids.erase(std::ranges::unique(ids).begin(), ids.end());
    const auto indexOf = [&](PieceId piece) {
        const CollapseId id = rootOf(pieces[piece].collapse);
        const auto found = std::ranges::lower_bound(ids, id);
        return static_cast<std::uint32_t>((found != ids.end() && *found == id ? found : ids.end()) - ids.begin());
    };
    DisjointSets sets(ids.size());
    std::vector<PieceId> members(moved.begin(), moved.end());
    for (const auto& [one, other] : touching) {
        sets.unite(indexOf(one), indexOf(other));
        members.push_back(other);
    }
    for (const PieceId member : members) {
        if (const std::uint32_t index = indexOf(member); index < ids.size()) {
            pieces.edit(member).collapse = ids[sets.find(index)];
        }
    }

    for (std::uint32_t index = 0; index < ids.size(); ++index) {
        const CollapseId root = ids[sets.find(index)];
        if (root != ids[index] && ids[index] < startedBy(0)) {
            merged.edit()[ids[index]] = root;
        }
        if (root != ids[index] && busy->contains(ids[index])) {
            const Collapse joining = busy.edit().extract(ids[index]).mapped();
            Collapse& whole = edit(root);
            whole = {std::max(whole.impactDebt, joining.impactDebt), std::max(whole.pieceDebt, joining.pieceDebt),
                     std::max(whole.crowding, joining.crowding)};
        }
    }
}

} // namespace corbel
