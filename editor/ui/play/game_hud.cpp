#include "editor/ui/play/game_hud.h"

#include "editor/ui/play/game_style.h"
#include "editor/ui/play/game_wording.h"
#include "editor/ui/shell/application.h"

#include <QPainter>

namespace corbel {
namespace {

/// A painted label keeps its words for screen readers. Returns whether they are new.
bool describe(QLabel* label, const QString& words) {
    const bool isNew =
        label->accessibleDescription() != words || label->pixmap().devicePixelRatio() != label->devicePixelRatioF();
    label->setAccessibleDescription(words);
    return isNew;
}

} // namespace

void placeOverlay(QLabel* label, double x, double y) {
    constexpr int margin = 12;
    label->adjustSize();
    const QSize room = label->parentWidget()->size() - label->size() - QSize(2 * margin, 2 * margin);
    label->move(margin + qRound(room.width() * x), margin + qRound(room.height() * y));
}

GameHud::GameHud(Editor& editor, Viewport& viewport)
    : QObject(&viewport), editor_(editor), viewport_(viewport), goals_(makeOverlayLabel(&viewport)),
      clock_(makeOverlayLabel(&viewport)), gear_(makeOverlayLabel(&viewport)), loadKey_(makeOverlayLabel(&viewport)) {
    goals_->setObjectName("goal-list");
    clock_->setObjectName("clock");
    gear_->setObjectName("gear-bar");
    loadKey_->setObjectName("load-key");
    clock_->setFont(game_style::enlarged(viewport.font(), 1.7));
    connect(&editor, &Editor::pictureChanged, this, &GameHud::showState);
    connect(&viewport, &QOpenGLWidget::resized, this, &GameHud::showState);
}

std::vector<GameHud::Row> GameHud::goalRows(const Challenge& challenge) const {
    const Score& score = editor_.session().playback()->state().score;
    std::vector<Row> rows;
    for (std::size_t index = 0; index < challenge.goals.size(); ++index) {
        const bool isMet = index < score.goalsMet.size() && score.goalsMet[index];
        rows.push_back({isMet ? "✔" : "○", isMet ? game_style::good : game_style::gold,
                        GameWording::goal(challenge.goals[index])});
    }
    for (std::size_t index = 0; index < challenge.spare.size(); ++index) {
        const bool isSpoilt = score.outcome == Score::Outcome::Spoilt && score.spoilt == index;
        rows.push_back({isSpoilt ? "✘" : "♥", isSpoilt ? game_style::bad : game_style::good,
                        GameWording::goal(challenge.spare[index])});
    }
    const int used = score.used.total();
    rows.push_back({"", game_style::dim, GameWording::thresholds(challenge)});
    rows.push_back(
        {"", game_style::dim, tr("Tools used: %L1  %2").arg(used).arg(GameWording::stars(challenge.starsFor(used)))});
    if (score.outcome == Score::Outcome::Open && score.meetsGoals() && used > 0) {
        rows.push_back({"", game_style::dim, tr("Waiting for the dust to settle…")});
    }
    for (const std::string& hint : std::span(challenge.hints).first(editor_.session().play()->hintsShown())) {
        rows.push_back({"?", game_style::gold, GameWording::authored(hint)});
    }
    return rows;
}

void GameHud::showGoals(const Challenge& challenge) {
    constexpr int widest = 380;
    constexpr int indent = 22;
    constexpr int gap = 5;
    const QString title = GameWording::authored(challenge.title);
    const std::vector<Row> rows = goalRows(challenge);
    QStringList words{title};
    for (const Row& row : rows) {
        words << row.mark + row.text;
    }
    if (!describe(goals_, words.join('\n'))) {
        return;
    }
    const QFont heading = game_style::enlarged(viewport_.font(), 1.25);
    const QRect head = QFontMetrics(heading).boundingRect(0, 0, widest, 0, Qt::TextWordWrap, title);
    QRect whole = head;
    std::vector<QRect> places;
    for (const Row& row : rows) {
        places.push_back(
            viewport_.fontMetrics().boundingRect(indent, whole.bottom() + gap, widest, 0, Qt::TextWordWrap, row.text));
        whole |= places.back();
    }
    QPixmap pixmap = game_style::blankPixmap(whole.size() + QSize(2, 2), viewport_.devicePixelRatioF());
    QPainter painter(&pixmap);
    painter.setFont(heading);
    painter.setPen(game_style::text);
    painter.drawText(head, Qt::TextWordWrap | Qt::TextDontClip, title);
    painter.setFont(viewport_.font());
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const Row& row = rows[index];
        painter.setPen(row.color);
        painter.drawText(QRect(0, places[index].top(), indent, places[index].height()), Qt::AlignTop, row.mark);
        painter.setPen(row.mark.isEmpty() || row.color == game_style::bad ? row.color : game_style::text);
        painter.drawText(places[index].adjusted(0, 0, 2, 0), Qt::TextWordWrap | Qt::TextDontClip, row.text);
    }
    painter.end();
    goals_->setPixmap(pixmap);
}

QString GameHud::gearHelp(Gear gear) const {
    const GearTools& tools = editor_.toolbox().firstPersonTools().gear();
    if (tools.isCarrying()) {
        return tr("Left throws it, right puts it down");
    }
    const QString help =
        std::array{tr("Left strikes"),
                   tr("Left sticks one on, and the wheel sets its delay: %L1 s").arg(editor_.brush().chargeDelay),
                   tr("Left shoots a steel ball"),
                   tr("Left hooks the cable on, and pulls toward you"),
                   tr("Left swings it at what you aim at"),
                   tr("Left sets it between floor and ceiling"),
                   tr("Left lays it out from a wall, or along a floor"),
                   tr("Left picks up a loose thing"),
                   tr("Left cuts through metal")}[static_cast<std::size_t>(gear)];
    if (tools.primedCharges() == 0 && tools.awaitsOrdeal()) {
        return tr("%1. Right lets it come").arg(help);
    }
    return tools.primedCharges() > 0 ? tr("%1. Right fires the charges (%L2)").arg(help).arg(tools.primedCharges())
                                     : help;
}

void GameHud::showGear(Gear held) {
    constexpr int slot = 58;
    constexpr int pitch = slot + 8;
    const GearTools& tools = editor_.toolbox().firstPersonTools().gear();
    const std::vector<Gear> kit = tools.kit();
    const QString help = tr("%1: %2").arg(GameWording::name(held), gearHelp(held));
    const QString keys = editor_.session().mode().challenge() != nullptr
                             ? tr("H hint · V loads · Z rewind · R start over · Esc plan")
                             : tr("G building tools · F fly · V loads · Z rewind · R start over · Esc plan");
    QStringList counts;
    for (const Gear gear : kit) {
        const std::optional<int> left = tools.left(gear);
        counts << (left ? QString("%1 × %L2").arg(GameWording::name(gear)).arg(*left) : GameWording::name(gear));
    }
    if (!describe(gear_, help + '\n' + counts.join('\n') + '\n' + keys)) {
        return;
    }
    const int row = pitch * static_cast<int>(kit.size());
    const QFontMetrics metrics = viewport_.fontMetrics();
    const QSize size(std::max({row, metrics.horizontalAdvance(help) + 4, metrics.horizontalAdvance(keys) + 4}),
                     slot + 2 * metrics.height() + 14);
    QPixmap pixmap = game_style::blankPixmap(size, viewport_.devicePixelRatioF());
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; index < std::ssize(kit); ++index) {
        const QRect place((size.width() - row) / 2 + index * pitch + 4, 3, slot, slot);
        const std::optional<int> left = tools.left(kit[index]);
        painter.setPen(kit[index] == held ? QPen(QColor(marks::fits), 3) : QPen(Qt::NoPen));
        painter.setBrush(QColor(255, 255, 255, 30));
        painter.drawRoundedRect(place, 7, 7);
        painter.setOpacity(left == 0 ? 0.3 : 1);
        themedIcon("gear-" + QString::fromUtf8(gearNames[static_cast<std::size_t>(kit[index])]))
            .paint(&painter, place.adjusted(9, 9, -9, -9));
        painter.setOpacity(1);
        painter.setPen(game_style::dim);
        painter.setFont(viewport_.font());
        painter.drawText(place.adjusted(4, 2, 0, 0), Qt::AlignTop, QString::number(index + 1));
        painter.setPen(left == 0 ? game_style::bad : game_style::text);
        painter.setFont(game_style::enlarged(viewport_.font(), 1.1));
        painter.drawText(place.adjusted(0, 0, -4, -1), Qt::AlignRight | Qt::AlignBottom,
                         left ? QString("×%L1").arg(*left) : QString());
    }
    painter.setFont(viewport_.font());
    painter.setPen(game_style::text);
    painter.drawText(QRect({}, size).adjusted(0, 0, 0, -metrics.height() - 2), Qt::AlignHCenter | Qt::AlignBottom,
                     help);
    painter.setPen(game_style::dim);
    painter.drawText(QRect({}, size), Qt::AlignHCenter | Qt::AlignBottom, keys);
    painter.end();
    gear_->setPixmap(pixmap);
}

void GameHud::showLoadKey() {
    constexpr int step = 46;
    constexpr int grades = LoadSurvey::overloadedGrade + 1;
    const QString title = tr("Load, as a share of the limit");
    if (!describe(loadKey_, title)) {
        return;
    }
    const int line = viewport_.fontMetrics().height();
    QPixmap pixmap = game_style::blankPixmap({grades * step, 3 * line + 4}, viewport_.devicePixelRatioF());
    QPainter painter(&pixmap);
    painter.setFont(viewport_.font());
    painter.setPen(game_style::text);
    painter.drawText(QRect(0, 0, grades * step, line), Qt::AlignCenter, title);
    for (int grade = 0; grade < grades; ++grade) {
        painter.fillRect(grade * step, line + 4, step, line - 4, marks::load[grade]);
        if (grade > 0) {
            painter.drawText(QRect(grade * step - step / 2, 2 * line + 2, step, line), Qt::AlignCenter,
                             tr("%L1%").arg(100 * LoadSurvey::gradeTops[grade - 1]));
        }
    }
    painter.end();
    loadKey_->setPixmap(pixmap);
}

void GameHud::showState() {
    Mode& mode = editor_.session().mode();
    const Challenge* challenge = mode.challenge();
    const bool isOn = mode.player() != nullptr && mode.ending() == nullptr;
    const std::optional<Gear> held = isOn ? editor_.brush().gear : std::nullopt;
    goals_->setVisible(challenge != nullptr);
    clock_->setVisible(challenge != nullptr && isOn);
    gear_->setVisible(held.has_value());
    loadKey_->setVisible(isOn && editor_.view().overlay == Overlay::Utilisation);
    if (challenge != nullptr) {
        const SimulationState& state = mode.playback()->state();
        showGoals(*challenge);
        clock_->setText(GameWording::clock(challenge->seconds - state.frame * frameTime));
        placeOverlay(goals_, 0, 0);
        placeOverlay(clock_, 1, 0);
    }
    if (held) {
        showGear(*held);
        placeOverlay(gear_, 0.5, 1);
    }
    if (!loadKey_->isHidden()) {
        showLoadKey();
        placeOverlay(loadKey_, 1, 0.13);
    }
}

} // namespace corbel
