#include "editor/ui/docks/testing/inspector_dock.h"

#include "editor/ui/shell/wording.h"
#include "editor/ui/widgets/swatches.h"
#include "engine/simulation/state/damage.h"

#include <QScrollArea>

namespace corbel {

InspectorDock::InspectorDock(Editor& editor) : editor_(editor), form_(new QFormLayout), note_(new QLabel) {
    note_->setWordWrap(true);
    note_->setForegroundRole(QPalette::PlaceholderText);
    form_->setVerticalSpacing(1);
    auto* contents = new QWidget;
    auto* column = new QVBoxLayout(contents);
    column->setContentsMargins(9, 2, 9, 2);
    column->addWidget(note_);
    column->addLayout(form_);
    column->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setWidget(contents);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scroller);
    editor.follow(Change::Inspection | Change::Mode, this, [this] { showState(); });
    editor.follow(worldChanges | Change::Loads | Change::View, this, [this] {
        if (editor_.session().inspection().target() != Inspected()) {
            showState();
        }
    });
}

void InspectorDock::describeBlock(const Block& block, const DamageMap& damage, Rows& rows) const {
    const MaterialTable& materials = editor_.level().materials;
    const auto taken = damage.find(block.cell);
    rows.emplace_back(tr("Material"), materialLabel(materials, block.kind.material));
    rows.emplace_back(tr("Shape"), tr("%1, %L2 m").arg(Wording::shape(block.kind.shape)).arg(block.kind.size()));
    rows.emplace_back(tr("Block's mass"), Wording::mass(massOf(block.kind, materials)));
    rows.emplace_back(tr("Damage"), tr("%L1 of %L2")
                                        .arg(taken != damage.end() ? taken->second : 0, 0, 'f', 1)
                                        .arg(toughnessOf(block.kind, materials)));
}

void InspectorDock::describePiece(PieceId id, const Piece& piece, Rows& rows) {
    rows.emplace_back(tr("State"), (piece.isRubble ? tr("Piece %1, rubble") : tr("Piece %1, falling")).arg(id));
    rows.emplace_back(tr("Blocks"), tr("%L1").arg(piece.shape->blocks.size()));
    rows.emplace_back(tr("Mass"), Wording::mass(piece.shape->mass));
    rows.emplace_back(tr("Centre"), Wording::place(piece.pose.position));
    rows.emplace_back(tr("Speed"), tr("%L1 m/s").arg(length(piece.velocity), 0, 'f', 2));
    rows.emplace_back(tr("Spin"), tr("%L1 rad/s").arg(length(piece.spin), 0, 'f', 2));
}

void InspectorDock::describeStanding(const Block& block, Rows& rows) const {
    const SupportMap& support = editor_.session().analysis().support();
    const QString held = support.grounded().holds(block) ? tr("Standing, grounded") : tr("Standing, held by others");
    rows.emplace_back(tr("State"), support.floating().holds(block) ? tr("Floating") : held);
    if (Analysis& analysis = editor_.session().analysis(); !analysis.fixedBlocks().holds(block)) {
        rows.back().second = tr("Loose");
    } else if (analysis.rulesHaveLoads() || editor_.view().overlay == Overlay::Utilisation) {
        const StructureLoad* building = analysis.loads().survey().buildingOf(block);
        if (analysis.areLoadsStale()) {
            rows.emplace_back(tr("Load"), tr("Solving…"));
        } else if (building == nullptr) {
            rows.emplace_back(tr("Load"), tr("Unknown: the building is too large"));
        } else if (building->isGrounded()) {
            rows.emplace_back(tr("Load"), building->isUnsolved()
                                              ? tr("Unknown: the solve did not converge")
                                              : Wording::load(analysis.loads().survey().loadOn(block).value()));
        }
    }
    if (const BuildingList& buildings = editor_.level().buildings; buildings.contains(block.kind.building)) {
        rows.emplace_back(tr("Building"), QString::fromStdString(buildings[block.kind.building].name));
    }
    const Part& part = *block.kind.part;
    if (const std::optional<Beam>& beam = part.beam) {
        rows.emplace_back(tr("Beam"), tr("%L1 × %L2 m, %L3 m long")
                                          .arg(beam->section.width)
                                          .arg(beam->section.depth)
                                          .arg(beam->span(), 0, 'f', 2));
    } else {
        rows.emplace_back(tr("Corner"), Wording::place(part.pose.toWorld(block.box().min)));
    }
    if (const Frame& frame = part.frame; !frame.isWorld()) {
        rows.emplace_back(tr("Yaw, pitch, roll"),
                          QString("%L1°, %L2°, %L3°").arg(frame.yaw).arg(frame.pitch).arg(frame.roll));
    }
}

void InspectorDock::describeEvent(const Event& event, Rows& rows) const {
    rows.emplace_back(tr("Event"), Wording::event(event, editor_.level()));
    rows.emplace_back(tr("Frame"), tr("%L1 to %L2").arg(event.frame).arg(event.frame + 1));
    rows.emplace_back(tr("Place"), Wording::place(event.at));
    if (event.type == EventType::Hit) {
        rows.emplace_back(tr("Damage done"), tr("%L1").arg(event.damage, 0, 'f', 1));
    }
}

void InspectorDock::showState() {
    Session& session = editor_.session();
    const Piece* piece = session.inspection().piece();
    Rows rows;
    if (const Event* event = session.inspection().event()) {
        describeEvent(*event, rows);
    }
    if (const Action* action = session.inspection().action()) {
        rows.emplace_back(tr("Action"), Wording::operation(action->operation));
        rows.emplace_back(tr("Frame"), locale().toString(action->frame));
    }
    if (piece != nullptr) {
        describePiece(*session.inspection().target().piece, *piece, rows);
    }
    if (const std::optional<Block> block = session.inspection().block()) {
        if (piece == nullptr) {
            describeStanding(*block, rows);
        }
        describeBlock(*block, piece != nullptr ? *piece->damage : session.world().damage, rows);
    }
    note_->setVisible(rows.empty());
    note_->setText(session.inspection().target() == Inspected() ? tr("Click a block or a piece with the Select tool.")
                                                                : tr("It is not there in this frame."));
    while (labels_.size() < rows.size()) {
        const auto [name, value] = labels_.emplace_back(new QLabel, new QLabel);
        name->setForegroundRole(QPalette::PlaceholderText);
        value->setTextFormat(Qt::PlainText);
        value->setTextInteractionFlags(Qt::TextSelectableByMouse);
        value->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        value->setWordWrap(true);
        form_->addRow(name, value);
    }
    for (std::size_t row = 0; row < labels_.size(); ++row) {
        const auto [name, value] = row < rows.size() ? rows[row] : Rows::value_type();
        form_->setRowVisible(static_cast<int>(row), row < rows.size());
        labels_[row].first->setText(name);
        labels_[row].second->setText(value);
        labels_[row].second->setAccessibleName(name);
    }
}

} // namespace corbel
