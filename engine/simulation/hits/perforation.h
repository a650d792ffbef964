#pragma once

#include "engine/simulation/failure/breakage.h"
#include "engine/simulation/hits/hit.h"
#include "engine/simulation/loads/contact_loads.h"

namespace corbel {

/// What a fast, hard piece does to the blocks in its path, before the rest of their structure has time to answer. All
/// of it is in the target's grid.
struct Perforation {
    std::vector<Block> plug;    ///< sheared out, since there is room behind; in grid order
    std::vector<Block> crushed; ///< where there is none; in grid order
    Face exit;                  ///< in the axes of the part that was hit
    Vec3 way{0};                ///< out through that face
    double thickness = 0;       ///< of the plug
    double plugSpeed = 0;
    double plugLoss = 0; ///< the energy that sweeping up the plug took, in joules
    bool spalls = false; ///< the plug is out of the hole at once, and free to scatter
    double time = 0;     ///< into the frame, at which it touches
    Pose hitter;         ///< when it touches
    Wrench onHitter;     ///< impulses, each about a centre of mass
    Wrench onTarget;
};

/// Whether a hit stays local, by Johnson's damage number, and the piece is hard enough to go in whole.
bool penetrates(const Hit& hit, const StepContacts& step, const Demolition& demolition);

/// For a hit that penetrates. None if the piece would be stopped on its way, or would knock the whole target away.
std::optional<Perforation> perforationBy(const Hit& hit, const StepContacts& step, Demolition& demolition);

void applyPerforation(const Perforation& perforation, const Hit& hit, const Cause& cause, Breakage& breakage,
                      Demolition& demolition);

} // namespace corbel
