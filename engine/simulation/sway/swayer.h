#pragma once

#include "engine/level/forcing/ground_motion.h"
#include "engine/math/oscillator.h"
#include "engine/structure/swaying/modal_model.h"

namespace corbel {

/// A standing structure as it was when its modes were found.
struct ModelledStructure {
    /// Of critical damping, as building codes take it.
    static constexpr double damping = 0.05;

    ModelledStructure(std::vector<Block> sortedBlocks, std::shared_ptr<const ModalModel> modalModel);

    /// Calls `visit(index, own)` for each of `others`, which are in grid order, that starts where its block `own` does.
    template <class Visit>
    void forEachShared(std::span<const Block> others, const Visit& visit) const {
        auto own = blocks.begin();
        for (std::size_t index = 0; index < others.size() && own != blocks.end(); ++index) {
            if (own->cell != others[index].cell) {
                own = std::ranges::lower_bound(own, blocks.end(), others[index].cell, GridOrder(), &Block::cell);
            }
            if (own != blocks.end() && own->cell == others[index].cell) {
                visit(index, own++ - blocks.begin());
            }
        }
    }
    [[nodiscard]] std::optional<std::size_t> indexOf(const Cell& cell) const;
    /// How a block's centre moves, if the lumps move so.
    [[nodiscard]] Twist motionOf(std::size_t block, std::span<const Twist> ofLumps) const;

    std::vector<Block> blocks;
    std::shared_ptr<const ModalModel> model;
    Box bounds;
    Vec3 origin;                         ///< of the model's places
    std::vector<Oscillator> oscillators; ///< for each mode, over one sample of the ground's motion
};

/// What one pascal of the wind does to a structure.
struct WindExposure {
    std::vector<BlockLoad> loads;
    ModalModel::Response response;
};

/// What shakes the buildings in one frame.
struct Excitation {
    /// The ground's acceleration at the start of the frame, and after each of its steps.
    std::array<Vec3, GroundMotion::samplesPerFrame + 1> ground{};
    std::array<double, 2> pressures{}; ///< of the wind, at its start and its end
};

/// A standing structure that swings in its modes. A steady wind only leans on it, and the gusts make it swing.
struct Swayer {
    /// All that loads it at one time, besides its weight.
    struct Load {
        ModalModel::Amplitudes amplitudes{};
        double pressure = 0;
    };
    /// A load that it has yet to be solved for.
    struct Overload {
        Load load;
        double excess = 0; ///< the most by which a section's demand is over what it is known to bear, as a ratio
    };

    std::shared_ptr<const ModelledStructure> structure;
    int modelledAt = 0;
    bool hasLostBlocks = false; ///< since then

    Load load;
    ModalModel::Amplitudes rates{};
    std::shared_ptr<const WindExposure> exposure; ///< null without wind
    bool isShelterChanged = false;                ///< since that was found

    Shared<std::vector<bool>> brokenSections; ///< those that may be; empty if none is
    Shared<std::vector<float>> borne;         ///< the highest demands that it has been solved for; empty at first
    std::optional<Overload> overload;

    [[nodiscard]] const ModalModel& model() const { return *structure->model; }
    void advance(const Excitation& excitation);
    /// The root mean square of its acceleration, at the peak of its swing.
    [[nodiscard]] double vigour() const;

    /// Of each lump.
    [[nodiscard]] std::vector<Twist> displacements() const;
    [[nodiscard]] std::vector<Twist> velocities() const;
    /// In each section, with its weight.
    [[nodiscard]] std::vector<Wrench> forcesUnder(const Load& under) const;
    /// Each section's utilisation as if it were bonded. That of a broken one is over 1 as soon as it opens or slides.
    [[nodiscard]] std::vector<float> demandsUnder(const Load& under) const;
    /// If so, no demand is over 1 now. It is quick, and may say no though none is.
    [[nodiscard]] bool isSurelySound() const;
    /// On those of its blocks that are in `graph`.
    [[nodiscard]] std::vector<BlockLoad> blockLoadsOf(const Load& under, const Structure& graph) const;

    void findBrokenSections(const JointStates& joints);
};

} // namespace corbel
