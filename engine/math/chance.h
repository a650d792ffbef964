#pragma once

#include "engine/core/hash.h"
#include "engine/math/vectors.h"

namespace corbel {

/// Numbers that look random, and follow from a seed alone.
class Chance {
public:
    explicit Chance(const Hasher& seed) : state_(seed) {}

    double between(double least, double most) {
        return least + (most - least) * static_cast<double>(state_.add(1).value() >> 11) * 0x1p-53;
    }
    bool happens(double probability) { return between(0, 1) < probability; }
    /// From 0 up to, but not including, `count`.
    std::size_t below(std::size_t count) { return state_.add(1).value() % count; }
    /// Its fraction is the chance of one more.
    int rounded(double count) { return floorToInt(count + between(0, 1)); }
    /// In the cube from -1 to 1.
    Vec3 inCube() { return {between(-1, 1), between(-1, 1), between(-1, 1)}; }

private:
    Hasher state_;
};

} // namespace corbel
