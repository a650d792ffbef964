#include "engine/physics/collision/box_manifold.h"

namespace corbel {
namespace {

/// Twelve numbers, of the points that may be corners of the overlap of two faces.
using Dozen = std::array<Float4, 3>;

constexpr float excluded = std::numeric_limits<float>::lowest();

float entryOf(const Dozen& values, int index) {
    return values[index / 4][index % 4];
}

int indexOfGreatest(const Dozen& values) {
    const Float4 most = greatestOf(greater(greater(values[0], values[1]), values[2]));
    return std::countr_zero(bitsOf(values[0] == most) | bitsOf(values[1] == most) << 4 |
                            bitsOf(values[2] == most) << 8 | 1U << 11);
}

/// Where two faces overlap, as seen along the normal of their contact. Places are from the centre of the reference
/// face, along its sides.
class FaceOverlap {
public:
    /// The incident face is `centre` ± `first` ± `second`, each as two coordinates and a gap.
    FaceOverlap(Float4 centre, Float4 first, Float4 second, float halfU, float halfV, float reach) {
        const Float4 firstSigns{-1, 1, 1, -1};
        const Float4 secondSigns{-1, -1, 1, 1};
        const auto cornersAt = [&](int lane) {
            return centre[lane] + firstSigns * first[lane] + secondSigns * second[lane];
        };
        const Axes4 corners{cornersAt(0), cornersAt(1), cornersAt(2)};
        const auto edgesAt = [&](int lane) { return swizzle<1, 2, 3, 0>(corners[lane]) - corners[lane]; };
        const Axes4 edges{edgesAt(0), edgesAt(1), edgesAt(2)};

        // Each of its four edges is clipped to the reference face, by the method of slabs.
        std::array ends{splat(0), splat(1)};
        for (const auto& [lane, half] : {std::pair{0, halfU}, {1, halfV}}) {
            const Float4 inverse = 1 / (magnitude(edges[lane]) > 1e-12F ? edges[lane] : splat(1e-12F));
            const Float4 one = (-half - corners[lane]) * inverse;
            const Float4 other = (half - corners[lane]) * inverse;
            ends = {greater(ends[0], lesser(one, other)), lesser(ends[1], greater(one, other))};
        }
        for (int end = 0; end < 2; ++end) {
            u_[end] = corners[0] + edges[0] * ends[end];
            v_[end] = corners[1] + edges[1] * ends[end];
            gaps_[end] = corners[2] + edges[2] * ends[end];
            counts_[end] = (ends[0] <= ends[1]) & (gaps_[end] <= reach);
        }

        // The others are the corners of the reference face that lie within it.
        u_[2] = firstSigns * halfU;
        v_[2] = secondSigns * halfV;
        const float inverse = 1 / (first[0] * second[1] - first[1] * second[0]);
        const Float4 alongFirst = ((u_[2] - centre[0]) * second[1] - (v_[2] - centre[1]) * second[0]) * inverse;
        const Float4 alongSecond = ((v_[2] - centre[1]) * first[0] - (u_[2] - centre[0]) * first[1]) * inverse;
        gaps_[2] = centre[2] + alongFirst * first[2] + alongSecond * second[2];
        counts_[2] = (greater(magnitude(alongFirst), magnitude(alongSecond)) <= 1) & (gaps_[2] <= reach);
    }

    /// Calls `keep(u, v, gap)` for the deepest corner, and for those that span the most area with it.
    template <class Keep>
    void keepBest(float biasU, float biasV, const Keep& keep) const {
        if (bitsOf(counts_[0] | counts_[1] | counts_[2]) == 0) {
            return;
        }
        const auto keepAt = [&](int index) { keep(entryOf(u_, index), entryOf(v_, index), entryOf(gaps_, index)); };
        const int first =
            indexOfGreatest(scored([&](int row) { return u_[row] * biasU + v_[row] * biasV - gaps_[row]; }));
        keepAt(first);
        const auto uOf = [&, from = entryOf(u_, first)](int row) { return u_[row] - from; };
        const auto vOf = [&, from = entryOf(v_, first)](int row) { return v_[row] - from; };
        const Dozen spans = scored([&](int row) { return uOf(row) * uOf(row) + vOf(row) * vOf(row); });
        const int second = indexOfGreatest(spans);
        const float span = std::sqrt(entryOf(spans, second));
        if (span < minSpacing) {
            return;
        }
        keepAt(second);
        const float alongU = entryOf(u_, second) - entryOf(u_, first);
        const float alongV = entryOf(v_, second) - entryOf(v_, first);
        for (const float side : {1.0F, -1.0F}) {
            const Dozen areas = scored([&](int row) { return (vOf(row) * alongU - uOf(row) * alongV) * side; });
            if (const int widest = indexOfGreatest(areas); entryOf(areas, widest) > minSpacing * span) {
                keepAt(widest);
            }
        }
    }

private:
    template <class Score>
    [[nodiscard]] Dozen scored(const Score& score) const {
        const auto scoreOf = [&](int row) { return counts_[row] != 0 ? score(row) : splat(excluded); };
        return {scoreOf(0), scoreOf(1), scoreOf(2)};
    }

    Dozen u_;
    Dozen v_;
    Dozen gaps_;
    std::array<Mask4, 3> counts_;
};

/// `outward` is the normal of the contact, from the reference box toward the other.
void clipFaces(const Convex4& reference, int face, const Convex4& incident, int incidentFace, Float4 outward,
               bool referenceIsB, float reach, Manifold& manifold) {
    const int u = (face + 1) % 3;
    const int v = (face + 2) % 3;
    const Float4 up = reference.axes[face] * std::copysign(1.0F, dot3(reference.axes[face], outward));
    const Float4 origin = reference.centre + up * reference.half[face];
    const Axes4 rows = transposed({reference.axes[u], reference.axes[v], up});
    const Float4 way = along(rows, outward);
    const Float4 slope = Float4{way[0], way[1], -1, 0} / way[2];
    const auto project = [&](Float4 offset) {
        const Float4 local = along(rows, offset);
        return local * Float4{1, 1, 0, 0} - broadcast<2>(local) * slope;
    };
    const auto armOf = [&](int axis) { return incident.axes[axis % 3] * incident.half[axis % 3]; };
    const Float4 toFace = armOf(incidentFace) * std::copysign(1.0F, -dot3(incident.axes[incidentFace], outward));
    const FaceOverlap overlap(project(incident.centre + toFace - origin), project(armOf(incidentFace + 1)),
                              project(armOf(incidentFace + 2)), reference.half[u] - float{faceInset},
                              reference.half[v] - float{faceInset}, reach);
    const Float4 bias = along(rows, toFloat4(cornerBias));
    overlap.keepBest(bias[0], bias[1], [&](float alongU, float alongV, float gap) {
        const Float4 onReference = origin + reference.axes[u] * alongU + reference.axes[v] * alongV;
        const Float4 onIncident = onReference + outward * gap;
        manifold.points.push_back(
            {toVec3(referenceIsB ? onIncident : onReference), toVec3(referenceIsB ? onReference : onIncident), gap});
    });
}

/// The test of separating axes, three at a time. It works in the axes of b.
class BoxPair {
public:
    BoxPair(const Convex4& a, const Convex4& b)
        : a_(a), b_(b), intoB_(transposed(b.axes)),
          axesOfA_{along(intoB_, a.axes[0]), along(intoB_, a.axes[1]), along(intoB_, a.axes[2])},
          intoA_(transposed(axesOfA_)), spread_(magnitude(axesOfA_)), reachesOfB_(b.half + along(spread_, a.half)),
          reachesOfA_(a.half + along(magnitude(intoA_), b.half)) {}

    /// Whether some face keeps them apart for the whole frame.
    [[nodiscard]] bool staysApart(const Approach4& approach) const {
        const auto facesApart = [&](Float4 offset, Float4 travelA, Float4 travelB, Float4 reaches) {
            const Float4 side = offset < 0 ? splat(-1) : splat(1);
            const Float4 closing = greater(-travelA * side, splat(0)) + greater(travelB * side, splat(0));
            return magnitude(offset) - reaches > closing + approach.margin;
        };
        const Float4 offset = along(intoB_, a_.centre - b_.centre);
        const Float4 travelA = along(intoB_, approach.travelA);
        const Float4 travelB = along(intoB_, approach.travelB);
        return (bitsOf(facesApart(offset, travelA, travelB, reachesOfB_) |
                       facesApart(along(intoA_, offset), along(intoA_, travelA), along(intoA_, travelB), reachesOfA_)) &
                7U) != 0;
    }

    [[nodiscard]] Separation separationAt(const Vec3& shift) const {
        const Float4 between = a_.centre + toFloat4(shift) - b_.centre;
        const Float4 offset = along(intoB_, between);
        const Float4 gapsOfB = magnitude(offset) - reachesOfB_;
        const Float4 gapsOfA = magnitude(along(intoA_, offset)) - reachesOfA_;
        const int faceOfB = largestAxis(gapsOfB);
        const int faceOfA = largestAxis(gapsOfA);
        const bool isOfA = gapsOfA[faceOfA] > gapsOfB[faceOfB] + float{faceTie};
        float gap = isOfA ? gapsOfA[faceOfA] : gapsOfB[faceOfB];
        Float4 normal = isOfA ? a_.axes[faceOfA] : b_.axes[faceOfB];

        const Dozen gapsOfEdges{gapsAcross<0>(offset), gapsAcross<1>(offset), gapsAcross<2>(offset)};
        if (const int pair = indexOfGreatest(gapsOfEdges); entryOf(gapsOfEdges, pair) > gap + float{edgeTie}) {
            gap = entryOf(gapsOfEdges, pair);
            normal = cross3(b_.axes[pair % 4], a_.axes[pair / 4]);
            normal /= std::sqrt(dot3(normal, normal));
        }
        return {toVec3(normal * std::copysign(1.0F, dot3(normal, between))), gap, Vec3(0)};
    }

    void findPointsAt(const Vec3& shift, const Separation& separation, double reach, Manifold& manifold) const {
        const Convex4 moved{a_.axes, a_.centre + toFloat4(shift), a_.half};
        const Float4 normal = toFloat4(separation.normal);
        const Float4 inB = along(intoB_, normal);
        const Float4 facingsOfB = magnitude(inB);
        const Float4 facingsOfA = magnitude(along(intoA_, inB));
        const int faceOfB = largestAxis(facingsOfB);
        const int faceOfA = largestAxis(facingsOfA);
        const bool isB = facingsOfB[faceOfB] >= facingsOfA[faceOfA] - 1e-6F;
        clipFaces(isB ? b_ : moved, isB ? faceOfB : faceOfA, isB ? moved : b_, isB ? faceOfA : faceOfB,
                  isB ? normal : -normal, isB, static_cast<float>(reach), manifold);
    }

private:
    /// Along the cross products of one edge of a with the three of b. Floats cannot tell that of nearly parallel edges.
    template <int Edge>
    [[nodiscard]] Float4 gapsAcross(Float4 offset) const {
        constexpr int next = (Edge + 1) % 3;
        constexpr int last = (Edge + 2) % 3;
        const Float4 one = swizzle<1, 2, 0>(axesOfA_[Edge]);
        const Float4 two = swizzle<2, 0, 1>(axesOfA_[Edge]);
        const Float4 squared = one * one + two * two;
        const Float4 scaled =
            magnitude(swizzle<2, 0, 1>(offset) * one - swizzle<1, 2, 0>(offset) * two) -
            (swizzle<1, 2, 0>(b_.half) * magnitude(two) + swizzle<2, 0, 1>(b_.half) * magnitude(one)) -
            (broadcast<next>(a_.half) * spread_[last] + broadcast<last>(a_.half) * spread_[next]);
        return squared > 1e-4F ? scaled / squareRoot(squared) : splat(excluded);
    }

    const Convex4& a_;
    const Convex4& b_;
    Axes4 intoB_;
    Axes4 axesOfA_;
    Axes4 intoA_;
    Axes4 spread_;
    Float4 reachesOfB_; ///< of both boxes together, along its axes
    Float4 reachesOfA_;
};

} // namespace

double Convex4::extent(const Vec3& direction) const {
    if (chiselled != nullptr) {
        return Convex{toVec3(centre), {toVec3(axes[0]), toVec3(axes[1]), toVec3(axes[2])}, toVec3(half), chiselled}
            .extent(direction);
    }
    const Float4 way = toFloat4(direction);
    return dot3(way, centre) + dot3(magnitude(along(transposed(axes), way)), half);
}

[[gnu::flatten]] void findBoxManifold(const Convex4& a, const Convex4& b, const Approach4& approach,
                                      Manifold& manifold) {
    if (const BoxPair pair(a, b); !pair.staysApart(approach)) {
        sweep(pair, approach.inDoubles(), manifold);
    }
}

} // namespace corbel
