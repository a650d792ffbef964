#include "editor/ui/play/result_screen.h"

#include "editor/ui/play/game_style.h"
#include "editor/ui/play/game_wording.h"
#include "editor/ui/shell/preferences.h"

#include <QCheckBox>
#include <QPushButton>

namespace corbel {

ResultScreen::ResultScreen(const Ending& ending, const Challenge* challenge, const QString& remark,
                           const std::vector<Banner::Choice>& choices, QWidget* view)
    : QFrame(view) {
    setObjectName("result-screen");
    setStyleSheet(game_style::sheet);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(28, 20, 28, 22);
    layout->setSpacing(10);
    const auto addLine = [&](const QString& name, const QString& text, double size, QRgb color) {
        auto* label = new QLabel(text);
        label->setObjectName(name);
        label->setTextFormat(Qt::PlainText);
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
        label->setFont(size > 1 ? game_style::enlarged(font(), size) : font());
        label->setStyleSheet("color: " + QColor(color).name());
        layout->addWidget(label);
    };
    addLine("result-headline", GameWording::headline(ending), 2.2, ending.isWon() ? game_style::text : game_style::bad);
    if (ending.isWon() && challenge != nullptr) {
        addLine("result-stars", GameWording::stars(ending.score.stars(*challenge)), 4, game_style::gold);
    }
    addLine("result-reason", GameWording::reason(ending, challenge), 1, game_style::text);
    if (!remark.isEmpty()) {
        addLine("result-remark", remark, 1, game_style::good);
    }
    if (ending.harm) {
        auto* harms = new QCheckBox(tr("The player can be harmed"));
        harms->setObjectName("result-harms");
        harms->setChecked(preferences::harmsPlayer());
        connect(harms, &QCheckBox::toggled, this, [](bool on) { preferences::harmsPlayer.set(on); });
        layout->addWidget(harms, 0, Qt::AlignCenter);
    }

    auto* row = new QHBoxLayout;
    layout->addSpacing(6);
    layout->addLayout(row);
    for (const Banner::Choice& choice : choices) {
        auto* button = new QPushButton(choice.label);
        button->setObjectName(choice.name);
        button->setAutoDefault(true);
        // Queued, since most choices take this screen away.
        connect(button, &QPushButton::clicked, view, choice.run, Qt::QueuedConnection);
        row->addWidget(button);
    }
    adjustSize();
    setFocusProxy(row->itemAt(0)->widget());
}

} // namespace corbel
