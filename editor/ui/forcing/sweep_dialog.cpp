#include "editor/ui/forcing/sweep_dialog.h"

#include "editor/ui/shell/wording.h"
#include "editor/ui/testing/number_boxes.h"
#include "editor/ui/widgets/dialogs.h"

#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace corbel {
namespace {

/// By harm. They grow darker, so they can be told apart without telling red from green.
constexpr std::array<QRgb, 4> harmColors{0xd9f2e6, 0xfde68a, 0xfb923c, 0xb91c1c};

/// A cell is tinted by the harm, and has a bar as high as the share that came down.
class HarmBars : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QRectF cell = QRectF(option.rect).adjusted(0, 3, 0, -3);
        const auto color = index.data(Qt::BackgroundRole).value<QColor>();
        painter->fillRect(cell, color);
        painter->fillRect(cell.adjusted(0, cell.height() * (1 - index.data(Qt::UserRole).toDouble()), 0, 0),
                          color.darker(170));
        painter->setPen(color.lightness() < 128 ? Qt::white : Qt::black);
        painter->drawText(cell, Qt::AlignCenter, index.data().toString());
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->drawRect(cell.adjusted(1, 1, -2, -2));
        }
    }
};

} // namespace

SweepDialog::SweepDialog(Editor& editor, Scenario scenario, QWidget* parent)
    : QDialog(parent), editor_(editor), scenario_(std::move(scenario)), low_(makeNumberBox("low", 0, 1000, 2)),
      high_(makeNumberBox("high", 0.01, 1000, 2)), steps_(makeNumberBox("steps", 2, limits::sweepSteps, 0)),
      plot_(new QTableWidget) {
    setObjectName("sweep");
    setWindowTitle(tr("Sweep the strength"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* range = new QHBoxLayout;
    for (const auto& [label, box, value] :
         {std::tuple{tr("&From"), low_, 0.25}, {tr("&to"), high_, 2.0}, {tr("&Steps"), steps_, 8.0}}) {
        box->setValue(value);
        box->setSuffix(box == steps_ ? "" : "×");
        box->setSingleStep(box == steps_ ? 1 : 0.25);
        auto* buddy = new QLabel(label);
        buddy->setBuddy(box);
        range->addWidget(buddy);
        range->addWidget(box);
    }
    connect(low_, &QDoubleSpinBox::valueChanged, this, [this](double low) { high_->setMinimum(low + 0.01); });
    high_->setMinimum(low_->value() + 0.01);
    auto* start = new QPushButton(tr("&Run"));
    start->setObjectName("run-sweep");
    start->setDefault(true);
    connect(start, &QPushButton::clicked, this, &SweepDialog::run);
    range->addWidget(start);
    range->addStretch();

    plot_->setObjectName("sweep-plot");
    plot_->setAccessibleName(tr("How each building fares"));
    plot_->setItemDelegate(new HarmBars(plot_));
    plot_->setShowGrid(false);
    plot_->setTabKeyNavigation(false);
    plot_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    plot_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    plot_->verticalHeader()->setDefaultSectionSize(38);
    connect(plot_, &QTableWidget::cellActivated, this, [this](int, int column) { watch(column); });
    auto* hint = new QLabel(tr("The figures are the shares that came down. Double-click a strength to watch it."));
    hint->setWordWrap(true);
    // Its figures are of the level as it was.
    editor.follow(Change::Level, this, [this] { close(); });

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(range);
    layout->addWidget(plot_, 1);
    layout->addWidget(hint);
    layout->addWidget(makeClosingButtons(*this, QDialogButtonBox::Close));
    resize(860, 440);
}

void SweepDialog::run() {
    const Level level = editor_.level();
    const StrengthSweep::Range range{low_->value(), high_->value(), static_cast<int>(steps_->value())};
    if (std::optional<StrengthSweep> found = runOrExplain<StrengthSweep>(
            this, tr("Running %L1 strengths").arg(range.steps), tr("The sweep could not be run."),
            [&](Progress& progress) { return sweepStrength(level, scenario_, range, progress); })) {
        sweep_ = std::move(*found);
        showSweep();
    }
}

void SweepDialog::showSweep() {
    const std::array harms{tr("sound"), tr("cracks"), tr("sheds"), tr("falls")};
    plot_->setRowCount(std::ssize(sweep_.buildings));
    plot_->setColumnCount(std::ssize(sweep_.steps));
    for (int column = 0; column < plot_->columnCount(); ++column) {
        const auto& [scale, peak, wind] = sweep_.steps[column];
        QStringList lines{tr("%L1×").arg(scale, 0, 'g', 3)};
        if (peak) {
            lines += QString("%L1 g").arg(*peak / gravity, 0, 'f', 2);
        }
        if (wind) {
            lines += QString("%L1 m/s").arg(*wind, 0, 'f', 0);
        }
        plot_->setHorizontalHeaderItem(column, new QTableWidgetItem(lines.join('\n')));
    }
    for (int row = 0; row < plot_->rowCount(); ++row) {
        const StrengthSweep::Row& building = sweep_.buildings[row];
        plot_->setVerticalHeaderItem(row, new QTableWidgetItem(QString::fromStdString(building.name)));
        for (int column = 0; column < plot_->columnCount(); ++column) {
            const auto& [harm, down, firstCrack] = building.outcomes[column];
            const QString& name = harms[static_cast<std::size_t>(harm)];
            auto* cell = new QTableWidgetItem(down > 0 ? tr("%1, %L2%").arg(name).arg(std::ceil(100 * down)) : name);
            cell->setBackground(QColor(harmColors[static_cast<std::size_t>(harm)]));
            cell->setData(Qt::UserRole, down);
            cell->setToolTip(firstCrack ? tr("First crack at %1").arg(Wording::place(*firstCrack)) : "");
            plot_->setItem(row, column, cell);
        }
    }
}

void SweepDialog::watch(int step) {
    if (const StrengthSweep::Step ofTriggers = strengthOf(editor_.level(), {}); ofTriggers.peak || ofTriggers.wind) {
        Q_EMIT editor_.noticed(tr("A trigger's quake or wind can be watched only at its own strength"));
        return;
    }
    Scenario scaled{scenario_.name, scenario_.frames, scenario_.actions};
    for (Action& action : scaled.actions) {
        scaleForcing(action.operation, sweep_.steps[step].scale);
    }
    editor_.change([&] { editor_.session().startSimulation(scaled).setPlaying(true); });
}

} // namespace corbel
