#include "editor/ui/files/export_dialog.h"

#include "editor/ui/widgets/dialogs.h"

#include <QFormLayout>

namespace corbel {

ExportDialog::ExportDialog(const Level& level, Selection selection, std::string_view extension, QWidget* parent)
    : QDialog(parent), scenarios_(level.scenarios), selection_(std::move(selection)), format_(new QComboBox),
      scenario_(new QComboBox), terrain_(new QSpinBox), mesher_(new QComboBox) {
    setWindowTitle(tr("Export"));
    for (const FileFormat& format : formats_) {
        format_->addItem(
            tr("%1 (%2)").arg(QString::fromStdString(format.name), QString::fromUtf8(format.extensions[0])));
    }
    scenario_->setObjectName("animation");
    scenario_->addItem(tr("No scenario"));
    for (const Scenario& scenario : *scenarios_) {
        scenario_->addItem(QString::fromStdString(scenario.name));
    }
    terrain_->setRange(0, static_cast<int>(ExportSettings::maxTerrain));
    terrain_->setValue(static_cast<int>(ExportSettings().terrainRadius));
    terrain_->setSuffix(tr(" m around the buildings"));
    mesher_->addItems({tr("Surface nets"), tr("Marching cubes")});
    connect(format_, &QComboBox::currentIndexChanged, this, [this] {
        scenario_->setEnabled(format().holdsScenes);
        for (QWidget* field : std::initializer_list<QWidget*>{terrain_, mesher_, colliders_}) {
            field->setEnabled(format().holdsMeshes);
        }
    });
    const auto named =
        std::ranges::find(formats_, extension, [](const FileFormat& format) { return format.extensions[0]; });
    format_->setCurrentIndex(named != formats_.end() ? static_cast<int>(named - formats_.begin()) : 0);
    selectionOnly_->setEnabled(!selection_.empty());
    auto* buttons = makeClosingButtons(*this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(this);
    form->addRow(tr("&Format"), format_);
    form->addRow(tr("&Scenario"), scenario_);
    form->addRow(tr("&Terrain"), terrain_);
    form->addRow(tr("&Mesher"), mesher_);
    form->addRow("", colliders_);
    form->addRow("", selectionOnly_);
    form->addRow(buttons);
}

ExportOptions ExportDialog::options() const {
    const int index = format().holdsScenes ? scenario_->currentIndex() : 0;
    return {index > 0 ? std::optional((*scenarios_)[index - 1]) : std::nullopt,
            {static_cast<double>(terrain_->value()), static_cast<Mesher>(mesher_->currentIndex()),
             format().holdsMeshes && colliders_->isChecked()},
            selectionOnly_->isChecked() ? std::optional(selection_) : std::nullopt};
}

} // namespace corbel
