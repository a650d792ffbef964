#pragma once

#include "editor/ui/shell/editor.h"

#include <QAbstractListModel>

namespace corbel {

/// The level's prefabs, types, entities and links, as one list that can be searched.
class ThingModel : public QAbstractListModel {
    Q_OBJECT

public:
    ThingModel(Editor& editor, QObject* parent);

    [[nodiscard]] const ObjectRef& thingAt(int row) const { return rows_[row]; }
    /// Keeps the rows whose text has these words.
    void search(const QString& words);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows_.size());
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    [[nodiscard]] QString textOf(const ObjectRef& thing) const;
    void refresh();

    Editor& editor_;
    Level listed_;
    QString words_;
    std::vector<ObjectRef> rows_;
};

} // namespace corbel
