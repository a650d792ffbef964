#pragma once

#include "editor/ui/shell/editor.h"

#include <QFormLayout>
#include <QLabel>

namespace corbel {

/// The figures of the block, piece or event that was pointed out.
class InspectorDock : public QWidget {
    Q_OBJECT

public:
    explicit InspectorDock(Editor& editor);

private:
    using Rows = std::vector<std::pair<QString, QString>>;

    void describeBlock(const Block& block, const DamageMap& damage, Rows& rows) const;
    static void describePiece(PieceId id, const Piece& piece, Rows& rows);
    void describeStanding(const Block& block, Rows& rows) const;
    void describeEvent(const Event& event, Rows& rows) const;
    void showState();

    Editor& editor_;
    QFormLayout* form_;
    QLabel* note_;
    std::vector<std::pair<QLabel*, QLabel*>> labels_;
};

} // namespace corbel
