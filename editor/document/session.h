#pragma once

#include "editor/document/document.h"
#include "editor/document/inspected.h"
#include "editor/document/playback.h"
#include "engine/structure/support_map.h"

namespace corbel {

/// The world as the window shows it: the level while editing, and one frame of a copy while simulating.
struct WorldView {
    const MaterialTable& materials;
    const Terrain& terrain;
    const BlockGrid& standing;
    const DamageMap& damage;
    const PieceSet& pieces;
};

/// A document, the simulation that may be running on a copy of it, and what both the tools and the view derive from
/// them.
class Session {
public:
    Document& document() { return document_; }
    [[nodiscard]] const Document& document() const { return document_; }
    void open(Document document);

    /// Null while editing.
    Playback* playback() { return playback_.get(); }
    [[nodiscard]] const Playback* playback() const { return playback_.get(); }
    /// Starts again at frame 0, with the chosen scenario's actions.
    Playback& startSimulation();
    Playback& startSimulation(const Scenario& scenario);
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
    const SupportMap& support();

private:
    Document document_;
    std::unique_ptr<Playback> playback_;
    std::optional<std::size_t> scenario_ = 0;

    int runNumber_ = 0;
    Inspected inspected_;
    int inspectedBranch_ = 0;

    GroundField ground_;
    SupportMap support_;
    Level rubbleSource_;
    PieceSet rubble_;
};

} // namespace corbel
