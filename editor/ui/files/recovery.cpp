#include "editor/ui/files/recovery.h"

#include "editor/ui/shell/application.h"
#include "editor/ui/shell/preferences.h"
#include "editor/ui/widgets/dialogs.h"

#include <QDateTime>
#include <QFileInfo>

namespace corbel {

Recovery::Recovery(Editor& editor, QWidget* window)
    : editor_(editor), window_(window), autosave_(nativePath(dataFolder("autosave"))) {
    due_.setSingleShot(true);
    connect(&due_, &QTimer::timeout, this, &Recovery::keep);
    editor.follow(Change::Level | Change::File, this, [this] { noteChange(); });
    connect(&editor, &Editor::opened, this, [this] {
        if (guarded().isModified()) {
            keep();
        } else {
            forget();
        }
    });
    checker_.setInterval(1000);
    connect(&checker_, &QTimer::timeout, this, [this] {
        if (!autosave_.isBusy()) {
            checker_.stop();
        }
        if (const std::optional<Problem> problem = autosave_.takeProblem()) {
            Q_EMIT editor_.noticed(tr("Autosave failed: %1").arg(QString::fromStdString(problem->text())));
        }
    });
}

const Document& Recovery::guarded() const {
    const Document* own = editor_.session().setAside();
    return own != nullptr && own->isModified() ? *own : editor_.session().document();
}

void Recovery::noteChange() {
    const Document& document = guarded();
    if (!document.isModified() && (kept_ || due_.isActive())) {
        forget();
    } else if (document.isModified() && kept_ != document.revision() && !due_.isActive()) {
        due_.start(std::chrono::seconds(std::max(1, preferences::autosaveSeconds())));
    }
}

void Recovery::keep() {
    const Document& document = guarded();
    autosave_.keep(document.applied(), document.path());
    kept_ = document.revision();
    checker_.start();
}

void Recovery::forget() {
    due_.stop();
    kept_.reset();
    autosave_.drop();
}

bool Recovery::offer(const std::function<bool()>& mayReplace) {
    return std::ranges::any_of(autosave_.orphans(), [&](const Autosave::Orphan& orphan) {
        const QString name = orphan.original.empty() ? tr("an untitled level") : shownPath(orphan.original);
        const QString time = QLocale().toString(QFileInfo(shownPath(orphan.file)).lastModified(), QLocale::ShortFormat);
        const auto answer = showMessage(window_, QMessageBox::Question, tr("Recover the unsaved work on %1?").arg(name),
                                        tr("Corbel did not close properly. It kept a copy at %1.").arg(time),
                                        QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel,
                                        {{QMessageBox::Open, tr("Recover")}, {QMessageBox::Cancel, tr("Later")}});
        if (answer == QMessageBox::Discard) {
            Autosave::discard(orphan);
        }
        return answer == QMessageBox::Open && mayReplace() && recover(orphan);
    });
}

bool Recovery::recover(const Autosave::Orphan& orphan) {
    due_.stop();
    Result<OpenedFile> opened;
    const bool finished = runWithProgress(window_, tr("Recovering"),
                                          [&](Progress& progress) { opened = autosave_.recover(orphan, &progress); });
    if (opened) {
        editor_.open(std::move(opened->document));
    } else if (finished) {
        showMessage(window_, QMessageBox::Critical, tr("The copy could not be opened. It stays where it is."),
                    QString::fromStdString(opened.error().text()));
    }
    return opened.has_value();
}

} // namespace corbel
