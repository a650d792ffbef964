#pragma once

#include "editor/ui/files/file_commands.h"
#include "editor/ui/widgets/banner.h"
#include <QObject>

namespace corbel {

/// The built-in scenes that each show one law of the physics, with what to expect.
class LawGallery : public QObject {
    Q_OBJECT

public:
    /// What to expect appears over `view`.
    LawGallery(Editor& editor, FileCommands& files, QWidget* view);

    void choose();

private:
    struct Law {
        QString name; ///< of its level and its picture
        QString title;
        QString expectation;

        [[nodiscard]] QString resource(const char* suffix) const { return ":/laws/" + name + suffix; }
    };

    static std::vector<Law> laws();
    void show(std::size_t index);

    Editor& editor_;
    FileCommands& files_;
    Banner* banner_;
};

} // namespace corbel
