#include "editor/ui/files/run_offer.h"

#include "editor/document/testing/scenario_edits.h"

namespace corbel {

RunOffer::RunOffer(Editor& editor, QWidget* over) : Banner("run-offer", over), editor_(editor) {
    editor.follow(Change::Mode | Change::Level, this, [this] { follow(); });
}

void RunOffer::follow() {
    std::vector<Scenario>& runs = editor_.session().droppedRuns();
    if (editor_.isSimulating() || runs.empty()) {
        runs.erase(runs.begin(),
                   runs.begin() + static_cast<std::ptrdiff_t>(std::min(std::exchange(offered_, 0), runs.size())));
        hide();
        return;
    }
    if (std::exchange(offered_, runs.size()) == runs.size()) {
        return;
    }
    const auto keep = [this] { editor_.change([this] { keepDroppedRuns(editor_.session()); }); };
    const auto discard = [this] {
        editor_.session().droppedRuns().clear();
        offered_ = 0;
    };
    ask(tr("The actions that you recorded are in no scenario. They last until the next run."),
        {{"keep-run", tr("Keep as a scenario"), keep}, {"discard-run", tr("Discard"), discard}});
}

} // namespace corbel
