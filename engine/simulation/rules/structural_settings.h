#pragma once

#include "engine/simulation/rule_set.h"

namespace corbel {

/// Users' hashes pin all of these.
struct StructuralSettings : RuleSettings {
    StructuralSettings() {
        physics.reportsPieceImpacts = true;
        fallingWakesRubble = true;
    }

    /// Joints within this share of the worst load crack with it. The rest may be relieved by that, or go a frame later.
    double crackingTogether = 0.7;
    double shatteringStrain = 0.02; ///< the energy to shatter a cubic metre, as a share of the tension limit in pascals
    double coarsening = 0.45;       ///< how much larger fragments are for each metre from a hit
    double joltCoarsening = 0.1;    ///< the same, where the whole piece is stopped short
    double scatterShare = 0.3;      ///< of the speed above the harmless one, at which fragments part
    double fastestScatter = 4;      ///< m/s

    /// How far each fragment's way strays from the outward one, so that those in the middle do not stay as a stack.
    double scatterJitter = 0;
    /// How many times as long as a lump of masonry a fragment of timber or metal is. At 1 they break alike.
    double memberLength = 1;
};

} // namespace corbel
