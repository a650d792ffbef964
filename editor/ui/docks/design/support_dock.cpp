#include "editor/ui/docks/design/support_dock.h"

#include "editor/ui/shell/wording.h"
#include "engine/simulation/advice/overload_places.h"

#include "editor/ui/docks/houses/remedy_list.h"
#include "editor/ui/widgets/swatches.h"
#include "engine/simulation/advice/advice.h"
#include <QFormLayout>

namespace corbel {
namespace {

constexpr std::size_t maxListed = 200;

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
    : editor_(editor), rules_(new QComboBox), detail_(new QComboBox), overlay_(new QComboBox), worstLoad_(new QLabel),
      problems_(new QListWidget) {
    damageLegend_ = makeScale(marks::damage,
                              {tr("0%"), tr("<%1").arg(25), tr("<%1").arg(50), tr("<%1").arg(75), tr("<%1").arg(100)});
    QStringList loads;
    for (const double top : LoadSurvey::gradeTops) {
        loads += tr("≤%L1").arg(top);
    }
    loadLegend_ = makeScale(std::span(marks::load).first(LoadSurvey::unsolvedGrade), loads << tr(">1") << tr("Yields"));
    supportLegend_ = makeSupportLegend();
    worstLoad_->setObjectName("worst-load");
    worstLoad_->setWordWrap(true);
    rules_->setObjectName("rules");

    rules_->setToolTip(
        tr("Under classic rules one join holds any weight. Under physical rules joints carry loads, and break."));
    rules_->addItems({tr("Classic"), tr("Physical")});
    connect(rules_, &QComboBox::activated, this, [this](int index) { editor_.setRules(static_cast<Rules>(index)); });
    detail_->setObjectName("detail");
    detail_->setToolTip(tr("How many fragments a collapse makes. More take longer to simulate."));
    connect(detail_, &QComboBox::activated, this,
            [this](int index) { editor_.setDetail(detail_->itemData(index).toDouble()); });
    overlay_->setObjectName("overlay");
    overlay_->addItems({tr("None"), tr("Support"), tr("Load"), tr("Damage"), tr("Buckling")});
    connect(overlay_, &QComboBox::activated, this,
            [this](int index) { editor_.change([&] { editor_.view().overlay = static_cast<Overlay>(index); }); });

    problems_->setObjectName("problems");
    problems_->setAccessibleName(tr("Problems"));
    problems_->setWordWrap(true);
    problems_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const auto chosen : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(problems_, chosen, this, [this](QListWidgetItem* item) {
            if (const int row = problems_->row(item); row < std::ssize(places_)) {
                const Place place = places_[row];
                editor_.change([&] { editor_.session().inspection().set({.joint = place.joint, .remedy = 0}); });
                Q_EMIT editor_.placeWanted(place.box);
            }
        });
    }

    auto* form = new QFormLayout;
    form->setVerticalSpacing(3);
    form->addRow(tr("Rules"), rules_);
    form->addRow(tr("Fragments"), detail_);
    form->addRow(tr("Overlay"), overlay_);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(form);
    layout->setSpacing(4);
    for (QWidget* part : std::initializer_list<QWidget*>{damageLegend_, loadLegend_, supportLegend_, worstLoad_}) {
        layout->addWidget(part);
    }
    layout->addWidget(problems_, 1);
    layout->addWidget(new RemedyList(editor));
    editor.follow(worldChanges | Change::View | Change::Loads, this, [this] { showState(); });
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

QWidget* SupportDock::makeScale(std::span<const std::uint32_t> colors, const QStringList& labels) {
    auto* legend = new QWidget;
    auto* grid = new QGridLayout(legend);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    for (int grade = 0; grade < std::ssize(colors); ++grade) {
        grid->addWidget(makeChip(colors[grade], colors[grade] == marks::load[LoadSurvey::overloadedGrade]), 0, grade,
                        Qt::AlignCenter);
        grid->addWidget(new QLabel(labels[grade]), 1, grade, Qt::AlignCenter);
    }
    return legend;
}

void SupportDock::showRules() {
    const Level& level = editor_.level();
    rules_->setCurrentIndex(static_cast<int>(level.rules));
    if (detail_->currentData() != level.detail) {
        detail_->clear();
        // A file may have any value between these.
        for (const double detail : std::set{limits::minDetail, 0.5, 1.0, 2.0, limits::maxDetail, level.detail}) {
            detail_->addItem(tr("× %L1").arg(detail), detail);
        }
        detail_->setCurrentIndex(detail_->findData(level.detail));
    }
    detail_->setEnabled(!editor_.isSimulating() && level.hasLoads());
    rules_->setEnabled(!editor_.isSimulating());
}

void SupportDock::showLoads() {
    Session& session = editor_.session();
    const LoadSurvey::Summary& loads = session.analysis().loads().summary();
    if (session.analysis().areLoadsStale()) {
        worstLoad_->setText(tr("Solving the loads…"));
    } else if (loads.unknown() > 0) {
        worstLoad_->setText(tr("Some loads are unknown."));
    } else {
        worstLoad_->setText(loads.worst ? tr("Worst load: %1").arg(Wording::load(loads.worst->load))
                                        : tr("Nothing bears a load."));
    }
    if (!loads.buckling.empty() && !session.analysis().areLoadsStale()) {
        worstLoad_->setText(worstLoad_->text() + "\n" +
                            tr("Buckling: %L1 of the critical load").arg(loads.buckling[0].share, 0, 'f', 2));
    }
    if (session.analysis().hasStability()) {
        worstLoad_->setText(worstLoad_->text() + "\n" + Wording::stability(session.analysis().stability()));
    }
    editor_.awaitLoads();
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
    loadLegend_->setVisible(editor_.view().overlay == Overlay::Utilisation);
    supportLegend_->setVisible(editor_.view().overlay <= Overlay::Support);
    showRules();
    const bool hasLoads = editor_.session().analysis().rulesHaveLoads() ||
                          editor_.view().overlay == Overlay::Utilisation || editor_.view().overlay == Overlay::Buckling;
    worstLoad_->setVisible(hasLoads);
    if (hasLoads) {
        showLoads();
    }
    const SupportMap& support = editor_.session().analysis().support();
    const qint64 grounded = support.grounded().size();
    const qint64 floating = support.floating().size();
    counts_[0]->setText(locale().toString(grounded));
    counts_[1]->setText(locale().toString(editor_.session().analysis().fixedBlocks().size() - grounded - floating));
    counts_[2]->setText(locale().toString(floating));
    const int loads = hasLoads ? editor_.session().analysis().revision() : -1;
    if (std::exchange(listedLoads_, loads) != loads || !listed_ || !listed_->sameAs(support.floating())) {
        listProblems(listed_.emplace(support.floating()),
                     hasLoads ? editor_.session().analysis().loads().summary() : LoadSurvey::Summary());
        editor_.awaitLoads();
    }
}

void SupportDock::listGroups(const BlockGrid& blocks, const std::function<QString(int)>& wording) {
    std::vector<std::vector<Block>> groups = joinedGroups(blocks);
    std::ranges::stable_sort(groups, std::greater(), &std::vector<Block>::size);
    for (const std::vector<Block>& group : std::span(groups).first(std::min(groups.size(), maxListed))) {
        const Box place = boundsAround(group);
        places_.push_back({place});
        problems_->addItem(wording(static_cast<int>(group.size())).arg(Wording::place(place.min)));
    }
    problemCount_ += groups.size();
}

void SupportDock::listPlace(const Box& box, const Vec3& joint, const QString& text) {
    const std::span<const LoadFinding> findings = editor_.session().analysis().findings();
    const auto found = std::ranges::find(findings, joint, &LoadFinding::at);
    const auto nameOf = [this](MaterialId id) { return materialLabel(editor_.level().materials, id).toStdString(); };
    places_.push_back({box, joint});
    problems_->addItem(found != findings.end()
                           ? QString::fromStdString(sentenceOf(*found, editor_.level(), nameOf)) + "\n" + text
                           : text);
    if (joint == editor_.session().inspection().target().joint) {
        problems_->setCurrentRow(problems_->count() - 1);
    }
}

void SupportDock::listProblems(const BlockGrid& floating, const LoadSurvey::Summary& loads) {
    problems_->clear();
    places_.clear();
    const std::vector<OverloadPlace> overloads = overloadPlaces(loads.overloaded);
    problemCount_ = loads.unknown() + overloads.size();
    listGroups(floating, [](int count) { return tr("%Ln block(s) floating at %1", nullptr, count); });
    for (const auto& [worst, joints, bounds] : std::span(overloads).first(std::min(overloads.size(), maxListed))) {
        const QString text = (worst.load.yields ? tr("Yields under load %1 at %2") : tr("Load %1 at %2"))
                                 .arg(Wording::load(worst.load), Wording::place(worst.at));
        listPlace(bounds, worst.at, joints == 1 ? text : tr("%1, the worst of %L2 joints there").arg(text).arg(joints));
    }
    for (const BucklingShape& shape : loads.buckling) {
        problemCount_ += shape.isNear() ? 1 : 0;
        if (shape.isNear() && places_.size() < 3 * maxListed) {
            Box place{shape.at, shape.at};
            std::ranges::for_each(shape.lines, [&](const auto& line) { place.include(line[0]); });
            const QString text = shape.share > 1 ? tr("Buckles at %2, under %L1 of its critical load")
                                                 : tr("Close to buckling at %2, under %L1 of its critical load");
            listPlace(place, shape.at, text.arg(shape.share, 0, 'f', 2).arg(Wording::place(shape.at)));
        }
    }
    if (const Stability* stability = editor_.session().analysis().stability()) {
        listGroups(stability->falling, [](int count) { return tr("Falls at %2; blocks: %L1").arg(count); });
        listGroups(stability->cracked, [](int count) { return tr("Cracks at %2; blocks: %L1").arg(count); });
    }
    for (const Block& block : loads.tooLarge) {
        const BuildingList& buildings = editor_.level().buildings;
        const QString name = buildings.contains(block.kind.building)
                                 ? QString::fromStdString(buildings[block.kind.building].name)
                                 : QString();
        places_.push_back({block.bounds()});
        problems_->addItem(
            tr("%2 has more than %L1 joined blocks, so its loads are not solved").arg(limits::solvedBlocks).arg(name));
    }
    for (const Vec3& place : loads.unsolved) {
        places_.push_back({{place, place}});
        problems_->addItem(tr("The solve did not converge for the building at %1").arg(Wording::place(place)));
    }
    const std::size_t unlisted = problemCount_ - places_.size();
    if (places_.empty() || unlisted > 0) {
        auto* note = new QListWidgetItem(
            places_.empty() ? tr("No problems.") : tr("Lesser problems: %L1").arg(unlisted), problems_);
        note->setFlags(Qt::NoItemFlags);
    }
}

} // namespace corbel
