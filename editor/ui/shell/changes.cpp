#include "editor/ui/shell/changes.h"

namespace corbel {

EditorSnapshot::EditorSnapshot(Session& session, Brush brush, const ViewOptions& view)
    : level_(session.documentNumber(), session.document().revision(), session.document().draftNumber()),
      file_(session.document().path(), session.document().isModified()), selection_(session.document().selection()),
      brush_(std::move(brush)), view_(view, session.editing().slice()),
      mode_(session.mode().kind(), session.runNumber()), scenario_(session.scenario()),
      inspected_(session.inspection().target()), loads_(session.analysis().revision()),
      zone_(session.conditions().drawnZone()) {
    if (const Playback* playback = session.playback()) {
        frame_ = {playback->state().frame, playback->frame(), playback->record().branch,
                  playback->record().lastFrame()};
        transport_ = {playback->isPlaying(), playback->isWaiting()};
    }
}

Changes EditorSnapshot::changesSince(const EditorSnapshot& earlier) const {
    Changes changes;
    changes.setFlag(Change::Level, level_ != earlier.level_);
    changes.setFlag(Change::File, file_ != earlier.file_);
    changes.setFlag(Change::Selection, !selection_.sameAs(earlier.selection_));
    changes.setFlag(Change::Brush, brush_ != earlier.brush_);
    changes.setFlag(Change::View, view_ != earlier.view_);
    changes.setFlag(Change::Mode, mode_ != earlier.mode_);
    changes.setFlag(Change::Frame, frame_ != earlier.frame_);
    changes.setFlag(Change::Transport, transport_ != earlier.transport_);
    changes.setFlag(Change::Scenario, scenario_ != earlier.scenario_);
    changes.setFlag(Change::Inspection, inspected_ != earlier.inspected_);
    changes.setFlag(Change::Loads, loads_ != earlier.loads_);
    changes.setFlag(Change::Zone, zone_ != earlier.zone_);
    return changes;
}

} // namespace corbel
