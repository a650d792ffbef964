#pragma once

#include "editor/document/block_edits.h"
#include "editor/document/document.h"
#include "editor/document/inspected.h"
#include "editor/document/load_keeper.h"
#include "editor/document/playback.h"
#include "editor/document/selection_step.h"
#include "editor/document/shown_blocks.h"
#include "engine/structure/support_map.h"

namespace corbel {

/// The world as the window shows it: the level while editing, and one frame of a copy while simulating.
struct WorldView {
    const MaterialTable& materials;
    const Terrain& terrain;
    const BlockGrid& standing;
    const DamageMap& damage;
    const PieceSet& pieces;
    const BlockGrid& shown;   ///< of the standing blocks
    std::optional<int> slice; ///< in cells
    Cracks cracks;

    [[nodiscard]] Terrain shownTerrain() const { return slice ? terrain.cutAt(*slice * cellSize) : terrain; }
    [[nodiscard]] bool shows(const Piece& piece) const { return !slice || piece.bounds().min.y < *slice * cellSize; }
};

/// A document, the simulation that may be running on a copy of it, and what both the tools and the view derive from
/// them.
class Session {
public:
    Document& document() { return document_; }
    [[nodiscard]] const Document& document() const { return document_; }
    void open(Document document);

    /// Makes it an undo step if it changes any block. If it failed, its cause becomes the notice.
    bool apply(const std::string& name, const Result<BlockEdit>& edit);
    /// The one that blocks were last added to.
    [[nodiscard]] std::optional<std::uint32_t> lastBuilding() const { return lastBuilding_; }
    /// A short message on what could not be done, for the window to show once.
    void notify(std::string notice) { notice_ = std::move(notice); }
    std::string takeNotice() { return std::exchange(notice_, {}); }

    /// While editing, what starts at or above this height in cells is hidden.
    [[nodiscard]] std::optional<int> slice() const { return slice_; }
    void setSlice(std::optional<int> slice) { slice_ = slice; }
    /// Whether a block of the level is shown and not locked.
    [[nodiscard]] bool isEditable(const Block& block) const;
    const Box& selectionBounds();

    struct LastStep {
        std::optional<SelectionStep> step;
        BlockGrid selection; ///< that it left
    };
    LastStep& lastStep() { return lastStep_; }

    /// Null while editing.
    Playback* playback() { return playback_.get(); }
    [[nodiscard]] const Playback* playback() const { return playback_.get(); }
    /// Starts again at frame 0, with the chosen scenario's actions.
    Playback& startSimulation();
    Playback& startSimulation(const Scenario& scenario, std::size_t historyBytes = History::defaultBudget);
    /// For Play mode: with no scenario, already running, and with little memory for history, which is seldom wanted.
    Playback& startPlaying();
    void stopSimulation();
    [[nodiscard]] int runNumber() const { return runNumber_; }
    /// Makes the current frame the level, as one undo step.
    void keepResult();
    /// Puts it in the level in place of the one at `index`, or at the end, and chooses it.
    void saveScenario(Scenario scenario, std::optional<std::size_t> index);
    void removeScenario(std::size_t index);

    /// An index into the level's scenarios. By default it is the first, as on the command line.
    [[nodiscard]] std::optional<std::size_t> scenario() const;
    void chooseScenario(std::optional<std::size_t> index) { scenario_ = index; }

    [[nodiscard]] const Inspected& inspected() const { return inspected_; }
    void inspect(const Inspected& inspected);
    /// Each is missing if it is not inspected, or does not exist in this frame.
    std::optional<Block> inspectedBlock();
    const Piece* inspectedPiece();
    [[nodiscard]] const Event* inspectedEvent() const;
    /// The events of the latest blocks to break, up to this frame.
    [[nodiscard]] std::vector<EventIndex> brokenBlocks() const;

    /// Each is brought up to date when it is asked for, at the cost of what changed.
    WorldView world();
    GroundField& ground();
    /// What the slice leaves of it, to aim at.
    GroundField& shownGround();
    const SupportMap& support();

    /// Asking for them starts a solve in the background if they are stale.
    const LoadKeeper& loads();
    bool areLoadsStale() { return !loads_.follow(loadCase()); }
    /// How many more joints would be overloaded without this block, once that is known.
    std::optional<std::int64_t> overloadsWithout(const Block& block);
    [[nodiscard]] bool isSolving() const { return loads_.isBusy() || trial_.isBusy(); }
    /// Takes in the solves that are done, and returns whether there were any.
    bool collectLoads(bool waits = false);
    [[nodiscard]] bool isStructural() const { return document_.level().rules == Rules::Structural; }

private:
    LoadCase loadCase();

    Document document_;
    std::unique_ptr<Playback> playback_;
    std::optional<std::size_t> scenario_ = 0;

    int runNumber_ = 0;
    Inspected inspected_;
    int inspectedBranch_ = 0;

    std::string notice_;
    std::optional<int> slice_;
    LastStep lastStep_;
    std::optional<std::uint32_t> lastBuilding_;
    ShownBlocks shown_;
    std::pair<BlockGrid, Box> selectionBounds_;
    GroundField ground_;
    GroundField slicedGround_;
    SupportMap support_;
    LoadKeeper loads_;
    LoadKeeper trial_;
    std::tuple<std::optional<Block>, int, LoadCase> tried_;
    Level rubbleSource_;
    PieceSet rubble_;
};

} // namespace corbel
