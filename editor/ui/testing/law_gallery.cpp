#include "editor/ui/testing/law_gallery.h"

#include "editor/scene/camera.h"
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QVBoxLayout>

namespace corbel {

LawGallery::LawGallery(Editor& editor, FileCommands& files, QWidget* view)
    : QObject(view), editor_(editor), files_(files), banner_(new Banner("law", view)) {
    connect(&editor, &Editor::opened, banner_, &QWidget::hide);
}

std::vector<LawGallery::Law> LawGallery::laws() {
    return {
        {"through", tr("A ball through a wall"),
         tr("A ball of 4.6 t meets half a metre of brick at 30 m/s. It shares its momentum with the plug that it "
            "shears out, and goes on at about 19 m/s.")},
        {"faster", tr("Faster in, faster out"),
         tr("Three equal balls meet three equal walls at 4, 25 and 60 m/s. The first is stopped, and the fastest comes "
            "out fastest.")},
        {"grain", tr("Blocks of any size"),
         tr("Three walls are built of 0.5, 1 and 2 m blocks. The same blast takes about the same volume out of each.")},
        {"shelter", tr("A blast in a street"),
         tr("The windows of the house in the open break. Those behind the concrete wall do not, because the wall "
            "holds.")},
        {"apart", tr("Two collapses"),
         tr("A tower and a chimney fall at once, and never touch. In the second scenario the chimney falls alone, and "
            "each of its pieces ends in the same place.")},
        {"debris", tr("A felled chimney"),
         tr("A chimney of 45 m snaps in the air, and shatters where it lands. Its rubble stays short of the line, "
            "which is one and a half heights from its foot.")},
        {"rocking", tr("Rocking blocks"),
         tr("Blocks of 1 × 4 m are let go at 10°. Housner's formula has them swing back to 7°, alone or in a row of "
            "ten.")},
        {"cantilever", tr("Two cantilevers"),
         tr("Beam theory lets a stone arm that is 1 m deep reach 5.1 m. The arm of 4.5 m holds, and that of 6 m "
            "falls.")},
        {"floor", tr("Weights on beams"),
         tr("By beam theory these beams crack under 11.6 t. One carries its 8 t, and 35 t go through the other.")},
    };
}

void LawGallery::choose() {
    constexpr QSize picture(272, 153);
    constexpr int columns = 3;
    const std::vector<Law> all = laws();
    QDialog dialog(banner_->window());
    dialog.setWindowTitle(tr("Laws of the physics"));

    auto* list = new QListWidget;
    list->setObjectName("laws");
    list->setAccessibleName(dialog.windowTitle());
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setIconSize(picture);
    list->setGridSize(picture + QSize(16, 16 + list->fontMetrics().height()));
    for (const Law& law : all) {
        list->addItem(new QListWidgetItem(QIcon(law.resource(".jpg")), law.title));
    }

    auto* expectation = new QLabel;
    expectation->setObjectName("expectation");
    expectation->setWordWrap(true);
    expectation->setMinimumHeight(2 * expectation->fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    connect(list, &QListWidget::currentRowChanged, expectation,
            [&](int row) { expectation->setText(all[std::max(row, 0)].expectation); });
    connect(list, &QListWidget::itemDoubleClicked, &dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    list->setCurrentRow(0);

    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(list, 1);
    layout->addWidget(expectation);
    layout->addWidget(buttons);
    dialog.resize((list->gridSize() * columns + QSize(60, 120)).boundedTo(banner_->window()->size()));
    if (dialog.exec() == QDialog::Accepted) {
        show(std::max(list->currentRow(), 0));
    }
}

void LawGallery::show(std::size_t index) {
    const std::vector<Law> all = laws();
    if (!files_.visitBuiltIn(all[index].resource(".corbel.json"))) {
        return;
    }
    const Level& level = editor_.level();
    const EntityId camera =
        level.entities.idsWhere([](const Entity& entity) { return entity.kind() == EntityKind::Camera; })[0];
    Q_EMIT editor_.cameraWanted(Camera::of(level.entities[camera]));
    editor_.simulateScenario(level.scenarios->front().name);
    editor_.playOrPause();
    banner_->ask(all[index].expectation,
                 {{"next-law", tr("Next law"), [this, next = (index + 1) % all.size()] { show(next); }},
                  {"leave-laws", tr("Leave"), [this] { editor_.stopSimulating(); }}});
}

} // namespace corbel
