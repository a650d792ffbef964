#include "editor/ui/docks/testing/events_dock.h"

#include "editor/ui/shell/application.h"
#include "editor/ui/shell/wording.h"
#include "engine/simulation/actions/actions.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>

namespace corbel {

EventsDock::EventsDock(Editor& editor, const Commands& commands)
    : editor_(editor), model_(editor), log_(new QTreeView), causes_(new QTreeWidget) {
    const int frameWidth = fontMetrics().horizontalAdvance(tr("Frame")) + 14;
    log_->setObjectName("events");
    log_->setAccessibleName(tr("Events"));
    log_->setModel(&model_);
    log_->setUniformRowHeights(true);
    log_->setIndentation(12);
    log_->header()->setStretchLastSection(false);
    log_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    log_->setColumnWidth(1, frameWidth);
    for (const auto chosen : {&QTreeView::clicked, &QTreeView::activated}) {
        connect(log_, chosen, this, [this](const QModelIndex& index) {
            if (!model_.hasChildren(index.siblingAtColumn(0))) {
                editor_.showEvent(model_.eventAt(index));
            }
        });
    }
    connect(&model_, &EventModel::rowsInserted, this, [this](const QModelIndex& parent, int row) {
        if (!parent.isValid()) {
            log_->expand(model_.index(row, 0, {}));
        }
    });

    auto* search = new QLineEdit;
    search->setObjectName("search-events");
    search->setPlaceholderText(tr("Search"));
    search->setAccessibleName(tr("Search the events"));

    connect(search, &QLineEdit::textChanged, this, [this](const QString& words) {
        model_.search(words);
        if (!words.isEmpty()) {
            log_->expandAll();
        }
    });

    causes_->setObjectName("causes");
    causes_->setAccessibleName(tr("Causes"));
    causes_->setHeaderLabels({tr("Frame"), tr("Causes, latest first")});
    causes_->setRootIsDecorated(false);
    causes_->setWordWrap(true);
    causes_->setColumnWidth(0, frameWidth);
    causes_->hide();
    for (const auto chosen : {&QTreeWidget::clicked, &QTreeWidget::activated}) {
        connect(causes_, chosen, this, [this](const QModelIndex& index) {
            if (const CauseLink link = links_[index.row()]; link.kind == CauseLink::Kind::Event) {
                editor_.showEvent(link.index);
            } else {
                editor_.showMoment(index.siblingAtColumn(0).data(Qt::UserRole).toInt(), link.at);
            }
        });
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
    layout->addWidget(search);
    layout->addWidget(log_, 1);
    layout->addWidget(causes_, 1);
    editor.follow(Change::Mode | Change::Frame | Change::Inspection, this, [this] {
        showEvents();
        showCauses();
    });
}

QToolButton* EventsDock::makeFilter() {
    auto* menu = new QMenu(this);
    for (std::size_t index = 0; index < eventTypeNames.size(); ++index) {
        const auto type = static_cast<EventType>(index);
        QAction* shown = menu->addAction(Wording::eventType(type));
        shown->setObjectName("show-" + QString::fromUtf8(eventTypeNames[index]));
        shown->setCheckable(true);
        shown->setChecked(!editor_.dockMemory().hiddenEvents.test(index));
        connect(shown, &QAction::toggled, this, [=, this](bool on) { model_.setTypeShown(type, on); });
    }
    auto* button = new QToolButton;
    button->setText(tr("Types"));
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

void EventsDock::showEvents() {
    Session& session = editor_.session();
    model_.update();
    log_->viewport()->update();
    const std::optional<EventIndex> current =
        session.inspection().event() != nullptr ? session.inspection().target().event : std::nullopt;
    if (std::exchange(current_, current) != current) {
        log_->setCurrentIndex(current ? model_.indexOf(*current) : QModelIndex());
    }
}

void EventsDock::addLink(const CauseLink& link) {
    const RunRecord& record = editor_.session().playback()->record();
    int frame = 0;
    QString text = link.kind == CauseLink::Kind::UnheldAtStart ? tr("Nothing held it at the start")
                                                               : tr("It lay here at the start");
    QColor color = palette().color(QPalette::Text);
    if (link.kind == CauseLink::Kind::Event) {
        const Event& event = record.events[link.index];
        frame = event.frame;
        text = Wording::event(event, editor_.level());
        color = colorOf(event.type);
    } else if (link.kind == CauseLink::Kind::Action) {
        const Action& action = (*record.actions)[link.index];
        frame = action.frame;
        text = Wording::operation(action.operation);
    }
    auto* item = new QTreeWidgetItem(causes_, {locale().toString(frame), text});
    item->setData(0, Qt::UserRole, frame);
    item->setData(1, Qt::DecorationRole, color);
    item->setToolTip(1, plainTip(text));
    // The root of each chain stands out.
    QFont emphasis = font();
    emphasis.setBold(link.kind != CauseLink::Kind::Event);
    item->setFont(1, emphasis);
}

void EventsDock::showCauses() {
    const std::vector<CauseLink> links = editor_.session().inspection().causes();
    if (std::exchange(links_, links) == links) {
        return;
    }
    causes_->clear();
    for (const CauseLink& link : links) {
        addLink(link);
    }
    causes_->setVisible(!links.empty());
}

} // namespace corbel
