#pragma once

#include "editor/ui/widgets/settings_form.h"
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>

namespace corbel {

/// Edits the name, the place, the angles and the looseness of the selected building, and shows what it is made of.
class BuildingInspector : public SettingsForm {
    Q_OBJECT

public:
    explicit BuildingInspector(Editor& editor);

private:
    /// What is shown, with all that the building owns.
    struct Figures {
        BlockGrid blocks;
        Frame frame;
        Box box;        ///< in that frame
        Vec3 corner{0}; ///< its lowest, in the world
    };

    void addVector(const QString& label, const QStringList& names, const QStringList& labels, const Range& range,
                   const std::function<Vec3()>& current, const std::function<void(const Vec3&)>& set);
    QLabel* addFigure(const QString& name, const QString& label);
    [[nodiscard]] Vec3 angles() const { return {figures_.frame.yaw, figures_.frame.pitch, figures_.frame.roll}; }
    void moveTo(const Vec3& corner);
    void turnTo(const Vec3& degrees);
    void followSelection();
    void showFigures();

    std::optional<BuildingId> building_;
    Figures figures_;
    QLineEdit* name_;
    QCheckBox* loose_;
    QLabel* size_ = nullptr;
    QLabel* mass_ = nullptr;
    QLabel* materials_ = nullptr;
    QLabel* owner_ = nullptr;
};

} // namespace corbel
