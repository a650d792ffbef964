#include "editor/ui/events_dock.h"

#include "editor/ui/application.h"
#include "editor/ui/wording.h"
#include "engine/simulation/actions.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QMenu>

namespace corbel {

EventsDock::EventsDock(Editor& editor, const Commands& commands)
    : editor_(editor), model_(editor.playbackChoices().hiddenEvents), log_(new QTableView), causes_(new QTreeWidget) {
    const int frameWidth = fontMetrics().horizontalAdvance(tr("Frame")) + 14;
    log_->setObjectName("events");
    log_->setAccessibleName(tr("Events"));
    log_->setModel(&model_);
    log_->setSelectionBehavior(QTableView::SelectRows);
    log_->setSelectionMode(QTableView::SingleSelection);
    log_->setShowGrid(false);
    log_->setWordWrap(false);
    log_->setTabKeyNavigation(false);
    log_->verticalHeader()->hide();
    log_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    log_->horizontalHeader()->setHighlightSections(false);
    log_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    log_->horizontalHeader()->setStretchLastSection(true);
    log_->setColumnWidth(0, frameWidth);
    for (const auto chosen : {&QTableView::clicked, &QTableView::activated}) {
        connect(log_, chosen, this, [this](const QModelIndex& index) { editor_.showEvent(model_.eventAt(index)); });
    }

    causes_->setObjectName("causes");
    causes_->setAccessibleName(tr("Causes"));
    causes_->setHeaderLabels({tr("Frame"), tr("Causes, latest first")});
    causes_->setRootIsDecorated(false);
    causes_->setColumnWidth(0, frameWidth);
    causes_->hide();
    for (const auto chosen : {&QTreeWidget::clicked, &QTreeWidget::activated}) {
        connect(causes_, chosen, this, [this](const QModelIndex& index) { jumps_[index.row()](); });
    }
    for (QAbstractItemView* view : std::initializer_list<QAbstractItemView*>{log_, causes_}) {
        view->setIconSize({9, 9});
        view->setMinimumHeight(60);
    }

    auto* row = new QHBoxLayout;
    row->addWidget(makeFilter());
    row->addWidget(commands.makeButton("why"), 1);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(row);
    layout->addWidget(log_, 1);
    layout->addWidget(causes_, 1);
    connect(&editor, &Editor::changed, this, &EventsDock::showState);
    connect(&editor, &Editor::causesWanted, this, &EventsDock::explain);
}

QToolButton* EventsDock::makeFilter() {
    auto* menu = new QMenu(this);
    for (std::size_t index = 0; index < eventTypeNames.size(); ++index) {
        const auto type = static_cast<EventType>(index);
        QAction* shown = menu->addAction(Wording::eventType(type));
        shown->setObjectName("show-" + QString::fromUtf8(eventTypeNames[index]));
        shown->setCheckable(true);
        shown->setChecked(!editor_.playbackChoices().hiddenEvents.test(index));
        connect(shown, &QAction::toggled, this, [=, this](bool on) { model_.setTypeShown(type, on); });
    }
    auto* button = new QToolButton;
    button->setText(tr("Types"));
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

void EventsDock::showState() {
    Session& session = editor_.session();
    const Playback* playback = session.playback();
    const std::pair run(editor_.runNumber(), playback != nullptr ? playback->record().branch : -1);
    if (std::exchange(run_, run) != run) {
        causes_->clear();
        causes_->hide();
    }
    playback != nullptr ? model_.showEvents(playback->record().events, run, playback->frame())
                        : model_.showEvents({}, run, 0);
    log_->viewport()->update();
    const std::optional<EventIndex> current =
        session.inspectedEvent() != nullptr ? session.inspected().event : std::nullopt;
    if (std::exchange(current_, current) != current) {
        log_->setCurrentIndex(current ? model_.indexOf(*current) : QModelIndex());
    }
}

void EventsDock::addLink(int frame, const QString& text, const QVariant& decoration, std::function<void()> jump) {
    auto* item = new QTreeWidgetItem(causes_, {locale().toString(frame), text});
    item->setData(1, Qt::DecorationRole, decoration);
    item->setToolTip(1, plainTip(text));
    jumps_.push_back(std::move(jump));
}

void EventsDock::listChain(const RunRecord& record, EventIndex last) {
    const CauseChain chain = causesOf(record.events, last);
    for (const EventIndex index : chain.events) {
        const Event& event = record.events[index];
        addLink(event.frame, Wording::event(event), colorOf(event.type), [=, this] { editor_.showEvent(index); });
    }
    if (chain.action) {
        const Action& action = (*record.actions)[*chain.action];
        addLink(action.frame, Wording::deed(action.deed), palette().color(QPalette::Text),
                [=, this] { editor_.showMoment(action.frame, placeOf(action)); });
    } else {
        const Vec3 at = record.events[chain.events.back()].at;
        addLink(0, tr("Nothing held it at the start"), palette().color(QPalette::Text),
                [=, this] { editor_.showMoment(0, at); });
    }
    QFont bold = font();
    bold.setBold(true);
    causes_->topLevelItem(causes_->topLevelItemCount() - 1)->setFont(1, bold);
}

void EventsDock::explain() {
    Session& session = editor_.session();
    const RunRecord& record = session.playback()->record();
    causes_->clear();
    jumps_.clear();
    if (session.inspectedEvent() != nullptr) {
        listChain(record, *session.inspected().event);
    } else if (const Piece* piece = session.inspectedPiece()) {
        // What last set it moving comes first, and then why it is loose at all, unless the one led to the other.
        const std::optional<EventIndex> loose = detachmentOf(record.events, *session.inspected().piece);
        const std::vector<EventIndex> latest =
            piece->cause ? causesOf(record.events, *piece->cause).events : std::vector<EventIndex>();
        if (piece->cause) {
            listChain(record, *piece->cause);
        }
        if (loose && std::ranges::find(latest, *loose) == latest.end()) {
            listChain(record, *loose);
        }
        if (jumps_.empty()) {
            addLink(0, tr("It lay here at the start"), {},
                    [this, at = piece->pose.position] { editor_.showMoment(0, at); });
        }
    }
    causes_->show();
}

} // namespace corbel
