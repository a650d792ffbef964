#pragma once

#include "editor/ui/commands.h"
#include "editor/ui/event_model.h"

#include <QTableView>
#include <QToolButton>
#include <QTreeWidget>

namespace corbel {

/// The log of events, and the chain of causes of whatever was asked about. A click on either jumps there.
class EventsDock : public QWidget {
    Q_OBJECT

public:
    EventsDock(Editor& editor, const Commands& commands);

private:
    QToolButton* makeFilter();
    void showState();
    void explain();
    void listChain(const RunRecord& record, EventIndex last);
    void addLink(int frame, const QString& text, const QVariant& decoration, std::function<void()> jump);

    Editor& editor_;
    EventModel model_;
    QTableView* log_;
    QTreeWidget* causes_;
    std::vector<std::function<void()>> jumps_; ///< for the rows of `causes_`
    std::pair<int, int> run_;
    std::optional<EventIndex> current_;
};

} // namespace corbel
