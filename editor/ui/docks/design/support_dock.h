#pragma once

#include "editor/ui/shell/editor.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>

namespace corbel {

/// Chooses the rules and the overlay, counts what is grounded, held and floating, and lists what would fall or crack.
class SupportDock : public QWidget {
    Q_OBJECT

public:
    explicit SupportDock(Editor& editor);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeSupportLegend();
    static QWidget* makeScale(std::span<const std::uint32_t> colors, const QStringList& labels);
    void showRules();
    void showState();
    void showLoads();
    void listGroups(const BlockGrid& blocks, const std::function<QString(int)>& wording);
    /// Adds a row for a place: why it fails if that is known, and else `text`.
    void listPlace(const Box& box, const Vec3& joint, const QString& text);
    void listProblems(const BlockGrid& floating, const LoadSurvey::Summary& loads);

    Editor& editor_;
    QComboBox* rules_;
    QComboBox* detail_;
    QComboBox* overlay_;
    QWidget* damageLegend_;
    QWidget* loadLegend_;
    QWidget* supportLegend_;
    QLabel* worstLoad_;
    std::array<QLabel*, 3> counts_{};
    QListWidget* problems_;
    std::optional<BlockGrid> listed_;
    int listedLoads_ = 0;
    struct Place {
        Box box;
        std::optional<Vec3> joint;
    };
    std::vector<Place> places_;
    std::size_t problemCount_ = 0;
};

} // namespace corbel
