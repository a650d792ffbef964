#pragma once

#include "engine/core/tuning.h"
#include "engine/core/work.h"
#include "engine/structure/cracking/lump_graph.h"

#include <numbers>

namespace corbel {

/// An anchored structure's lumps, and the modes in which they swing. A crack closes under the weight on it, so these
/// are the modes without any. Equal structures share one, since its places are in the structure.
///
/// A mode's amplitude is in the units of the load that would hold it there. That is its displacement at a modal mass of
/// one, times the square of its frequency.
class ModalModel {
public:
    static constexpr std::size_t mostModes = 24;
    using Amplitudes = std::array<double, mostModes>;

    struct Mode {
        double frequency;   ///< in rad/s
        Vec3 participation; ///< its load, for each m/s² of a gravity along each axis
        double severity;    ///< as of a Response, at an amplitude of one

        [[nodiscard]] double hertz() const { return frequency / (2 * std::numbers::pi); }
    };
    /// What some steady loads add to its own weight.
    struct Response {
        std::vector<Wrench> forces; ///< in each section
        std::vector<Twist> shape;
        Amplitudes participation{};
        /// No section gets overloaded while the sum of these, over all that acts, is under 1.
        double severity = 0;
    };

    /// `graph` has no cracks. If it cannot be solved, there are no modes.
    ModalModel(const Structure& graph, const Tuning& tuning);

    [[nodiscard]] const LumpGraph& graph() const { return graph_; }
    /// The lowest first.
    [[nodiscard]] const std::vector<Mode>& modes() const { return modes_; }
    [[nodiscard]] double mass() const { return mass_; }
    /// One of the blocks at a section.
    [[nodiscard]] std::uint32_t blockAt(std::size_t section) const { return blocksAtSections_[section]; }
    [[nodiscard]] Effort effortOfMaking() const { return effort_; }
    [[nodiscard]] std::size_t bytes() const;

    /// In each section, under its own weight alone.
    [[nodiscard]] const std::vector<Wrench>& restingForces() const { return restingForces_; }
    /// What the modes add to those.
    [[nodiscard]] std::vector<Wrench> forcesAt(const Amplitudes& amplitudes) const { return forces_.sum(amplitudes); }
    /// Of each lump.
    [[nodiscard]] std::vector<Twist> shapeAt(const Amplitudes& amplitudes) const { return shapes_.sum(amplitudes); }
    /// The gravity on each lump that would hold that shape.
    [[nodiscard]] std::vector<Twist> accelerationsAt(const Amplitudes& amplitudes) const;
    /// The amplitudes that come nearest to a shape, which is given as each lump's inertia times its displacement.
    [[nodiscard]] Amplitudes amplitudesOf(std::span<const Wrench> weighedShape) const;
    /// It takes a factorisation.
    [[nodiscard]] Response responseTo(std::span<const BlockLoad> loads) const;

private:
    /// A list of equal length for each mode, in floats: a town's lists are read in every frame.
    class Table {
    public:
        explicit Table(std::size_t length) : length_(length) {}

        void append(std::span<const SpatialVector> list);
        [[nodiscard]] std::vector<SpatialVector> sum(const Amplitudes& weights) const;
        [[nodiscard]] double work(std::size_t mode, std::span<const SpatialVector> other) const;
        [[nodiscard]] std::size_t bytes() const { return values_.capacity() * sizeof(float); }

    private:
        std::size_t length_;
        std::vector<float> values_;
    };

    [[nodiscard]] double severityOf(std::span<const Wrench> forces) const;

    LumpGraph graph_;
    std::vector<Mode> modes_;
    double mass_ = 0;
    std::vector<std::uint32_t> blocksAtSections_;
    std::vector<Wrench> restingForces_;
    std::vector<double> headroom_; ///< of each section: 1 less its resting load
    Table forces_;
    Table shapes_;
    Effort effort_ = 0;
};

} // namespace corbel
