#include "engine/terrain/ground_field.h"

#include "engine/core/small_vector.h"

namespace corbel {
namespace {

constexpr std::size_t maxCachedBricks = 4096;

double topOfGround(const SampleGrid& grid) {
    double top = std::numeric_limits<double>::lowest();
    grid.samples().forEach([&](const Int3& sample) {
        const double density = grid.at(sample);
        if (density >= 0) {
            const double above = sample.y + 1 < grid.size.y ? grid.at(sample + Int3(0, 1, 0)) : 0;
            top = std::max(top, grid.origin.y + sample.y + (above < 0 ? density / (density - above) : 0));
        }
    });
    return top;
}

} // namespace

void GroundField::setTerrain(const Terrain& terrain) {
    if (terrain.digest() == terrain_.digest()) {
        return;
    }
    for (const Box& change : terrain.changesSince(terrain_)) {
        std::erase_if(bricks_, [&](const auto& entry) { return entry.second.samples.bounds().overlaps(change); });
    }
    recent_ = {};
    terrain_ = terrain;
}

const GroundField::Brick& GroundField::brickAt(const Int3& key) {
    auto& recent = recent_[(key.x & 1) | (key.y & 1) << 1 | (key.z & 1) << 2];
    if (recent != nullptr && recent->first == key) {
        return recent->second;
    }
    auto found = bricks_.find(key);
    if (found == bricks_.end()) {
        if (bricks_.size() >= std::max(maxCachedBricks, 2 * expected_)) {
            bricks_.clear();
            recent_ = {};
        }
        SampleGrid samples(key * brickSide, Int3(brickSide + 1));
        terrain_.sample(samples);
        const double top = topOfGround(samples);
        found = bricks_.emplace(key, Brick{std::move(samples), top}).first;
    }
    recent = &*found;
    return found->second;
}

GroundDistance GroundField::distanceAt(const Vec3& point) {
    const Int3 cell = floorToInt(point);
    const SampleGrid& grid = brickAt(cell >> brickShift).samples;
    const float* corner = &grid.density[grid.indexOf(cell & (brickSide - 1))];
    const Vec3 t = point - Vec3(cell);

    // Trilinear interpolation with its gradient. Each of the four rows along x gives a value and a slope.
    constexpr int row = brickSide + 1;
    const auto alongX = [&](int offset) {
        const double slope = static_cast<double>(corner[offset + 1]) - corner[offset];
        return glm::dvec2(corner[offset] + slope * t.x, slope);
    };
    const auto alongZ = [&](int offset) {
        const glm::dvec2 near = alongX(offset);
        const glm::dvec2 change = alongX(offset + row) - near;
        return Vec3(near + change * t.z, change.x);
    };
    const Vec3 low = alongZ(0);
    const Vec3 change = alongZ(row * row) - low;
    const Vec3 blended = low + change * t.y;
    const Vec3 gradient(blended.y, change.x, blended.z);

    constexpr double minSlope = 0.05;
    const double slope = length(gradient);
    return {-blended.x / std::max(slope, minSlope), slope > 1e-9 ? gradient * (-1 / slope) : upward};
}

double GroundField::ceilingIn(const Box& box) {
    double ceiling = std::numeric_limits<double>::lowest();
    gridCover(box, brickSide).forEach([&](const Int3& key) { ceiling = std::max(ceiling, brickAt(key).top); });
    return ceiling;
}

bool GroundField::comesWithin(const Box& box, double margin) {
    const Box near = box.grown(2 * margin);
    if ((near.min.y > 0 && terrain_.isLevelIn(near)) || ceilingIn(near) < near.min.y) {
        return false;
    }
    // The density is linear between sample planes, so its peak in the box lies on them or on the box's faces.
    bool found = false;
    const IntBox cells = gridCover(box, 1);
    IntBox{cells.min, -floorToInt(-box.max) + 1}.forEach([&](const Int3& sample) {
        found = found || distanceAt(clamp(Vec3(sample), box.min, box.max)).distance <= margin + 1e-6;
    });
    return found;
}

std::optional<GroundHit> GroundField::cast(const Ray& ray, double reach) {
    // Sphere tracing, and then bisection once the ray is inside.
    constexpr double shortestStep = 0.1;
    constexpr double longestStep = 1;
    std::optional<double> lastInAir;
    for (double travelled = 0; travelled <= reach + longestStep;) {
        const double distance = distanceAt(ray.at(travelled)).distance;
        if (distance > 0) {
            lastInAir = travelled;
        } else if (lastInAir) {
            double air = *lastInAir;
            for (int i = 0; i < 24; ++i) {
                const double middle = (air + travelled) / 2;
                (distanceAt(ray.at(middle)).distance > 0 ? air : travelled) = middle;
            }
            return air <= reach ? std::optional(GroundHit{air, distanceAt(ray.at(air)).normal}) : std::nullopt;
        }
        travelled += std::clamp(std::abs(distance) / 2, shortestStep, longestStep);
    }
    return std::nullopt;
}

} // namespace corbel
