#pragma once

#include "engine/blocks/block.h"

namespace corbel {

/// A fine block that is cut square is still a box, and collides as one. This is that box within [-1, 1]^3, or
/// none for any other block.
inline std::optional<Box> squareCutOf(const BlockKind& kind) {
    if (!kind.shape.hasPlanes() || !kind.part.isFine()) {
        return std::nullopt;
    }
    Box left{Vec3(-1), Vec3(1)};
    for (const auto& [normal, offset] : kind.shape.planes()) {
        const int axis = largestAxis(Vec3(abs(normal)));
        if (normal != axisStep(axis, normal[axis])) {
            return std::nullopt;
        }
        (normal[axis] > 0 ? left.max : left.min)[axis] = static_cast<double>(offset) / normal[axis];
    }
    return left;
}

/// The same if it is cut from one side of an axis or two. Such blocks are bundled and joined as boxes, so a wall may
/// have any thickness. A pane, which is cut from both sides, stays apart so that it shatters finely.
inline std::optional<Box> flatCutOf(const BlockKind& kind) {
    const std::optional<Box> left = squareCutOf(kind);
    const bool isPane = left && dot(Vec3(greaterThan(left->min, Vec3(-1))), Vec3(lessThan(left->max, Vec3(1)))) > 0;
    return isPane ? std::nullopt : left;
}

inline bool isBox(const BlockKind& kind) {
    return kind.shape.isCube() || flatCutOf(kind);
}

/// The axes that no cut leans to. Along these, equal blocks meet without a gap and make one longer prism.
inline glm::bvec3 uncutAxesOf(const BlockKind& kind) {
    Int3 leaning(0);
    for (const CutPlane& plane : kind.shape.planes()) {
        leaning += abs(plane.normal);
    }
    for (const Edge edge : std::span(allEdges).first(kind.shape.isCube() || kind.shape.hasPlanes() ? 0 : 12)) {
        if (const Cut cut = kind.shape.cutOf(edge); cut != Cut::Sharp) {
            // Round faces are drawn and collide only at their own proportions.
            leaning += cut == Cut::Slope ? 1 - axisStep(edge.axis()) : Int3(1);
        }
    }
    return equal(leaning, Int3(0));
}

/// Boxes are, and so are the fine prisms of a roof's slope or a mitre.
inline bool isBundled(const BlockKind& kind) {
    return isBox(kind) || (kind.part.isFine() && !squareCutOf(kind) && any(uncutAxesOf(kind)));
}

/// Of a run of boxes that is one block long wherever they are cut, in its part's axes.
inline Box solidBoxOf(const BlockRun& run) {
    const Box whole = run.first.kind.part->boxOf(run.cells());
    const std::optional<Box> cut = squareCutOf(run.first.kind);
    const Vec3 half = whole.size() / 2.0;
    return cut ? Box{whole.centre() + cut->min * half, whole.centre() + cut->max * half} : whole;
}

/// Calls `visit(box)` for each solid box that a run of boxes makes, in its part's axes.
template <class Visit>
void forEachSolidBox(const BlockRun& run, const Visit& visit) {
    const Int3 count = mix(Int3(1), run.count, uncutAxesOf(run.first.kind));
    IntBox{Int3(0), run.count / count}.forEach([&](const Int3& place) {
        visit(solidBoxOf({{run.first.cell + place * run.first.kind.span(), run.first.kind}, count}));
    });
}

} // namespace corbel
