#include "editor/ui/docks/design/material_dialog.h"

#include "editor/ui/shell/application.h"
#include "editor/ui/widgets/dialogs.h"
#include "editor/ui/widgets/swatches.h"
#include "engine/core/limits.h"
#include "engine/core/text.h"
#include "engine/io/formats/assets/assets.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace corbel {
namespace {

/// Shows no trailing zeros, since "60.000" reads as sixty thousand in much of the world.
class FigureBox final : public QDoubleSpinBox {
protected:
    [[nodiscard]] QString textFromValue(double value) const override {
        return locale().toString(value, 'f', QLocale::FloatingPointShortest).remove(locale().groupSeparator());
    }
};

} // namespace

MaterialDialog::MaterialDialog(const MaterialTable& materials, MaterialId start, bool isNew, QWidget* parent)
    : QDialog(parent), material_(materials[start]) {
    setWindowTitle(isNew ? tr("Add a material") : tr("Edit the material"));
    for (int number = 2; isNew && materials.find(material_.name); ++number) {
        material_.name = fmt::format("{}-{}", materials[start].name, number);
    }
    auto* name = new QLineEdit(QString::fromStdString(material_.name));
    auto* complaint = new QLabel;
    auto* buttons = makeClosingButtons(*this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(name, &QLineEdit::textChanged, this, [=, this](const QString& text) {
        material_.name = trimmed(text.toStdString());
        const std::optional<MaterialId> holder = materials.find(material_.name);
        const bool taken = holder && (isNew || *holder != start);
        complaint->setText(taken ? tr("Another material has this name.") : QString());
        buttons->button(QDialogButtonBox::Ok)->setEnabled(!taken && !material_.name.empty());
    });

    auto* looks = new QFormLayout;
    looks->addRow(tr("&Name"), name);
    addLookRows(looks);
    addTextureRow(looks);
    addFigureRow(looks, tr("R&epeats every"), tr(" m"), material_.look.repeat, limits::minRepeat, limits::maxRepeat);
    addFigureRow(looks, tr("Op&acity"), {}, material_.look.opacity, 0, 1);
    addFigureRow(looks, tr("&Glow"), {}, material_.look.glow, 0, limits::glow);
    addFigureRow(looks, tr("&Roughness"), {}, material_.look.roughness, 0, 1);
    addFigureRow(looks, tr("&Metal"), {}, material_.look.metal, 0, 1);
    auto* form = new QFormLayout;
    addFigureRow(form, tr("&Density"), tr(" kg/m³"), material_.physics.density, limits::minDensity, limits::maxDensity);
    addFigureRow(form, tr("&Strength"), tr(" per m³"), material_.physics.strength, limits::minFigure,
                 limits::maxFigure);
    addFigureRow(form, tr("Sti&ffness"), tr(" GPa"), material_.physics.stiffness, limits::minFigure, limits::maxFigure);
    addFigureRow(form, tr("&Tension limit"), tr(" MPa"), material_.physics.tension, limits::minFigure,
                 limits::maxFigure);
    addFigureRow(form, tr("&Compression limit"), tr(" MPa"), material_.physics.compression, limits::minFigure,
                 limits::maxFigure);
    QDoubleSpinBox* ductility =
        addFigureRow(form, tr("Ducti&lity"), tr("°"), material_.physics.ductility, 0, limits::ductility);
    QDoubleSpinBox* bars =
        addFigureRow(form, tr("Share of &bars"), {}, material_.physics.reinforcement, 0, limits::reinforcement);
    bars->setSingleStep(limits::reinforcement / 16);
    // Bars without ductility would tear at once.
    connect(bars, &QDoubleSpinBox::valueChanged, ductility, [this, ductility](double share) {
        if (ductility->value() == 0) {
            ductility->setValue(usualDuctilityOf(material_.like, share));
        }
    });
    auto* unbreakable = new QCheckBox(tr("&Unbreakable"));
    unbreakable->setChecked(material_.physics.isUnbreakable);
    connect(unbreakable, &QCheckBox::toggled, this, [this](bool isOn) { material_.physics.isUnbreakable = isOn; });
    form->addRow(unbreakable);
    auto* layout = new QGridLayout(this);
    layout->setHorizontalSpacing(24);
    looks->setHorizontalSpacing(8);
    form->setHorizontalSpacing(8);
    layout->addLayout(looks, 0, 0);
    layout->addLayout(form, 0, 1);
    layout->addWidget(complaint, 1, 0);
    layout->addWidget(buttons, 1, 1);
    name->selectAll();
}

void MaterialDialog::addLookRows(QFormLayout* form) {
    auto* pattern = new QComboBox;
    for (MaterialId id = 0; id < BuiltInMaterialCount; ++id) {
        pattern->addItem(materialSwatch(builtInMaterial(id)), materialLabel({}, id));
    }
    pattern->setCurrentIndex(material_.like);
    QPushButton* color = swatch_ = new QPushButton;
    color->setIconSize({48, 48});
    connect(pattern, &QComboBox::currentIndexChanged, this, [=, this](int index) {
        material_.like = index;
        const Material& like = builtInMaterial(material_.like);
        material_.look.pattern = like.look.pattern;
        material_.look.timbre = like.look.timbre;
        material_.physics.shatters = like.physics.shatters;
        showLook();
    });
    connect(color, &QPushButton::clicked, this, [=, this] {
        if (const QColor chosen = QColorDialog::getColor(QColor(material_.look.color), this); chosen.isValid()) {
            material_.look.color = chosen.rgb() & 0xffffff;
            showLook();
        }
    });
    showLook();
    form->addRow(tr("&Pattern"), pattern);
    form->addRow(tr("C&olour"), color);
}

void MaterialDialog::showLook() {
    swatch_->setIcon(materialSwatch(material_));
    swatch_->setText(QColor(material_.look.color).name());
}

void MaterialDialog::addTextureRow(QFormLayout* form) {
    auto* choose = new QPushButton;
    auto* remove = new QPushButton(tr("Remove"));
    choose->setObjectName("texture");
    const auto setTexture = [=, this](const std::string& path) {
        material_.look.texture = path;
        choose->setText(path.empty() ? tr("Choose…")
                                     : shownPath(std::filesystem::path(path).filename()).replace("&", "&&"));
        remove->setEnabled(!path.empty());
        showLook();
    };
    connect(choose, &QPushButton::clicked, this, [=, this] {
        const QString path =
            QFileDialog::getOpenFileName(this, tr("Choose a texture"), {}, tr("Images (*.png *.jpg *.jpeg)"));
        if (!path.isEmpty() && runOrExplain<Image>(this, tr("Choose a texture"), tr("The file could not be opened."),
                                                   [&](Progress&) { return loadImage(nativePath(path)); })) {
            setTexture(nativePath(path));
        }
    });
    connect(remove, &QPushButton::clicked, this, [=] { setTexture(""); });
    setTexture(material_.look.texture);
    auto* row = new QHBoxLayout;
    row->addWidget(choose, 1);
    row->addWidget(remove);
    form->addRow(tr("Texture"), row);
}

QDoubleSpinBox* MaterialDialog::addFigureRow(QFormLayout* form, const QString& label, const QString& unit,
                                             double& figure, double least, double most) {
    auto* box = new FigureBox;
    box->setAccessibleName(QString(label).remove('&'));
    box->setDecimals(least < 1 ? 3 : 0);
    box->setRange(least, most);
    box->setSingleStep(most <= limits::glow ? 0.1 : 1);
    box->setSuffix(unit);
    box->setValue(figure);
    connect(box, &QDoubleSpinBox::valueChanged, this, [&figure](double value) { figure = value; });
    form->addRow(label, box);
    return box;
}

} // namespace corbel
