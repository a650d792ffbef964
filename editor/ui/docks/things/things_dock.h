#pragma once

#include "editor/ui/shell/editor.h"

#include <QWidget>

namespace corbel {

/// What the Entity and Link tools make, and the list of all that the level has.
class ThingsDock : public QWidget {
    Q_OBJECT

public:
    explicit ThingsDock(Editor& editor);

private:
    QWidget* makeEntityChoice();
    QWidget* makeLinkChoice();
    void addList();
    void addType();
    /// Takes up a prefab or a type, looks through a camera, or shows where anything else is.
    void use(const ObjectRef& thing);

    Editor& editor_;
};

} // namespace corbel
