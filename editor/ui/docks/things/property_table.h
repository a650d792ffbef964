#pragma once

#include "editor/ui/shell/editor.h"
#include "engine/edits/thing_fields.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTableWidget;

namespace corbel {

/// The table of the selected entity, link, prefab or type.
class PropertyTable : public QWidget {
    Q_OBJECT

public:
    explicit PropertyTable(Editor& editor);

    [[nodiscard]] bool hasFields() const { return !fields_.empty(); }

private:
    [[nodiscard]] static QString labelOf(const std::string& key);
    [[nodiscard]] QString titleOf(const Selection& selection) const;
    [[nodiscard]] QString textOf(const ThingField& field) const;
    /// The entity whose fields are shown, or null.
    [[nodiscard]] const Entity* shownEntity() const;
    void showFields();
    void showField(int row);
    void enableButtons();
    /// Makes an undo step, or says why not.
    void edit(const std::function<Result<void>(Level&)>& change);
    void choose();
    void chooseForTrigger(ThingField::Form form);
    void addOwnProperty();

    Editor& editor_;
    QLabel* title_;
    QTableWidget* table_;
    QPushButton* choose_;
    QPushButton* add_;
    QPushButton* reset_;
    std::vector<ThingField> fields_;
};

} // namespace corbel
