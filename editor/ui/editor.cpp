#include "editor/ui/editor.h"

namespace corbel {

Editor::Editor() {
    ticker_.setInterval(8);
    ticker_.setTimerType(Qt::PreciseTimer);
    connect(&ticker_, &QTimer::timeout, this, &Editor::advance);
}

void Editor::announce() {
    // Undoing, or opening another level, may have taken the brush's material away.
    if (brush().kind.material >= level().materials.size()) {
        brush().kind.material = Stone;
    }
    if (isPlaying() != ticker_.isActive()) {
        isPlaying() ? ticker_.start() : ticker_.stop();
        sinceTick_.start();
    }
    Q_EMIT changed();
}

void Editor::advance() {
    constexpr double longestTick = 0.2;
    const double seconds = std::min(static_cast<double>(sinceTick_.nsecsElapsed()) * 1e-9, longestTick);
    sinceTick_.start();
    session_.playback()->advance(seconds * speed_);
    announce();
}

void Editor::open(Document document) {
    change([&] { session_.open(std::move(document)); });
    Q_EMIT opened();
}

void Editor::undo() {
    // In mid-drag, it is the drag that is taken back.
    const bool dragging = toolbox_.isDragging();
    change([&] {
        if (!dragging && !isSimulating()) {
            session_.document().undo();
        }
    });
}

void Editor::redo() {
    change([&] {
        if (!isSimulating()) {
            session_.document().redo();
        }
    });
}

void Editor::simulate() {
    if (!isSimulating()) {
        reset();
    }
}

void Editor::reset() {
    change([&] { session_.startSimulation(); });
}

void Editor::playOrPause() {
    simulate();
    session_.playback()->setPlaying(!isPlaying());
    announce();
}

void Editor::seek(int frame) {
    simulate();
    change([&] { session_.playback()->seek(frame); });
}

void Editor::stepBy(int frames) {
    seek((isSimulating() ? session_.playback()->state().frame : 0) + frames);
}

void Editor::stopSimulating() {
    change([&] { session_.stopSimulation(); });
}

void Editor::simulateScenario(const std::string& name) {
    if (const Scenario* scenario = level().findScenario(name)) {
        session_.chooseScenario(scenario - level().scenarios->data());
        reset();
    }
}

} // namespace corbel
