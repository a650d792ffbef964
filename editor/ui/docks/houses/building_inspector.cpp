#include "editor/ui/docks/houses/building_inspector.h"

#include "editor/document/selection_commands.h"
#include "editor/ui/forcing/mode_buttons.h"
#include "editor/ui/shell/wording.h"
#include "editor/ui/widgets/swatches.h"
#include "engine/edits/frames/framing.h"

namespace corbel {

BuildingInspector::BuildingInspector(Editor& editor)
    : SettingsForm(editor), name_(new QLineEdit), loose_(new QCheckBox(tr("Loose: a piece from the start"))) {
    editor.follow(Change::Selection | Change::Level | Change::Mode, this, [this] { followSelection(); });
    name_->setObjectName("building-name");
    connect(name_, &QLineEdit::editingFinished, this, [this, &editor] {
        if (building_ && name_->isModified()) {
            name_->setModified(false);
            editor.change([&] {
                renameObject(editor.session(), {ObjectRef::Kind::Building, *building_}, name_->text().toStdString());
            });
        }
    });
    connect(name_, &QLineEdit::returnPressed, &editor, &Editor::viewWanted);
    form().addRow(tr("Name"), name_);
    addVector(
        tr("Place"), {"building-x", "building-y", "building-z"},
        {tr("Lowest corner: x, in metres"), tr("Lowest corner: y, in metres"), tr("Lowest corner: z, in metres")},
        {-limits::worldRadius, limits::worldRadius, cellSize}, [this] { return figures_.corner; },
        [this](const Vec3& corner) { moveTo(corner); });
    addVector(
        tr("Angles"), {"building-yaw", "building-pitch", "building-roll"},
        {tr("Turn about y"), tr("Tilt about x"), tr("Tilt about z")}, {-360, 360, 0.5, "°"},
        [this] { return angles(); }, [this](const Vec3& degrees) { turnTo(degrees); });
    loose_->setObjectName("building-loose");
    connect(loose_, &QCheckBox::clicked, this, [this, &editor](bool isLoose) {
        editor.change([&] {
            editBuildings(editor.session(), std::array{building_.value()},
                          (isLoose ? tr("Make building loose") : tr("Fix building in place")).toStdString(),
                          [&](Building& building) { building.isLoose = isLoose; });
        });
    });
    form().addRow(loose_);
    size_ = addFigure("building-size", tr("Size"));
    mass_ = addFigure("building-mass", tr("Mass"));
    materials_ = addFigure("building-materials", tr("Materials"));
    form().addRow(tr("Swings at"), new ModeButtons(editor));
    owner_ = addFigure("building-owner", tr("Belongs to"));
}

void BuildingInspector::addVector(const QString& label, const QStringList& names, const QStringList& labels,
                                  const Range& range, const std::function<Vec3()>& current,
                                  const std::function<void(const Vec3&)>& set) {
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    for (int axis = 0; axis < 3; ++axis) {
        QDoubleSpinBox* box = makeNumber(
            names[axis], labels[axis], range, [=] { return current()[axis]; },
            [=](double value) {
                Vec3 wanted = current();
                wanted[axis] = value;
                set(wanted);
            });
        box->setButtonSymbols(QAbstractSpinBox::NoButtons);
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->addWidget(box, 1);
    }
    form().addRow(label, row);
}

QLabel* BuildingInspector::addFigure(const QString& name, const QString& label) {
    auto* figure = new QLabel;
    figure->setObjectName(name);
    figure->setAccessibleName(label);
    figure->setTextFormat(Qt::PlainText);
    figure->setWordWrap(true);
    figure->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    form().addRow(label, figure);
    return figure;
}

void BuildingInspector::moveTo(const Vec3& corner) {
    if (building_) {
        applyStep(editor().session(),
                  {SelectionStep::Kind::Move, shiftWithin({}, GridMove().point(corner - figures_.corner))});
    }
}

void BuildingInspector::turnTo(const Vec3& degrees) {
    const Quat wanted = Frame{Vec3(0), degrees.x, degrees.y, degrees.z}.pose().rotation;
    if (const Frame turn = Frame::of({Vec3(0), wanted * conjugate(figures_.frame.pose().rotation)});
        building_ && !turn.isWorld()) {
        applyStep(editor().session(), {SelectionStep::Kind::Turn, {.frame = turn}});
    }
}

void BuildingInspector::followSelection() {
    Session& session = editor().session();
    const BuildingList& buildings = session.document().applied().buildings;
    building_ = session.mode().isAuthoring() ? selectedBuilding(session) : std::nullopt;
    // The members of a linked copy are as its prefab has them.
    name_->setEnabled(building_ && buildings[*building_].member == 0);
    loose_->setEnabled(name_->isEnabled());
    if (!building_) {
        return;
    }
    const Building& building = buildings[*building_];
    if (!name_->hasFocus() || !name_->isModified()) {
        name_->setText(QString::fromStdString(building.name));
    }
    loose_->setChecked(building.isLoose);
    form().setRowVisible(owner_, building.owner.has_value());
    owner_->setText(building.owner ? QString::fromStdString(buildings[*building.owner].name) : QString());
    if (const BlockGrid& blocks = session.document().selection().blocks; !figures_.blocks.sameAs(blocks)) {
        const Box box = session.selectedBlocksBox();
        figures_ = {blocks, session.selectionFrame(), box, GridMove{.frame = session.selectionFrame()}.point(box.min)};
    }
    showFigures();
}

void BuildingInspector::showFigures() {
    constexpr std::size_t mostNamed = 6;
    const MaterialTable& table = editor().level().materials;
    std::map<MaterialId, double> byMaterial;
    double mass = 0;
    figures_.blocks.chunks().forEach([&](const Int3&, const BlockChunk& chunk) {
        for (const BlockChunk::Entry& entry : chunk.palette()) {
            const Int3 span = entry.kind.span();
            const double own =
                entry.cells > 0 ? massOf(entry.kind, table) * entry.cells / (span.x * span.y * span.z) : 0;
            byMaterial[entry.kind.material] += own;
            mass += own;
        }
    });
    std::erase_if(byMaterial, [](const auto& entry) { return entry.second == 0; });
    std::vector<std::pair<MaterialId, double>> heaviest(byMaterial.begin(), byMaterial.end());
    std::ranges::stable_sort(heaviest, std::greater(), &std::pair<MaterialId, double>::second);
    QStringList names;
    for (const auto& [material, own] : heaviest | std::views::take(mostNamed)) {
        names += materialLabel(table, material) + " " + Wording::mass(own);
    }
    const Vec3 size = round(figures_.box.size() * 100.0) / 100.0;
    size_->setText(tr("%L1 × %L2 m, %L3 m high").arg(size.x).arg(size.z).arg(size.y));
    mass_->setText(Wording::mass(mass));
    materials_->setText(names.join(", ") + (heaviest.size() > mostNamed ? ", …" : ""));
}

} // namespace corbel
