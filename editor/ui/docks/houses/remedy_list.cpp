#include "editor/ui/docks/houses/remedy_list.h"

#include "editor/ui/widgets/swatches.h"
#include "engine/simulation/advice/advice.h"
#include <QEvent>
#include <QVBoxLayout>

namespace corbel {

RemedyList::RemedyList(Editor& editor) : editor_(editor) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        QPushButton* button = buttons_[index] = new QPushButton(tr("Apply a remedy"));
        button->setObjectName(QString("remedy-%1").arg(index + 1));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->installEventFilter(this);
        connect(button, &QPushButton::clicked, this, [=, this] { apply(index); });
        column->addWidget(button);
    }
    editor.follow(Change::Inspection | Change::Loads | Change::Level | Change::Mode, this, [this] { showRemedies(); });
    showRemedies();
}

void RemedyList::showRemedies() {
    const LoadFinding* finding = editor_.session().analysis().inspectedFinding();
    const auto nameOf = [this](MaterialId id) { return materialLabel(editor_.level().materials, id).toStdString(); };
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        const bool isThere = finding != nullptr && index < finding->remedies.size();
        buttons_[index]->setVisible(isThere);
        if (isThere) {
            buttons_[index]->setText(
                QString::fromStdString(sentenceOf(finding->remedies[index], nameOf)).replace("&", "&&"));
        }
    }
}

void RemedyList::apply(std::size_t index) {
    editor_.change([&] {
        Session& session = editor_.session();
        const LoadFinding* finding = session.analysis().inspectedFinding();
        if (finding != nullptr && index < finding->remedies.size()) {
            const Remedy& remedy = finding->remedies[index];
            Level level = eraseBlocks(editor_.level(), remedy.removed).level;
            remedy.added.forEach([&](const Block& block) { level.blocks.insert(block); });
            session.document().apply(tr("Apply a remedy").toStdString(), std::move(level));
            session.inspection().set({});
        }
    });
}

bool RemedyList::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Enter || event->type() == QEvent::FocusIn) {
        Inspection& inspection = editor_.session().inspection();
        inspection.set(
            {.joint = inspection.target().joint, .remedy = std::ranges::find(buttons_, watched) - buttons_.begin()});
        editor_.announce();
    }
    return false;
}

} // namespace corbel
