#pragma once

#include "editor/document/analysis/load_updater.h"
#include "editor/document/analysis/piece_load_updater.h"
#include "editor/document/analysis/revision_updater.h"
#include "engine/simulation/advice/finding.h"
#include "engine/simulation/checks/stability.h"
#include "engine/structure/support_map.h"

namespace corbel {

class Session;

/// The support and the loads of the world that a session shows. Each is brought up to date when it is asked for, at the
/// cost of what changed.
class Analysis {
public:
    explicit Analysis(Session& session) : session_(session) {}

    /// The standing blocks. While editing, those of loose buildings are left out, as they will be pieces.
    const BlockGrid& fixedBlocks();
    const SupportMap& support();

    /// Whether the level's rules give its joints loads. They can be solved either way.
    [[nodiscard]] bool rulesHaveLoads() const;
    /// Asking for them starts a solve in the background if they are stale.
    const LoadUpdater& loads();
    /// As they were last solved, however stale.
    [[nodiscard]] const LoadUpdater& lastLoads() const { return loads_; }
    bool areLoadsStale() { return !loads_.follow(loadCase()); }
    /// How many more joints would be overloaded without this block, once that is known.
    std::optional<std::int64_t> overloadsWithout(const Block& block);
    /// The same, if these were the standing blocks.
    std::optional<std::int64_t> overloadsWith(const BlockGrid& blocks, const MaterialTable& materials);
    /// The blocks that were overloaded in the last such trial.
    [[nodiscard]] BlockGrid overloadedInTrial() const {
        BlockGrid blocks = trial_.survey().grades()[LoadSurvey::overloadedGrade];
        trial_.survey().grades()[LoadSurvey::yieldingGrade].forEach([&](const Block& block) { blocks.insert(block); });
        return blocks;
    }

    /// Null unless a simulation is shown whose rules give pieces loads. Asking starts a solve if they are stale.
    const PieceLoadUpdater* pieceLoads();
    /// Whether the level is being edited under rules with loads.
    [[nodiscard]] bool hasStability() const;
    /// What will crack and what will fall. It is null without `hasStability`, and until it is known.
    const Stability* stability();
    /// Why it is overloaded, and what would help. It is empty without `hasStability`, and until that is known.
    std::span<const LoadFinding> findings();
    /// The one whose joint is inspected. Null if there is none.
    const LoadFinding* inspectedFinding();
    [[nodiscard]] bool isSolving() const {
        return findings_.isBusy() || stability_.isBusy() || loads_.isBusy() || trial_.isBusy() || pieceLoads_.isBusy();
    }
    /// Takes in the solves that are done, and returns whether there were any.
    bool collectLoads(bool waits = false);
    /// Counts the solves that were taken in.
    [[nodiscard]] int revision() const { return revision_; }

    /// Cancels any solve, and forgets all.
    void reset();

private:
    LoadUpdater::Request loadCase();

    Session& session_;
    SupportMap support_;
    LoadUpdater loads_;
    LoadUpdater trial_;
    RevisionUpdater<Stability> stability_;
    RevisionUpdater<std::vector<LoadFinding>> findings_;
    PieceLoadUpdater pieceLoads_;
    int revision_ = 0;
    /// Each keeps a grid with what it was made from, so that asking again gives the same one.
    std::tuple<std::optional<Block>, int, BlockGrid> tried_;
    std::tuple<BlockGrid, BuildingList, BlockGrid> fixed_;
    std::pair<std::optional<std::uint64_t>, std::shared_ptr<const Level>> authored_; ///< with its revision
};

} // namespace corbel
