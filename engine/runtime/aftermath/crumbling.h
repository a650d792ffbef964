#pragma once

#include "engine/math/chance.h"
#include "engine/runtime/aftermath/debris.h"

namespace corbel {

/// Some of a material that has been crushed, or knocked off.
struct Crumbling {
    Vec3 at;
    Vec3 spread; ///< half of the box that it took up
    MaterialId material;
    double volume;
    Vec3 velocity{0};
    double burst = 0;     ///< the speed with which its bits part
    bool isSpall = false; ///< it is only chips and single bricks, as many as can be afforded

    /// How many bits it would best be.
    [[nodiscard]] double wantedBits() const;
};

/// Makes bits as its material breaks. `share` is that of the wanted ones; the fewer, the larger are the lumps among
/// them. Unless it is spall, they have just its volume.
std::vector<FlyingBit> crumble(const Crumbling& source, const Material& material, double share, Chance& chance);

/// 0xRRGGBB: a material's colour, paled by this share toward that of dry dust.
std::uint32_t paledColor(std::uint32_t color, double share, double tone = 1);

} // namespace corbel
