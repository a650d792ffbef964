#include "editor/ui/docks/things/property_table.h"

#include "editor/ui/docks/things/trigger_dialog.h"
#include "editor/ui/shell/application.h"
#include "editor/ui/shell/wording.h"
#include "editor/ui/testing/condition_dialog.h"
#include "editor/ui/widgets/dialogs.h"
#include "engine/io/formats/assets/assets.h"

#include "editor/document/prop_bodies.h"
#include <QColorDialog>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QHeaderView>
#include <QInputDialog>
#include <QLabel>
#include <QPushButton>
#include <QTableWidget>

namespace corbel {

PropertyTable::PropertyTable(Editor& editor)
    : editor_(editor), title_(new QLabel), table_(new QTableWidget(0, 1)), choose_(new QPushButton(tr("Choose…"))),
      add_(new QPushButton(tr("Add…"))), reset_(new QPushButton(tr("Reset"))) {
    title_->setTextFormat(Qt::PlainText);
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    table_->setObjectName("properties");
    table_->setAccessibleName(tr("Properties"));
    table_->setWordWrap(false);
    table_->setTabKeyNavigation(false);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->horizontalHeader()->hide();
    table_->horizontalHeader()->setStretchLastSection(true);
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    table_->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    table_->verticalHeader()->setHighlightSections(false);
    table_->verticalHeader()->setMaximumWidth(150);
    connect(table_, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem* item) {
        const ThingField field = fields_[item->row()];
        const std::string switched = item->checkState() == Qt::Checked ? "true" : "false";
        const std::string text = std::holds_alternative<bool>(field.shown) ? switched : item->text().toStdString();
        edit([&](Level& level) { return field.set(level, text); });
    });
    connect(table_, &QTableWidget::currentCellChanged, this, &PropertyTable::enableButtons);
    connect(table_, &QTableWidget::itemActivated, this, [this](const QTableWidgetItem* item) {
        if (!item->flags().testFlag(Qt::ItemIsEditable)) {
            choose_->click();
        }
    });
    choose_->setObjectName("choose-value");
    add_->setObjectName("add-property");
    connect(choose_, &QPushButton::clicked, this, &PropertyTable::choose);
    connect(add_, &QPushButton::clicked, this, &PropertyTable::addOwnProperty);
    connect(reset_, &QPushButton::clicked, this, [this] {
        edit([reset = fields_[table_->currentRow()].reset](Level& level) {
            reset(level);
            return Result<void>();
        });
    });
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {choose_, add_, reset_}) {
        buttons->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(3);
    layout->addWidget(title_);
    layout->addWidget(table_);
    layout->addLayout(buttons);
    editor.follow(Change::Level | Change::Selection | Change::Mode, this, [this] { showFields(); });
    editor.follow(Change::Frame, this, [this] { title_->setText(titleOf(editor_.session().document().selection())); });
}

QString PropertyTable::labelOf(const std::string& key) {
    const std::map<std::string_view, QString> labels{{"name", tr("Name")},           {"at", tr("Place")},
                                                     {"yaw", tr("Yaw, °")},          {"shared", tr("In every copy")},
                                                     {"color", tr("Colour")},        {"range", tr("Range, m")},
                                                     {"intensity", tr("Intensity")}, {"cone", tr("Cone, °")},
                                                     {"pitch", tr("Pitch, °")},      {"roll", tr("Roll, °")},
                                                     {"text", tr("Text")},           {"mesh", tr("Mesh")},
                                                     {"scale", tr("Scale")},         {"width", tr("Width, m")},
                                                     {"height", tr("Height, m")},    {"depth", tr("Depth, m")},
                                                     {"radius", tr("Radius, m")},    {"strength", tr("Strength")},
                                                     {"delay", tr("Delay, s")},      {"crater", tr("Crater, m")},
                                                     {"zone", tr("Player enters")},  {"when", tr("When")},
                                                     {"actions", tr("Actions")},     {"fov", tr("Field of view, °")},
                                                     {"from", tr("From")},           {"to", tr("To")},
                                                     {"length", tr("Length, m")},    {"pivot", tr("Pivot")},
                                                     {"axis", tr("Axis")},           {"limits", tr("Limits, °")},
                                                     {"snaps", tr("Snaps at, N")},   {"copies", tr("Copies")},
                                                     {"solid", tr("Solid")}};
    return labels.at(key);
}

const Entity* PropertyTable::shownEntity() const {
    const std::vector<EntityId> ids = editor_.session().document().selection().idsOf(ObjectRef::Kind::Entity);
    return ids.empty() ? nullptr : editor_.level().entities.find(ids[0]);
}

QString PropertyTable::titleOf(const Selection& selection) const {
    if (fields_.empty()) {
        return tr("Select an entity or a link.");
    }
    if (const Entity* entity = shownEntity()) {
        return Wording::entityType(entity->type);
    }
    const auto [kind, id] = *selection.objects.begin();
    if (kind != ObjectRef::Kind::Link) {
        return kind == ObjectRef::Kind::Prefab ? tr("Prefab. Double-click it to place a copy.")
                                               : tr("Type, and its defaults");
    }
    QString type = Wording::linkType(editor_.level().links[id].type);
    const ThingStates* things = editor_.session().world().things;
    for (std::size_t index = 0; things != nullptr && index < things->links.size(); ++index) {
        if (things->rig->links[index].link == id) {
            return things->links[index].isSnapped
                       ? tr("%1, snapped").arg(type)
                       : tr("%1, carrying %L2 N").arg(type).arg(things->links[index].force, 0, 'f', 0);
        }
    }
    return type;
}

QString PropertyTable::textOf(const ThingField& field) const {
    const Entity* entity = shownEntity();
    if (entity != nullptr && field.form == ThingField::Form::Condition) {
        return entity->when ? Wording::subject(*entity->when) : QString();
    }
    QStringList actions;
    for (const Action& action : entity != nullptr && field.form == ThingField::Form::Actions
                                    ? std::span(entity->actions)
                                    : std::span<const Action>()) {
        actions += Wording::operation(action.operation);
    }
    return std::holds_alternative<bool>(field.shown)
               ? QString()
               : QString::fromStdString(std::get<std::string>(field.shown)) + actions.join("; ");
}

void PropertyTable::showField(int row) {
    const ThingField& field = fields_[row];
    // The items stay, since this may be called while one of them tells of its change.
    if (table_->item(row, 0) == nullptr) {
        table_->setItem(row, 0, new QTableWidgetItem);
    }
    QTableWidgetItem* item = table_->item(row, 0);
    const bool* isOn = std::get_if<bool>(&field.shown);
    const QString text = textOf(field);
    Qt::ItemFlags flags = Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    flags.setFlag(isOn != nullptr ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable,
                  field.set && !editor_.isSimulating() && !text.contains('\n'));
    item->setFlags(flags);
    item->setText(text);
    item->setToolTip(text.isEmpty() ? text : plainTip(text));
    item->setData(Qt::CheckStateRole, isOn != nullptr ? QVariant(*isOn ? Qt::Checked : Qt::Unchecked) : QVariant());
    item->setData(Qt::DecorationRole, field.form == ThingField::Form::Color ? QColor(text) : QVariant());
    item->setForeground(palette().brush(field.isDefault ? QPalette::PlaceholderText : QPalette::Text));
}

void PropertyTable::showFields() {
    const Selection& selection = editor_.session().document().selection();
    const QSignalBlocker quiet(table_);
    fields_ = fieldsOf(selection, editor_.level());
    if (const std::optional<ThingField> solidity = solidityOf(selection, editor_.level())) {
        fields_.push_back(*solidity);
    }
    title_->setText(titleOf(selection));
    table_->setRowCount(static_cast<int>(fields_.size()));
    QStringList labels;
    for (const ThingField& field : fields_) {
        showField(static_cast<int>(labels.size()));
        labels += field.isUsers ? QString::fromStdString(field.key) : labelOf(field.key);
    }
    table_->setVerticalHeaderLabels(labels);
    table_->viewport()->update();
    enableButtons();
}

void PropertyTable::enableButtons() {
    const int row = table_->currentRow();
    const ThingField* field =
        row >= 0 && row < std::ssize(fields_) && !editor_.isSimulating() ? &fields_[row] : nullptr;
    const Selection& selection = editor_.session().document().selection();
    choose_->setEnabled(field != nullptr && field->form != ThingField::Form::Plain);
    reset_->setEnabled(field != nullptr && field->reset && !field->isDefault);
    add_->setEnabled(!editor_.isSimulating() &&
                     (shownEntity() != nullptr || !selection.idsOf(ObjectRef::Kind::EntityType).empty()));
}

void PropertyTable::edit(const std::function<Result<void>(Level&)>& change) {
    editor_.change([&] {
        Level level = editor_.level();
        if (const Result<void> done = change(level)) {
            editor_.session().document().apply(tr("Change a property").toStdString(), std::move(level));
        } else {
            editor_.session().notify(done.error().cause);
        }
    });
    showFields();
}

void PropertyTable::choose() {
    const ThingField field = fields_[table_->currentRow()];
    const QString old = textOf(field);
    std::optional<std::string> chosen;
    if (field.form == ThingField::Form::Color) {
        const QColor color = QColorDialog::getColor(QColor(old), this);
        chosen = color.isValid() ? std::optional(color.name().toStdString()) : std::nullopt;
    } else if (field.form == ThingField::Form::Mesh) {
        const QString path =
            QFileDialog::getOpenFileName(this, tr("Choose a mesh"), old, tr("glTF meshes (*.glb *.gltf)"));
        if (!path.isEmpty() && runOrExplain<PropMesh>(this, tr("Choose a mesh"), tr("The file could not be opened."),
                                                      [&](Progress&) { return loadPropMesh(nativePath(path)); })) {
            chosen = nativePath(path);
        }
    } else if (field.form == ThingField::Form::Lines) {
        bool isTyped = false;
        const QString text =
            QInputDialog::getMultiLineText(this, labelOf(field.key), labelOf(field.key), old, &isTyped);
        chosen = isTyped ? std::optional(text.toStdString()) : std::nullopt;
    } else {
        chooseForTrigger(field.form);
    }
    if (chosen) {
        edit([&](Level& level) { return field.set(level, *chosen); });
    }
}

void PropertyTable::chooseForTrigger(ThingField::Form form) {
    const EntityId id = editor_.session().document().selection().idsOf(ObjectRef::Kind::Entity)[0];
    Entity trigger = editor_.level().entities[id];
    if (form == ThingField::Form::Condition) {
        ConditionDialog dialog(trigger.when.value_or(Condition()), editor_.level(), unhashedStart(editor_.level()),
                               this);
        trigger.when = dialog.exec() == QDialog::Accepted ? dialog.condition() : trigger.when;
    } else if (TriggerDialog dialog(trigger, editor_.level(), this); dialog.exec() == QDialog::Accepted) {
        trigger.actions = dialog.chosenActions();
    }
    if (trigger != editor_.level().entities[id]) {
        edit([&](Level& level) {
            level.entities.set(id, trigger);
            return Result<void>();
        });
    }
}

void PropertyTable::addOwnProperty() {
    QDialog dialog(this);
    dialog.setWindowTitle(tr("Add a property"));
    auto* name = new QLineEdit;
    auto* type = new QComboBox;
    type->addItems({tr("Number"), tr("Text"), tr("Yes or no")});
    auto* form = new QFormLayout(&dialog);
    form->addRow(tr("&Name"), name);
    form->addRow(tr("&Type"), type);
    form->addRow(makeClosingButtons(dialog, QDialogButtonBox::Ok | QDialogButtonBox::Cancel));
    if (dialog.exec() == QDialog::Accepted) {
        const std::array<PropertyValue, 3> blanks{0.0, std::string(), false};
        edit([&](Level& level) {
            return addProperty(level, editor_.session().document().selection(), name->text().trimmed().toStdString(),
                               blanks[type->currentIndex()]);
        });
    }
}

} // namespace corbel
