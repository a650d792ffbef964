#include "engine/simulation/advice/load_path.h"

#include <queue>

namespace corbel {
namespace {

class ForceRoutes {
public:
    ForceRoutes(const Structure& graph, std::span<const Twist> displacements)
        : graph_(graph), ways_(graph.blocks.size() + 1) {
        for (const Joint& joint : graph.joints) {
            // Joints that carry more are the shorter, and one that carries nothing is still a way.
            const double cost =
                std::abs(graph.kindOf(joint).length) / std::sqrt(1 + length(graph.forceIn(joint, displacements).along));
            ways_[joint.a].emplace_back(nodeOf(joint.b), cost);
            if (joint.b != Joint::ground) {
                ways_[joint.b].emplace_back(joint.a, cost);
            }
        }
    }

    /// Adds the centres of the blocks on the way, by Dijkstra's method.
    void walk(std::uint32_t from, std::uint32_t to, std::vector<Vec3>& path) const {
        using Entry = std::tuple<double, std::uint32_t, std::uint32_t>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
        std::vector<std::uint32_t> cameFrom(ways_.size(), BlockIndex::none);
        for (open.emplace(0, from, from); !open.empty() && cameFrom[nodeOf(to)] == BlockIndex::none;) {
            const auto [cost, node, previous] = open.top();
            open.pop();
            if (cameFrom[node] != BlockIndex::none) {
                continue;
            }
            cameFrom[node] = previous;
            for (const auto& [next, more] : ways_[node]) {
                open.emplace(cost + more, next, node);
            }
        }
        std::vector<Vec3> back;
        for (std::uint32_t node = nodeOf(to); node != from && node != BlockIndex::none; node = cameFrom[node]) {
            if (node < graph_.blocks.size()) {
                back.push_back(graph_.blocks[node].centre());
            }
        }
        path.push_back(graph_.blocks[from].centre());
        path.insert(path.end(), back.rbegin(), back.rend());
    }

private:
    [[nodiscard]] std::uint32_t nodeOf(std::uint32_t block) const {
        return std::min<std::uint32_t>(block, graph_.blocks.size());
    }

    const Structure& graph_;
    std::vector<std::vector<std::pair<std::uint32_t, double>>> ways_; ///< from each block; the last is the ground
};

} // namespace

std::vector<Vec3> loadPathOf(const Structure& graph, std::span<const Twist> displacements, std::uint32_t from,
                             std::uint32_t before, std::uint32_t after) {
    const ForceRoutes routes(graph, displacements);
    std::vector<Vec3> all;
    routes.walk(from, before, all);
    if (after != Joint::ground) {
        routes.walk(after, Joint::ground, all);
    }
    std::vector<Vec3> corners;
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (index == 0 || index + 1 == all.size() ||
            length(cross(all[index] - corners.back(), all[index + 1] - all[index])) > 1e-6) {
            corners.push_back(all[index]);
        }
    }
    return corners;
}

} // namespace corbel
