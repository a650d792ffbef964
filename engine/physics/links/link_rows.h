#pragma once

#include "engine/physics/links/link_constraint.h"

namespace corbel {

/// One scalar constraint of a link: a row of the Jacobian. Its rate is the sum of what each side does.
// NOLINTNEXTLINE(bugprone-exception-escape): moving a small vector allocates nothing.
struct LinkRow {
    struct Term {
        Vec3 linear{0};
        Vec3 angular{0};
    };

    BySide<Term> terms;
    double error = 0; ///< it should be 0, or for a one-sided row no less
    bool isOneSided = false;
};

/// Where one side of a link is.
struct LinkSide {
    Vec3 centre{0}; ///< of mass, relative to any point near the link
    Vec3 arm{0};
    Quat turn = noRotation; ///< since it was authored
};

/// Always as many for one link, and in the same order.
SmallVector<LinkRow, 7> rowsOf(const LinkConstraint& link, const BySide<LinkSide>& sides);

} // namespace corbel
