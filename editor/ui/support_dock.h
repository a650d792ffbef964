#pragma once

#include "editor/ui/editor.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>

namespace corbel {

/// Chooses the overlay, counts what is grounded, held and floating, and lists the floating groups.
class SupportDock : public QWidget {
    Q_OBJECT

public:
    explicit SupportDock(Editor& editor);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeSupportLegend();
    static QWidget* makeDamageLegend();
    void showState();
    void listProblems(const BlockGrid& floating);

    Editor& editor_;
    QComboBox* overlay_;
    QWidget* damageLegend_;
    std::array<QLabel*, 3> counts_{};
    QListWidget* problems_;
    std::optional<BlockGrid> listed_;
    std::vector<Box> places_;
};

} // namespace corbel
