#pragma once

#include "engine/core/error.h"
#include "engine/runtime/ray_cast.h"

namespace corbel {

/// Who holds a tool, and how.
struct GearUser {
    Ray sight;
    std::optional<Vec3> floor; ///< under the feet, if there is one
    std::optional<Box> body;
    double chargeDelay = 0;
    bool rulesHaveLoads = true;
    bool reachesAll = false; ///< that is seen, as from a camera
};

/// What can show a player what a tool would do.
struct GearHints {
    std::optional<RayHit> aimed;
    std::optional<std::pair<Vec3, double>> ball; ///< where a shot lands, or what a charge clears
    std::optional<Box> strut;
    std::vector<Vec3> curve; ///< of a cable or a swing
};

/// What a tool would do now, or why it cannot.
Result<GearAction> planGear(Gear gear, const GearUser& user, const WorldView& world, GroundField& ground,
                            GearHints& hints);

} // namespace corbel
