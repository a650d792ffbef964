#pragma once

#include "engine/physics/bodies/piece.h"
#include "engine/physics/collision/box_manifold.h"

namespace corbel {

/// A set of parts where it is at the start of a frame, with the motion that it expects.
struct Collider {
    const CompoundShape* set = nullptr;
    Vec3 position{0};
    Mat3 axes{1};
    Vec3 travel{0};
    Vec3 turn{0};
    double margin = 0; ///< how far it may stray from that motion

    std::uint64_t firstPartName = 0; ///< contacts name its parts from this number up

    Vec3 home{0}; ///< its position when its blocks stood

    /// Relative to its position, in the world's axes.
    struct PlacedPart {
        Float4 centre;
        Float4 half;
        Box4 reach;
    };
    // The rest is worked out once by `of`, since each is needed for every neighbour.
    double turnAngle = 0;
    std::optional<PartRef> plainGrid; ///< of its set, if its parts are placed
    Axes4 plainAxes{};                ///< of that grid
    Box4 ownReach;                    ///< of all placed parts
    SmallVector<PlacedPart, 3> fewParts;
    std::vector<PlacedPart> moreParts; ///< in place of those

    /// None if it has very many.
    [[nodiscard]] std::span<const PlacedPart> placedParts() const {
        return fewParts.empty() ? moreParts : spanOf(fewParts);
    }

    /// Rubble expects no motion.
    static Collider of(const Piece& piece, double margin = 0);

    /// The part, relative to `origin`. Working relative to a piece makes results as good at 15 km as at home.
    [[nodiscard]] Convex convex(std::uint32_t part, const Vec3& origin) const {
        return set->parts[part].placed(position - origin, axes);
    }
    /// The same in floats. `offset` leads from that origin to its position.
    [[nodiscard]] Convex4 convex4(std::uint32_t part, Float4 offset) const;
    [[nodiscard]] Vec3 travelAt(const Vec3& arm) const { return travel + cross(turn, arm); }
    /// Holds all that `local`, a box in its own axes, may touch in this frame; relative to its position.
    [[nodiscard]] Box reachOf(const Box& local) const;
    [[nodiscard]] Box reach() const;
};

/// A manifold between one part of each of two solids, relative to the first solid's position.
struct PartManifold {
    std::uint32_t partA;
    std::uint64_t partB;
    Convex4 a;
    Convex4 b;
    Manifold manifold;
};

/// How `a` and `b`, parts of two solids and relative to the first one's position, expect to move.
Approach4 approachOf(const Collider& solidA, const Convex4& a, const Collider& solidB, const Convex4& b);

/// Adds every manifold between the two. It costs in proportion to the parts that are close.
void collideColliders(const Collider& a, const Collider& b, std::vector<PartManifold>& found);

/// Whether the two touch, or their expected motion makes them.
bool touchOrHit(const Collider& a, const Collider& b);

/// Whether the solid comes closer than `gap` to `other`, which is relative to the solid's position.
bool comesWithin(const Collider& collider, const Convex& other, double gap);

} // namespace corbel
