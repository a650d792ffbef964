#include "editor/ui/files/file_commands.h"

#include "editor/ui/files/export_dialog.h"
#include "editor/ui/importing/import_dialog.h"
#include "editor/ui/shell/application.h"
#include "editor/ui/widgets/dialogs.h"
#include "engine/edits/blueprint.h"
#include "engine/io/base/files.h"
#include "engine/io/native/building_file.h"

#include <QDir>

namespace corbel {

void FileCommands::importFile(const QString& path, const FileFormat& format) {
    ImportDialog dialog(path, format, window_);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    if (dialog.stamps()) {
        editor_.stamp(dialog.level(), true);
    } else if (mayDiscard()) {
        editor_.open(Document(dialog.level(), {}, false));
    }
}

void FileCommands::chooseAndExport(std::string_view extension) {
    editor_.change([] {});
    const Level level = editor_.level();
    ExportDialog dialog(level, editor_.session().document().selection(), extension, window_);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const QString suffix = QString::fromUtf8(dialog.format().extensions[0]);
    const QString path =
        askWhereToSave(window_, tr("Export"), lastFolder() + "/" + QFileInfo(levelName()).baseName() + suffix,
                       "*" + suffix, suffix, level);
    if (path.isEmpty()) {
        return;
    }
    ExportOptions options = dialog.options();
    options.settings.levelName = levelNameOf(editor_.session().document().path());
    const auto warnings = runOrExplain<std::vector<Problem>>(
        window_, tr("Exporting %1").arg(QFileInfo(path).fileName()), tr("The level could not be exported."),
        [&](Progress& progress) { return exportLevel(level, nativePath(path), options, progress); });
    if (warnings) {
        showWarnings(window_, tr("%1 was exported, with warnings.").arg(QFileInfo(path).fileName()), *warnings);
        Q_EMIT editor_.noticed(tr("Exported %1").arg(path));
    }
}

void FileCommands::saveBuilding() {
    const Selection& selection = editor_.session().document().selection();
    Level blueprint = blueprintOf(selection, editor_.level());
    const QString suffix = QString::fromUtf8(buildingSuffix);
    const QString name = QString::fromStdString(blueprint.buildings[0].name).replace('/', '-');
    QDir().mkpath(dataFolder("library"));
    const QString path = askWhereToSave(window_, tr("Save to the library"),
                                        dataFolder("library") + "/" + (name.isEmpty() ? tr("building") : name) + suffix,
                                        tr("Corbel buildings (*.building.json)"), suffix, editor_.level());
    if (path.isEmpty()) {
        return;
    }
    blueprint.buildings.edit(0).name = QFileInfo(path).fileName().remove(suffix).toStdString();
    runOrExplain<bool>(
        window_, tr("Saving %1").arg(QFileInfo(path).fileName()), tr("The building could not be saved."),
        [&](Progress&) {
            return writeFile(nativePath(path), buildingText(blueprint, nativePath(path))).map([] { return true; });
        });
    Q_EMIT buildingSaved();
}

} // namespace corbel
