#pragma once

#include "editor/ui/shell/editor.h"
#include <QPushButton>

namespace corbel {

/// A button for each remedy of the inspected finding. Pointing at one shows its ghost, and a click applies it.
class RemedyList : public QWidget {
    Q_OBJECT

public:
    explicit RemedyList(Editor& editor);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showRemedies();
    void apply(std::size_t index);

    Editor& editor_;
    std::array<QPushButton*, Remedy::kindNames.size()> buttons_{};
};

} // namespace corbel
