#pragma once

#include "engine/math/chance.h"
#include "engine/runtime/aftermath/stains.h"
#include "engine/runtime/aftermath/surroundings.h"

namespace corbel {

/// A ball of something in the air, as it is drawn.
struct PuffLook {
    Vec3f at;
    float radius;
    Vec3f color; ///< in sRGB
    float opacity;
    float turn;  ///< radians
    float sun;   ///< the share of the sunlight that the cloud lets through to it
    float glow;  ///< of a fire, from 0 to 1
    float grain; ///< from 0 for a billow to 1 for drops
};

struct Puff {
    enum class Kind : std::uint8_t { Dust, Smoke, Fire, Spray };

    Kind kind;
    Vec3f at;
    Vec3f velocity;
    float radius; ///< that it swells to
    float life;   ///< in seconds, as its age
    float clay;   ///< as in `Stain`, from 0 to 1
    float seed;   ///< from 0 to 1
    float density = 1;
    float age = 0;
    float sun = 1;

    /// So much later, or earlier.
    [[nodiscard]] PuffLook lookAfter(double seconds) const;
};

/// Dust that something raises. Its amount is the square metres that it would hide.
struct DustSource {
    Vec3 at;
    double amount;
    double clay;
    Vec3 velocity{0};
};

/// Dust, smoke, fire and spray. Dust is heavier than air, so it sinks, spreads from where it is thickest, and settles.
class Clouds {
public:
    /// The nearer they come to this, the fewer and the larger are the new puffs.
    static constexpr std::size_t maxPuffs = 1500;

    [[nodiscard]] const std::vector<Puff>& puffs() const { return *puffs_; }

    /// Each puff leaves by the freest way, and the faster the more it is shut in.
    void raise(std::span<const DustSource> sources, Surroundings& world, Chance& chance);
    void addBlast(const Vec3& at, double radius, Chance& chance);
    /// Of something this large that hits the water.
    void addSplash(const Vec3& at, double radius, double speed, Chance& chance);
    /// Moves on by a frame.
    void step(Surroundings& world, const Vec3& toSun, Stains& stains);

    [[nodiscard]] std::size_t bytesBeyond(const Clouds& earlier) const {
        return puffs_.sameAs(earlier.puffs_) ? 0 : puffs_->capacity() * sizeof(Puff);
    }

private:
    void add(const Puff& puff);

    Shared<std::vector<Puff>> puffs_;
    double owed_ = 0; ///< dust that no puff could be afforded for yet
};

} // namespace corbel
