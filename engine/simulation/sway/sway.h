#pragma once

#include "engine/math/box_tree.h"
#include "engine/simulation/sway/swayer.h"

namespace corbel {

/// How all standing structures swing, as a value.
class Sway {
public:
    /// What they are made of, and stand on.
    struct Site {
        Terrain terrain;
        BlockGrid standing;
        JointStates joints;
    };

    /// They are in the order of their first cells. `site` is as it was last followed.
    Sway(Site site, std::vector<Swayer> swayers);
    Sway() = default;

    [[nodiscard]] const Site& site() const { return *site_; }
    [[nodiscard]] std::span<const Swayer> swayers() const { return swayers_; }
    /// Their structures must stay.
    std::span<Swayer> editSwayers() { return swayers_; }
    /// The index of the one that has a block.
    [[nodiscard]] std::optional<std::size_t> find(const Block& block) const;
    /// The momentum of some blocks of one of them, which are in grid order, about a point.
    [[nodiscard]] Wrench momentumOf(std::span<const Block> blocks, const Vec3& about,
                                    const MaterialTable& materials) const;

    /// Finds the modes of the structures that have changed, and they go on with the motion that their blocks had. One
    /// that only loses blocks waits until it has earned the effort of that. Returns boxes around them, old and new.
    std::vector<Box> follow(Site site, int frame, const MaterialTable& materials, const Tuning& tuning);
    /// Makes it what following from nothing would, at the cost of what differs.
    void restart(Site site, int frame, const MaterialTable& materials, const Tuning& tuning);

private:
    void buildIndex();
    void followJoints(const Site& site);

    Shared<Site> site_;
    std::vector<Swayer> swayers_;
    Shared<BoxTree> tree_;
};

/// For each group of joined blocks, in grid order. Equal ones share a model. One that floats, or is past the limit of a
/// solve, gets null.
std::vector<std::shared_ptr<const ModelledStructure>> modelStructures(std::vector<std::vector<Block>> groups,
                                                                      const Terrain& terrain,
                                                                      const MaterialTable& materials,
                                                                      const Tuning& tuning);

} // namespace corbel
