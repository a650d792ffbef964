#include "engine/simulation/loads/spreading.h"

namespace corbel {
namespace {

/// The smallest rectangle around the points of a contact, at whatever angle they lie.
class ContactPatch {
public:
    ContactPatch(const ContactLoad& contact, const Pose& grid) {
        for (const ContactLoad::Point& point : contact.points) {
            corners_.push_back(grid.toLocal(point.at));
        }
        const Vec3 normal = conjugate(grid.rotation) * contact.normal;
        box_ = boundsIn(axes_);
        double least = std::numeric_limits<double>::max();
        for (std::size_t first = 1; first < corners_.size(); ++first) {
            for (std::size_t second = 0; second < first; ++second) {
                const Vec3 across =
                    directionOr(cross(normal, corners_[first] - corners_[second]), perpendicularTo(normal));
                const Mat3 axes(normal, across, cross(normal, across));
                const Box box = boundsIn(axes);
                if (const double area = box.size().y * box.size().z; area < least) {
                    least = area;
                    axes_ = axes;
                    box_ = box;
                }
            }
        }
    }

    [[nodiscard]] Box reach() const { return boundsIn(Mat3(1)).grown(skin); }

    /// Where it presses on a block, if it does.
    [[nodiscard]] std::optional<Vec3> placeOn(const Block& block) const {
        const Vec3 nearest = axes_ * clamp(block.centre() * axes_, box_.min, box_.max);
        const auto touches = [&](const Vec3& point) { return block.distanceTo(point) <= skin; };
        return touches(nearest) || std::ranges::any_of(corners_, touches) ? std::optional(nearest) : std::nullopt;
    }

private:
    static constexpr double skin = 0.05;

    [[nodiscard]] Box boundsIn(const Mat3& axes) const {
        Box bounds;
        std::ranges::for_each(corners_, [&](const Vec3& corner) { bounds.include(corner * axes); });
        return bounds;
    }

    SmallVector<Vec3, 4> corners_;
    Mat3 axes_{1};
    Box box_;
};

/// Where one thing presses in one direction.
struct Footprint {
    PieceId other;
    Vec3 normal;
    std::vector<BlockLoad> samples; ///< one for each block, without loads yet
    Wrench total;                   ///< about the graph's origin
    Vec3 weightedPlace{0};
    double weight = 0;
};

/// Shares that add up to 1 and have their centroid near `centre`. None is negative, since a contact cannot pull.
std::vector<double> linearShares(std::span<const BlockLoad> samples, const Vec3& centre) {
    constexpr int rounds = 6;
    std::vector<double> shares(samples.size(), 1);
    for (int round = 0; round < rounds; ++round) {
        const auto count = static_cast<double>(std::ranges::count_if(shares, [](double share) { return share > 0; }));
        Vec3 middle(0);
        for (std::size_t index = 0; index < shares.size(); ++index) {
            middle += shares[index] > 0 ? samples[index].at / count : Vec3(0);
        }
        Mat3 spread(0.02);
        for (std::size_t index = 0; index < shares.size(); ++index) {
            const Vec3 arm = shares[index] > 0 ? samples[index].at - middle : Vec3(0);
            spread += outerProduct(arm, arm);
        }
        const Vec3 slope = inverse(spread) * (centre - middle);
        double total = 0;
        for (std::size_t index = 0; index < shares.size(); ++index) {
            shares[index] = shares[index] > 0 ? std::max(0.0, 1 / count + dot(samples[index].at - middle, slope)) : 0;
            total += shares[index];
        }
        std::ranges::transform(shares, shares.begin(), [&](double share) { return share / total; });
    }
    return shares;
}

void addSpread(const Footprint& print, std::vector<BlockLoad>& loads) {
    const std::vector<double> shares = linearShares(print.samples, print.weightedPlace / print.weight);
    Vec3 missing = print.total.about;
    for (std::size_t index = 0; index < shares.size(); ++index) {
        missing -= cross(print.samples[index].at, print.total.along * shares[index]);
    }
    for (std::size_t index = 0; index < shares.size(); ++index) {
        if (const double share = shares[index]; share > 0) {
            loads.push_back(
                {print.samples[index].block, print.samples[index].at, {print.total.along * share, missing * share}});
        }
    }
}

} // namespace

std::vector<BlockLoad> spreadOver(const Structure& graph, const ContactLoads& contacts,
                                  Vec3 ContactLoad::Point::* field) {
    constexpr double sameDirection = 0.9;
    std::vector<Footprint> prints;
    for (const ContactLoad& contact : contacts) {
        const ContactPatch patch(contact, graph.pose);
        std::vector<BlockLoad> touched;
        for (const std::uint32_t block : graph.blocksNear(patch.reach())) {
            if (const std::optional<Vec3> at = patch.placeOn(graph.blocks[block])) {
                touched.push_back({block, *at - graph.origin()});
            }
        }
        if (touched.empty()) {
            continue;
        }
        auto print = std::ranges::find_if(prints, [&](const Footprint& known) {
            return known.other == contact.other && dot(known.normal, contact.normal) > sameDirection;
        });
        print = print != prints.end() ? print : prints.insert(print, {contact.other, contact.normal});
        print->samples.insert(print->samples.end(), touched.begin(), touched.end());
        for (const ContactLoad::Point& point : contact.points) {
            const Vec3 at = graph.pose.toLocal(point.at) - graph.origin();
            const Vec3 force = conjugate(graph.pose.rotation) * (point.*field);
            print->total.along += force;
            print->total.about += cross(at, force);
            print->weightedPlace += at * length(force);
            print->weight += length(force);
        }
    }
    std::vector<BlockLoad> loads;
    for (const Footprint& print : prints) {
        if (print.weight > 0) {
            addSpread(print, loads);
        }
    }
    return loads;
}

} // namespace corbel
