#pragma once

#include "engine/structure/cracking/lump_graph.h"
#include "engine/structure/linear/block_cholesky.h"

namespace corbel {

/// The balance of lumps whose broken sections push but cannot pull. A broken section bears on a spring at each corner,
/// so it can act as a hinge. A ductile one has springs that give at its plastic limits. The energy is convex, and
/// Newton's method with an exact line search finds its minimum.
///
/// Each lump is also held back by its own inertia, as in one backward Euler step from rest. So there always is a
/// balance: what has none in statics shows itself by moving far.
class ContactStatics {
public:
    /// The share of its stiffness that a section still has.
    struct Grip {
        double normal = 1;
        double shear = 1;
        bool operator==(const Grip&) const = default;
    };
    /// `graph` must outlive it. Its sections' states may change between solves.
    ContactStatics(const LumpGraph& graph, double stepTime);

    [[nodiscard]] Effort effortOfMaking() const { return factors_.effortOfOrdering(); }
    /// On each lump, about its centre.
    std::vector<Wrench>& loads() { return loads_; }
    /// Starts another step, of this length, from the displacements that it has now.
    void restart(double stepTime);
    Grip& gripOf(std::size_t section) { return grips_[section]; }
    /// It bears and holds nothing any more.
    void release(std::size_t index);
    [[nodiscard]] bool isReleased(std::size_t index) const { return index < isReleased_.size() && isReleased_[index]; }
    Work solve();
    [[nodiscard]] bool isConverged() const { return isConverged_; }
    /// What it does to its lump `a`, about its centre.
    [[nodiscard]] Wrench forceIn(std::size_t section) const { return forceUnder(section, displacements_); }

    /// Whether it is bonded, or has neither opened nor slid as far as `gape`.
    [[nodiscard]] bool holds(std::size_t index, double gape) const;
    /// Of its area. Each corner that bears stands for a quarter.
    [[nodiscard]] double bearingShareOf(std::size_t index) const;
    /// How far side b has moved against side a, at the section's centre, beyond what its force would strain a bond.
    [[nodiscard]] Twist inelasticMotionOf(std::size_t index) const;
    /// Takes shear from the cracks that gape, and from the slipped joints that friction cannot hold. A sliding joint is
    /// softened step by step until its shear is within the friction. Returns whether that may change the balance.
    bool loosenCracks(double gape);
    /// Fits the plastic limits to what the sections carry now. Returns whether that may change the balance.
    bool fitPlasticLimits();
    /// How far any corner of a section has moved from its partner, in metres.
    [[nodiscard]] double gapeOf(std::size_t index) const;
    /// Whether a section has reached a plastic limit.
    [[nodiscard]] bool flows(std::size_t index) const { return seatings_[index].flowing != 0; }
    /// Whether that is its limit in compression.
    [[nodiscard]] bool isSquashed(std::size_t index) const;
    [[nodiscard]] std::span<const Twist> displacements() const { return displacements_; }
    /// The part of the displacements that these loads alone cause, with the cracks as they were in the last step.
    [[nodiscard]] std::vector<Twist> responseTo(std::vector<Wrench> loads) const;
    [[nodiscard]] Effort effortOfResponding() const { return factors_.effortOfSolving(); }
    /// As `forceIn`, for other displacements, with the corners bearing that do now.
    [[nodiscard]] Wrench forceUnder(std::size_t index, std::span<const Twist> displacements) const;

private:
    /// All that a section's stiffness depends on.
    struct Seating {
        Grip grip;
        unsigned corners = 0; ///< a bit for each that is closed; `bonded` if it has no crack
        unsigned flowing = 0; ///< a bit for each of its six springs that is at a plastic limit
        bool operator==(const Seating&) const = default;
    };
    static constexpr unsigned bonded = 16;
    /// Of a ductile section's force, in its axes.
    struct Bounds {
        Wrench least;
        Wrench most;
        int fits = 0; ///< since it yielded
    };
    /// Where a spring closes, opens, yields or stops yielding, along a line of search.
    struct Switch {
        double share; ///< of the step
        double curvature;
    };
    struct Opening {
        double widest = 0; ///< the gap at a corner, in metres
        double narrowest = 0;
        double slip = 0;
        int bearingCorners = 0;
    };

    [[nodiscard]] Opening openingOf(std::size_t index) const;

    /// How side b has moved against side a, at the section's centre and in its axes.
    [[nodiscard]] Twist relativeMotion(const Section& section, std::span<const Twist> motion) const;
    [[nodiscard]] Seating seatingOf(std::size_t index) const;
    [[nodiscard]] ElementStiffness stiffnessOf(const Section& section, const Seating& seating) const;
    void addYieldSwitches(std::size_t index, std::span<const Twist> direction, std::vector<Switch>& switches) const;
    /// Finds which corners bear, and returns the residual.
    std::vector<Wrench> update();
    [[nodiscard]] double lineSearch(std::span<const Twist> direction, double descent) const;

    const LumpGraph& graph_;
    std::vector<Grip> grips_;
    std::vector<bool> isReleased_;
    std::vector<Bounds> bounds_; ///< empty if no section is ductile
    std::vector<Seating> seatings_;
    std::vector<std::optional<Seating>> factorised_;
    std::vector<Wrench> loads_;
    std::vector<SpatialVector> inertia_; ///< over the square of the step's time
    std::vector<Twist> start_;
    std::vector<Twist> displacements_;
    BlockCholesky factors_;
    bool isConverged_ = false;
};

} // namespace corbel
