#include "editor/ui/testing/action_dialog.h"

#include "editor/ui/shell/wording.h"
#include "editor/ui/widgets/dialogs.h"
#include "engine/simulation/actions/actions.h"

#include <QFormLayout>
#include <QLabel>

namespace corbel {

ActionDialog::ActionDialog(const Action& action, QWidget* parent)
    : QDialog(parent), original_(action), frame_(makeNumberBox("frame", 0, limits::frames - 1, 0)),
      offset_(new PointBoxes("offset", Vec3(0))) {
    setWindowTitle(tr("Move action"));
    frame_->setValue(action.frame);
    offset_->setEnabled(hasPlace(action));
    auto* result = new QLabel(Wording::operation(action.operation));
    connect(offset_, &PointBoxes::changed, this,
            [this, result] { result->setText(Wording::operation(this->action().operation)); });

    auto* form = new QFormLayout(this);
    form->addRow(result);
    form->addRow(tr("Move by x, y, z"), offset_);
    form->addRow(tr("&Frame"), frame_);
    form->addRow(makeClosingButtons(*this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel));
}

Action ActionDialog::action() const {
    Action moved = movedBy(original_, offset_->point());
    moved.frame = static_cast<int>(frame_->value());
    return moved;
}

} // namespace corbel
