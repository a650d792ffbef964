#include "editor/ui/importing/import_form.h"

#include "editor/ui/shell/application.h"
#include "editor/ui/testing/number_boxes.h"
#include "editor/ui/widgets/swatches.h"
#include "engine/io/formats/format_table.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QGroupBox>
#include <QPushButton>

namespace corbel {

ImportForm::ImportForm(const FileFormat& format) : form_(new QFormLayout(this)) {
    form_->setContentsMargins({});
    if (format.contents == Contents::Heights) {
        addHeightmapRows();
    } else {
        addModelRows(format.contents);
    }
    if (formatNamedBy("a.raw", {format})) {
        addRawRows();
    }
    addChoice("import-rules", tr("&Rules"), {tr("Classic"), tr("Physical")}, static_cast<int>(choices_.rules),
              [this](int index) { choices_.rules = static_cast<Rules>(index); });
}

QComboBox* ImportForm::addChoice(const QString& name, const QString& label, const QStringList& items, int current,
                                 const std::function<void(int)>& set) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->addItems(items);
    box->setCurrentIndex(current);
    connect(box, &QComboBox::currentIndexChanged, this, [this, set](int index) {
        set(index);
        Q_EMIT changed();
    });
    form_->addRow(label, box);
    return box;
}

void ImportForm::addSwitch(const QString& name, const QString& label, bool& target) {
    auto* box = new QCheckBox(label);
    box->setObjectName(name);
    box->setChecked(target);
    connect(box, &QCheckBox::toggled, this, [this, &target](bool isOn) {
        target = isOn;
        Q_EMIT changed();
    });
    form_->addRow(box);
}

QDoubleSpinBox* ImportForm::addMetres(const QString& name, const QString& label, double least, double most,
                                      const std::function<void(double)>& set) {
    QDoubleSpinBox* box = makeNumberBox(name, least, most, 2);
    box->setSuffix(tr(" m"));
    box->setKeyboardTracking(true);
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, set](double metres) {
        set(metres);
        Q_EMIT changed();
    });
    form_->addRow(label, box);
    return box;
}

void ImportForm::addSizeRow(Contents contents) {
    std::vector<std::optional<double>> sizes(contents == Contents::Mesh ? 1 : 0);
    QStringList labels(std::ssize(sizes), tr("What keeps its walls and openings"));
    for (const double size : ImportOptions::sizes) {
        if (size >= cellSize || contents == Contents::Mesh) {
            sizes.emplace_back(size);
            labels += tr("%L1 m").arg(size);
        }
    }
    addChoice("block-size", tr("&Block size"), labels, contents == Contents::MinecraftBlocks ? 1 : 0,
              [this, sizes](int index) { choices_.options.size = sizes[index]; });
}

void ImportForm::addLikeRow(Contents contents) {
    QStringList materials;
    for (MaterialId id = 0; id < BuiltInMaterialCount; ++id) {
        materials += materialLabel({}, id);
    }
    if (contents == Contents::Mesh) {
        materials += tr("By the names in the file");
    }
    QComboBox* like = addChoice("like", tr("&Material"), materials, Bricks, [this](int id) {
        choices_.options.likesByName = id == BuiltInMaterialCount;
        choices_.options.like = id < BuiltInMaterialCount ? std::optional<MaterialId>(id) : std::nullopt;
    });
    for (MaterialId id = 0; id < BuiltInMaterialCount; ++id) {
        like->setItemIcon(id, materialSwatch(builtInMaterial(id)));
    }
}

void ImportForm::addModelRows(Contents contents) {
    ImportOptions& options = choices_.options;
    if (contents != Contents::Elements) {
        height_ = addMetres("height", tr("H&eight"), cellSize, limits::worldTop,
                            [&options](double metres) { options.height = metres; });
        addSizeRow(contents);
    }
    if (contents == Contents::Voxels || contents == Contents::Mesh) {
        addLikeRow(contents);
    }
    if (contents == Contents::Mesh) {
        turn_ = new QPushButton;
        turn_->setObjectName("up");
        turn_->setAutoDefault(false);
        connect(turn_, &QPushButton::clicked, this, [this] {
            choices_.options.up = shownUp_ = shownUp_ == UpAxis::Y ? UpAxis::Z : UpAxis::Y;
            Q_EMIT changed();
        });
        form_->addRow(tr("&Upward axis"), turn_);
        addSwitch("solid", tr("&Fill what is closed"), options.fills);
    } else if (contents != Contents::Elements) {
        addSwitch("hollow", tr("&Hollow it out"), options.hollows);
    }
    choices_.stands = contents != Contents::Elements;
    addSwitch("stand", tr("M&ake it stand"), choices_.stands);

    auto* table = new QPushButton(tr("Choose a file…"));
    table->setAutoDefault(false);
    connect(table, &QPushButton::clicked, this, [this, table] {
        const QString path =
            QFileDialog::getOpenFileName(this, tr("Table of materials"), {}, tr("JSON files (*.json)"));
        table->setText(path.isEmpty() ? tr("Choose a file…") : QFileInfo(path).fileName().replace("&", "&&"));
        choices_.mapFile = nativePath(path);
        Q_EMIT changed();
    });
    form_->addRow(tr("Own &table"), table);
}

void ImportForm::addHeightmapRows() {
    ImportOptions& options = choices_.options;
    spacing_ = addMetres("spacing", tr("S&pacing"), 0.01, limits::worldRadius,
                         [&options](double metres) { options.spacing = metres; });
    const auto setHeights = [this](double) { choices_.options.heights = {heights_[0]->value(), heights_[1]->value()}; };
    heights_ = {addMetres("lowest", tr("&Lowest"), limits::worldBottom, limits::worldTop, setHeights),
                addMetres("highest", tr("&Highest"), limits::worldBottom, limits::worldTop, setHeights)};
}

void ImportForm::addRawRows() {
    auto* group = new QGroupBox(tr("&Give its layout"));
    group->setObjectName("raw");
    group->setCheckable(true);
    group->setChecked(false);
    QDoubleSpinBox* width = makeNumberBox("raw-width", 1, limits::heightmapSide, 0);
    QDoubleSpinBox* depth = makeNumberBox("raw-depth", 1, limits::heightmapSide, 0);
    auto* bits = new QComboBox;
    bits->addItems({tr("8 bits"), tr("16 bits"), tr("32-bit floats")});
    bits->setCurrentIndex(1);
    auto* order = new QComboBox;
    order->addItems({tr("Little-endian"), tr("Big-endian")});
    const auto take = [=, this] {
        const RawLayout layout{static_cast<int>(width->value()), static_cast<int>(depth->value()),
                               8 << bits->currentIndex(), order->currentIndex() == 1};
        choices_.options.raw = group->isChecked() ? std::optional(layout) : std::nullopt;
        Q_EMIT changed();
    };
    connect(group, &QGroupBox::toggled, this, take);
    connect(width, &QDoubleSpinBox::valueChanged, this, take);
    connect(depth, &QDoubleSpinBox::valueChanged, this, take);
    connect(bits, &QComboBox::currentIndexChanged, this, take);
    connect(order, &QComboBox::currentIndexChanged, this, take);
    auto* rows = new QFormLayout(group);
    rows->addRow(tr("C&olumns"), width);
    rows->addRow(tr("Ro&ws"), depth);
    rows->addRow(tr("S&amples"), bits);
    rows->addRow(tr("&Byte order"), order);
    form_->addRow(group);
}

void ImportForm::showOutcome(const ImportPreview& preview) {
    const auto fill = [](QDoubleSpinBox* box, bool isChosen, double value) {
        if (box != nullptr && !isChosen) {
            const QSignalBlocker quiet(box);
            box->setValue(value);
        }
    };
    const ImportOptions& options = choices_.options;
    const GeneratorSettings& ground = preview.imported.level.terrain.settings();
    if (turn_ != nullptr) {
        shownUp_ = preview.imported.up.value_or(UpAxis::Y);
        const QString axis = shownUp_ == UpAxis::Y ? "y" : "z";
        turn_->setText((preview.imported.isUpByShape ? tr("%1, by its shape. Turn it") : tr("%1. Turn it")).arg(axis));
    }
    fill(height_, options.height.has_value(), preview.size.y);
    fill(spacing_, options.spacing.has_value(), ground.spacing);
    fill(heights_[0], options.heights.has_value(), ground.heights[0]);
    fill(heights_[1], options.heights.has_value(), ground.heights[1]);
    fill(findChild<QDoubleSpinBox*>("raw-width"), options.raw.has_value(), preview.imported.size.x);
    fill(findChild<QDoubleSpinBox*>("raw-depth"), options.raw.has_value(), preview.imported.size.z);
}

} // namespace corbel
