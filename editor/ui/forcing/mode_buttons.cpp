#include "editor/ui/forcing/mode_buttons.h"

#include "engine/blocks/joins/joined_blocks.h"

#include <QHBoxLayout>

namespace corbel {
namespace {

/// That of the structure to which most of the selected blocks belong, with all that is joined to it.
std::shared_ptr<const ModelledStructure> modelOfMost(const BlockGrid& selected, const Level& level) {
    const auto isFixed = [&](const BlockKind& kind) {
        return !level.buildings.contains(kind.building) || !level.buildings[kind.building].isLoose;
    };
    const std::vector<std::vector<Block>> groups = joinedGroups(selected.ofKinds(isFixed));
    if (groups.empty()) {
        return nullptr;
    }
    const BlockGrid fixed = level.fixedBlocks();
    const Block& member = std::ranges::max_element(groups, {}, &std::vector<Block>::size)->front();
    WideBundles bundles;
    bundles.update(BlockGrid(JoinedBlocks(fixed, member).blocks()), {},
                   std::bind_front(&BuildingList::houseOf, &level.buildings));
    return modelStructures({bundles.blocks().blocks()}, level.terrain, level.materials, Tuning())[0];
}

} // namespace

ModeButtons::ModeButtons(Editor& editor) : editor_(editor), note_(new QLabel) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    for (std::size_t mode = 0; mode < buttons_.size(); ++mode) {
        QToolButton* button = buttons_[mode] = new QToolButton;
        button->setObjectName(QString("mode-%1").arg(mode + 1));
        button->setAccessibleName(tr("Show mode %L1").arg(mode + 1));
        button->setToolTip(tr("Show how it swings at this frequency"));
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(button, &QToolButton::clicked, this,
                [=, this](bool isOn) { showMode(isOn ? std::optional(mode) : std::nullopt); });
        row->addWidget(button, 1);
    }
    row->addWidget(note_, 1);
    poller_.setInterval(50);
    connect(&poller_, &QTimer::timeout, this, &ModeButtons::poll);
    swinger_.setInterval(16);
    connect(&swinger_, &QTimer::timeout, this, [this] {
        // At its true rate, most would be a blur.
        constexpr double radiansAMillisecond = 0.004;
        if (std::optional<ShownMode>& shown = editor_.view().mode) {
            shown->swing = std::sin(radiansAMillisecond * static_cast<double>(sinceShown_.elapsed()));
            Q_EMIT editor_.pictureChanged();
        }
    });
    editor.follow(Change::Selection | Change::Level | Change::Mode, this, [this] { followSelection(); });
    showFrequencies();
}

ModeButtons::~ModeButtons() {
    editor_.view().mode.reset();
}

void ModeButtons::showEvent(QShowEvent* /*event*/) {
    followSelection();
}

void ModeButtons::hideEvent(QHideEvent* /*event*/) {
    showMode(std::nullopt);
}

void ModeButtons::followSelection() {
    const Level& level = editor_.level();
    const BlockGrid& selected = editor_.session().document().selection().blocks;
    if (!isVisible() ||
        (selected_.sameAs(selected) && level_.blocks.sameAs(level.blocks) && level_.buildings.sameAs(level.buildings) &&
         level_.materials.sameAs(level.materials) && level_.terrain.digest() == level.terrain.digest())) {
        return;
    }
    level_ = level;
    selected_ = selected;
    isStale_ = true;
    model_.reset();
    job_.cancel();
    showMode(std::nullopt);
    poller_.start();
    showFrequencies();
}

void ModeButtons::poll() {
    job_.collect(model_, false);
    if (job_.isBusy() || editor_.toolbox().isDragging()) {
        return;
    }
    if (std::exchange(isStale_, false)) {
        job_.start([level = level_, selected = selected_](Progress*) { return modelOfMost(selected, level); });
    } else {
        poller_.stop();
        showFrequencies();
    }
}

void ModeButtons::showFrequencies() {
    const std::size_t count = model_ ? model_->model->modes().size() : 0;
    for (std::size_t mode = 0; mode < buttons_.size(); ++mode) {
        buttons_[mode]->setVisible(mode < count);
        if (mode < count) {
            const double hertz = model_->model->modes()[mode].hertz();
            buttons_[mode]->setText(
                QString("%L1 Hz").arg(hertz, 0, 'f', std::clamp(2 - floorToInt(std::log10(hertz)), 0, 2)));
        }
    }
    note_->setVisible(count == 0);
    note_->setText(poller_.isActive() ? "…" : tr("It is not fixed to the ground"));
}

void ModeButtons::showMode(std::optional<std::size_t> mode) {
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        buttons_[index]->setChecked(mode == index);
    }
    swinger_.stop();
    if (mode) {
        swinger_.start();
        sinceShown_.start();
    }
    if (std::exchange(editor_.view().mode, mode ? std::optional(ShownMode{model_, *mode}) : std::nullopt)) {
        Q_EMIT editor_.pictureChanged();
    }
}

} // namespace corbel
