#include "editor/ui/importing/import_dialog.h"

#include "editor/ui/shell/application.h"
#include "editor/ui/widgets/dialogs.h"

#include <QFileInfo>
#include <QPushButton>

namespace corbel {

ImportDialog::ImportDialog(const QString& path, const FileFormat& format, QWidget* parent)
    : QDialog(parent), path_(nativePath(path)), form_(new ImportForm(format)) {
    setWindowTitle(tr("Import %1").arg(QFileInfo(path).fileName()));
    const bool isModel = format.contents != Contents::Heights;
    picture_->setFixedSize(scale_->width(), scale_->width());
    picture_->setAlignment(Qt::AlignCenter);
    result_->setObjectName("result");
    notes_->setObjectName("notes");
    notes_->setAccessibleName(tr("Notes on the import"));
    notes_->setReadOnly(true);
    notes_->setTabChangesFocus(true);
    notes_->setFixedHeight(5 * fontMetrics().lineSpacing() + 12);
    progress_->setTextVisible(false);
    progress_->setAccessibleName(tr("Progress"));

    auto* buttons = makeClosingButtons(*this, QDialogButtonBox::Cancel);
    accepters_ += buttons->addButton(tr("Open as a &new level"), QDialogButtonBox::AcceptRole);
    accepters_[0]->setObjectName("open");
    if (isModel) {
        accepters_ += buttons->addButton(tr("&Stamp into this level"), QDialogButtonBox::AcceptRole);
        accepters_[1]->setObjectName("stamp");
        connect(accepters_[1], &QPushButton::pressed, this, [this] { stamps_ = true; });
        connect(accepters_[0], &QPushButton::pressed, this, [this] { stamps_ = false; });
    }

    auto* left = new QVBoxLayout;
    left->addWidget(picture_);
    left->addWidget(scale_);
    left->addWidget(result_);
    left->addStretch();
    auto* right = new QVBoxLayout;
    right->addWidget(form_);
    right->addWidget(materials_, 1);
    right->addStretch();
    right->addWidget(notes_);
    auto* layout = new QGridLayout(this);
    layout->setSpacing(14);
    layout->setColumnMinimumWidth(1, 440);
    layout->setColumnStretch(1, 1);
    layout->addLayout(left, 0, 0);
    layout->addLayout(right, 0, 1);
    layout->addWidget(progress_, 1, 0);
    layout->addWidget(buttons, 1, 1);
    scale_->setVisible(isModel);
    materials_->setVisible(isModel);
    accepters_[0]->setDefault(true);

    connect(form_, &ImportForm::changed, this, &ImportDialog::noteChange);
    connect(materials_, &ImportMaterials::changed, this, &ImportDialog::noteChange);
    connect(&poller_, &QTimer::timeout, this, &ImportDialog::poll);
    noteChange();
}

void ImportDialog::noteChange() {
    isStale_ = true;
    job_.cancel();
    for (QPushButton* button : accepters_) {
        button->setEnabled(false);
    }
    progress_->setValue(0);
    progress_->show();
    poller_.start(30);
}

void ImportDialog::poll() {
    if (job_.collect(preview_, false) && !isStale_) {
        poller_.stop();
        showOutcome();
    } else if (!job_.isBusy() && std::exchange(isStale_, false)) {
        ImportChoices choices = form_->choices();
        choices.options.map = materials_->map();
        job_.start([path = path_, choices](Progress* progress) { return ImportPreview::of(path, choices, progress); });
    } else {
        progress_->setValue(static_cast<int>(100 * job_.fraction()));
    }
}

void ImportDialog::showOutcome() {
    progress_->hide();
    if (!preview_) {
        picture_->setText(tr("The file could not be opened."));
        scale_->setFront({}, {});
        result_->clear();
        notes_->setPlainText(QString::fromStdString(preview_.error().text()));
        return;
    }
    const Imported& imported = preview_->imported;
    const Vec3& size = preview_->size;
    picture_->setPixmap(QPixmap::fromImage(preview_->picture));
    scale_->setFront(preview_->front, size);
    const bool isGround = imported.level.blocks.empty();
    result_->setText(
        (isGround ? tr("%L1 × %L2 m, %L3 m high\nSamples: %L4") : tr("%L1 × %L2 m, %L3 m high\nBlocks: %L4"))
            .arg(size.x)
            .arg(size.z)
            .arg(size.y)
            .arg(isGround ? imported.cells : imported.level.blocks.size()));
    std::vector<std::string> notes = imported.warnings;
    if (preview_->stand) {
        std::ranges::copy(preview_->stand->sentences(), std::back_inserter(notes));
        std::ranges::copy(preview_->stand->warnings(), std::back_inserter(notes));
    }
    notes_->setPlainText(linesOf(notes));
    form_->showOutcome(*preview_);
    materials_->showOutcome(*preview_);
    for (QPushButton* button : accepters_) {
        button->setEnabled(true);
    }
}

} // namespace corbel
