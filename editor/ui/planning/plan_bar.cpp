#include "editor/ui/planning/plan_bar.h"

#include "editor/ui/play/game_style.h"

#include <QBoxLayout>

namespace corbel {

PlanBar::PlanBar(Editor& editor, QWidget* view)
    : QFrame(view), editor_(editor), commands_(editor, view), strip_(new TimeStrip), buttons_(new QWidget) {
    setObjectName("plan-bar");
    setStyleSheet(game_style::sheet);
    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(strip_);
    layout->addWidget(buttons_);
    (new QHBoxLayout(buttons_))->setContentsMargins({});
    hint_ = addButton("plan-hint", tr("Hint"), &PlanCommands::hint);
    fire_ = addButton("plan-fire", tr("Fire"), &PlanCommands::fire);
    addButton("plan-rewind", tr("Rewind"), &PlanCommands::rewind);
    addButton("plan-copy", tr("Copy plan"), &PlanCommands::copy);
    addButton("plan-paste", tr("Paste plan"), &PlanCommands::paste);
    addButton("plan-save", tr("Save…"), &PlanCommands::save);
    addButton("plan-open", tr("Open…"), &PlanCommands::open);
    connect(strip_, &TimeStrip::retimed, this,
            [this](std::size_t charge, double seconds) { commands_.retime(charge, seconds); });
    connect(strip_, &TimeStrip::removed, this, [this](std::size_t charge) { commands_.remove(charge); });
    hide();
}

QPushButton* PlanBar::addButton(const QString& name, const QString& text, void (PlanCommands::*command)()) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    // A click leaves the keys with the player.
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, this, [this, command] { (commands_.*command)(); });
    buttons_->layout()->addWidget(button);
    return button;
}

void PlanBar::showState(bool isWanted, bool isMouseFree) {
    PlayMode* play = isWanted ? editor_.session().play() : nullptr;
    const Volley volley = play != nullptr ? play->planning().volley() : Volley();
    setVisible(play != nullptr && (isMouseFree || !volley.charges.empty()));
    if (isHidden()) {
        return;
    }
    const SimulationState& state = play->playback()->state();
    const Challenge* challenge = play->challenge();
    const bool hasCharges = Game::primedCharges(state) > 0;
    const bool beginsOrdeal = !hasCharges && play->game()->awaitsOrdeal(state);
    strip_->setVisible(!volley.charges.empty());
    strip_->showVolley(volley, state.frame);
    buttons_->setVisible(isMouseFree);
    hint_->setVisible(challenge != nullptr && !challenge->hints.empty());
    hint_->setEnabled(challenge != nullptr && play->hintsShown() < challenge->hints.size());
    fire_->setText(beginsOrdeal ? tr("Let it come") : tr("Fire"));
    fire_->setEnabled(hasCharges || beginsOrdeal);
    layout()->activate();
    const int toolsHeight = 104 + 2 * fontMetrics().height();
    move((parentWidget()->width() - width()) / 2, parentWidget()->height() - height() - toolsHeight);
}

} // namespace corbel
