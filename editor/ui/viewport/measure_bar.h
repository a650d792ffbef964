#pragma once

#include "editor/ui/shell/editor.h"

#include <QFrame>
#include <QLabel>
#include <QLineEdit>

namespace corbel {

/// The size and place of a drag, of the last shape or of the selection, in fields that take new ones.
class MeasureBar : public QFrame {
    Q_OBJECT

public:
    MeasureBar(Editor& editor, QWidget* view);

    /// It hides if there is nothing to show.
    void showMeasures(const std::optional<corbel::Box>& box);
    /// Gives the keyboard to a field, with `typed` in it if that is not empty.
    void startTyping(bool isPlace, int axis, const QString& typed = {});

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    /// The sizes and then the places, each as sizes are said: across, deep and high.
    static constexpr std::array axes{0, 2, 1};

    void nameParts();
    /// A text that is refused stays in its field, which is marked.
    void commit(std::size_t field);
    Adjuster::Refusal apply(std::size_t field, double metres);
    /// Moves to all places that were typed at once. Each alone may have met something on the way.
    bool applyRefusedPlaces();
    void dropRefused();
    void showFigures();

    Editor& editor_;
    std::array<QLineEdit*, 2 * axes.size()> fields_{};
    std::array<QLabel*, 2> titles_{};
    std::map<std::size_t, QString> faults_; ///< by field
    bool isCommitting_ = false;
    QLabel* fault_;
    std::optional<corbel::Box> box_;
};

} // namespace corbel
