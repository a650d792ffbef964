#include "editor/ui/importing/import_materials.h"

#include "editor/ui/widgets/swatches.h"

#include <QComboBox>
#include <QHeaderView>
#include <QScrollBar>

namespace corbel {

ImportMaterials::ImportMaterials() {
    setObjectName("import-materials");
    setAccessibleName(tr("Materials"));
    setHeaderLabels({tr("In the file"), tr("Blocks"), tr("Becomes")});
    setRootIsDecorated(false);
    setSelectionMode(NoSelection);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(2, QHeaderView::Fixed);
}

void ImportMaterials::addRow(const std::string& name, std::int64_t count, const Material* material) {
    auto* item =
        new QTreeWidgetItem(this, {QString::fromStdString(name), count > 0 ? locale().toString(qlonglong{count}) : ""});
    item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    if (material != nullptr) {
        item->setIcon(0, materialSwatch(*material));
    }
    auto* like = new QComboBox;
    like->setAccessibleName(item->text(0));
    for (MaterialId id = 0; id < BuiltInMaterialCount; ++id) {
        like->addItem(materialLabel({}, id));
    }
    like->addItem(tr("No block"));
    like->setCurrentIndex(material != nullptr ? material->like : MaterialId{BuiltInMaterialCount});
    connect(like, &QComboBox::currentIndexChanged, this, [this, name](int index) {
        chosen_[name] = index < BuiltInMaterialCount ? std::optional<MaterialId>(index) : std::nullopt;
        Q_EMIT changed();
    });
    setItemWidget(item, 2, like);
    header()->resizeSection(2, like->sizeHint().width());
}

void ImportMaterials::showOutcome(const ImportPreview& preview) {
    // A file of mods' blocks could have thousands, of which the rare ones do not matter.
    constexpr std::size_t mostRows = 300;
    std::vector<std::tuple<std::int64_t, std::string, const Material*>> rows;
    for (const auto& [name, id] : preview.imported.materials) {
        if (const auto used = preview.blocksByMaterial.find(id); used != preview.blocksByMaterial.end()) {
            rows.emplace_back(used->second, name, &preview.imported.level.materials[id]);
        }
    }
    for (const auto& [name, count] : preview.imported.skipped) {
        rows.emplace_back(count, name, nullptr);
    }
    for (const auto& [name, like] : chosen_) {
        if (!like && !preview.imported.skipped.contains(name)) {
            rows.emplace_back(0, name, nullptr);
        }
    }
    std::ranges::stable_sort(rows, std::greater(), [](const auto& row) { return std::get<0>(row); });
    rows.resize(std::min(rows.size(), mostRows));

    const int scrolled = verticalScrollBar()->value();
    clear();
    for (const auto& [count, name, material] : rows) {
        addRow(name, count, material);
        // No material would make blocks of a space or a sofa.
        const bool isChoosable = material != nullptr || !preview.imported.unbuilt.contains(name);
        itemWidget(topLevelItem(topLevelItemCount() - 1), 2)->setEnabled(isChoosable);
    }
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

MaterialMap ImportMaterials::map() const {
    MaterialMap map;
    for (const auto& [name, like] : chosen_) {
        MaterialRule& rule = map.rules.emplace_back(MaterialRule{{foldName(name)}, std::nullopt, true});
        if (like) {
            rule.material = builtInMaterial(*like);
            rule.material->name.clear();
        }
    }
    return map;
}

} // namespace corbel
