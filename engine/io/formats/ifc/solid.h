#pragma once

#include "engine/io/formats/importing/solids.h"
#include "engine/math/polygon.h"

#include <span>
#include <vector>

namespace corbel {

/// A closed surface. The triangles of a concave face may overlap, with opposite senses.
using ClosedMesh = std::vector<Triangle>;

Box boundsOf(std::span<const ClosedMesh> solids);
double volumeOf(const ClosedMesh& solid);
double volumeOf(std::span<const ClosedMesh> solids);
/// The same in the axes of a pose.
std::vector<ClosedMesh> seenFrom(const Pose& pose, std::span<const ClosedMesh> solids);
bool isInside(const Vec3& point, const ClosedMesh& solid);

/// All that lies in one plane. Its normal may face either way.
struct SolidFace {
    Plane plane;
    Box bounds;
    double area = 0;
};
std::vector<SolidFace> facesOf(std::span<const ClosedMesh> solids);

/// At the lowest corner of the solids, with axes across their largest faces. Its y is the axis that is most upright,
/// and is quite so unless they `mayTilt`.
Pose ownPoseOf(std::span<const ClosedMesh> solids, bool mayTilt);

} // namespace corbel
