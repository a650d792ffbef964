#include "editor/ui/files/file_commands.h"

#include "editor/document/testing/scenario_edits.h"
#include "editor/ui/files/rules_offer.h"
#include "editor/ui/files/run_offer.h"
#include "editor/ui/shell/application.h"
#include "editor/ui/shell/preferences.h"
#include "editor/ui/widgets/dialogs.h"
#include "engine/io/formats/format_table.h"
#include "engine/io/native/building_file.h"
#include "engine/io/native/level_reader.h"
#include "engine/io/native/level_writer.h"

#include <QFileDialog>
#include <QSettings>

namespace corbel {
namespace {

constexpr auto recentFilesKey = "recentFiles";

std::optional<std::filesystem::file_time_type> writeTimeOf(const QString& path) {
    std::error_code missing;
    const std::filesystem::file_time_type time = last_write_time(nativePath(path), missing);
    return missing ? std::nullopt : std::optional(time);
}

void remember(const QString& path) {
    constexpr int most = 10;
    QStringList files = FileCommands::recentFiles();
    files.removeAll(path);
    files.prepend(path);
    QSettings().setValue(recentFilesKey, files.mid(0, most));
}

} // namespace

QString FileCommands::lastFolder() {
    const QStringList files = recentFiles();
    return files.isEmpty() ? QDir::currentPath() : QFileInfo(files.first()).path();
}

FileCommands::FileCommands(Editor& editor, QWidget* window, QWidget* view)
    : editor_(editor), window_(window), outsideChange_(new Banner("outside-change", view)),
      wayBack_(new Banner("way-back", view)) {
    new RunOffer(editor, view);
    editor.follow(Change::Mode | Change::File, this, [this] { offerWayBack(); });
    auto* offer = new RulesOffer(editor, view);
    connect(&watch_, &FileWatch::changed, offer, &QWidget::hide);
    connect(&editor, &Editor::opened, this, &FileCommands::followOpening);
    connect(this, &FileCommands::saved, this, [this] {
        watch_.watch(editor_.session().document().path());
        outsideChange_->hide();
    });
    connect(&watch_, &FileWatch::changed, this, &FileCommands::noteOutsideChange);
}

void FileCommands::followOpening() {
    outsideChange_->hide();
    const std::filesystem::path& path = editor_.session().document().path();
    // The file of a level that is set aside is still watched.
    if (editor_.session().setAside() != nullptr) {
        hasMissedChange_ = watch_.hasChanged();
    } else if (std::exchange(hasMissedChange_, false) && watch_.path() == path) {
        noteOutsideChange(QFile::exists(shownPath(path)));
    } else {
        watch_.watch(path);
    }
}

void FileCommands::offerWayBack() {
    const Document* own = editor_.session().setAside();
    if (own == nullptr || editor_.isSimulating()) {
        wayBack_->hide();
        return;
    }
    const auto goBack = [this] {
        if (mayDiscardShown()) {
            editor_.goBack();
        }
        offerWayBack();
    };
    wayBack_->ask(tr("Your own level, %1, is set aside.").arg(nameOf(*own)),
                  {{"go-back", tr("Go back to it"), goBack}});
}

void FileCommands::noteOutsideChange(bool exists) {
    if (watch_.path() != editor_.session().document().path()) {
        hasMissedChange_ = true;
        return;
    }
    editor_.session().document().markUnsaved();
    editor_.announce();
    const Banner::Choice keep{"keep-mine", tr("Keep mine"),
                              [this] { watch_.watch(editor_.session().document().path()); }};
    if (exists) {
        outsideChange_->ask(tr("Another program has changed %1. Reloading can be undone.").arg(levelName()),
                            {{"reload", tr("Reload"), [this] { reload(); }}, keep});
    } else {
        outsideChange_->ask(tr("Another program has removed %1.").arg(levelName()),
                            {{"save-again", tr("Save again"), [this] { save(); }}, keep});
    }
}

void FileCommands::reload() {
    Document& document = editor_.session().document();
    if (const std::optional<OpenedFile> opened = read(shownPath(document.path()))) {
        watch_.watch(document.path());
        editor_.change([&] {
            editor_.session().stopSimulation();
            document.replace(tr("Reload").toStdString(), opened->document.level());
            document.markSaved(document.path(), document.revision());
        });
    }
}

void FileCommands::recover() {
    recovery_.offer([this] { return mayDiscard(); });
}

bool FileCommands::mayClose() {
    const bool may = mayDiscard();
    if (may) {
        recovery_.forget();
    }
    return may;
}

QStringList FileCommands::recentFiles() {
    return QSettings().value(recentFilesKey).toStringList();
}

QString FileCommands::nameOf(const Document& document) {
    return document.path().empty() ? tr("Untitled") : shownPath(document.path().filename());
}

QString FileCommands::levelName() const {
    return nameOf(editor_.session().document());
}

bool FileCommands::mayDiscard() {
    if (!mayDiscardShown()) {
        return false;
    }
    if (const Document* own = editor_.session().setAside(); own == nullptr || !own->isModified()) {
        return true;
    }
    editor_.goBack();
    return mayDiscardShown();
}

bool FileCommands::mayDiscardRuns() {
    Session& session = editor_.session();
    if (!session.unsavedRun() && session.droppedRuns().empty()) {
        return true;
    }
    const auto answer = showMessage(window_, QMessageBox::Question,
                                    tr("Save the actions that you recorded as a scenario of %1?").arg(levelName()), {},
                                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    if (answer != QMessageBox::Save) {
        return answer == QMessageBox::Discard;
    }
    editor_.change([&] {
        session.stopSimulation();
        keepDroppedRuns(session);
    });
    return save();
}

bool FileCommands::mayDiscardShown() {
    if (!mayDiscardRuns()) {
        return false;
    }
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
    const QString patterns =
        QString::fromStdString(extensionsOf(readableFormats(), "*", " ") + " *" + std::string(buildingSuffix));
    chooseAndLoad(tr("Import"), tr("Models, heightmaps and buildings (%1)").arg(patterns));
}

void FileCommands::open(const QString& path) {
    if (const auto format = formatNamedBy(nativePath(path), readableFormats())) {
        importFile(path, *format);
    } else {
        load(path);
    }
}

std::optional<OpenedFile> FileCommands::read(const QString& path) {
    return runOrExplain<OpenedFile>(window_, tr("Opening %1").arg(QFileInfo(path).fileName()),
                                    tr("The file could not be opened."),
                                    [&](Progress& progress) { return openOrImport(nativePath(path), &progress); });
}

bool FileCommands::load(const QString& path) {
    std::optional<OpenedFile> opened = read(path);
    const std::optional<std::filesystem::file_time_type> readAt = writeTimeOf(path);
    // A building goes into the open level, and replaces nothing.
    if (!opened || (!opened->isBuilding && !mayDiscard())) {
        return false;
    }
    // The answer may have been to save into this very file.
    if (writeTimeOf(path) != readAt && editor_.session().document().path() == opened->document.path()) {
        return true;
    }
    hasMissedChange_ = false;
    show(std::move(*opened));
    return true;
}

void FileCommands::show(OpenedFile opened) {
    if (!opened.document.path().empty()) {
        remember(shownPath(opened.document.path()));
    }
    if (opened.isBuilding) {
        editor_.stamp(opened.document.level(), true);
    } else {
        editor_.open(std::move(opened.document));
    }
    showWarnings(window_, tr("%1 was opened, with warnings.").arg(levelName()), opened.warnings);
}

void FileCommands::openExample(const QString& name) {
    if (mayDiscard()) {
        editor_.open(Document(builtInLevel(":/examples/" + name + QString::fromUtf8(levelSuffix))));
    }
}

Level FileCommands::builtInLevel(const QString& resource) {
    QFile file(resource);
    return file.open(QIODevice::ReadOnly) ? parseLevel(file.readAll().toStdString(), "example").value().level : Level();
}

bool FileCommands::visitBuiltIn(const QString& resource) {
    const bool opens = editor_.session().setAside() == nullptr || mayDiscardShown();
    if (opens) {
        editor_.visit(Document(builtInLevel(resource)));
    }
    return opens;
}

void FileCommands::openAtStart() {
    const QStringList files = recentFiles();
    if (recovery_.offer()) {
        return;
    }
    if (files.isEmpty() || !preferences::reopensLastLevel() || !QFile::exists(files.first()) || !load(files.first())) {
        openExample();
    }
}

bool FileCommands::save() {
    const std::filesystem::path& path = editor_.session().document().path();
    if (path.empty()) {
        return saveAs();
    }
    const bool overwrites = watch_.hasChanged() && QFile::exists(shownPath(path));
    return (!overwrites || showMessage(window_, QMessageBox::Warning,
                                       tr("Another program has changed %1. Save over it?").arg(levelName()), {},
                                       QMessageBox::Save | QMessageBox::Cancel) == QMessageBox::Save) &&
           saveTo(shownPath(path));
}

bool FileCommands::saveAs() {
    const std::filesystem::path& current = editor_.session().document().path();
    const QString suffix = QString::fromUtf8(levelSuffix);
    const QString proposal = current.empty() ? lastFolder() + "/" + tr("level") + suffix : shownPath(current);
    const QString path =
        askWhereToSave(window_, tr("Save the level"), proposal, tr("Corbel levels (*.json)"), suffix, editor_.level());
    return !path.isEmpty() && saveTo(path);
}

bool FileCommands::saveTo(const QString& path) {
    editor_.change([] {});
    const Level level = editor_.level();
    const std::uint64_t revision = editor_.session().document().revision();
    Result<void> written;
    const QSignalBlocker ownChange(watch_);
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
