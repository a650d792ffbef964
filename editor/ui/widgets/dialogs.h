#pragma once

#include "engine/core/error.h"
#include "engine/core/progress.h"
#include "engine/level/level.h"

#include <QDialogButtonBox>
#include <QMessageBox>

#include <functional>
#include <span>

namespace corbel {

/// Runs `work` on another thread and returns when it is done. Meanwhile the window keeps drawing but takes no input,
/// and if it takes long a dialog shows its progress and can cancel it. Returns false if it was cancelled.
bool runWithProgress(QWidget* parent, const QString& label, const std::function<void(Progress&)>& work);

/// Buttons that accept or reject `dialog`, by their roles.
QDialogButtonBox* makeClosingButtons(QDialog& dialog, QDialogButtonBox::StandardButtons wanted);

/// Empty if the user cancels. A name that lacks the last part of `suffix` gets all of it, and the user is asked
/// before that replaces a file. A file that `level` depends on is refused.
QString askWhereToSave(QWidget* parent, const QString& title, const QString& proposal, const QString& filter,
                       const QString& suffix, const Level& level);

/// Shows `text` and `details` as plain text, and returns the button that was chosen. In a warning, Enter declines.
QMessageBox::StandardButton
showMessage(QWidget* parent, QMessageBox::Icon icon, const QString& text, const QString& details,
            QMessageBox::StandardButtons buttons = QMessageBox::Ok,
            const std::vector<std::pair<QMessageBox::StandardButton, QString>>& labels = {});

QString linesOf(std::span<const std::string> sentences);

/// Shows the first few, if there are any.
void showWarnings(QWidget* parent, const QString& text, std::span<const Problem> warnings);

/// Runs `work` with progress. If it fails, a message says `failed` and why.
template <class T>
std::optional<T> runOrExplain(QWidget* parent, const QString& label, const QString& failed,
                              const std::function<Result<T>(Progress&)>& work) {
    Result<T> result;
    const bool finished = runWithProgress(parent, label, [&](Progress& progress) { result = work(progress); });
    if (finished && !result) {
        showMessage(parent, QMessageBox::Critical, failed, QString::fromStdString(result.error().text()));
    }
    return finished && result ? std::optional(std::move(*result)) : std::nullopt;
}

} // namespace corbel
