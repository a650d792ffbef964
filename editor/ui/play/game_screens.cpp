#include "editor/ui/play/game_screens.h"

#include "editor/document/testing/challenge_edits.h"
#include "editor/ui/play/best_results.h"
#include "editor/ui/play/replay_bar.h"
#include "editor/ui/play/result_screen.h"
#include "editor/ui/play/start_screen.h"

#include <QAction>

namespace corbel {

GameScreens::GameScreens(Editor& editor, FileCommands& files, Viewport& viewport)
    : QObject(&viewport), editor_(editor), files_(files), viewport_(viewport), plans_(editor, &viewport) {
    connect(&editor, &Editor::pictureChanged, this, &GameScreens::showState);
    connect(&viewport, &QOpenGLWidget::resized, this, &GameScreens::showState);
}

void GameScreens::chooseChallenge() {
    StartScreen screen(viewport_.window());
    connect(&screen, &StartScreen::settingsWanted, viewport_.window()->findChild<QAction*>("preferences"),
            &QAction::trigger);
    if (screen.exec() == QDialog::Accepted) {
        play(screen.chosen());
    }
}

void GameScreens::play(const QString& resource) {
    if (files_.visitBuiltIn(resource)) {
        builtIn_ = {resource, editor_.session().documentNumber()};
        editor_.walk(viewport_.camera());
    }
}

void GameScreens::replay() {
    const EntityList& entities = editor_.level().entities;
    const std::vector<EntityId> cameras =
        entities.idsWhere([](const Entity& entity) { return entity.kind() == EntityKind::Camera; });
    const Player* player = editor_.player();
    if (player == nullptr) {
        return;
    }
    const Camera camera = cameras.empty() ? Camera::of(*player) : Camera::of(entities[cameras[0]]);
    editor_.replay();
    Q_EMIT editor_.cameraWanted(camera);
}

QString GameScreens::keepBest(const Ending& ending, const Challenge& challenge) {
    BestResults results;
    const QString title = QString::fromStdString(challenge.title);
    const bool isFirst = !results.of(title);
    if (!results.offer(title,
                       {ending.score.stars(challenge), ending.score.used.total(), ending.score.frame * frameTime})) {
        return {};
    }
    if (!results.save()) {
        return tr("This result could not be saved in %1.").arg(BestResults::path());
    }
    return isFirst ? QString() : tr("Your best so far!");
}

std::vector<Banner::Choice> GameScreens::choicesAfter(const Ending& ending) {
    const bool isBuiltIn = builtIn_.second == editor_.session().documentNumber() &&
                           !editor_.session().document().isModified() && editor_.session().document().path().empty();
    const QStringList all = StartScreen::challenges();
    const QString next = all.value(all.indexOf(builtIn_.first) + 1);
    std::vector<Banner::Choice> choices;
    if (ending.isWon() && isBuiltIn && !next.isEmpty()) {
        choices.push_back({"next-challenge", tr("Next challenge"), [this, next] { play(next); }});
    }
    choices.push_back({"retry", tr("Try again"), [this] { plans_.tryAgain(); }});
    choices.push_back({"copy-plan", tr("Copy plan"), [this] { plans_.copy(); }});
    choices.push_back({"replay", tr("Replay"), [this] { replay(); }});
    if (ending.isWon() && !isBuiltIn) {
        choices.push_back({"keep-solution", tr("Keep as solution"), [this] {
                               editor_.change([this] { keepAsSolution(editor_.session()); });
                               editor_.stopSimulating();
                           }});
    }
    if (isBuiltIn) {
        choices.push_back({"all-challenges", tr("Challenges"), [this] { chooseChallenge(); }});
    } else {
        choices.push_back({"back-to-editing", tr("Back to editing"), [this] { editor_.stopSimulating(); }});
    }
    return choices;
}

void GameScreens::showResult(const Ending& ending) {
    const Challenge* challenge = editor_.session().mode().challenge();
    const bool isOwnWin = ending.isWon() && challenge != nullptr && !editor_.session().play()->isWatched();
    const QString remark = isOwnWin ? keepBest(ending, *challenge) : QString();
    result_ = new ResultScreen(ending, challenge, remark, choicesAfter(ending), &viewport_);
    // Only now, since a change of focus is announced, and comes back here.
    result_->show();
    result_->setFocus();
}

void GameScreens::showState() {
    const auto dismiss = [this](QPointer<QWidget>& screen) {
        if (QWidget* shown = std::exchange(screen, nullptr)) {
            viewport_.setFocus();
            shown->hide();
            shown->deleteLater();
        }
    };
    if (const Ending* ending = editor_.session().mode().ending(); ending == nullptr) {
        dismiss(result_);
    } else if (result_ == nullptr) {
        showResult(*ending);
    }
    if (!editor_.isReplaying()) {
        dismiss(replayBar_);
    } else if (replayBar_ == nullptr) {
        replayBar_ = new ReplayBar(editor_, &viewport_);
    }
    // Both sit low, and leave the ruin in view.
    for (QWidget* screen : {result_.data(), replayBar_.data()}) {
        if (screen != nullptr) {
            screen->move((viewport_.width() - screen->width()) / 2, viewport_.height() - screen->height() - 24);
        }
    }
}

} // namespace corbel
