#pragma once

#include "engine/blocks/block.h"

namespace corbel {

/// Blocks of different parts are joined where they come this close.
constexpr double joiningGap = 0.02;

/// The plane area over which two blocks of different parts are joined.
struct Junction {
    Vec3 at{0};   ///< its centroid
    Mat3 axes{1}; ///< the first is its normal
    int sign = 1; ///< of the way along that from the first block to the second
    double area = 0;
    Box bounds;                         ///< about the centroid, in those axes
    Vec3 secondMoments{0};              ///< of its area, with the distance along each of them
    std::optional<BeamSection> section; ///< if it is that of a beam
    bool isSocket = false;              ///< it is the section of a beam that ends in a block, or passes through it
};

/// Of a beam, at a point of its axis.
Junction sectionOfBeam(const Part& beam, const Vec3& at);

/// The cells of another part in which a block may have junctions.
IntBox cellsInReachOf(const Block& block, const Part& other);

/// None if the two are not joined. Their order changes only the sign.
///
/// Two blocks are joined over the area with which they touch or overlap, and so is a beam that lies along a block. A
/// beam whose axis reaches a block is fixed in it with its whole section. Two beams have one junction, where their axes
/// are nearest, unless they lie side by side.
std::optional<Junction> junctionOf(const Block& first, const Block& second);

/// From one block's centre to another's, to the nanometre. So it is the same all along a row of equal neighbours.
Vec3 offsetBetween(const Vec3& from, const Vec3& to);

/// The same as `junctionOf`, from the centre of the first, for blocks in grid order of which neither is of a beam.
std::optional<Junction> junctionAt(const Vec3& offset, const BlockKind& first, const BlockKind& second);

} // namespace corbel
