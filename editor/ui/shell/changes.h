#pragma once

#include "editor/scene/scene.h"
#include "editor/tools/brush.h"

#include <QFlags>

namespace corbel {

/// The parts of the editor's state that a control can follow.
enum class Change : std::uint16_t {
    Level = 1 << 0, ///< by an edit, an undo, a draft, or opening another
    File = 1 << 1,  ///< its path, or whether it is saved
    Selection = 1 << 2,
    Brush = 1 << 3,
    View = 1 << 4,      ///< the overlays, the mesher or the slice
    Mode = 1 << 5,      ///< another mode, or another run
    Frame = 1 << 6,     ///< the frame that is shown, or the record of the run. This one comes 60 times a second.
    Transport = 1 << 7, ///< whether the run is playing, or waiting for a frame
    Scenario = 1 << 8,  ///< which one is chosen
    Inspection = 1 << 9,
    Loads = 1 << 10,
    Zone = 1 << 11, ///< the one that was drawn for a condition
};
Q_DECLARE_FLAGS(Changes, Change)

} // namespace corbel

// Inside the namespace, these would hide Qt's own operators for keys and flags.
Q_DECLARE_OPERATORS_FOR_FLAGS(corbel::Changes)

namespace corbel {

/// After any of these, the session's world may be another.
constexpr Changes worldChanges = Change::Level | Change::Mode | Change::Frame;
constexpr Changes allChanges = ~Changes();

/// Enough of the editor's state to tell later what has changed. No code has to say what it changed, so none can forget.
class EditorSnapshot {
public:
    EditorSnapshot() = default;
    EditorSnapshot(Session& session, Brush brush, const ViewOptions& view);

    [[nodiscard]] Changes changesSince(const EditorSnapshot& earlier) const;

private:
    std::tuple<int, std::uint64_t, std::uint64_t> level_;
    std::pair<std::filesystem::path, bool> file_;
    Selection selection_;
    Brush brush_;
    std::pair<ViewOptions, std::optional<int>> view_;
    std::pair<ModeKind, int> mode_;
    std::tuple<int, int, int, int> frame_;
    std::pair<bool, bool> transport_;
    std::optional<std::size_t> scenario_;
    Inspected inspected_;
    int loads_ = 0;
    std::optional<Box> zone_;
};

} // namespace corbel
