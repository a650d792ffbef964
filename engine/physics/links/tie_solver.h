#pragma once

#include "engine/core/tuning.h"
#include "engine/physics/links/link_constraint.h"
#include "engine/physics/solver/solver_kernel.h"
#include <functional>

namespace corbel {

/// Solves the ties of some bodies once in each substep, one after another. A tie is six stiff, damped springs, each of
/// which flows at its plastic limit. Ties are many and their forces are bounded, so they are not factorised as links
/// are.
class TieSolver {
public:
    /// `slots` gives each body's index in `states`. All must outlive it.
    TieSolver(std::span<ActiveLink* const> ties, const std::vector<ActiveBody>& bodies,
              std::span<const std::uint32_t> slots, std::span<SolverBody> states, double substepTime,
              const Tuning& tuning);

    void solve();
    /// Tells each tie what it did.
    void finish();
    /// What a tie passed on of a hit is a blow, as what a contact did is.
    void addBlows(std::vector<ActiveBody>& bodies, const std::function<bool(std::uint32_t)>& tookAHit) const;

private:
    /// The forces along a tie's axes, and then the moments about them.
    using Six = std::array<double, 6>;

    struct Side {
        std::uint32_t slot = 0;
        double inverseMass = 0;
        Mat3 inverseInertia{0};
        Vec3 firstArm{0}; ///< as the frame began
        Vec3 arm{0};
    };

    struct Member {
        ActiveLink* link;
        std::array<Side, 2> sides;
        Quat firstTurn; ///< of its first end
        Mat3 axes;
        Vec3 gap; ///< both as the frame began, beyond what it had flowed
        Vec3 tilt;
        std::array<Six, 6> response{}; ///< the change of each rate, for a unit of each impulse
        Six compliance{};
        Six impulse{}; ///< in the current substep
        Six total{};
        Six flow{};
        Six most{}; ///< of the impulses
        double push = 0;
    };

    void add(ActiveLink& link, const std::vector<ActiveBody>& bodies, std::span<const std::uint32_t> slots,
             double give);
    void apply(const Member& member, const Six& impulse);
    /// Returns how far its ends are apart.
    Six followBodies(Member& member);
    void fitLimits(Member& member) const;
    void solve(Member& member);

    std::span<SolverBody> states_;
    double time_;
    std::vector<Member> members_;
    bool isWarm_ = false;
};

} // namespace corbel
