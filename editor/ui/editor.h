#pragma once

#include "editor/scene/player.h"
#include "editor/scene/scene.h"
#include "editor/tools/toolbox.h"
#include "editor/ui/effects.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <bitset>

namespace corbel {

/// How simulations are watched. It is not kept in the docks, which are made anew for each language.
struct PlaybackChoices {
    double speed = 1;
    std::optional<EventType> pauseOn;
    std::bitset<eventTypeNames.size()> hiddenEvents;
};

/// What the viewport, the docks and the menus share. They change it through `change` or the commands below, and each
/// redraws itself from it when it says so; none of them knows another.
class Editor : public QObject {
    Q_OBJECT

public:
    Editor();

    Session& session() { return session_; }
    Toolbox& toolbox() { return toolbox_; }
    Brush& brush() { return toolbox_.brush(); }
    ViewOptions& view() { return view_; }
    PlaybackChoices& playbackChoices() { return playbackChoices_; }
    Effects& effects() { return effects_; }
    /// Null outside Play mode.
    Player* player() { return player_.get(); }
    /// Whether the picture changes by itself.
    [[nodiscard]] bool isLively() const;
    [[nodiscard]] const Level& level() const { return session_.document().level(); }
    [[nodiscard]] bool isSimulating() const { return session_.playback() != nullptr; }
    [[nodiscard]] bool isPlaying() const { return isSimulating() && session_.playback()->isPlaying(); }

    [[nodiscard]] bool hasSelection() const { return !session_.document().selection().empty(); }

    /// Cancels any drag, makes the change, and tells everyone.
    template <class Change>
    void change(const Change& make) {
        toolbox_.cancel();
        make();
        announce();
    }
    /// For a change that may go on during a drag.
    void announce();

    /// Announces the loads that are being solved, once they are.
    void awaitLoads();

    void open(Document document);
    /// Takes up a blueprint, for the next click to place.
    void stamp(const Level& blueprint, bool isOnce);
    /// Ends a drag; or else stamping; or else the selection.
    void escape();
    void undo();
    void redo();

    /// Each of these four starts a simulation if none runs.
    void simulate();
    void playOrPause();
    void seek(int frame);
    void stepBy(int frames);
    /// Enters Play mode. Without a spawn point the player starts at `camera`.
    void walk(const Camera& camera);
    /// Enters Simulate mode, and keeps what the player did to step through.
    void review();
    /// Back to frame 0, forgetting what was done since.
    void reset();
    void stopSimulating();
    void simulateScenario(const std::string& name);
    void pause();
    /// Pauses at a frame, with the camera on a place.
    void showMoment(int frame, const Vec3& place);
    /// Inspects it, at the frame that it follows.
    void showEvent(EventIndex index);
    /// Differs for every simulation that is started.
    [[nodiscard]] int runNumber() const { return session_.runNumber(); }

Q_SIGNALS:
    void changed();
    void opened();
    /// A short message, to show for a moment.
    void noticed(const QString& text);
    void placeWanted(const corbel::Box& place);
    /// The keyboard should go back to the viewport.
    void viewWanted();
    /// For what is inspected.
    void causesWanted();

private:
    void advance();

    Session session_;
    Toolbox toolbox_{session_};
    ViewOptions view_;
    PlaybackChoices playbackChoices_;
    Effects effects_{session_};
    std::unique_ptr<Player> player_;
    QTimer ticker_;
    QTimer loadsAwaited_;
    QElapsedTimer sinceTick_;
};

} // namespace corbel
