#pragma once

#include "engine/physics/contacts/static_world.h"
#include "engine/simulation/state/simulation_state.h"
#include "engine/structure/graph_mender.h"
#include "engine/structure/structure_load.h"

namespace corbel {

/// All that loads depend on.
struct LoadCase {
    MaterialTable materials;
    Terrain terrain;
    BlockGrid blocks;
    JointStates joints;
    PieceSet pieces;              ///< with the forces of their contacts
    std::vector<PointLoad> pulls; ///< of links
    BuildingList buildings;       ///< whose owners say which are large

    static LoadCase of(const SimulationState& state, const MaterialTable& materials) {
        return {materials, state.terrain, state.standing, state.joints, state.pieces, state.things.pullsOnStanding()};
    }

    /// It may say no for two that are equal, but is quick.
    [[nodiscard]] bool sameAs(const LoadCase& other) const;
};

/// The loads of all buildings, as a value. Bringing it up to date solves only the buildings that changed, each
/// warm-started with its last displacements. Large ones are solved in wide bundles, but for where they are loaded most.
class LoadSurvey {
public:
    /// Blocks are graded by their worst joint. The grades end at these loads, and then come the overloaded, the
    /// yielding and the unsolved.
    static constexpr std::array<double, 5> gradeTops{0.1, 0.25, 0.5, 0.75, 1};
    static constexpr std::size_t overloadedGrade = gradeTops.size();
    static constexpr std::size_t strainedGrade = overloadedGrade - 1; ///< near the limit
    static constexpr std::size_t yieldingGrade = overloadedGrade + 1;
    static constexpr std::size_t unsolvedGrade = yieldingGrade + 1;

    static std::size_t gradeOf(double load) {
        return std::ranges::count_if(gradeTops, [&](double top) { return load > top; });
    }

    static std::size_t gradeOf(const Utilisation& load) { return load.yields ? yieldingGrade : gradeOf(load.value); }

    struct PlacedUtilisation {
        Utilisation load;
        Vec3 at;
    };
    struct Summary {
        std::optional<PlacedUtilisation> worst;
        std::vector<PlacedUtilisation> overloaded; ///< the worst first
        std::vector<BucklingShape>
            buckling;                ///< of each building for which that is known, in the world; the worst first
        std::vector<Vec3> unsolved;  ///< a place in each building whose solve did not converge
        std::vector<Block> tooLarge; ///< a block of each building that is past the limit, and was not solved

        [[nodiscard]] std::size_t unknown() const { return unsolved.size() + tooLarge.size(); }
    };

    /// It throws if it is cancelled, and must then be thrown away.
    void update(const LoadCase& next, StaticWorld& staticWorld, Progress* progress = nullptr);

    [[nodiscard]] const LoadCase& subject() const { return subject_; }
    [[nodiscard]] const std::array<BlockGrid, unsolvedGrade + 1>& grades() const { return grades_; }
    /// Null for a block that it has not seen, or whose building is too large.
    [[nodiscard]] const StructureLoad* buildingOf(const Block& block) const;
    /// Of the worst joint of a block, or of the wide bundle that it was solved in. None if that is not known.
    [[nodiscard]] std::optional<Utilisation> loadOn(const Block& block) const;
    [[nodiscard]] Summary summary() const;
    /// A cell of each building that has an overloaded joint, buckles or could not be solved, in grid order.
    [[nodiscard]] std::vector<Cell> overloadedBuildings() const;
    /// The blocks that it keeps out of wide bundles for their loads.
    [[nodiscard]] const CellSet& refined() const { return *refined_; }
    template <class Visit>
    void forEachBuilding(const Visit& visit) const {
        for (const auto& building : buildings_) {
            if (building) {
                visit(building);
            }
        }
    }

private:
    using Buildings = std::vector<std::shared_ptr<const StructureLoad>>;

    /// Returns the buildings that it has solved anew.
    Buildings solve(const LoadCase& next, bool isEdit, StaticWorld& staticWorld, Progress* progress);
    /// The subject with its wide bundles.
    LoadCase bundledCase();
    /// Takes the most loaded wide bundles of a building apart. Returns whether there were any.
    bool refine(const StructureLoad& building, bool isNew);
    /// The blocks of `next` whose buildings must be solved again. It may also name some that are gone.
    std::vector<Block> disturbedBy(const LoadCase& next, const BlockGrid::Changes& changes) const;
    /// Forgets the block's owner and grade.
    void release(const Block& block);
    /// It takes the place of the building in `slot`, if there is one, at the cost of what differs from that.
    void add(std::shared_ptr<const StructureLoad> building, std::optional<std::uint32_t> slot);

    LoadCase subject_;
    WideBundles bundles_;
    GraphMender graphs_;
    Shared<CellSet> refined_;
    LoadCase case_; ///< as it was solved
    std::vector<Block> tooLarge_;
    SharedList<std::shared_ptr<const StructureLoad>, 32> buildings_;
    std::vector<std::uint32_t> freeSlots_;
    BlockGrid owners_; ///< each block's building is its index in `buildings_`
    std::array<BlockGrid, unsolvedGrade + 1> grades_;
};

} // namespace corbel
