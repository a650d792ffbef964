#pragma once

#include "editor/document/modes/playback.h"
#include "editor/scene/picture.h"

namespace corbel {

/// What a picture can afford. Sizes are shares of its height.
struct Allowance {
    double smallestBit;
    std::size_t mostBits;
    double mostDust;      ///< how often puffs may cover the picture
    double smallestBreak; ///< of a metre
    std::size_t mostBrokenTriangles;

    static Allowance of(Quality quality, bool isHurried);
};

/// Adds the debris, dust, stains and flashes of the frame that is shown.
void addAftermath(const Playback& playback, const Allowance& allowance, Picture& picture);

/// Adds the standing blocks that have broken faces, and the shards in their frames.
void addBrokenStanding(const BrokenStanding& broken, Picture& picture);

/// The share of the picture's height that a metre takes, at the nearest point of a box.
double metreSeenIn(const Box& bounds, const Camera& camera);

} // namespace corbel
