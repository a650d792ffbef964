#include "editor/ui/planning/plan_commands.h"

#include "editor/ui/widgets/dialogs.h"
#include "engine/io/base/files.h"
#include "engine/runtime/game/plan_text.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>

namespace corbel {

void PlanCommands::change(const std::function<Result<Replan>(const Planning&)>& make) {
    if (PlayMode* play = editor_.session().play()) {
        play->playback()->wait();
        editor_.change([&] { editor_.session().resume(make(play->planning())); });
    }
}

void PlanCommands::hint() {
    if (PlayMode* play = editor_.session().play(); play != nullptr && !play->showHint()) {
        editor_.session().notify(tr("There are no more hints").toStdString());
    }
    editor_.announce();
}

void PlanCommands::fire() {
    if (PlayMode* play = editor_.session().play()) {
        play->playback()->wait();
        editor_.change([&] { editor_.toolbox().firstPersonTools().gear().fireCharges(); });
    }
}

void PlanCommands::retime(std::size_t charge, double seconds) {
    change([&](const Planning& planning) { return planning.withDelay(charge, seconds); });
}

void PlanCommands::remove(std::size_t charge) {
    change([&](const Planning& planning) { return planning.without(charge); });
}

void PlanCommands::rewind() {
    change(&Planning::withoutLastStep);
}

void PlanCommands::tryAgain() {
    change(&Planning::forAnotherTry);
}

std::optional<std::string> PlanCommands::text() {
    PlayMode* play = editor_.session().play();
    if (play == nullptr) {
        return std::nullopt;
    }
    const Result<std::string> written = planText(play->playback()->actions(), editor_.level());
    if (!written) {
        Q_EMIT editor_.noticed(QString::fromStdString(written.error().cause));
    }
    return written ? std::optional(*written) : std::nullopt;
}

void PlanCommands::follow(const Result<std::string>& text) {
    change([&](const Planning&) {
        return text.and_then([&](const std::string& read) { return readPlan(read, editor_.level()); })
            .map([](std::vector<Action> actions) { return Replan{std::move(actions)}; });
    });
}

void PlanCommands::copy() {
    if (const std::optional<std::string> plan = text()) {
        QGuiApplication::clipboard()->setText(QString::fromStdString(*plan));
        Q_EMIT editor_.noticed(tr("The plan is on the clipboard"));
    }
}

void PlanCommands::paste() {
    follow(QGuiApplication::clipboard()->text().toStdString());
}

void PlanCommands::save() {
    const std::optional<std::string> plan = text();
    const QString path =
        plan ? askWhereToSave(parent_, tr("Save the plan"), "plan.txt", tr("Plans (*.txt)"), ".txt", editor_.level())
             : QString();
    if (const Result<void> written = path.isEmpty() ? Result<void>() : writeFile(path.toStdString(), *plan + "\n");
        !written) {
        showMessage(parent_, QMessageBox::Critical, tr("The plan could not be saved."),
                    QString::fromStdString(written.error().text()));
    }
}

void PlanCommands::open() {
    const QString path =
        QFileDialog::getOpenFileName(parent_, tr("Open a plan"), {}, tr("Plans (*.txt)") + ";;" + tr("All files (*)"));
    if (!path.isEmpty()) {
        follow(readFile(path.toStdString()));
    }
}

} // namespace corbel
