#include "editor/ui/docks/testing/challenge_dock.h"

#include "editor/document/testing/challenge_edits.h"
#include "editor/ui/play/game_wording.h"
#include "editor/ui/shell/application.h"
#include "editor/ui/testing/condition_dialog.h"

#include <QInputDialog>

namespace corbel {

ChallengeDock::ChallengeDock(Editor& editor, Commands& commands)
    : editor_(editor), summary_(new QLabel), goals_(new QTreeWidget), details_(new QWidget),
      form_(new QFormLayout(details_)) {
    summary_->setObjectName("challenge-summary");
    summary_->setTextFormat(Qt::PlainText);
    summary_->setWordWrap(true);
    goals_->setObjectName("goals");
    goals_->setAccessibleName(tr("Goals"));
    goals_->setHeaderHidden(true);
    goals_->setRootIsDecorated(false);
    goals_->setMinimumHeight(110);
    connect(goals_, &QTreeWidget::itemDoubleClicked, this,
            [this] { withChosen([this](GoalList list, std::size_t index) { editGoal(list, index); }); });

    form_->setContentsMargins({});
    addText("challenge-title", tr("Title"), &Challenge::title);
    addText("challenge-text", tr("Briefing"), &Challenge::text);
    addHints();
    addText("challenge-ordeal", tr("Zone of the ordeal"), &Challenge::ordeal);
    QSpinBox* seconds = makeNumber(
        "challenge-seconds", tr("Clock"), 1, static_cast<int>(limits::challengeSeconds),
        [](const Challenge& challenge) { return static_cast<int>(challenge.seconds); },
        [](Challenge& challenge, int value) { challenge.seconds = value; });
    seconds->setSuffix(tr(" s"));
    form_->addRow(tr("Clock"), seconds);
    addTools();
    addStars();
    auto* play = new QPushButton(themedIcon("walk"), tr("Play it"));
    play->setObjectName("play-challenge");
    connect(play, &QPushButton::clicked, commands.action("walk"), &QAction::trigger);
    form_->addRow(play);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(summary_);
    layout->addWidget(goals_, 1);
    layout->addLayout(makeGoalButtons());
    layout->addWidget(details_);
    editor.follow(Change::Level, this, [this] { showState(); });
}

Challenge ChallengeDock::challenge() const {
    Challenge fresh{.title = tr("New challenge").toStdString()};
    fresh.tools[Gear::Charge] = 3;
    return editor_.level().challenge.value_or(fresh);
}

void ChallengeDock::change(const std::function<void(Challenge&)>& edit) {
    Challenge edited = challenge();
    edit(edited);
    editor_.change([&] { setChallenge(editor_.session(), std::move(edited)); });
}

QLayout* ChallengeDock::makeGoalButtons() {
    auto* grid = new QGridLayout;
    const auto add = [&](const QString& name, const QString& text, const std::function<void()>& run) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, run);
        grid->addWidget(button, grid->count() / 2, grid->count() % 2);
        return button;
    };
    add("add-goal", tr("Add goal…"), [this] { editGoal(&Challenge::goals, std::nullopt); });
    QPushButton* spare = add("add-spare", tr("Spare…"), [this] { editGoal(&Challenge::spare, std::nullopt); });
    QPushButton* edit = add("edit-goal", tr("Edit…"), [this] {
        withChosen([this](GoalList list, std::size_t index) { editGoal(list, index); });
    });
    QPushButton* remove = add("remove-goal", tr("Delete"), [this] {
        withChosen([this](GoalList list, std::size_t index) {
            change([&](Challenge& edited) {
                (edited.*list).erase((edited.*list).begin() + static_cast<std::ptrdiff_t>(index));
            });
        });
    });
    const auto enable = [=, this] {
        spare->setEnabled(editor_.level().challenge.has_value());
        edit->setEnabled(!goals_->selectedItems().isEmpty());
        remove->setEnabled(edit->isEnabled());
    };
    connect(goals_, &QTreeWidget::itemSelectionChanged, this, enable);
    editor_.follow(Change::Level, this, enable);
    return grid;
}

void ChallengeDock::addText(const QString& name, const QString& label, std::string Challenge::* member) {
    auto* field = new QLineEdit;
    field->setObjectName(name);
    connect(field, &QLineEdit::editingFinished, this, [=, this] {
        if (field->isModified()) {
            change([&](Challenge& edited) { edited.*member = field->text().toStdString(); });
        }
    });
    editor_.follow(Change::Level, field, [=, this] {
        field->setText(QString::fromStdString(challenge().*member));
        field->setCursorPosition(0);
    });
    form_->addRow(label, field);
}

void ChallengeDock::addHints() {
    auto* button = new QPushButton(tr("Edit…"));
    button->setObjectName("challenge-hints");
    connect(button, &QPushButton::clicked, this, [this] {
        QStringList lines;
        std::ranges::transform(challenge().hints, std::back_inserter(lines), &QString::fromStdString);
        bool isAccepted = false;
        const QString typed = QInputDialog::getMultiLineText(
            this, tr("Hints"), tr("One hint a line, from the gentlest to the plainest"), lines.join('\n'), &isAccepted);
        lines = typed.split('\n', Qt::SkipEmptyParts);
        if (isAccepted && std::cmp_greater(lines.size(), limits::goals)) {
            Q_EMIT editor_.noticed(tr("A challenge can have at most %L1 of these").arg(limits::goals));
        } else if (isAccepted) {
            change([&](Challenge& edited) {
                edited.hints.clear();
                std::ranges::transform(lines, std::back_inserter(edited.hints), &QString::toStdString);
            });
        }
    });
    form_->addRow(tr("Hints"), button);
}

QSpinBox* ChallengeDock::makeNumber(const QString& name, const QString& label, int least, int most,
                                    const std::function<int(const Challenge&)>& get,
                                    const std::function<void(Challenge&, int)>& set) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setAccessibleName(label);
    box->setRange(least, most);
    box->setKeyboardTracking(false);
    connect(box, &QSpinBox::valueChanged, this,
            [=, this](int value) { change([&](Challenge& edited) { set(edited, value); }); });
    editor_.follow(Change::Level, box, [=, this] {
        const QSignalBlocker quiet(box);
        box->setValue(get(challenge()));
    });
    return box;
}

void ChallengeDock::addTools() {
    for (const Gear gear : allGear) {
        form_->addRow(GameWording::name(gear),
                      makeNumber(
                          "tool-count-" + QString::fromUtf8(gearNames[static_cast<std::size_t>(gear)]),
                          GameWording::name(gear), 0, limits::toolCount,
                          [gear](const Challenge& challenge) { return challenge.tools[gear]; },
                          [gear](Challenge& challenge, int count) { challenge.tools[gear] = count; }));
    }
}

void ChallengeDock::addStars() {
    for (const int stars : {2, 3}) {
        const QString label = tr("Tools for %1").arg(QString(stars, u'★'));
        const auto set = [stars](Challenge& challenge, int count) {
            challenge.stars = stars == 2 ? std::vector{count, std::min(count, challenge.mostToolsFor(3))}
                                         : std::vector{std::max(count, challenge.mostToolsFor(2)), count};
        };
        form_->addRow(label, makeNumber(
                                 QString("stars-%1").arg(stars), label, 0, limits::toolCount,
                                 [stars](const Challenge& challenge) { return challenge.mostToolsFor(stars); }, set));
    }
}

void ChallengeDock::withChosen(const std::function<void(GoalList, std::size_t)>& run) {
    if (QTreeWidgetItem* item = goals_->selectedItems().value(0)) {
        const std::size_t row = goals_->indexOfTopLevelItem(item);
        const std::size_t goals = challenge().goals.size();
        run(row < goals ? &Challenge::goals : &Challenge::spare, row < goals ? row : row - goals);
    }
}

void ChallengeDock::editGoal(GoalList list, std::optional<std::size_t> index) {
    editor_.pause();
    Session& session = editor_.session();
    if (!index && (challenge().*list).size() >= limits::goals) {
        Q_EMIT editor_.noticed(tr("A challenge can have at most %L1 of these").arg(limits::goals));
        return;
    }
    Challenge::Goal goal =
        index ? (challenge().*list)[*index] : Challenge::Goal{.condition = {.box = session.conditions().drawnZone()}};
    const BlockGrid& selected = session.document().selection().blocks;
    if (const std::optional<Block> block =
            index || selected.empty() ? std::nullopt : selected.firstIn(BlockGrid::allCells())) {
        goal.condition.building = editor_.level().buildings[block->kind.building].name;
        if (list == &Challenge::goals) {
            goal.condition.ranges[Measure::Standing] = {0, std::floor(static_cast<double>(selected.size()) / 4)};
        }
    }
    ConditionDialog dialog(goal.condition, editor_.level(),
                           session.playback() != nullptr ? session.playback()->state() : unhashedStart(editor_.level()),
                           this);
    dialog.setWindowTitle(list == &Challenge::goals ? tr("Goal") : tr("Thing to spare"));
    const QLineEdit* text = dialog.addText(QString::fromStdString(goal.text));
    if (dialog.exec() == QDialog::Accepted) {
        session.conditions().setDrawnZone(std::nullopt);
        goal = {text->text().toStdString(), dialog.condition()};
        change([&](Challenge& edited) {
            std::vector<Challenge::Goal>& goals = edited.*list;
            goals.resize(goals.size() + (index ? 0 : 1));
            goals[index.value_or(goals.size() - 1)] = goal;
        });
    }
}

void ChallengeDock::showState() {
    const std::optional<Challenge>& shown = editor_.level().challenge;
    details_->setEnabled(shown.has_value());
    goals_->clear();
    if (!shown) {
        summary_->setText(tr("Select a building or draw a zone, and add a goal. That makes the level a challenge."));
        return;
    }
    summary_->setText(shown->solution.empty()
                          ? tr("It has no solution yet. Play it, win, and keep that game.")
                          : tr("Its solution is the scenario %1.").arg(QString::fromStdString(shown->solution)));
    for (const auto& [list, icon] : {std::pair{&shown->goals, "challenges"}, {&shown->spare, "spare"}}) {
        for (const Challenge::Goal& goal : *list) {
            (new QTreeWidgetItem(goals_, {GameWording::goal(goal)}))->setIcon(0, themedIcon(icon));
        }
    }
}

} // namespace corbel
