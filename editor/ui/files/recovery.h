#pragma once

#include "editor/document/files/autosave.h"
#include "editor/ui/shell/editor.h"

namespace corbel {

/// Autosaves while the level has unsaved changes, and offers what a crash left behind.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(Editor& editor, QWidget* window);

    [[nodiscard]] bool hasOffers() const { return !autosave_.orphans().empty(); }
    /// Asks about each in turn, until one is opened. Returns whether one was.
    bool offer(const std::function<bool()>& mayReplace = [] { return true; });
    /// For when the user has saved the work or given it up.
    void forget();

private:
    /// The user's own level, even while it is set aside, unless that has nothing unsaved.
    [[nodiscard]] const Document& guarded() const;
    void noteChange();
    void keep();
    bool recover(const Autosave::Orphan& orphan);

    Editor& editor_;
    QWidget* window_;
    Autosave autosave_;
    std::optional<std::uint64_t> kept_; ///< the revision
    QTimer due_;
    QTimer checker_;
};

} // namespace corbel
