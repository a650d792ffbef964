#include "editor/ui/testing/film_dialog.h"

#include "editor/render/film.h"
#include "editor/ui/shell/application.h"
#include "editor/ui/widgets/dialogs.h"

#include <QFormLayout>
#include <QProgressDialog>

namespace corbel {

FilmDialog::FilmDialog(int firstFrame, int lastFrame, double speed, QWidget* parent)
    : QDialog(parent), first_(makeNumberBox("first-frame", 0, lastFrame, 0)),
      last_(makeNumberBox("last-frame", 0, limits::frames, 0)), slowdown_(new QComboBox), height_(new QComboBox),
      format_(new QComboBox) {
    setWindowTitle(tr("Export film"));
    last_->setValue(lastFrame);
    connect(last_, &QDoubleSpinBox::valueChanged, first_, &QDoubleSpinBox::setMaximum);
    first_->setValue(firstFrame);
    slowdown_->setObjectName("film-speed");
    for (const int slowdown : {1, 2, 4, 8}) {
        slowdown_->addItem(slowdown == 1 ? tr("Real time") : tr("%L1 times slower").arg(slowdown), slowdown);
        if (slowdown * speed <= 1) {
            slowdown_->setCurrentIndex(slowdown_->count() - 1);
        }
    }
    for (const int pixels : {360, 540, 720, 1080}) {
        height_->addItem(tr("%L1 pixels").arg(pixels), pixels);
    }
    format_->setObjectName("film-format");
    format_->addItem(tr("GIF"), ".gif");
    format_->addItem(tr("WebM, through ffmpeg"), ".webm");

    auto* form = new QFormLayout(this);
    form->addRow(tr("&From frame"), first_);
    form->addRow(tr("&To frame"), last_);
    form->addRow(tr("&Speed"), slowdown_);
    form->addRow(tr("&Height"), height_);
    form->addRow(tr("F&ormat"), format_);
    form->addRow(makeClosingButtons(*this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel));
}

void FilmDialog::askAndFilm(Editor& editor, const Camera& camera, const QSize& viewSize, const QString& proposal,
                            QWidget* parent) {
    editor.pause();
    Playback& playback = *editor.session().playback();
    playback.wait();
    const Scenario scenario{.actions = *playback.record().actions};
    const int reached = playback.state().isAtRest() ? playback.state().lastMoveFrame : playback.frame();
    const bool isReplay = editor.isReplaying();
    const int last = reached > 0 ? reached : playback.scenario().frames;
    FilmDialog dialog(isReplay ? playback.record().frameBeforeClimax() : 0,
                      isReplay ? playback.record().lastMovingFrame() : last,
                      isReplay ? editor.playbackChoices().speed : 1, parent);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const QString suffix = dialog.format_->currentData().toString();
    Result<void> written = checkFilmPath(nativePath(proposal + suffix));
    const QString path =
        written ? askWhereToSave(parent, tr("Export film"), proposal + suffix, "*" + suffix, suffix, editor.level())
                : QString();
    if (!path.isEmpty()) {
        const int height = dialog.height_->currentData().toInt();
        Film film{static_cast<int>(dialog.first_->value()),
                  static_cast<int>(dialog.last_->value()),
                  camera,
                  editor.view(),
                  {height * viewSize.width() / viewSize.height() / 2 * 2, height},
                  dialog.slowdown_->currentData().toInt()};
        film.options.marksTests = false;
        // It draws, so it stays on this thread. Setting a modal dialog's value lets the window paint.
        QProgressDialog progress(tr("Filming"), tr("Cancel"), 0, 1000, parent);
        progress.setWindowModality(Qt::ApplicationModal);
        progress.setMinimumDuration(0);
        try {
            written = writeFilm(Level(editor.level()), scenario, film, nativePath(path), [&](double share) {
                progress.setValue(static_cast<int>(share * progress.maximum()));
                if (progress.wasCanceled()) {
                    throw Cancelled();
                }
            });
        } catch (const Cancelled&) {
            return;
        }
    }
    if (!written) {
        showMessage(parent, QMessageBox::Critical, tr("The film could not be written."),
                    QString::fromStdString(written.error().cause));
    } else if (!path.isEmpty()) {
        Q_EMIT editor.noticed(tr("Exported %1").arg(path));
    }
}

} // namespace corbel
