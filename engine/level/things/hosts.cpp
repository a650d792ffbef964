#include "engine/level/things/hosts.h"

namespace corbel {

HostFinder::HostFinder(const Level& level) : level_(level) {
    for (std::uint32_t index = 0; index < level.rubble->size(); ++index) {
        const KeptRubble& kept = (*level.rubble)[index];
        rubble_.insert(index, boundsAround(kept.blocks).placed(kept.pose));
    }
}

std::vector<Host> HostFinder::nearest(const Vec3& point, double reach) const {
    constexpr double rounding = 1e-6;
    std::vector<Host> hosts;
    const Box around = Box::around(point, Vec3(reach));
    const auto consider = [&](const Block& block, std::optional<std::uint32_t> rubble, const Vec3& local) {
        if (const double apart = block.distanceTo(local); apart <= reach) {
            hosts.push_back({block, rubble, apart});
            reach = std::min(reach, apart + rounding);
        }
    };
    level_.blocks.forEachNear(around, [&](const Block& block) { consider(block, std::nullopt, point); });
    for (const std::uint32_t index : rubble_.overlapping(around)) {
        const KeptRubble& kept = (*level_.rubble)[index];
        const Vec3 local = kept.pose.toLocal(point);
        std::ranges::for_each(kept.blocks, [&](const Block& block) { consider(block, index, local); });
    }
    std::erase_if(hosts, [&](const Host& host) { return host.distance > reach; });
    std::ranges::stable_sort(hosts, {}, [&](const Host& host) {
        const Cell& cell = host.block.cell;
        return std::tuple(host.rubble || level_.buildings[host.block.kind.building].isLoose, cell.y, cell.z, cell.x);
    });
    return hosts;
}

std::optional<Block> bodyBlockOf(const Entity& entity, const Level& level) {
    std::optional<Block> found;
    if (entity.kind() == EntityKind::Prop) {
        double reach = HostFinder::entityReach;
        for (const Block& block : level.blocks.blocksNear(Box::around(entity.at, Vec3(reach)))) {
            if (level.materials[block.kind.material].look.isUnseen() && block.distanceTo(entity.at) < reach) {
                reach = block.distanceTo(entity.at);
                found = block;
            }
        }
    }
    return found;
}

std::optional<Host> HostFinder::hostOf(const Entity& entity) const {
    if (const std::optional<Block> body = bodyBlockOf(entity, level_)) {
        return Host{*body, std::nullopt, body->distanceTo(entity.at)};
    }
    const std::vector<Host> hosts = entity.rides() ? nearest(entity.at, entityReach) : std::vector<Host>();
    return hosts.empty() ? std::nullopt : std::optional(hosts[0]);
}

std::optional<std::array<Host, 2>> HostFinder::hostsOf(const Link& link) const {
    const auto apartness = [](const Host& a, const Host& b) {
        return std::pair(a.rubble != b.rubble || a.block.kind.building != b.block.kind.building, a.block != b.block);
    };
    std::optional<std::array<Host, 2>> best;
    const std::vector<Host> seconds = nearest(link.ends[1], linkReach);
    for (const Host& first : nearest(link.ends[0], linkReach)) {
        for (const Host& second : seconds) {
            if (!best || apartness(first, second) > apartness((*best)[0], (*best)[1])) {
                best = {first, second};
            }
        }
    }
    return best;
}

} // namespace corbel
