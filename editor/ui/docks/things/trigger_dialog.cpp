#include "editor/ui/docks/things/trigger_dialog.h"

#include "editor/ui/shell/wording.h"
#include "editor/ui/widgets/dialogs.h"

#include <QLabel>
#include <QListWidget>
#include <QVBoxLayout>

namespace corbel {

TriggerDialog::TriggerDialog(const Entity& trigger, const Level& level, QWidget* parent)
    : QDialog(parent), list_(new QListWidget) {
    setWindowTitle(tr("The trigger's actions"));
    const auto textOf = [](const Action& action) {
        const QString text = Wording::operation(action.operation);
        return action.frame > 0 ? tr("%2, %L1 frames later").arg(action.frame).arg(text) : text;
    };
    std::ranges::for_each(trigger.actions, [&](const Action& action) { offer(action, textOf(action), true); });
    std::set<std::string> charges;
    level.entities.forEach([&](EntityId, const Entity& entity) {
        if (entity.kind() == EntityKind::Charge) {
            charges.insert({"", entity.name});
        }
    });
    for (const std::string& name : charges) {
        offer({0, DetonateAction{name}}, Wording::operation(DetonateAction{name}), false);
    }
    for (const Scenario& scenario : *level.scenarios) {
        for (const Action& action : scenario.actions) {
            offer(action, tr("%1: %2").arg(QString::fromStdString(scenario.name), textOf(action)), false);
        }
    }
    list_->setAccessibleName(windowTitle());
    auto* hint = new QLabel(tr("Tick what it does. For anything else, do it in Simulate mode and save that as a "
                               "scenario: its actions are then listed here."));
    hint->setWordWrap(true);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(hint);
    layout->addWidget(list_);
    layout->addWidget(makeClosingButtons(*this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel));
    resize(460, 340);
}

void TriggerDialog::offer(const Action& action, const QString& text, bool isChosen) {
    if (isChosen ||
        (offered_.size() < limits::triggerActions && std::ranges::find(offered_, action) == offered_.end())) {
        offered_.push_back(action);
        (new QListWidgetItem(text, list_))->setCheckState(isChosen ? Qt::Checked : Qt::Unchecked);
    }
}

std::vector<Action> TriggerDialog::chosenActions() const {
    std::vector<Action> chosen;
    for (int row = 0; row < list_->count(); ++row) {
        if (list_->item(row)->checkState() == Qt::Checked) {
            chosen.push_back(offered_[row]);
        }
    }
    return chosen;
}

} // namespace corbel
