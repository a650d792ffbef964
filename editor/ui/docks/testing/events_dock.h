#pragma once

#include "editor/ui/commands/commands.h"
#include "editor/ui/docks/testing/event_model.h"

#include <QToolButton>
#include <QTreeView>
#include <QTreeWidget>

namespace corbel {

/// The log of events, and the chain of causes of whatever was asked about. A click on either jumps there.
class EventsDock : public QWidget {
    Q_OBJECT

public:
    EventsDock(Editor& editor, const Commands& commands);

private:
    QToolButton* makeFilter();
    void showEvents();
    void showCauses();
    void addLink(const CauseLink& link);

    Editor& editor_;
    EventModel model_;
    QTreeView* log_;
    QTreeWidget* causes_;
    std::vector<CauseLink> links_; ///< the rows of `causes_`
    std::optional<EventIndex> current_;
};

} // namespace corbel
