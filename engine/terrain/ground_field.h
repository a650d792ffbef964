#pragma once

#include "engine/terrain/terrain.h"

#include <unordered_map>

namespace corbel {

struct GroundDistance {
    double distance; ///< to the surface; negative inside the ground
    Vec3 normal;
};

struct GroundHit {
    double distance;
    Vec3 normal;
};

/// The terrain between its samples, for support, collision and aiming. It keeps a bounded cache of samples, which
/// never changes an answer. One thread at a time may use it.
class GroundField {
public:
    explicit GroundField(Terrain terrain = Terrain()) : terrain_(std::move(terrain)) {}
    GroundField(const GroundField& other) : terrain_(other.terrain_) {}
    GroundField& operator=(const GroundField&) = delete;

    [[nodiscard]] const Terrain& terrain() const { return terrain_; }
    void setTerrain(const Terrain& terrain);
    /// Makes the cache large enough for so many small things that ask in turns.
    void expect(std::size_t things) { expected_ = things; }

    GroundDistance distanceAt(const Vec3& point);
    /// A height that no ground in `box` is above.
    double ceilingIn(const Box& box);
    /// Whether the ground reaches into `box` or comes within `margin` of it.
    bool comesWithin(const Box& box, double margin);
    /// Where the ray first passes from air into ground.
    std::optional<GroundHit> cast(const Ray& ray, double reach);

private:
    static constexpr int brickShift = 3;
    static constexpr int brickSide = 1 << brickShift;
    struct Brick {
        SampleGrid samples;
        double top; ///< no ground in the brick is higher
    };
    const Brick& brickAt(const Int3& key);

    Terrain terrain_;
    std::size_t expected_ = 0;
    std::unordered_map<Int3, Brick, GridHash> bricks_;
    /// The last brick used of each parity, so that work along a border finds both sides at once.
    std::array<const std::pair<const Int3, Brick>*, 8> recent_{};
};

} // namespace corbel
