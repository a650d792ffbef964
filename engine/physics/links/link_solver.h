#pragma once

#include "engine/core/tuning.h"
#include "engine/physics/links/link_rows.h"
#include "engine/physics/solver/solver_kernel.h"

namespace corbel {

/// Solves the links of some bodies once in each substep, between the passes over their contacts.
///
/// Sequential impulses would need hundreds of passes to carry a heavy load up a light chain. So links that share bodies
/// are solved together, by a Cholesky factorisation within the matrix's envelope, which for a chain is a narrow band.
/// Each is a very stiff, damped spring, which gives more ropes than a load needs a definite share each.
class LinkSolver {
public:
    /// `slots` gives each body's index in `states`. All must outlive it.
    LinkSolver(std::span<ActiveLink* const> links, const std::vector<ActiveBody>& bodies,
               std::span<const std::uint32_t> slots, std::span<SolverBody> states, double substepTime,
               const Tuning& tuning);

    void solve();
    /// Tells each link what it did.
    void finish();

private:
    struct Side {
        std::uint32_t slot = 0;
        Pose start; ///< relative to the link's place
        double inverseMass = 0;
        Mat3 inverseInertia{0};
    };

    // NOLINTNEXTLINE(bugprone-exception-escape): moving a small vector allocates nothing.
    struct Member {
        ActiveLink* link;
        BySide<Side> sides;
        std::size_t firstRow = 0;
        std::size_t rowCount = 0;
        double softness = 0;
        Vec3 impulse{0}; ///< in all substeps so far
        Vec3 moment{0};
        Vec3 lastImpulse{0};
        Vec3 lastMoment{0};
    };

    // NOLINTNEXTLINE(bugprone-exception-escape): moving a small vector allocates nothing.
    struct Row : LinkRow {
        std::size_t member = 0;
        std::size_t firstCoupled = 0; ///< the first row of its batch that shares a body with it
        double impulse = 0;           ///< in the current substep
        bool isActive = false;
    };

    [[nodiscard]] BySide<LinkSide> sidesOf(const Member& member) const;
    void formBatches(const std::vector<ActiveBody>& bodies);
    void apply(Row& row, double impulse);
    [[nodiscard]] double residualOf(const Row& row) const;
    [[nodiscard]] double coupling(const Row& a, const Row& b) const;
    void updateRows(const Member& member);
    void solveActive(std::span<Row> rows);
    void solveBatch(std::span<Row> rows);
    void account(Member& member);

    std::span<SolverBody> states_;
    double time_;
    const Tuning& tuning_;
    std::vector<Member> members_;
    std::vector<Row> rows_;
    std::vector<std::size_t> batchStarts_; ///< and then the number of rows
    std::vector<double> factor_;
    std::vector<double> solution_;
};

} // namespace corbel
