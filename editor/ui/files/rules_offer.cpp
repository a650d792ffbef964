#include "editor/ui/files/rules_offer.h"

#include "editor/ui/shell/application.h"
#include "editor/ui/widgets/dialogs.h"

#include <QSettings>

namespace corbel {
namespace {

constexpr auto keptRulesKey = "filesThatKeepTheirRules";

} // namespace

RulesOffer::RulesOffer(Editor& editor, QWidget* over) : Banner("rules-offer", over), editor_(editor) {
    connect(&editor, &Editor::opened, this, &RulesOffer::offer);
    // Whoever starts on the level as it is has answered for now.
    editor.follow(worldChanges, this, [this] { hide(); });
}

void RulesOffer::offer() {
    const QString path = shownPath(editor_.session().document().path());
    const QStringList kept = QSettings().value(keptRulesKey).toStringList();
    if (path.isEmpty() || editor_.level().rules == Rules::Physical || kept.contains(path)) {
        return;
    }
    const auto keep = [path] {
        QSettings().setValue(keptRulesKey, QSettings().value(keptRulesKey).toStringList() << path);
    };
    ask(tr("This level has the classic rules. Under the physical rules joints carry loads, and pieces can break. Its "
           "scenarios would then end differently."),
        {{"move-to-physical", tr("Use physical rules"), [this] { editor_.setRules(Rules::Physical); }},
         {"keep-rules", tr("Keep its rules"), keep}});
}

} // namespace corbel
