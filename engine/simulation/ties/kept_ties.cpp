#include "engine/simulation/ties/kept_ties.h"

#include "engine/level/things/hosts.h"
#include <map>

namespace corbel {
namespace {

Tie tieBetween(const std::array<PieceId, 2>& holders, const std::array<Pose, 2>& grids, const KeptTie& kept,
               std::vector<Tie::Strand> strands) {
    Tie tie{.section = kept.section, .strands = Shared(std::move(strands)), .play = kept.play};
    for (std::size_t end = 0; end < 2; ++end) {
        const auto& [position, rotation] = kept.ends[end];
        tie.ends[end] = {holders[end], {grids[end].toLocal(position), conjugate(grids[end].rotation) * rotation}};
    }
    const Quat bend = normalize(conjugate(kept.ends[0].rotation) * kept.ends[1].rotation);
    tie.state = {kept.ends[0].toLocal(kept.ends[1].position), bend.w < 0 ? -bend : bend};
    return tie;
}

} // namespace

Ties tiesOf(const Level& level, const PieceSet& rubble) {
    Ties ties;
    if (level.ties->empty()) {
        return ties;
    }
    std::map<std::uint32_t, PieceId> ids;
    rubble.forEach([&](PieceId id, const Piece& piece) { ids[piece.keptAs.value_or(0)] = id; });
    const auto holderOf = [&](const Host& host) { return host.rubble ? ids.at(*host.rubble) : standingBlocksId; };
    const auto gridOf = [&](PieceId holder) { return holder < standingBlocksId ? rubble[holder].gridPose() : Pose(); };
    const HostFinder hosts(level);
    const auto hostAt = [&](const Vec3& centre) -> std::optional<Host> {
        const std::vector<Host> near = hosts.nearest(centre, HostFinder::linkReach);
        const auto missOf = [&](const Host& host) {
            return distance(gridOf(holderOf(host)).toWorld(host.block.centre()), centre);
        };
        return near.empty() ? std::nullopt : std::optional(std::ranges::min(near, {}, missOf));
    };
    for (const KeptTie& kept : *level.ties) {
        std::map<std::array<PieceId, 2>, std::vector<Tie::Strand>> shares;
        Vec3 middle(0);
        for (const auto& [first, second] : kept.joints) {
            middle += first / static_cast<double>(kept.joints.size());
        }
        for (const auto& [first, second] : kept.joints) {
            const std::optional<Host> one = hostAt(first);
            const std::optional<Host> other = kept.isToGround ? one : hostAt(second);
            if (one && other) {
                shares[{holderOf(*one), kept.isToGround ? groundId : holderOf(*other)}].push_back(
                    {{one->block.cell, other->block.cell},
                     conjugate(kept.ends[0].rotation) * (first - middle) * Vec3(0, 1, 1)});
            }
        }
        for (auto& [holders, strands] : shares) {
            if (holders[0] != holders[1] && std::min(holders[0], holders[1]) < standingBlocksId &&
                level.materials[kept.section.material].physics.isDuctile()) {
                ties.add(tieBetween(holders, {gridOf(holders[0]), gridOf(holders[1])}, kept, std::move(strands)));
            }
        }
    }
    return ties;
}

std::vector<KeptTie> keptTiesOf(const Ties& ties, const BlockGrid& standing, const PieceSet& pieces) {
    const auto centreOf = [&](PieceId holder, const Cell& cell) {
        if (holder >= standingBlocksId) {
            return standing.at(cell).value().centre();
        }
        const Piece& piece = pieces[holder];
        return piece.gridPose().toWorld(
            std::ranges::lower_bound(piece.shape->blocks, cell, GridOrder(), &Block::cell)->centre());
    };
    std::vector<KeptTie> all;
    for (const Tie& tie : *ties.all) {
        KeptTie& kept = all.emplace_back(KeptTie{
            {tie.poseOf(0, pieces), tie.poseOf(1, pieces)}, tie.section, tie.play, tie.ends[1].holder == groundId});
        for (const Tie::Strand& strand : *tie.strands) {
            const Vec3 first = centreOf(tie.ends[0].holder, strand.cells[0]);
            kept.joints.push_back({first, kept.isToGround ? first : centreOf(tie.ends[1].holder, strand.cells[1])});
        }
    }
    return all;
}

} // namespace corbel
