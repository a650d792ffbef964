#include "engine/physics/contacts/seams.h"
#include <boost/container/small_vector.hpp>

namespace corbel {
namespace {

constexpr double sameDirection = 0.99995;
constexpr double flushTolerance = 0.01;

bool isFlush(const Convex4& part, const Convex4& neighbour, const Vec3& outward) {
    return std::abs(neighbour.extent(outward) - part.extent(outward)) < flushTolerance;
}

/// `kept` holds one part in front of a plane. A part that lies flush behind that plane cannot push it any other way.
bool makesRedundant(const PartManifold& kept, const PartManifold& other) {
    const Vec3& normal = kept.manifold.normal;
    if ((kept.partA != other.partA && kept.partB != other.partB) ||
        dot(normal, other.manifold.normal) > sameDirection) {
        return false;
    }
    return kept.partA == other.partA ? isFlush(kept.b, other.b, normal) : isFlush(kept.a, other.a, -normal);
}

} // namespace

void dropSeamContacts(std::vector<PartManifold>& found) {
    if (found.size() < 2) {
        return;
    }
    // The earliest and deepest are looked at first. They are too large to be sorted themselves.
    boost::container::small_vector<std::tuple<double, double, std::size_t>, 16> order;
    for (std::size_t index = 0; index < found.size(); ++index) {
        order.emplace_back(found[index].manifold.time, found[index].manifold.minGap(), index);
    }
    std::ranges::sort(order);
    boost::container::small_vector<const PartManifold*, 16> kept;
    for (const auto& [time, gap, index] : order) {
        PartManifold& pair = found[index];
        if (std::ranges::any_of(kept, [&](const PartManifold* other) { return makesRedundant(*other, pair); })) {
            pair.manifold.points.clear();
        } else {
            kept.push_back(&pair);
        }
    }
    std::erase_if(found, [](const PartManifold& pair) { return pair.manifold.points.empty(); });
}

} // namespace corbel
