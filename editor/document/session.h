#pragma once

#include "editor/document/analysis/analysis.h"
#include "editor/document/document.h"
#include "editor/document/inspected.h"
#include "editor/document/modes/edit_mode.h"
#include "editor/document/modes/play_mode.h"
#include "editor/document/testing/condition_watch.h"
#include "editor/document/testing/ghost.h"
#include "engine/edits/block_edits.h"
#include "engine/edits/forms/drawing.h"
#include "engine/edits/selection_step.h"

namespace corbel {

/// A document and the mode that it is being worked on in. It is all that tools and views see of the editor.
class Session {
public:
    Document& document() { return document_; }
    [[nodiscard]] const Document& document() const { return document_; }
    void open(Document document);
    /// Opens one for a while, such as a built-in challenge. The user's own is set aside whole, until `goBack`.
    void visit(Document document);
    void goBack();
    /// Null unless another is being visited.
    [[nodiscard]] const Document* setAside() const { return aside_ ? &aside_->document : nullptr; }
    /// Whether that other one is still as it came, so that leaving it loses nothing.
    [[nodiscard]] bool isOnlyVisiting() const { return aside_ && !document_.isModified() && document_.path().empty(); }
    /// Differs for every document that is opened.
    [[nodiscard]] int documentNumber() const { return documentNumber_; }

    /// Makes it an undo step if it changes anything. If it failed, its cause becomes the notice.
    bool apply(const std::string& name, const Result<BlockEdit>& edit);
    /// The one that blocks were last added to.
    [[nodiscard]] std::optional<BuildingId> lastBuilding() const { return lastBuilding_; }
    /// A short message on what could not be done, for the window to show once.
    void notify(std::string notice) { notice_ = std::move(notice); }
    std::string takeNotice() { return std::exchange(notice_, {}); }

    /// Around its blocks, entities and links.
    Box selectionBounds();
    /// That of most of its blocks.
    const Frame& selectionFrame() { return selected().frame; }
    /// Both are in that frame.
    Box selectionBox();
    Box selectedBlocksBox() { return selected().box; }
    struct LastStep {
        std::optional<SelectionStep> step;
        BlockGrid selection; ///< that it left
    };
    LastStep& lastStep() { return lastStep_; }

    Mode& mode() { return run_ ? static_cast<Mode&>(*run_) : editing_; }
    /// It lasts through the other modes, so the slice is still there after a simulation.
    EditMode& editing() { return editing_; }
    /// Each is null in Edit mode.
    [[nodiscard]] RunMode* run() const { return run_.get(); }
    [[nodiscard]] Playback* playback() const { return run_ ? run_->playback() : nullptr; }

    /// Null outside Play mode.
    [[nodiscard]] PlayMode* play() const { return dynamic_cast<PlayMode*>(run_.get()); }

    /// Enters Simulate mode at frame 0, by default with the chosen scenario.
    Playback& startSimulation() { return startSimulation(chosenScenario()); }
    Playback& startSimulation(const Scenario& scenario);
    /// Enters Play mode. The player starts at the level's spawn point, or else at `fallback`.
    Player& startPlaying(const Spawn& fallback = {});
    /// Goes from either of those to Simulate mode, paused, with the run as it is.
    void review();
    void restart();
    /// Goes on playing with a changed plan. If there is none, its cause becomes the notice.
    void resume(const Result<Replan>& replan);
    /// Runs other actions in place of those of this run, up to the frame that is shown.
    void rerun(const Scenario& scenario);
    void stopSimulation();
    /// The runs that ended with recorded actions which are in no scenario. Each has the frame that it had reached.
    std::vector<Scenario>& droppedRuns() { return droppedRuns_; }
    /// This run, if it is such a one.
    [[nodiscard]] std::optional<Scenario> unsavedRun() const;

    /// In Simulate mode, only the steps that leave the simulated level alone can be taken.
    [[nodiscard]] bool canUndo() const;
    [[nodiscard]] bool canRedo() const;
    void undo();
    void redo();
    /// Records an action, in a new simulation without a scenario if none runs.
    void act(Action::Operation operation);
    /// Differs for every simulation that is started.
    [[nodiscard]] int runNumber() const { return runNumber_; }
    /// Also differs once an action has replaced what came after it. Indices of events hold within one course.
    [[nodiscard]] std::pair<int, int> course() const { return {runNumber_, run_ ? playback()->record().branch : -1}; }
    /// Makes the current frame the level, as one undo step.
    void keepResult();

    /// Puts it in the level in place of the one at `index`, or at the end, and chooses it.
    void saveScenario(Scenario scenario, std::optional<std::size_t> index);
    void removeScenario(std::size_t index);
    /// An index into the level's scenarios. By default it is the first, as on the command line.
    [[nodiscard]] std::optional<std::size_t> scenario() const;
    /// One without actions if none is chosen.
    [[nodiscard]] Scenario chosenScenario() const;
    void chooseScenario(std::optional<std::size_t> index) { scenario_ = index; }

    WorldView world() { return mode().world(); }
    GroundField& ground();
    /// The ground, the rubble, and what this mode lets tools change.
    FormSite formSite();
    /// What the slice leaves of it, to aim at.
    GroundField& shownGround();
    Inspection& inspection() { return inspection_; }
    Analysis& analysis() { return analysis_; }
    ConditionWatch& conditions() { return conditions_; }
    /// It shows while simulating, and lasts until another document is opened.
    std::optional<Ghost>& ghost() { return ghost_; }

private:
    struct Aside {
        Document document;
        std::optional<std::size_t> scenario;
        std::vector<Scenario> droppedRuns;
    };

    struct Selected {
        BlockGrid blocks;
        Frame frame;
        Box box;
    };

    const Selected& selected();
    void show(Document document);
    void endRun();
    /// After an undo or a redo in Simulate mode.
    void followScenario(const Scenario& before);
    void startNewRun();

    Document document_;
    std::optional<Aside> aside_;
    std::vector<Scenario> droppedRuns_;
    int documentNumber_ = 0;
    EditMode editing_{*this};
    std::unique_ptr<RunMode> run_;
    int runNumber_ = 0;
    std::optional<std::size_t> scenario_ = 0;
    std::string notice_;
    LastStep lastStep_;
    std::optional<BuildingId> lastBuilding_;
    Selected selected_;
    GroundField ground_;
    GroundField slicedGround_;
    Inspection inspection_{*this};
    Analysis analysis_{*this};
    ConditionWatch conditions_{*this};
    std::optional<Ghost> ghost_;
};

} // namespace corbel
