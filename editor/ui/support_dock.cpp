#include "editor/ui/support_dock.h"

#include "editor/ui/wording.h"

#include <QFormLayout>

namespace corbel {
namespace {

QLabel* makeChip(std::uint32_t color, bool striped = false) {
    const QString light = QColor(color).name();
    const QString dark = QColor(color).darker(220).name();
    auto* chip = new QLabel;
    chip->setFixedSize(16, 16);
    chip->setStyleSheet(
        QString("border: 1px solid palette(mid); border-radius: 3px; background: qlineargradient(spread: repeat, "
                "x1: 0, y1: 0, x2: 0.25, y2: 0.25, stop: 0 %1, stop: 0.6 %1, stop: 0.61 %2, stop: 1 %2);")
            .arg(light, striped ? dark : light));
    return chip;
}

} // namespace

SupportDock::SupportDock(Editor& editor)
    : editor_(editor), overlay_(new QComboBox), damageLegend_(makeDamageLegend()), problems_(new QListWidget) {
    overlay_->setObjectName("overlay");
    overlay_->addItems({tr("None"), tr("Support"), tr("Damage")});
    connect(overlay_, &QComboBox::activated, this,
            [this](int index) { editor_.change([&] { editor_.view().overlay = static_cast<Overlay>(index); }); });

    problems_->setObjectName("problems");
    problems_->setAccessibleName(tr("Problems"));
    problems_->setWordWrap(true);
    problems_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const auto chosen : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(problems_, chosen, this, [this](QListWidgetItem* item) {
            if (const int row = problems_->row(item); row < std::ssize(places_)) {
                Q_EMIT editor_.placeWanted(places_[row]);
            }
        });
    }

    auto* form = new QFormLayout;
    form->addRow(tr("Overlay"), overlay_);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(form);
    layout->addWidget(damageLegend_);
    layout->addWidget(makeSupportLegend());
    layout->addWidget(problems_, 1);
    connect(&editor, &Editor::changed, this, &SupportDock::showState);
}

QWidget* SupportDock::makeSupportLegend() {
    const std::array labels{tr("Grounded"), tr("Held by others"), tr("Floating")};
    const std::array names{"grounded", "held", "floating"};
    constexpr std::array colors{marks::grounded, marks::held, marks::floating};
    auto* legend = new QWidget;
    auto* grid = new QGridLayout(legend);
    grid->setContentsMargins({});
    for (int row = 0; row < std::ssize(labels); ++row) {
        counts_[row] = new QLabel;
        counts_[row]->setObjectName(names[row]);
        grid->addWidget(makeChip(colors[row], colors[row] == marks::floating), row, 0);
        grid->addWidget(new QLabel(labels[row]), row, 1);
        grid->addWidget(counts_[row], row, 2, Qt::AlignRight);
    }
    return legend;
}

QWidget* SupportDock::makeDamageLegend() {
    auto* legend = new QWidget;
    auto* grid = new QGridLayout(legend);
    grid->setContentsMargins({});
    for (int grade = 0; grade < std::ssize(marks::damage); ++grade) {
        grid->addWidget(makeChip(marks::damage[grade]), 0, grade, Qt::AlignCenter);
        grid->addWidget(new QLabel(grade == 0 ? tr("0%") : tr("<%1").arg(25 * grade)), 1, grade, Qt::AlignCenter);
    }
    return legend;
}

void SupportDock::showEvent(QShowEvent* /*event*/) {
    showState();
}

void SupportDock::showState() {
    if (!isVisible()) {
        return;
    }
    overlay_->setCurrentIndex(static_cast<int>(editor_.view().overlay));
    damageLegend_->setVisible(editor_.view().overlay == Overlay::Damage);
    const SupportMap& support = editor_.session().support();
    const qint64 grounded = support.grounded().size();
    const qint64 floating = support.floating().size();
    counts_[0]->setText(locale().toString(grounded));
    counts_[1]->setText(locale().toString(editor_.session().world().standing.size() - grounded - floating));
    counts_[2]->setText(locale().toString(floating));
    if (!listed_ || !listed_->sameAs(support.floating())) {
        listProblems(listed_.emplace(support.floating()));
    }
}

void SupportDock::listProblems(const BlockGrid& floating) {
    constexpr std::size_t mostListed = 200;
    std::vector<std::vector<Block>> groups = joinedGroups(floating);
    std::ranges::stable_sort(groups, std::greater(), &std::vector<Block>::size);
    problems_->clear();
    places_.clear();
    for (const std::vector<Block>& group : std::span(groups).first(std::min(groups.size(), mostListed))) {
        const Box& place = places_.emplace_back(toMetres(cellsAround(group)));
        problems_->addItem(
            tr("%Ln block(s) floating at %1", nullptr, static_cast<int>(group.size())).arg(Wording::place(place.min)));
    }
    if (groups.empty() || groups.size() > mostListed) {
        auto* note = new QListWidgetItem(groups.empty() ? tr("Nothing floats.")
                                                        : tr("Smaller groups: %L1").arg(groups.size() - mostListed),
                                         problems_);
        note->setFlags(Qt::NoItemFlags);
    }
}

} // namespace corbel
