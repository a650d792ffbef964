#pragma once

#include "editor/ui/files/file_commands.h"
#include "editor/ui/planning/plan_commands.h"
#include "editor/ui/viewport/viewport.h"

namespace corbel {

/// Leads a player from the start screen into a challenge, and on to its result and its replay.
class GameScreens : public QObject {
    Q_OBJECT

public:
    GameScreens(Editor& editor, FileCommands& files, Viewport& viewport);

    void chooseChallenge();

private:
    void play(const QString& resource);
    void replay();
    void showState();
    void showResult(const Ending& ending);
    /// Returns what to say about it.
    QString keepBest(const Ending& ending, const Challenge& challenge);
    [[nodiscard]] std::vector<Banner::Choice> choicesAfter(const Ending& ending);

    Editor& editor_;
    FileCommands& files_;
    Viewport& viewport_;
    PlanCommands plans_;
    QPointer<QWidget> result_;
    QPointer<QWidget> replayBar_;
    /// The built-in challenge that was opened last, with the number of its document.
    std::pair<QString, int> builtIn_{"", -1};
};

} // namespace corbel
