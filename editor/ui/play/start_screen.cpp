#include "editor/ui/play/start_screen.h"

#include "editor/ui/files/file_commands.h"
#include "editor/ui/play/best_results.h"
#include "editor/ui/play/game_style.h"
#include "editor/ui/play/game_wording.h"

#include <QDir>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPainterPath>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>

namespace corbel {
namespace {

class ChallengeCard : public QAbstractButton {
public:
    ChallengeCard(int number, const QString& resource, const Challenge& challenge,
                  const std::optional<GameResult>& best)
        : picture_(resource.section('.', 0, 0) + ".jpg"), task_(GameWording::goal(challenge.goals[0])),
          stars_(best ? best->stars : 0),
          best_(best ? StartScreen::tr("Tools: %L1 · %2").arg(best->tools).arg(GameWording::clock(best->seconds))
                     : StartScreen::tr("Not won yet")) {
        setObjectName(QFileInfo(resource).baseName());
        setText(QString("%L1. ").arg(number) + GameWording::authored(challenge.title));
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setMinimumSize(180, 230);
    }

    [[nodiscard]] QSize sizeHint() const override { return {290, 270}; }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
            click();
        } else {
            QAbstractButton::keyPressEvent(event);
        }
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        const int line = fontMetrics().height();
        const QRect whole = rect().adjusted(2, 2, -2, -2);
        const QRect top = whole.adjusted(0, 0, 0, -(5 * line + 20));
        QPainterPath outline;
        outline.addRoundedRect(whole, 10, 10);
        QPainter painter(this);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter.fillPath(outline, QColor(0x27204a));
        painter.setClipPath(outline);
        QRect crop({}, top.size().scaled(picture_.size(), Qt::KeepAspectRatio));
        crop.moveCenter(picture_.rect().center());
        painter.drawPixmap(top, picture_, crop);
        painter.setClipping(false);
        if (hasFocus() || underMouse()) {
            painter.strokePath(outline, QPen(QColor(hasFocus() ? 0xb3a8ff : 0x6d5ce8), 3));
        }

        const QRect words(whole.left() + 12, top.bottom() + 8, whole.width() - 24, whole.bottom() - top.bottom() - 16);
        painter.setPen(game_style::dim);
        painter.drawText(words.adjusted(0, line + 8, 0, -line - 4), Qt::TextWordWrap, task_);
        painter.drawText(words, Qt::AlignRight | Qt::AlignBottom, best_);
        painter.setFont(game_style::enlarged(font(), 1.2));
        painter.setPen(game_style::text);
        painter.drawText(words, Qt::AlignTop, painter.fontMetrics().elidedText(text(), Qt::ElideRight, words.width()));
        painter.setPen(stars_ > 0 ? game_style::gold : game_style::dim);
        painter.drawText(words, Qt::AlignBottom, GameWording::stars(stars_));
    }

private:
    QPixmap picture_;
    QString task_;
    int stars_;
    QString best_;
};

} // namespace

QStringList StartScreen::challenges() {
    return QDir(":/challenges")
        .entryList({"*.json"}, QDir::Files, QDir::Name)
        .replaceInStrings(QRegularExpression("^"), ":/challenges/");
}

StartScreen::StartScreen(QWidget* parent) : QDialog(parent) {
    constexpr int columns = 4;
    setWindowTitle(tr("Challenges"));
    setStyleSheet(game_style::sheet);
    const BestResults results;
    auto* sheet = new QWidget;
    sheet->setObjectName("cards");
    auto* cards = new QGridLayout(sheet);
    cards->setContentsMargins({});
    cards->setSpacing(12);
    int stars = 0;
    for (const QString& resource : challenges()) {
        const Challenge challenge = FileCommands::builtInLevel(resource).challenge.value();
        const std::optional<GameResult> best = results.of(QString::fromStdString(challenge.title));
        stars += best ? best->stars : 0;
        auto* card = new ChallengeCard(cards->count() + 1, resource, challenge, best);
        connect(card, &QAbstractButton::clicked, this, [this, resource] {
            chosen_ = resource;
            accept();
        });
        cards->addWidget(card, cards->count() / columns, cards->count() % columns);
    }

    auto* title = new QLabel(tr("Bring it down, and nothing else"));
    title->setFont(game_style::enlarged(font(), 2));
    auto* total = new QLabel(tr("★ %L1 of %L2").arg(stars).arg(Challenge::mostStars * cards->count()));
    total->setObjectName("total-stars");
    total->setFont(game_style::enlarged(font(), 1.4));
    total->setStyleSheet("color: " + QColor(game_style::gold).name());
    auto* head = new QHBoxLayout;
    head->addWidget(title, 1);
    head->addWidget(total);

    auto* settings = new QPushButton(tr("&Settings…"));
    auto* close = new QPushButton(tr("&Close"));
    connect(settings, &QPushButton::clicked, this, &StartScreen::settingsWanted);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    auto* foot = new QHBoxLayout;
    foot->addWidget(settings);
    foot->addStretch();
    foot->addWidget(close);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(24, 20, 24, 20);
    layout->setSpacing(14);
    layout->addLayout(head);
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(sheet);
    layout->addWidget(scroller, 1);
    layout->addLayout(foot);
    resize(sizeHint().expandedTo({1240, 860}).boundedTo(parent->size()));
}

} // namespace corbel
