#pragma once

#include "engine/math/box_index.h"
#include "engine/terrain/generator.h"
#include "engine/terrain/scatter.h"
#include "engine/terrain/terrain_edit.h"

namespace corbel {

class SampleCache;

/// A generator and the edits made to it, as a value that is cheap to copy. Samples are worked out on demand.
class Terrain {
public:
    Terrain() : Terrain(GeneratorSettings()) {}
    explicit Terrain(const GeneratorSettings& settings);

    [[nodiscard]] const GeneratorSettings& settings() const { return *settings_; }
    [[nodiscard]] const Generator& generator() const { return *generator_; }
    [[nodiscard]] const SharedList<TerrainEdit>& edits() const { return edits_; }
    [[nodiscard]] const SharedList<ScatterArea>& scatter() const { return scatter_; }
    /// The height of still water, which fills all that is below it.
    [[nodiscard]] std::optional<double> water() const { return water_; }
    /// Of all that a simulation can feel. Paint and scatter are left out, so they can change under a pinned hash.
    [[nodiscard]] std::uint64_t digest() const;
    /// Of those two as well.
    [[nodiscard]] std::uint64_t lookDigest() const;

    /// The same edits on other ground.
    [[nodiscard]] Terrain regenerated(const GeneratorSettings& settings) const;

    /// With another edit in the place of one, or with none there.
    [[nodiscard]] Terrain withEdit(std::size_t index, const std::optional<TerrainEdit>& edit) const;

    /// Without the ground above a height, for showing what lies in it. It is never saved or simulated.
    [[nodiscard]] Terrain cutAt(double height) const;
    /// Infinite unless it is cut.
    [[nodiscard]] double cutHeight() const { return cutHeight_; }

    void add(TerrainEdit edit);
    void addScatter(ScatterArea area);
    void setWater(std::optional<double> height) { water_ = height; }
    void sample(SampleGrid& grid) const;
    /// False if the edit would leave the surface where it is, like a dig in the air.
    [[nodiscard]] bool wouldChange(const TerrainEdit& edit) const;

    /// Whether all ground in `box` is the plane at height 0. It may say no where edits have left it so.
    [[nodiscard]] bool isLevelIn(const Box& box) const {
        return settings_->kind == GeneratorKind::Flat && (edits_.size() == 0 || editsIn(box.grown(1)).empty());
    }
    /// The edits that shape the ground in `box`, in order.
    [[nodiscard]] std::vector<std::uint32_t> editsIn(const Box& box) const { return index_.overlapping(box); }
    /// The same for those that paint it, and for the areas of scatter.
    [[nodiscard]] std::vector<std::uint32_t> paintIn(const Box& box) const { return paintIndex_.overlapping(box); }
    [[nodiscard]] std::vector<std::uint32_t> scatterIn(const Box& box) const { return scatterIndex_.overlapping(box); }

    /// Boxes that hold all the ground that differs from `earlier`.
    [[nodiscard]] std::vector<Box> changesSince(const Terrain& earlier) const;
    /// The same for all that looks different: in shape, paint or scatter.
    [[nodiscard]] std::vector<Box> lookChangesSince(const Terrain& earlier) const;

private:
    struct Plan;

    [[nodiscard]] std::vector<Box> editsChangedSince(const Terrain& earlier, bool withPaint) const;
    /// A grid that is coarser than a metre leaves smoothing out.
    [[nodiscard]] Plan planFor(const Box& wanted, bool smooths) const;
    void carryOut(const Plan& plan, SampleGrid& grid) const;

    Shared<GeneratorSettings> settings_;
    std::shared_ptr<const Generator> generator_;
    SharedList<TerrainEdit> edits_;
    SharedList<std::uint64_t> digests_; ///< of the terrain after each edit
    BoxIndex index_;
    BoxIndex paintIndex_;
    SharedList<ScatterArea> scatter_;
    BoxIndex scatterIndex_;
    std::optional<double> water_;
    std::uint64_t coverDigest_ = 0; ///< of paint and scatter
    std::shared_ptr<SampleCache> cache_;
    std::uint64_t digest_;
    double cutHeight_ = std::numeric_limits<double>::infinity();
};

} // namespace corbel
