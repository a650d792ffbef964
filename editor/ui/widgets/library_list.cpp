#include "editor/ui/widgets/library_list.h"

#include "editor/ui/shell/application.h"
#include "editor/ui/widgets/dialogs.h"
#include "editor/ui/widgets/swatches.h"
#include "engine/edits/blueprint.h"
#include "engine/io/base/files.h"
#include "engine/io/native/building_file.h"

#include <QDir>

#include <map>

namespace corbel {
namespace {

Result<LoadedLevel> readLibraryFile(const QString& path) {
    if (QFile file(path); path.startsWith(':') && file.open(QIODevice::ReadOnly)) {
        return parseBuilding(file.readAll().toStdString(), nativePath(path));
    }
    return readFile(nativePath(path)).and_then([&](std::string bytes) {
        return parseBuilding(std::move(bytes), nativePath(path));
    });
}

/// Only the buildings that come with Corbel have names in each language.
QString shownName(const QString& path, const std::string& name) {
    const std::map<std::string_view, QString> shipped{{"Aqueduct", LibraryList::tr("Aqueduct")},
                                                      {"Bridge", LibraryList::tr("Bridge")},
                                                      {"Chapel", LibraryList::tr("Chapel")},
                                                      {"Cottage", LibraryList::tr("Cottage")},
                                                      {"Gatehouse", LibraryList::tr("Gatehouse")},
                                                      {"House", LibraryList::tr("House")},
                                                      {"Lookout", LibraryList::tr("Lookout")},
                                                      {"Pine", LibraryList::tr("Pine")},
                                                      {"Round tower", LibraryList::tr("Round tower")},
                                                      {"Castle wall", LibraryList::tr("Castle wall")},
                                                      {"Well", LibraryList::tr("Well")},
                                                      {"Office block", LibraryList::tr("Office block")},
                                                      {"Pylon", LibraryList::tr("Pylon")},
                                                      {"Steel hall", LibraryList::tr("Steel hall")},
                                                      {"Water tower", LibraryList::tr("Water tower")},
                                                      {"Barrel", LibraryList::tr("Barrel")},
                                                      {"Bed", LibraryList::tr("Bed")},
                                                      {"Bench", LibraryList::tr("Bench")},
                                                      {"Bookshelf", LibraryList::tr("Bookshelf")},
                                                      {"Chair", LibraryList::tr("Chair")},
                                                      {"Chest", LibraryList::tr("Chest")},
                                                      {"Counter", LibraryList::tr("Counter")},
                                                      {"Crate", LibraryList::tr("Crate")},
                                                      {"Desk", LibraryList::tr("Desk")},
                                                      {"Fence", LibraryList::tr("Fence")},
                                                      {"Floor lamp", LibraryList::tr("Floor lamp")},
                                                      {"Handcart", LibraryList::tr("Handcart")},
                                                      {"Ladder", LibraryList::tr("Ladder")},
                                                      {"Long table", LibraryList::tr("Long table")},
                                                      {"Market stall", LibraryList::tr("Market stall")},
                                                      {"Park bench", LibraryList::tr("Park bench")},
                                                      {"Piano", LibraryList::tr("Piano")},
                                                      {"Planter", LibraryList::tr("Planter")},
                                                      {"Signpost", LibraryList::tr("Signpost")},
                                                      {"Sofa", LibraryList::tr("Sofa")},
                                                      {"Stool", LibraryList::tr("Stool")},
                                                      {"Stove", LibraryList::tr("Stove")},
                                                      {"Street lamp", LibraryList::tr("Street lamp")},
                                                      {"Table", LibraryList::tr("Table")},
                                                      {"Trough", LibraryList::tr("Trough")},
                                                      {"Wardrobe", LibraryList::tr("Wardrobe")}};
    const auto found = shipped.find(name);
    return path.startsWith(':') && found != shipped.end() ? found->second : QString::fromStdString(name);
}

} // namespace

LibraryList::LibraryList(Editor& editor) : editor_(editor) {
    setObjectName("library");
    setAccessibleName(tr("Library"));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setIconSize({64, 64});
    setGridSize({80, 88});
    readers_.setMaxThreadCount(1);
    connect(this, &QListWidget::itemClicked, this, &LibraryList::choose);
    connect(this, &QListWidget::itemActivated, this, &LibraryList::choose);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &LibraryList::reload);
    reload();
}

LibraryList::~LibraryList() {
    readers_.clear();
    readers_.waitForDone();
}

void LibraryList::reload() {
    readers_.clear();
    clear();
    const QString own = dataFolder("library");
    if (watcher_.directories().isEmpty() && QDir(own).exists()) {
        watcher_.addPath(own);
    }
    for (const QString& folder :
         shelf_.isEmpty() ? QStringList{own, ":/library"} : QStringList{":/library/" + shelf_}) {
        for (const QFileInfo& file :
             QDir(folder).entryInfoList({"*" + QString::fromUtf8(buildingSuffix)}, QDir::Files, QDir::Name)) {
            addFile(file.filePath());
        }
    }
}

void LibraryList::showShelf(const QString& shelf) {
    shelf_ = shelf;
    reload();
}

void LibraryList::addFile(const QString& path) {
    auto* item = new QListWidgetItem(QFileInfo(path).fileName().chopped(buildingSuffix.size()), this);
    item->setData(Qt::UserRole, path);
    item->setSizeHint(gridSize() - QSize(2, 2));
    readers_.start([this, path, row = count() - 1] {
        const Result<LoadedLevel> read = readLibraryFile(path);
        const QImage image = read ? thumbnailOf(read->level, 128) : QImage();
        QMetaObject::invokeMethod(this, [=, this] {
            QListWidgetItem* listed = this->item(row);
            if (listed == nullptr || listed->data(Qt::UserRole) != path) {
                return;
            }
            if (read) {
                const QString name = shownName(path, read->level.buildings[0].name);
                listed->setText(name.isEmpty() ? listed->text() : name);
                listed->setIcon(QPixmap::fromImage(image));
                listed->setToolTip(plainTip(listed->text() + "\n" + tr("Blocks: %L1").arg(read->level.blocks.size())));
            } else {
                listed->setIcon(themedIcon("failed"));
                listed->setToolTip(plainTip(QString::fromStdString(read.error().text())));
            }
        });
    });
}

void LibraryList::choose(const QListWidgetItem* item) {
    const QString path = item->data(Qt::UserRole).toString();
    const QString name = item->text();
    Result<LoadedLevel> read;
    if (!runWithProgress(this, tr("Opening %1").arg(name), [&](Progress&) { read = readLibraryFile(path); })) {
        return;
    }
    if (!read) {
        Q_EMIT editor_.noticed(QString::fromStdString(read.error().text()));
        return;
    }
    // A piece of furniture is a loose building of the file's own name.
    for (const BuildingId id : read->level.buildings.idsNamed(std::string(read->level.buildings[0].name))) {
        read->level.buildings.edit(id).name = name.toStdString();
    }
    editor_.stamp(editor_.dockMemory().libraryLinks && !read->level.blocks.empty() ? linkedBlueprint(read->level)
                                                                                   : read->level,
                  false);
}

} // namespace corbel
