#include "editor/ui/shell/editor.h"

#include "editor/ui/shell/preferences.h"

namespace corbel {

Editor::Editor() {
    view_.showsGrid = true;
    ticker_.setInterval(8);
    ticker_.setTimerType(Qt::PreciseTimer);
    connect(&ticker_, &QTimer::timeout, this, &Editor::advance);
    loadsAwaited_.setInterval(15);
    loadsAwaited_.setSingleShot(true);
    connect(&loadsAwaited_, &QTimer::timeout, this, [this] {
        if (session_.analysis().collectLoads()) {
            announce();
        } else {
            awaitLoads();
        }
    });
}

void Editor::awaitLoads() {
    if (session_.analysis().isSolving() && !loadsAwaited_.isActive()) {
        loadsAwaited_.start();
    }
}

bool Editor::isLively() const {
    return isSimulating() && (session_.run()->player() != nullptr || isPlaying());
}

void Editor::follow(Changes changes, QObject* receiver, std::function<void()> react) {
    std::erase_if(followers_, [](const Follower& follower) { return follower.receiver.isNull(); });
    followers_.push_back({changes, receiver, std::move(react)});
}

void Editor::tellFollowers(Changes changes) {
    // A reaction may add or remove followers.
    std::vector<Follower> due;
    std::ranges::copy_if(followers_, std::back_inserter(due),
                         [&](const Follower& follower) { return follower.changes.testAnyFlags(changes); });
    for (const Follower& follower : due) {
        if (!follower.receiver.isNull()) {
            follower.react();
        }
    }
}

void Editor::announce(Changes also) {
    // Undoing, or opening another level, may have taken the brush's material away.
    if (brush().kind.material >= level().materials.size()) {
        brush().kind.material = Stone;
    }
    if (const MaterialTable& materials = level().materials; materials.isShadowed(brush().kind.material)) {
        brush().kind.material = materials.find(materials[brush().kind.material].name).value_or(Stone);
    }
    toolbox_.followPick();
    if (const std::size_t unlinked = session_.document().takeUnlinkedCount(); unlinked > 0) {
        session_.notify(tr("Copies that could not follow, and are unlinked now: %L1").arg(unlinked).toStdString());
    }
    effects_.followRun();
    if (replayedRun_ && !isReplaying()) {
        replayedRun_.reset();
        playbackChoices_.speed = 1;
    }
    if (const bool ticks = leadGhost() || isLively() || (isSimulating() && session_.playback()->isWaiting());
        ticks != ticker_.isActive()) {
        if (ticks) {
            ticker_.start();
        } else {
            ticker_.stop();
        }
        sinceTick_.start();
    }
    const EditorSnapshot earlier = std::exchange(announced_, {session_, brush(), view_});
    const Changes changes = announced_.changesSince(earlier);
    if (changes.testFlag(Change::Level)) {
        dockMemory_.scenarioEnds.clear();
    }
    if (!signalsBlocked()) {
        tellFollowers(changes | also);
    }
    Q_EMIT pictureChanged();
    awaitLoads();
    for (const Problem& warning : isSimulating() ? session_.playback()->takeWarnings() : std::vector<Problem>()) {
        session_.notify(warning.text());
    }
    if (const std::string notice = session_.takeNotice(); !notice.empty()) {
        Q_EMIT noticed(QString::fromStdString(notice));
    }
}

bool Editor::leadGhost() {
    std::optional<Ghost>& ghost = session_.ghost();
    if (!ghost || !isSimulating()) {
        return false;
    }
    ghost->follow(session_.playback()->state().frame);
    return ghost->playback().isWaiting();
}

void Editor::advance() {
    constexpr double longestTick = 0.2;
    const double seconds = std::min(static_cast<double>(sinceTick_.nsecsElapsed()) * 1e-9, longestTick);
    sinceTick_.start();
    Playback& playback = *session_.playback();
    const auto shown = [&] {
        return std::tuple(playback.state().frame, playback.blend(), playback.isWaiting(), playback.isPlaying());
    };
    const auto before = shown();
    const bool movesAnyway = player() != nullptr;
    std::vector<EffectEvent> footsteps;
    playbackChoices_.harms = preferences::harmsPlayer();
    playback.setLingering(view_.showsAftermath);
    const double simulatedSeconds = session_.run()->advance(seconds, playbackChoices_, footsteps);
    if (player() != nullptr) {
        toolbox_.firstPersonTools().use(seconds);
    }
    effects_.advance(simulatedSeconds, std::move(footsteps));
    // Redrawing the same frame would take the processor from the step that is awaited.
    const std::optional<Ghost>& ghost = session_.ghost();
    const bool ghostArrived = ghost && ghost->playback().isWaiting() && !leadGhost();
    if (shown() != before || movesAnyway || ghostArrived) {
        announce();
    }
}

void Editor::open(Document document) {
    changeDocument([&] { session_.open(std::move(document)); });
}

void Editor::visit(Document document) {
    changeDocument([&] { session_.visit(std::move(document)); });
}

void Editor::goBack() {
    changeDocument([&] { session_.goBack(); });
}

void Editor::changeDocument(const std::function<void()>& make) {
    change([&] {
        make();
        brush().mirror.reset();
        toolbox_.forget();
    });
    Q_EMIT opened();
}

void Editor::stamp(const Level& blueprint, bool isOnce) {
    if (blueprint.blocks.empty() && blueprint.entities.empty()) {
        Q_EMIT noticed(tr("That building has no blocks"));
        return;
    }
    change([&] {
        if (isSimulating()) {
            session_.stopSimulation();
        }
        brush().stamp = {.blueprint = std::make_shared<Level>(blueprint), .isOnce = isOnce};
        brush().tool = ToolKind::Stamp;
    });
    Q_EMIT viewWanted();
}

void Editor::escape() {
    const bool dragging = toolbox_.isDragging() || toolbox_.forget();
    change([&] {
        if (!dragging && (brush().tool == ToolKind::Stamp || brush().tool == ToolKind::Lay)) {
            brush().tool = ToolKind::Select;
        } else if (!dragging) {
            toolbox_.adjuster().forget();
            session_.document().select({});
            session_.inspection().set({});
        }
    });
}

void Editor::setDetail(double detail) {
    change([&] {
        if (Level changed = level(); std::exchange(changed.detail, detail) != detail) {
            session_.document().apply(tr("Change the number of fragments").toStdString(), changed);
        }
    });
}

void Editor::setRules(Rules rules) {
    change([&] {
        if (Level changed = level(); std::exchange(changed.rules, rules) != rules) {
            if (isSimulating()) {
                session_.stopSimulation();
            }
            session_.document().apply(tr("Change the rules").toStdString(), changed);
        }
    });
}

void Editor::undo() {
    // In mid-drag, it is the drag that is taken back.
    const bool dragging = toolbox_.isDragging();
    change([&] {
        if (!dragging) {
            session_.undo();
        }
    });
}

void Editor::redo() {
    change([&] { session_.redo(); });
}

void Editor::simulate() {
    if (!isSimulating()) {
        change([&] { session_.startSimulation(); });
    }
}

void Editor::detonate() {
    // A challenge's own charges are not the player's to fire.
    if (session_.mode().challenge() != nullptr) {
        change([&] { toolbox_.firstPersonTools().gear().fireCharges(); });
        return;
    }
    std::set<std::string> names;
    for (const EntityId id : session_.document().selection().idsOf(ObjectRef::Kind::Entity)) {
        if (const Entity& entity = level().entities[id]; entity.kind() == EntityKind::Charge && player() == nullptr) {
            names.insert(entity.name);
        }
    }
    change([&] {
        for (const std::string& name : names.empty() ? std::set<std::string>{""} : names) {
            session_.act(DetonateAction{name});
        }
    });
}

void Editor::walk(const Camera& camera) {
    change([&] {
        session_.startPlaying({camera.eye - upward * player::eyeHeight, glm::degrees(camera.yaw)});
        toolbox_.firstPersonTools().release();
        brush().chargeDelay = 0;
        const std::vector<Gear> kit = toolbox_.firstPersonTools().gear().kit();
        brush().gear = kit.empty() ? Gear::Hand : kit[0];
        if (!infoOf(brush().tool).playing) {
            brush().tool = ToolKind::Blocks;
        }
    });
    Q_EMIT viewWanted();
}

void Editor::review() {
    simulate();
    change([&] { session_.review(); });
    if (std::exchange(replayedRun_, std::nullopt)) {
        announce(Change::Mode);
    }
}

void Editor::replay() {
    change([&] {
        session_.review();
        replayedRun_ = runNumber();
        brush().tool = ToolKind::Select;
        playbackChoices_ = {.speed = 0.5};
        session_.playback()->seek(session_.playback()->record().frameBeforeClimax());
        session_.playback()->setPlaying(true);
    });
    Q_EMIT viewWanted();
}

void Editor::reset() {
    change([&] { session_.restart(); });
}

void Editor::playOrPause() {
    simulate();
    session_.playback()->setPlaying(!isPlaying());
    announce();
}

void Editor::seek(int frame) {
    simulate();
    change([&] { session_.playback()->seek(frame); });
    // The frame may have been ready at once.
    effects_.advance(0, {});
}

void Editor::stepBy(int frames) {
    seek((isSimulating() ? session_.playback()->frame() : 0) + frames);
}

void Editor::pause() {
    if (isPlaying()) {
        playOrPause();
    }
}

void Editor::showMoment(int frame, const Vec3& place) {
    constexpr double staticWorld = 4;
    seek(frame);
    Q_EMIT placeWanted(Box::around(place, Vec3(staticWorld)));
}

void Editor::showEvent(EventIndex index) {
    const Event event = session_.playback()->record().events[index];
    session_.inspection().set({.piece = event.piece, .event = index});
    showMoment(event.frame, event.at);
}

void Editor::stopSimulating() {
    if (session_.isOnlyVisiting()) {
        goBack();
    } else {
        change([&] { session_.stopSimulation(); });
    }
}

void Editor::simulateScenario(const std::string& name, std::optional<int> variedRun, std::optional<int> frame) {
    if (const Scenario* scenario = level().findScenario(name)) {
        session_.chooseScenario(scenario - level().scenarios->data());
        change([&] {
            session_.startSimulation(variedRun ? varied(*scenario, *variedRun) : *scenario).seek(frame.value_or(0));
        });
        if (!scenario->conditions.empty()) {
            Q_EMIT conditionsWanted();
        }
    }
}

} // namespace corbel
