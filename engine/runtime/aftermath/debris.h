#pragma once

#include "engine/looks/debris/debris_models.h"
#include "engine/runtime/aftermath/stains.h"
#include "engine/runtime/aftermath/surroundings.h"

namespace corbel {

/// A brick, a chip, a splinter or a shard. It is only drawn.
struct Bit {
    Vec3f at;
    Vec3f half; ///< what its model is scaled by
    glm::quat turn;
    std::uint32_t color; ///< 0xRRGGBB
    MaterialId material;
    DebrisModel model;
    int born = 0; ///< the frame

    [[nodiscard]] double volume() const { return volumeOf(model) * half.x * half.y * half.z; }
};

struct FlyingBit {
    Bit bit;
    Vec3f velocity{0};
    Vec3f spin{0};
    int frames = 0; ///< that it has flown
    int bounces = 0;
    float headroom = 0;  ///< how far it can go before it could meet the ground or the water
    Vec3f free = bit.at; ///< where it last looked for blocks from

    /// As it is so much later, or earlier.
    [[nodiscard]] Bit after(double seconds) const;
};

struct LyingBit {
    Bit bit;
    PieceId holder; ///< or `groundId`, or `standingBlocksId`
    Vec3f hold;     ///< a point just within that, in its axes
};

/// Bits that bounce, lie where they land, and fall again when that goes. It is a value whose copies share what is
/// unchanged.
class Debris {
public:
    /// Past these, bits merge into the ground's film: new ones in the air, and the oldest and smallest of those that
    /// lie.
    static constexpr std::size_t maxFlying = 6000;
    static constexpr std::size_t maxLying = 24'000;

    [[nodiscard]] const std::vector<FlyingBit>& flying() const { return *flying_; }
    [[nodiscard]] const SharedList<LyingBit>& lying() const { return lying_; }
    /// In cubic metres: of all bits, and of those that have merged.
    [[nodiscard]] double volume() const;
    [[nodiscard]] double mergedVolume() const { return merged_; }

    void add(const FlyingBit& bit, Stains& stains);
    /// Throws up what lies near a blast.
    void blow(const Vec3& at, double radius, Stains& stains);
    /// Lets go of all that has nothing under it any more.
    void release(Surroundings& world, Stains& stains, bool hasGroundChanged);
    /// Moves on by a frame. Returns the bits that have hit the water.
    std::vector<Bit> step(Surroundings& world, Stains& stains);

    [[nodiscard]] std::size_t bytesBeyond(const Debris& earlier) const;

private:
    void merge(const Bit& bit, Stains& stains);
    /// `velocityOf(lying)` is none for one that stays.
    template <class VelocityOf>
    void lift(Stains& stains, const VelocityOf& velocityOf);
    void thinOut(int frame, Stains& stains);

    Shared<std::vector<FlyingBit>> flying_;
    SharedList<LyingBit> lying_;
    double merged_ = 0;
};

/// For `Stain::clay`, of dust with this colour.
double clayShareOf(std::uint32_t color);

} // namespace corbel
