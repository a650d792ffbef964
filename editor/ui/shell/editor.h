#pragma once

#include "editor/scene/scene.h"
#include "editor/tools/toolbox.h"
#include "editor/ui/shell/changes.h"
#include "editor/ui/viewport/effects.h"
#include "engine/simulation/testing/scenario_run.h"

#include <QElapsedTimer>
#include <QObject>
#include <QPointer>
#include <QTimer>

#include <bitset>

namespace corbel {

/// What the docks show but cannot work out again. It is not kept in them, since they are made anew for each language.
struct DockMemory {
    std::bitset<eventTypeNames.size()> hiddenEvents;
    bool libraryLinks = false; ///< the library gives linked copies
    /// Those that were last asked for.
    QuakeAction quake{.peak = 0.4 * gravity, .seconds = 15};
    WindAction wind{{26, 0, 0}, 20, 0.5};
    /// How each scenario ended in the last Run all. It is emptied when the level changes.
    std::vector<ScenarioRun> scenarioEnds;
};

/// What the viewport, the docks and the menus share. They change it through `change` or the commands below, and each
/// follows the parts of it that it shows. None of them knows another.
class Editor : public QObject {
    Q_OBJECT

public:
    Editor();

    Session& session() { return session_; }
    Toolbox& toolbox() { return toolbox_; }
    Brush& brush() { return toolbox_.brush(); }
    ViewOptions& view() { return view_; }
    PlaybackChoices& playbackChoices() { return playbackChoices_; }
    DockMemory& dockMemory() { return dockMemory_; }
    Effects& effects() { return effects_; }
    /// Null outside Play mode.
    Player* player() { return session_.mode().player(); }
    /// Whether the picture changes by itself.
    [[nodiscard]] bool isLively() const;
    [[nodiscard]] const Level& level() const { return session_.document().level(); }
    [[nodiscard]] bool isSimulating() const { return session_.playback() != nullptr; }
    [[nodiscard]] bool isPlaying() const { return isSimulating() && session_.playback()->isPlaying(); }

    [[nodiscard]] bool hasSelection() const {
        const Selection& selection = session_.document().selection();
        return !selection.blocks.empty() || !selection.idsOf(ObjectRef::Kind::Entity).empty();
    }

    /// Calls `react` after each of these changes, for as long as `receiver` lives.
    void follow(Changes changes, QObject* receiver, std::function<void()> react);

    /// Cancels any drag, makes the change, and announces it.
    template <class Make>
    void change(const Make& make) {
        toolbox_.cancel();
        make();
        announce();
    }
    /// Tells the followers of whatever has changed since the last call, and of `also`. A drag goes on.
    void announce(Changes also = {});

    /// Announces the loads that are being solved, once they are.
    void awaitLoads();

    void open(Document document);
    /// As the session's.
    void visit(Document document);
    void goBack();
    /// Takes up a blueprint, for the next click to place.
    void stamp(const Level& blueprint, bool isOnce);
    /// Ends a drag; or else stamping; or else lets go of the selection and the last shape.
    void escape();
    /// As a step that can be undone. It ends a simulation.
    void setRules(Rules rules);
    void setDetail(double detail);
    void undo();
    void redo();

    /// Each of these four starts a simulation if none runs.
    void simulate();
    void playOrPause();
    void seek(int frame);
    void stepBy(int frames);
    /// Lights the selected charges, or if none is selected all.
    void detonate();
    /// Enters Play mode. Without a spawn point the player starts at `camera`.
    void walk(const Camera& camera);
    /// Enters Simulate mode, and keeps what the player did to step through.
    void review();
    /// The same, for a player: it plays the collapse again in slow motion, and the docks stay away.
    void replay();
    [[nodiscard]] bool isReplaying() const { return replayedRun_ == runNumber() && session_.run() != nullptr; }
    /// Back to frame 0, forgetting what was done since.
    void reset();
    /// From a level that is only being visited, it goes back to the user's own.
    void stopSimulating();
    /// With `variedRun`, that one of its varied runs.
    void simulateScenario(const std::string& name, std::optional<int> variedRun = {}, std::optional<int> frame = {});
    void pause();
    /// Pauses at a frame, with the camera on a place.
    void showMoment(int frame, const Vec3& place);
    /// Inspects it, at the frame that it follows.
    void showEvent(EventIndex index);
    /// Differs for every simulation that is started.
    [[nodiscard]] int runNumber() const { return session_.runNumber(); }

Q_SIGNALS:
    /// For the viewport and Play mode's display, which show nearly everything, and what lies between two frames too.
    void pictureChanged();
    void opened();
    /// A short message, to show for a moment.
    void noticed(const QString& text);
    void placeWanted(const corbel::Box& place);
    void cameraWanted(const corbel::Camera& camera);
    void conditionsWanted();
    /// The keyboard should go back to the viewport.
    void viewWanted();

private:
    struct Follower {
        Changes changes;
        QPointer<QObject> receiver;
        std::function<void()> react;
    };

    void changeDocument(const std::function<void()>& make);
    void advance();
    /// Returns whether the ghost has yet to reach the frame that is shown.
    bool leadGhost();
    void tellFollowers(Changes changes);

    Session session_;
    Toolbox toolbox_{session_};
    ViewOptions view_;
    PlaybackChoices playbackChoices_;
    Effects effects_{session_};
    DockMemory dockMemory_;
    EditorSnapshot announced_;
    std::vector<Follower> followers_;
    std::optional<int> replayedRun_;
    QTimer ticker_;
    QTimer loadsAwaited_;
    QElapsedTimer sinceTick_;
};

} // namespace corbel
