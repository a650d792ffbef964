#include "editor/ui/docks/design/library_dock.h"

#include "editor/ui/widgets/library_list.h"

#include <QCheckBox>
#include <QComboBox>
#include <QVBoxLayout>

namespace corbel {

LibraryDock::LibraryDock(Editor& editor, const Commands& commands, const FileCommands& files) {
    auto* library = new LibraryList(editor);
    connect(&files, &FileCommands::buildingSaved, library, &LibraryList::reload);
    auto* links = new QCheckBox(tr("Linked"));
    links->setObjectName("library-links");
    links->setToolTip(tr("Place linked copies, which all follow an edit to any of them"));
    links->setChecked(editor.dockMemory().libraryLinks);
    connect(links, &QCheckBox::toggled, this, [&editor](bool isOn) { editor.dockMemory().libraryLinks = isOn; });
    QToolButton* save = commands.makeButton("save-building");
    save->setAutoRaise(true);
    auto* shelves = new QComboBox;
    shelves->setObjectName("library-shelf");
    shelves->setAccessibleName(tr("Shelf of the library"));
    shelves->addItem(tr("Buildings"), "");
    shelves->addItem(tr("Furniture"), "furniture");
    shelves->addItem(tr("Street"), "street");
    connect(shelves, &QComboBox::currentIndexChanged, library,
            [=] { library->showShelf(shelves->currentData().toString()); });
    auto* row = new QHBoxLayout;
    row->addWidget(shelves, 1);
    row->addWidget(links);
    row->addWidget(save);

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(2);
    layout->addWidget(library, 1);
    layout->addLayout(row);
    editor.follow(Change::Mode, this, [this, &editor] { setEnabled(!editor.isSimulating()); });
}

} // namespace corbel
