#include "editor/ui/widgets/dialogs.h"
#include "editor/ui/shell/application.h"
#include "engine/io/formats/assets/assets.h"

#include <QAbstractButton>
#include <QCoreApplication>
#include <QFileDialog>
#include <QFileInfo>
#include <QLabel>
#include <QProgressDialog>

#include <QPushButton>
#include <future>

namespace corbel {

namespace {

bool mayReplace(QWidget* parent, const QString& path) {
    const QString question = QCoreApplication::translate("corbel::FileCommands", "%1 already exists. Replace it?");
    return showMessage(parent, QMessageBox::Warning, question.arg(QFileInfo(path).fileName()), {},
                       QMessageBox::Yes | QMessageBox::No) == QMessageBox::Yes;
}

} // namespace

bool runWithProgress(QWidget* parent, const QString& label, const std::function<void(Progress&)>& work) {
    using namespace std::chrono_literals;
    constexpr int steps = 1000;
    Progress progress;
    std::future<void> done = std::async(std::launch::async, [&] { work(progress); });
    if (done.wait_for(150ms) != std::future_status::ready) {
        QProgressDialog dialog(label, QCoreApplication::translate("corbel::FileCommands", "Cancel"), 0, steps + 1,
                               parent);
        dialog.findChild<QLabel*>()->setTextFormat(Qt::PlainText);
        dialog.setWindowModality(Qt::ApplicationModal);
        dialog.show();
        while (done.wait_for(15ms) != std::future_status::ready) {
            dialog.setValue(static_cast<int>(progress.fraction * steps));
            progress.cancelled = progress.cancelled || dialog.wasCanceled();
            // Once the dialog is gone, nothing else keeps input out.
            QCoreApplication::processEvents(progress.cancelled ? QEventLoop::ExcludeUserInputEvents
                                                               : QEventLoop::AllEvents);
        }
    }
    try {
        done.get();
    } catch (const Cancelled&) {
        return false;
    }
    return !progress.cancelled;
}

QDialogButtonBox* makeClosingButtons(QDialog& dialog, QDialogButtonBox::StandardButtons wanted) {
    auto* buttons = new QDialogButtonBox(wanted);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

QString askWhereToSave(QWidget* parent, const QString& title, const QString& proposal, const QString& filter,
                       const QString& suffix, const Level& level) {
    const QString extension = "." + suffix.section('.', -1);
    for (QString path = proposal;;) {
        // With setDefaultSuffix, a native dialog would check one name for an existing file and Qt would return another.
        QFileDialog dialog(parent, title, path, filter);
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        // Its own question would come before the file is known to be replaceable at all, and may default to Yes.
        dialog.setOption(QFileDialog::DontConfirmOverwrite);
        if (dialog.exec() != QDialog::Accepted) {
            return {};
        }
        path = dialog.selectedFiles().value(0);
        path += path.endsWith(extension, Qt::CaseInsensitive) ? "" : suffix;
        if (const std::optional<std::string> objection = objectionToReplacing(nativePath(path), level)) {
            showMessage(parent, QMessageBox::Critical,
                        QCoreApplication::translate("corbel::FileCommands", "The level needs this file."),
                        QString::fromStdString(*objection));
        } else if (!QFileInfo::exists(path) || mayReplace(parent, path)) {
            return path;
        }
    }
}

QMessageBox::StandardButton showMessage(QWidget* parent, QMessageBox::Icon icon, const QString& text,
                                        const QString& details, QMessageBox::StandardButtons buttons,
                                        const std::vector<std::pair<QMessageBox::StandardButton, QString>>& labels) {
    QMessageBox box(icon, QCoreApplication::applicationName(), details.isEmpty() ? text : text + "\n\n" + details,
                    buttons, parent);
    box.setTextFormat(Qt::PlainText);
    for (const QMessageBox::StandardButton declining : {QMessageBox::Cancel, QMessageBox::No}) {
        if (icon == QMessageBox::Warning && buttons.testFlag(declining)) {
            box.setDefaultButton(declining);
        }
    }
    for (const auto& [button, label] : labels) {
        box.button(button)->setText(label);
    }
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

QString linesOf(std::span<const std::string> sentences) {
    QStringList lines;
    for (const std::string& sentence : sentences) {
        lines += QString::fromStdString(sentence);
    }
    return lines.join('\n');
}

void showWarnings(QWidget* parent, const QString& text, std::span<const Problem> warnings) {
    constexpr std::size_t maxShown = 8;
    QStringList lines;
    for (const Problem& warning : warnings.first(std::min(warnings.size(), maxShown))) {
        lines += QString::fromStdString(Problem{"", warning.place, warning.cause}.text());
    }
    if (!lines.isEmpty()) {
        showMessage(parent, QMessageBox::Warning, text, lines.join("\n"));
    }
}

} // namespace corbel
