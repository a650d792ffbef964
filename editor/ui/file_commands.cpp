#include "editor/ui/file_commands.h"

#include "editor/ui/dialogs.h"
#include "engine/io/level_reader.h"
#include "engine/io/level_writer.h"

#include <QFileDialog>
#include <QSettings>

namespace corbel {
namespace {

constexpr auto recentFilesKey = "recentFiles";
constexpr auto levelSuffix = ".corbel.json";

std::filesystem::path nativePath(const QString& path) {
    return QFile::encodeName(path).toStdString();
}
QString shownPath(const std::filesystem::path& path) {
    return QFile::decodeName(path.c_str());
}

void remember(const QString& path) {
    constexpr int most = 10;
    QStringList files = FileCommands::recentFiles();
    files.removeAll(path);
    files.prepend(path);
    QSettings().setValue(recentFilesKey, files.mid(0, most));
}

QString lastFolder() {
    const QStringList files = FileCommands::recentFiles();
    return files.isEmpty() ? QDir::currentPath() : QFileInfo(files.first()).path();
}

} // namespace

QStringList FileCommands::recentFiles() {
    return QSettings().value(recentFilesKey).toStringList();
}

QString FileCommands::levelName() const {
    const std::filesystem::path& path = editor_.session().document().path();
    return path.empty() ? tr("Untitled") : shownPath(path.filename());
}

bool FileCommands::mayDiscard() {
    if (!editor_.session().document().isModified()) {
        return true;
    }
    const auto answer = showMessage(window_, QMessageBox::Question, tr("Save the changes to %1?").arg(levelName()), {},
                                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileCommands::newLevel() {
    if (mayDiscard()) {
        Level level;
        level.terrain = Terrain({.kind = GeneratorKind::Hills, .seed = 7});
        editor_.open(Document(level));
    }
}

void FileCommands::chooseAndLoad(const QString& title, const QString& filter) {
    const QString path =
        QFileDialog::getOpenFileName(window_, title, lastFolder(), filter + ";;" + tr("All files (*)"));
    if (!path.isEmpty()) {
        open(path);
    }
}

void FileCommands::chooseAndOpen() {
    chooseAndLoad(tr("Open a level"), tr("Corbel levels (*.json)"));
}

void FileCommands::chooseAndImport() {
    chooseAndLoad(tr("Import"), tr("Models and heightmaps (*.vox *.png *.r16 *.raw)"));
}

void FileCommands::open(const QString& path) {
    if (mayDiscard()) {
        load(path);
    }
}

bool FileCommands::load(const QString& path) {
    Result<OpenedFile> opened;
    if (!runWithProgress(window_, tr("Opening %1").arg(QFileInfo(path).fileName()),
                         [&](Progress& progress) { opened = openOrImport(nativePath(path), &progress); })) {
        return false;
    }
    if (!opened) {
        showMessage(window_, QMessageBox::Critical, tr("The file could not be opened."),
                    QString::fromStdString(opened.error().text()));
        return false;
    }
    show(std::move(*opened));
    return true;
}

void FileCommands::show(OpenedFile opened) {
    constexpr std::size_t mostShown = 8;
    if (!opened.document.path().empty()) {
        remember(shownPath(opened.document.path()));
    }
    editor_.open(std::move(opened.document));
    QStringList warnings;
    for (const Problem& warning : std::span(opened.warnings).first(std::min(opened.warnings.size(), mostShown))) {
        warnings += QString::fromStdString(Problem{"", warning.place, warning.cause}.text());
    }
    if (!warnings.isEmpty()) {
        showMessage(window_, QMessageBox::Warning, tr("%1 was opened, with warnings.").arg(levelName()),
                    warnings.join("\n"));
    }
}

void FileCommands::openExample() {
    QFile file(":/examples/bell-tower.corbel.json");
    if (mayDiscard() && file.open(QIODevice::ReadOnly)) {
        editor_.open(Document(parseLevel(file.readAll().toStdString(), "example").value().level));
    }
}

void FileCommands::openAtStart() {
    const QStringList files = recentFiles();
    if (files.isEmpty() || !QFile::exists(files.first()) || !load(files.first())) {
        openExample();
    }
}

bool FileCommands::save() {
    const std::filesystem::path& path = editor_.session().document().path();
    return path.empty() ? saveAs() : saveTo(shownPath(path));
}

bool FileCommands::saveAs() {
    const std::filesystem::path& current = editor_.session().document().path();
    QFileDialog dialog(window_, tr("Save the level"),
                       current.empty() ? lastFolder() + "/" + tr("level") + levelSuffix : shownPath(current),
                       tr("Corbel levels (*.json)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(levelSuffix);
    return dialog.exec() == QDialog::Accepted && saveTo(dialog.selectedFiles().value(0));
}

bool FileCommands::saveTo(const QString& path) {
    editor_.change([] {});
    const Level level = editor_.level();
    const std::uint64_t revision = editor_.session().document().revision();
    Result<void> written;
    const bool finished =
        runWithProgress(window_, tr("Saving %1").arg(QFileInfo(path).fileName()),
                        [&](Progress& progress) { written = saveLevel(level, nativePath(path), &progress); });
    if (!written) {
        if (finished) {
            showMessage(window_, QMessageBox::Critical,
                        tr("The level could not be saved. It is still open, and any older file is whole."),
                        QString::fromStdString(written.error().text()));
        }
        return false;
    }
    remember(path);
    editor_.change([&] { editor_.session().document().markSaved(nativePath(path), revision); });
    Q_EMIT saved(path);
    return true;
}

} // namespace corbel
