#include "editor/ui/docks/design/materials_dock.h"

#include "editor/ui/docks/design/material_dialog.h"
#include "editor/ui/shell/application.h"
#include "editor/ui/widgets/swatches.h"

#include <QPainter>
#include <QStyledItemDelegate>
#include <QToolButton>
#include <QVBoxLayout>

namespace corbel {
namespace {

/// Draws a swatch alone, in the middle of its frame.
class SwatchDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, option.palette.color(QPalette::Active, QPalette::Highlight));
            painter->fillRect(option.rect.adjusted(3, 3, -3, -3), option.palette.base());
        }
        index.data(Qt::DecorationRole).value<QIcon>().paint(painter, option.rect.adjusted(4, 4, -4, -4));
    }
};

} // namespace

MaterialsDock::MaterialsDock(Editor& editor)
    : editor_(editor), list_(new QListWidget), chosen_(new QLabel), sizes_(new QButtonGroup(this)),
      add_(new QPushButton(tr("Add…"))), edit_(new QPushButton(tr("Edit…"))) {
    list_->setAccessibleName(tr("Materials"));
    list_->setObjectName("materials");
    list_->setViewMode(QListView::IconMode);
    list_->setItemDelegate(new SwatchDelegate(list_));
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    list_->setGridSize({46, 46});
    list_->setUniformItemSizes(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(list_, &QListWidget::currentRowChanged, this,
            [this](int row) { editor_.change([&] { editor_.brush().kind.material = std::max(0, row); }); });

    auto* sizeRow = new QHBoxLayout;
    sizeRow->setSpacing(2);
    for (const double size : Brush::sizes) {
        auto* button = new QToolButton;
        button->setText(size < cellSize ? QString(size == fineCellSize ? "⅛" : "¼") : tr("%L1 m").arg(size));
        button->setToolTip(tr("Blocks of %L1 m").arg(size));
        button->setAccessibleName(button->toolTip());
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        sizes_->addButton(button, qRound(size / fineCellSize));
        sizeRow->addWidget(button);
    }
    connect(sizes_, &QButtonGroup::idClicked, this,
            [this](int cells) { editor_.change([&] { editor_.brush().setSize(cells * fineCellSize); }); });

    add_->setObjectName("add-material");
    connect(add_, &QPushButton::clicked, this, [this] { editMaterial(std::nullopt); });
    connect(edit_, &QPushButton::clicked, this, [this] { editMaterial(editor_.brush().kind.material); });
    sizeRow->addSpacing(4);
    sizeRow->addWidget(add_);
    sizeRow->addWidget(edit_);
    chosen_->setObjectName("chosen-material");
    chosen_->setTextFormat(Qt::PlainText);
    chosen_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(4);
    layout->addWidget(list_, 1);
    layout->addWidget(chosen_);
    layout->addLayout(sizeRow);
    editor.follow(Change::Level | Change::Brush | Change::Mode, this, [this] { showState(); });
}

void MaterialsDock::listMaterials() {
    const MaterialTable& materials = listed_.emplace(editor_.level().materials);
    list_->clear();
    for (MaterialId id = 0; id < materials.size(); ++id) {
        const Material& material = materials[id];
        const QString figures =
            tr("%L1 kg/m³, strength %L2").arg(material.physics.density).arg(material.physics.strength);
        const QString text = tr("%1: %2").arg(materialLabel(materials, id), figures);
        auto* item = new QListWidgetItem(materialSwatch(material), {}, list_);
        item->setData(Qt::AccessibleTextRole, text);
        item->setToolTip(plainTip(text));
        item->setSizeHint(list_->gridSize() - QSize(2, 2));
        item->setHidden(materials.isShadowed(id));
    }
}

void MaterialsDock::showState() {
    const QSignalBlocker quietList(list_);

    if (!listed_ || !listed_->sameAs(editor_.level().materials)) {
        listMaterials();
    }
    const Brush& brush = editor_.brush();
    if (list_->currentRow() != brush.kind.material) {
        list_->setCurrentRow(brush.kind.material);
    }

    chosen_->setText(list_->currentItem()->data(Qt::AccessibleTextRole).toString());
    sizes_->button(qRound(brush.kind.size() / fineCellSize))->setChecked(true);
    add_->setEnabled(!editor_.isSimulating() && editor_.level().materials.own().size() < limits::materials);
    edit_->setEnabled(!editor_.isSimulating() && brush.kind.material >= BuiltInMaterialCount);
}

void MaterialsDock::editMaterial(std::optional<MaterialId> id) {
    Level level = editor_.level();
    MaterialDialog dialog(level.materials, editor_.brush().kind.material, !id, this);
    if (dialog.exec() != QDialog::Accepted || (id && dialog.material() == level.materials[*id])) {
        return;
    }
    editor_.change([&] {
        if (id) {
            level.materials.set(*id, dialog.material());
        } else {
            editor_.brush().kind.material = level.materials.add(dialog.material());
        }
        editor_.session().document().apply((id ? tr("Edit material") : tr("Add material")).toStdString(), level);
    });
}

} // namespace corbel
