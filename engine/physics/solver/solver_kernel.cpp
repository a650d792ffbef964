#include "engine/physics/solver/solver_kernel.h"

#include "engine/physics/constants.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/physics/solver/solver_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// Only operations that round exactly are used: no MulAdd, and no approximate reciprocals.
HWY_BEFORE_NAMESPACE();
namespace corbel::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
/// What the passes need of the tuning, as floats and worked out once.
struct PassTuning {
    PassTuning(float substepTime, const Tuning& tuning)
        : inverseTime(1 / substepTime), biasRate(static_cast<float>(tuning.pushRate)),
          nudgeSpeed(static_cast<float>(tuning.nudgeSpeed)), impulseScale(static_cast<float>(1 - tuning.softness)),
          restitution(static_cast<float>(tuning.restitution)), slowestBounce(static_cast<float>(tuning.harmlessSpeed)) {
    }

    float inverseTime;
    float biasRate;
    float nudgeSpeed;
    float impulseScale;
    float restitution;
    float slowestBounce;
};

template <class Floats>
struct VectorsOf {
    Floats x, y, z;
};

template <class F>
HWY_INLINE VectorsOf<F> operator+(const VectorsOf<F>& a, const VectorsOf<F>& b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}
template <class F>
HWY_INLINE VectorsOf<F> operator-(const VectorsOf<F>& a, const VectorsOf<F>& b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}
template <class F>
HWY_INLINE VectorsOf<F> operator*(const VectorsOf<F>& a, F s) {
    return {a.x * s, a.y * s, a.z * s};
}
template <class F>
HWY_INLINE F dot(const VectorsOf<F>& a, const VectorsOf<F>& b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
template <class F>
HWY_INLINE VectorsOf<F> cross(const VectorsOf<F>& a, const VectorsOf<F>& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
/// Unlike Max, this treats the two zeros alike on every processor.
template <class F>
HWY_INLINE F larger(F a, F b) {
    return hn::IfThenElse(a > b, a, b);
}

using BodyField = SolverBody::Vector SolverBody::*;

#if HWY_TARGET == HWY_SCALAR
template <class Tag, class Body>
HWY_INLINE VectorsOf<hn::Vec<Tag>> gather(Tag tag, const Body* bodies, const std::uint32_t* index,
                                          SolverBody::Vector Body::* field) {
    const SolverBody::Vector& v = bodies[*index].*field;
    return {hn::Set(tag, v[0]), hn::Set(tag, v[1]), hn::Set(tag, v[2])};
}

template <class Tag>
HWY_INLINE void scatter(Tag /*tag*/, const VectorsOf<hn::Vec<Tag>>& v, SolverBody* bodies, const std::uint32_t* index,
                        BodyField field) {
    if (*index != 0) {
        bodies[*index].*field = {hn::GetLane(v.x), hn::GetLane(v.y), hn::GetLane(v.z), 0};
    }
}
#else
/// Transposes each group of four lanes.
template <class Tag, class F>
HWY_INLINE std::array<F, 4> transposed(Tag tag, F a, F b, F c, F d) {
    const F lowAc = hn::InterleaveLower(tag, a, c);
    const F lowBd = hn::InterleaveLower(tag, b, d);
    const F highAc = hn::InterleaveUpper(tag, a, c);
    const F highBd = hn::InterleaveUpper(tag, b, d);
    return {hn::InterleaveLower(tag, lowAc, lowBd), hn::InterleaveUpper(tag, lowAc, lowBd),
            hn::InterleaveLower(tag, highAc, highBd), hn::InterleaveUpper(tag, highAc, highBd)};
}

/// That of every fourth body.
template <class Tag, class Body>
HWY_INLINE hn::Vec<Tag> loadRow(Tag tag, const Body* bodies, const std::uint32_t* index,
                                SolverBody::Vector Body::* field) {
    if constexpr (constexpr std::size_t lanes = hn::MaxLanes(Tag()); lanes > 4) {
        const hn::Half<Tag> half;
        return hn::Combine(tag, loadRow(half, bodies, index + lanes / 2, field), loadRow(half, bodies, index, field));
    } else {
        return hn::Load(tag, (bodies[*index].*field).data());
    }
}

template <class Tag>
HWY_INLINE void storeRow(Tag tag, hn::Vec<Tag> row, SolverBody* bodies, const std::uint32_t* index, BodyField field) {
    if constexpr (constexpr std::size_t lanes = hn::MaxLanes(Tag()); lanes > 4) {
        const hn::Half<Tag> half;
        storeRow(half, hn::LowerHalf(half, row), bodies, index, field);
        storeRow(half, hn::UpperHalf(half, row), bodies, index + lanes / 2, field);
    } else {
        // Body 0 is shared between threads, so its results go nowhere.
        alignas(16) SolverBody::Vector nowhere;
        hn::Store(row, tag, (*index != 0 ? bodies[*index].*field : nowhere).data());
    }
}

template <class Tag, class Body>
HWY_INLINE VectorsOf<hn::Vec<Tag>> gather(Tag tag, const Body* bodies, const std::uint32_t* index,
                                          SolverBody::Vector Body::* field) {
    const auto columns = transposed(tag, loadRow(tag, bodies, index, field), loadRow(tag, bodies, index + 1, field),
                                    loadRow(tag, bodies, index + 2, field), loadRow(tag, bodies, index + 3, field));
    return {columns[0], columns[1], columns[2]};
}

template <class Tag>
HWY_INLINE void scatter(Tag tag, const VectorsOf<hn::Vec<Tag>>& v, SolverBody* bodies, const std::uint32_t* index,
                        BodyField field) {
    const auto rows = transposed(tag, v.x, v.y, v.z, hn::Zero(tag));
    storeRow(tag, rows[0], bodies, index, field);
    storeRow(tag, rows[1], bodies, index + 1, field);
    storeRow(tag, rows[2], bodies, index + 2, field);
    storeRow(tag, rows[3], bodies, index + 3, field);
}
#endif

/// As many lanes of one batch as fit a vector, and at most `Width`, with the velocities of their bodies.
template <std::size_t Width>
class LaneSolver {
    using Tag = hn::CappedTag<float, Width>;
    using Floats = hn::Vec<Tag>;
    using Vectors = VectorsOf<Floats>;
    static constexpr Tag tag{};

public:
    static constexpr std::size_t lanes = hn::MaxLanes(Tag());

    HWY_INLINE LaneSolver(ContactBatch& batch, std::size_t lane, SolverBody* bodies)
        : batch_(batch), lane_(lane), bodies_(bodies), normal_(load(batch.normal)),
          velocityA_(read(batch.a, &SolverBody::velocity)), spinA_(read(batch.a, &SolverBody::spin)),
          velocityB_(read(batch.b, &SolverBody::velocity)), spinB_(read(batch.b, &SolverBody::spin)) {}

    HWY_INLINE void prepare(const SolverMass* masses, const PassTuning& tuning) {
        const Vectors halfTurnA = takeMasses(batch_.a, masses);
        const Vectors halfTurnB = takeMasses(batch_.b, masses);
        const auto mostlyX = hn::Abs(normal_.x) > all(0.6F);
        const Vectors side =
            cross(normal_, {hn::IfThenZeroElse(mostlyX, all(1)), hn::IfThenElseZero(mostlyX, all(1)), all(0)});
        const Vectors u = side * (all(1) / hn::Sqrt(larger(dot(side, side), all(1e-6F))));
        const Vectors v = cross(normal_, u);
        const Floats linear = load(batch_.a.inverseMass) + load(batch_.b.inverseMass);
        for (ContactBatch::Point& point : points()) {
            // A lasting force acts with its levers of mid-frame. Those of the start would damp a rocking block.
            const Floats lasts = hn::IfThenElseZero(load(point.impulse) > all(0), all(1));
            const Vectors armA = load(point.armA) + cross(halfTurnA, load(point.armA)) * lasts;
            const Vectors armB = load(point.armB) + cross(halfTurnB, load(point.armB)) * lasts;
            store(armA, point.armA);
            store(armB, point.armB);
            const auto yielding = [&](const Vectors& first, const Vectors& second) HWY_ATTR {
                return dot(cross(armA, first), turnBy(batch_.a, cross(armA, second))) +
                       dot(cross(armB, first), turnBy(batch_.b, cross(armB, second)));
            };
            // Both tangents share the smallest effective mass in their plane, from the larger eigenvalue of the 2 x 2
            // inverse mass. With one mass, the friction impulse points straight against the sliding.
            const Floats uu = yielding(u, u);
            const Floats vv = yielding(v, v);
            const Floats uv = yielding(u, v);
            const Floats most = (uu + vv + hn::Sqrt((uu - vv) * (uu - vv) + all(4) * uv * uv)) * all(0.5F);
            const auto used = load(point.normalMass) > all(0);
            store(hn::IfThenElseZero(used, all(1) / (linear + yielding(normal_, normal_))), point.normalMass);
            store(hn::IfThenElseZero(used, all(1) / (linear + most)), point.frictionMass);
            const Floats closing = hn::Neg(dot(normal_, relativeVelocity(armA, armB)));
            store(hn::IfThenElseZero(closing > all(tuning.slowestBounce),
                                     hn::Min(closing * all(tuning.restitution), all(tuning.nudgeSpeed))),
                  point.bounceSpeed);
            const Vectors grip = load(point.frictionImpulse);
            store(grip - normal_ * dot(normal_, grip), point.frictionImpulse);
        }
    }

    HWY_INLINE void warm() {
        for (const ContactBatch::Point& point : points()) {
            apply(normal_ * load(point.impulse) + load(point.frictionImpulse), load(point.armA), load(point.armB));
        }
    }

    template <SolverPass Pass>
    HWY_INLINE void solveNormals(const PassTuning& tuning) {
        const Floats rate = all(tuning.inverseTime);
        const Floats travelled =
            dot(normal_, read(batch_.a, &SolverBody::travel) - read(batch_.b, &SolverBody::travel));
        const Vectors turnedA = cross(normal_, read(batch_.a, &SolverBody::turn));
        const Vectors turnedB = cross(normal_, read(batch_.b, &SolverBody::turn));
        for (ContactBatch::Point& point : points()) {
            const Vectors armA = load(point.armA);
            const Vectors armB = load(point.armB);
            const Floats gap = load(point.gap) + travelled + dot(armA, turnedA) - dot(armB, turnedB);
            const auto apart = gap > all(0);
            // A speculative contact: the bodies may close the gap in this substep, and no more.
            Floats allowed = hn::IfThenElseZero(apart, gap * rate);
            if constexpr (Pass == SolverPass::Solve) {
                allowed = hn::IfThenElse(apart, allowed, larger(gap * all(tuning.biasRate), all(-tuning.nudgeSpeed)));
            } else if constexpr (Pass == SolverPass::Restitution) {
                const Floats bounce = load(point.bounceSpeed);
                allowed = hn::IfThenElse(bounce * load(point.totalImpulse) > all(0), hn::Neg(bounce), allowed);
            }
            const Floats before = load(point.impulse);
            Floats after = before - load(point.normalMass) * (dot(normal_, relativeVelocity(armA, armB)) + allowed);
            if constexpr (Pass == SolverPass::Solve) {
                after = hn::IfThenElse(apart, after, after * all(tuning.impulseScale));
            }
            after = larger(after, all(0));
            store(after, point.impulse);
            if constexpr (Pass == SolverPass::Relax) {
                store(after + load(point.totalImpulse), point.totalImpulse);
                store(gap, point.gapAfter);
            }
            apply(normal_ * (after - before), armA, armB);
        }
    }

    template <SolverPass Pass>
    HWY_INLINE void solveFriction() {
        for (ContactBatch::Point& point : points()) {
            const Vectors armA = load(point.armA);
            const Vectors armB = load(point.armB);
            const Vectors velocity = relativeVelocity(armA, armB);
            const Vectors before = load(point.frictionImpulse);
            const Vectors wanted = before - (velocity - normal_ * dot(normal_, velocity)) * load(point.frictionMass);
            const Floats limit = load(point.impulse) * all(friction);
            const Floats size = hn::Sqrt(dot(wanted, wanted));
            const Vectors after = wanted * hn::IfThenElse(size > limit, limit / size, all(1));
            store(after, point.frictionImpulse);
            if constexpr (Pass == SolverPass::Relax) {
                store(after + load(point.totalFriction), point.totalFriction);
            }
            apply(after - before, armA, armB);
        }
    }

    HWY_INLINE void writeBack() {
        scatter(tag, velocityA_, bodies_, &batch_.a.body[lane_], &SolverBody::velocity);
        scatter(tag, spinA_, bodies_, &batch_.a.body[lane_], &SolverBody::spin);
        scatter(tag, velocityB_, bodies_, &batch_.b.body[lane_], &SolverBody::velocity);
        scatter(tag, spinB_, bodies_, &batch_.b.body[lane_], &SolverBody::spin);
    }

private:
    HWY_INLINE static Floats all(float value) { return hn::Set(tag, value); }
    [[nodiscard]] HWY_INLINE std::span<ContactBatch::Point> points() const {
        return {batch_.points.data(), batch_.pointCount};
    }
    [[nodiscard]] HWY_INLINE Floats load(const LaneValues& values) const { return hn::Load(tag, &values[lane_]); }
    [[nodiscard]] HWY_INLINE Vectors load(const LaneVectors& v) const { return {load(v[0]), load(v[1]), load(v[2])}; }
    HWY_INLINE void store(Floats value, LaneValues& values) const { hn::Store(value, tag, &values[lane_]); }
    HWY_INLINE void store(const Vectors& value, LaneVectors& v) const {
        store(value.x, v[0]);
        store(value.y, v[1]);
        store(value.z, v[2]);
    }
    [[nodiscard]] HWY_INLINE Vectors read(const ContactBatch::Side& side, BodyField field) const {
        return gather(tag, bodies_, &side.body[lane_], field);
    }

    /// Returns their half turns.
    HWY_INLINE Vectors takeMasses(ContactBatch::Side& side, const SolverMass* masses) const {
        const std::uint32_t* index = &side.body[lane_];
        store(gather(tag, masses, index, &SolverMass::inverse).x, side.inverseMass);
        store(gather(tag, masses, index, &SolverMass::inertiaFromX), side.inertiaFromX);
        store(gather(tag, masses, index, &SolverMass::inertiaFromY), side.inertiaFromY);
        return gather(tag, masses, index, &SolverMass::halfTurn);
    }

    [[nodiscard]] HWY_INLINE Vectors turnBy(const ContactBatch::Side& side, const Vectors& moment) const {
        const Vectors x = load(side.inertiaFromX);
        const Vectors y = load(side.inertiaFromY);
        return {dot(x, moment), dot({x.y, y.x, y.y}, moment), dot({x.z, y.y, y.z}, moment)};
    }

    [[nodiscard]] HWY_INLINE Vectors relativeVelocity(const Vectors& armA, const Vectors& armB) const {
        return (velocityA_ - velocityB_) + (cross(spinA_, armA) - cross(spinB_, armB));
    }

    HWY_INLINE void apply(const Vectors& impulse, const Vectors& armA, const Vectors& armB) {
        velocityA_ = velocityA_ + impulse * load(batch_.a.inverseMass);
        velocityB_ = velocityB_ - impulse * load(batch_.b.inverseMass);
        spinA_ = spinA_ + turnBy(batch_.a, cross(armA, impulse));
        spinB_ = spinB_ - turnBy(batch_.b, cross(armB, impulse));
    }

    ContactBatch& batch_;
    std::size_t lane_;
    SolverBody* bodies_;
    Vectors normal_;
    Vectors velocityA_;
    Vectors spinA_;
    Vectors velocityB_;
    Vectors spinB_;
};

template <SolverPass Pass, std::size_t Width>
HWY_NOINLINE void runOn(ContactBatch& batch, SolverBody* bodies, const PassTuning& tuning) {
    for (std::size_t lane = 0; lane < batch.laneCount; lane += LaneSolver<Width>::lanes) {
        LaneSolver<Width> solver(batch, lane, bodies);
        if constexpr (Pass == SolverPass::WarmStart) {
            solver.warm();
        } else {
            solver.template solveNormals<Pass>(tuning);
            solver.template solveFriction<Pass>();
        }
        solver.writeBack();
    }
}

/// Lanes do not affect each other, so a batch that is nearly empty may take narrow vectors, which gather less.
template <SolverPass Pass>
void runOver(std::span<ContactBatch> batches, SolverBody* bodies, const PassTuning tuning) {
    constexpr std::size_t widest = LaneSolver<batchWidth>::lanes;
    constexpr std::size_t narrowest = LaneSolver<4>::lanes;
    for (ContactBatch& batch : batches) {
        (batch.laneCount > narrowest ? runOn<Pass, widest> : runOn<Pass, narrowest>)(batch, bodies, tuning);
    }
}

} // namespace

void prepareLanes(ContactBatch& batch, SolverBody* bodies, const SolverMass* masses, float substepTime,
                  const Tuning& tuning) {
    for (std::size_t lane = 0; lane < batch.laneCount; lane += LaneSolver<batchWidth>::lanes) {
        LaneSolver<batchWidth>(batch, lane, bodies).prepare(masses, PassTuning(substepTime, tuning));
    }
}

void runPass(SolverPass pass, std::span<ContactBatch> batches, SolverBody* bodies, float substepTime,
             const Tuning& tuning) {
    constexpr std::array passes{runOver<SolverPass::WarmStart>, runOver<SolverPass::Solve>, runOver<SolverPass::Relax>,
                                runOver<SolverPass::Restitution>};
    passes[static_cast<std::size_t>(pass)](batches, bodies, PassTuning(substepTime, tuning));
}

} // namespace corbel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace corbel {

HWY_EXPORT(prepareLanes);
HWY_EXPORT(runPass);

void prepareBatch(ContactBatch& batch, SolverBody* bodies, const SolverMass* masses, float substepTime,
                  const Tuning& tuning) {
    HWY_DYNAMIC_DISPATCH(prepareLanes)(batch, bodies, masses, substepTime, tuning);
}

void runSolverPass(SolverPass pass, std::span<ContactBatch> batches, SolverBody* bodies, float substepTime,
                   const Tuning& tuning) {
    HWY_DYNAMIC_DISPATCH(runPass)(pass, batches, bodies, substepTime, tuning);
}

} // namespace corbel
#endif
