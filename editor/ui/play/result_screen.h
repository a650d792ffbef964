#pragma once

#include "editor/document/modes/mode.h"
#include "editor/ui/widgets/banner.h"

namespace corbel {

/// Says how a game ended, and offers what to do next.
class ResultScreen : public QFrame {
    Q_OBJECT

public:
    /// `challenge` is null in free play. The first choice is the one that Enter takes.
    ResultScreen(const Ending& ending, const Challenge* challenge, const QString& remark,
                 const std::vector<Banner::Choice>& choices, QWidget* view);

protected:
    void mousePressEvent(QMouseEvent* /*event*/) override {}
};

} // namespace corbel
