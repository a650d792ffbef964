#include "editor/ui/play/play_hud.h"

#include "editor/ui/play/game_hud.h"
#include "editor/ui/play/game_style.h"
#include "editor/ui/play/game_wording.h"
#include "editor/ui/shell/wording.h"
#include "editor/ui/widgets/swatches.h"

#include <QAction>
#include <QLocale>
#include <QPainter>

namespace corbel {
namespace {

using game_style::blankPixmap;

QPixmap crosshairPixmap(double ratio) {
    QPixmap pixmap = blankPixmap({20, 20}, ratio);
    QPainter painter(&pixmap);
    for (const auto& [color, rim] : {std::pair{QColor(24, 16, 48, 160), 1}, {QColor(Qt::white), 0}}) {
        painter.fillRect(QRect(2, 9, 16, 2).adjusted(-rim, -rim, rim, rim), color);
        painter.fillRect(QRect(9, 2, 2, 16).adjusted(-rim, -rim, rim, rim), color);
    }
    return pixmap;
}

} // namespace

PlayHud::PlayHud(Editor& editor, Viewport& viewport)
    : QObject(&viewport), editor_(editor), viewport_(viewport), crosshair_(addLabel("crosshair")),
      hotbar_(addLabel("hotbar")), counts_(addLabel("play-counts")), readout_(addLabel("readout")),
      help_(addLabel("play-help")), planBar_(new PlanBar(editor, &viewport)) {
    crosshair_->setStyleSheet({});
    help_->setAlignment(Qt::AlignCenter);
    help_->setWordWrap(true);
    help_->setMargin(12);
    new GameHud(editor, viewport);
    connect(&editor, &Editor::pictureChanged, this, &PlayHud::showState);
    connect(&viewport, &QOpenGLWidget::resized, this, &PlayHud::showState);
}

QLabel* PlayHud::addLabel(const QString& name) {
    QLabel* label = makeOverlayLabel(&viewport_);
    label->setObjectName(name);
    return label;
}

void PlayHud::setCaptured(bool captured) {
    isCaptured_ = captured;
    showState();
}

QStringList PlayHud::toolNames() const {
    return {tr("Blocks"), tr("Terrain"), tr("Chisel"), tr("Demolition")};
}

int PlayHud::toolIndex() const {
    return static_cast<int>(infoOf(editor_.brush().tool).playing.value_or(PlayTool::Blocks));
}

QString PlayHud::toolHelp() const {
    const Brush& brush = editor_.brush();
    const QString material = hotbar_->fontMetrics().elidedText(
        materialLabel(editor_.level().materials, brush.kind.material), Qt::ElideRight, 130);
    return QStringList{tr("Left breaks, right places %1, %2 m").arg(material, QLocale().toString(brush.kind.size())),
                       tr("Left digs, right builds, radius %L1 m").arg(brush.radius),
                       tr("Left rounds the edge, right slopes it"),
                       tr("Left throws, right blasts, radius %L1 m").arg(brush.blastRadius)}[toolIndex()];
}

void PlayHud::paintHotbar() {
    constexpr int slot = 40;
    constexpr int width = 440;
    constexpr int row = 22;
    const Brush& brush = editor_.brush();
    const MaterialTable& materials = editor_.level().materials;
    const QColor chosen(marks::fits);
    QPixmap pixmap = blankPixmap({width, slot + 2 * row + 8}, viewport_.devicePixelRatioF());
    QPainter painter(&pixmap);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    for (int tool = 0; tool < std::ssize(playTools); ++tool) {
        painter.setPen(tool == toolIndex() ? chosen.lighter(125) : QColor(190, 184, 214));
        const QString key = viewport_.window()
                                ->findChild<QAction*>(infoOf(playTools[tool]).name)
                                ->shortcut()
                                .toString(QKeySequence::NativeText);
        painter.drawText(QRect(tool * width / 4, 0, width / 4, row), Qt::AlignCenter, key + "  " + toolNames()[tool]);
    }
    // The level's own materials come into view as the wheel reaches them.
    const int count = std::min<int>(materials.size(), 9);
    const int first = std::clamp(brush.kind.material - count + 2, 0, materials.size() - count);
    for (int index = 0; index < count; ++index) {
        const QRect place((width - count * (slot + 6) + 6) / 2 + index * (slot + 6), row + 4, slot, slot);
        painter.setOpacity(toolIndex() == 0 ? 1 : 0.35);
        materialSwatch(materials[first + index]).paint(&painter, place);
        if (first + index < 9) {
            painter.fillRect(QRect(place.topLeft(), QSize(14, 16)), QColor(24, 16, 48, 190));
            painter.setPen(Qt::white);
            painter.drawText(QRect(place.topLeft(), QSize(14, 16)), Qt::AlignCenter,
                             QString::number(first + index + 1));
        }
        if (first + index == brush.kind.material) {
            painter.setPen(QPen(chosen, 3));
            painter.drawRoundedRect(place.adjusted(-1, -1, 1, 1), 3, 3);
        }
    }
    painter.setOpacity(1);
    painter.setPen(Qt::white);
    painter.drawText(QRect(0, slot + row + 8, width, row), Qt::AlignCenter, toolHelp());
    painter.end();
    hotbar_->setPixmap(pixmap);
    crosshair_->setPixmap(crosshairPixmap(viewport_.devicePixelRatioF()));
}

QString PlayHud::readout() const {
    const CharacterController& character = editor_.player()->character();
    const QString footing = character.isOnFloor() ? tr("Walking") : tr("In the air");
    const TerrainStreamer& terrain = viewport_.scene().streamer();
    const std::optional<Gear> gear = editor_.brush().gear;
    return QStringList{tr("%L1 frames a second").arg(viewport_.framesPerSecond(), 0, 'f', 0),
                       editor_.view().mesher == Mesher::SurfaceNets ? tr("Surface nets") : tr("Marching cubes"),
                       tr("Chunks: %L1 loaded, %L2 waiting").arg(terrain.loaded()).arg(terrain.waiting()),
                       character.isFlying() ? tr("Flying") : footing,
                       tr("Position: %1").arg(Wording::place(character.feet())),
                       tr("Tool: %1").arg(gear ? GameWording::name(*gear) : toolNames()[toolIndex()]),
                       tr("Blocks: %L1").arg(editor_.session().world().standing.size())}
        .join('\n');
}

QString PlayHud::briefing() const {
    const Challenge* challenge = editor_.session().mode().challenge();
    if (challenge == nullptr) {
        return tr("Click to play\n\nW, A, S and D walk, Shift runs, Space jumps, and F or F4 flies.\n"
                  "Tab takes the next tool, and G or F6 swaps demolition for building.\n"
                  "V or F2 shows the loads, Esc frees the mouse, and F3 shows figures.\n\n"
                  "F5 steps through what you did, and Shift+F5 goes back to editing.");
    }
    return GameWording::authored(challenge->text) + "\n\n" +
           tr("W, A, S and D walk, Shift runs, and Space jumps. Tab takes the next tool.\n"
              "The clock stands while you look around and prepare.\n\nClick to play");
}

void PlayHud::showState() {
    Mode& mode = editor_.session().mode();
    const bool playing = mode.player() != nullptr && mode.ending() == nullptr;
    hotbar_->setVisible(playing && !editor_.brush().gear);
    counts_->setVisible(playing && mode.challenge() == nullptr);
    crosshair_->setVisible(playing && isCaptured_);
    // Once there is a plan, the free mouse is for that, and the view stays clear.
    help_->setVisible(playing && !isCaptured_ &&
                      (!editor_.brush().gear || editor_.session().playback()->actions().empty()));
    planBar_->showState(playing && editor_.brush().gear, !isCaptured_);
    readout_->setVisible(playing && showsReadout_);
    if (!playing) {
        painted_.reset();
        return;
    }
    const std::tuple wanted(toolIndex(), editor_.brush().kind, toolHelp(), viewport_.devicePixelRatioF());
    if (std::exchange(painted_, wanted) != wanted) {
        paintHotbar();
    }
    const SimulationState& state = editor_.session().playback()->state();
    counts_->setText(tr("%L1 falling, %L2 rubble, %L3 broken")
                         .arg(state.pieces.fallingBlocks())
                         .arg(state.pieces.rubbleBlocks())
                         .arg(state.broken));
    readout_->setText(showsReadout_ ? readout() : QString());
    help_->setText(briefing());
    help_->setFixedWidth(std::min(600, viewport_.width() - 24));
    placeOverlay(crosshair_, 0.5, 0.5);
    placeOverlay(help_, 0.5, mode.challenge() != nullptr ? 0.68 : 0.35);
    placeOverlay(hotbar_, 0.5, 1);
    placeOverlay(counts_, 1, 0);
    placeOverlay(readout_, 0, mode.challenge() != nullptr ? 0.5 : 0);
}

} // namespace corbel
