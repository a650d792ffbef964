#include "editor/ui/forcing/quake_dialog.h"

#include "editor/ui/files/file_commands.h"
#include "editor/ui/forcing/seismogram.h"
#include "editor/ui/shell/application.h"
#include "editor/ui/testing/number_boxes.h"
#include "editor/ui/widgets/dialogs.h"
#include "engine/io/native/forcing/accelerogram_reader.h"

#include <QDragEnterEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QPushButton>

namespace corbel {
namespace {

constexpr int recordItem = QuakeAction::waveNames.size();

/// A figure whose box still shows it keeps all its digits, or stays that of the record.
std::optional<double> figureIn(const QDoubleSpinBox& box, double unit, std::optional<double> given, double shown) {
    return std::abs(box.value() - shown / unit) <= 0.51 * std::pow(10, -box.decimals()) ? given : box.value() * unit;
}

} // namespace

QuakeDialog::QuakeDialog(const QuakeAction& quake, QWidget* parent)
    : QDialog(parent), quake_(quake), form_(new QFormLayout(this)), wave_(new QComboBox),
      peak_(makeNumberBox("peak", 0, limits::quakePeak, 2)),
      seconds_(makeNumberBox("seconds", 0.05, limits::quakeSeconds, 2)),
      hertz_(makeNumberBox("hertz", 0.01, limits::quakeHertz, 2)),
      seed_(makeNumberBox("seed", 0, std::numeric_limits<std::uint32_t>::max(), 0)),
      heading_(new HeadingBox(quake.direction)), motion_(new QLabel) {
    setWindowTitle(tr("Earthquake"));
    setAcceptDrops(true);
    wave_->setObjectName("wave");
    wave_->addItems({tr("Like a real one, in three axes"), tr("A steady push"), tr("A sine wave")});
    peak_->setSuffix(" g");
    peak_->setSingleStep(0.05);
    seconds_->setSuffix(" s");
    hertz_->setSuffix(" Hz");
    motion_->setAccessibleName(tr("The ground's motion"));
    motion_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    motion_->setFixedHeight(90);
    motion_->setMinimumWidth(400);
    showQuake();

    auto* open = new QPushButton(tr("Open a &record…"));
    open->setObjectName("open-record");
    open->setAutoDefault(false);
    open->setToolTip(tr("PEER's .AT2, or two columns of seconds and g. You can also drop it on the window."));
    connect(open, &QPushButton::clicked, this, [this] {
        const QString path =
            QFileDialog::getOpenFileName(this, tr("Open a record"), FileCommands::lastFolder(),
                                         tr("Records (*.at2 *.AT2 *.csv *.tsv *.txt *.dat);;All files (*)"));
        if (!path.isEmpty()) {
            takeRecord(path);
        }
    });
    // These are the peaks that the USGS's ShakeMaps give for each step of the Modified Mercalli scale.
    form_->addRow(tr("&Intensity (Mercalli)"), new ScaleChoice("intensity",
                                                               {{tr("V: moderate"), 0.06},
                                                                {tr("VI: strong"), 0.12},
                                                                {tr("VII: very strong"), 0.22},
                                                                {tr("VIII: severe"), 0.4},
                                                                {tr("IX: violent"), 0.75},
                                                                {tr("X: extreme"), 1.39}},
                                                               peak_));
    form_->addRow(tr("&Peak"), peak_);
    form_->addRow(tr("&Motion"), wave_);
    form_->addRow("", open);
    form_->addRow(tr("&Lasts"), seconds_);
    form_->addRow(tr("&Toward"), heading_);
    form_->addRow(tr("&Frequency"), hertz_);
    form_->addRow(tr("&Seed"), seed_);
    form_->addRow(motion_);
    form_->addRow(makeClosingButtons(*this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel));
    connect(wave_, &QComboBox::currentIndexChanged, this, &QuakeDialog::showMotion);
    for (const QDoubleSpinBox* box : {peak_, seconds_, hertz_, seed_}) {
        connect(box, &QDoubleSpinBox::valueChanged, this, &QuakeDialog::showMotion);
    }
    showMotion();
}

bool QuakeDialog::isRecord(const QString& path) {
    return QStringList{"at2", "csv", "tsv", "txt", "dat"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

bool QuakeDialog::takeRecord(const QString& path) {
    Result<Accelerogram> record = loadAccelerogram(nativePath(path));
    if (!record) {
        showMessage(isVisible() ? this : parentWidget(), QMessageBox::Critical, tr("The record could not be read."),
                    QString::fromStdString(record.error().text()));
        return false;
    }
    // The level holds the samples, so that it can be moved or shared without the file.
    quake_ = {.record = std::make_shared<Accelerogram>(std::move(*record))};
    showQuake();
    wave_->setItemText(recordItem, QFileInfo(path).fileName());
    return true;
}

void QuakeDialog::showQuake() {
    if (quake_.record && wave_->count() == recordItem) {
        wave_->addItem(quake_.file.empty() ? tr("A record")
                                           : QFileInfo(QString::fromStdString(quake_.file)).fileName());
    }
    wave_->setCurrentIndex(quake_.record ? recordItem : static_cast<int>(quake_.wave));
    peak_->setValue(quake_.peakOrOwn() / gravity);
    seconds_->setValue(quake_.secondsOrOwn());
    hertz_->setValue(quake_.hertz);
    seed_->setValue(quake_.seed);
}

QuakeAction QuakeDialog::quake() const {
    QuakeAction quake = quake_;
    quake.peak = figureIn(*peak_, gravity, quake_.peak, quake_.peakOrOwn());
    quake.seconds = figureIn(*seconds_, 1, quake_.seconds, quake_.secondsOrOwn());
    quake.direction = heading_->direction();
    if (wave_->currentIndex() == recordItem) {
        return quake;
    }
    const auto wave = static_cast<QuakeAction::Wave>(wave_->currentIndex());
    return {.wave = wave,
            .peak = quake.peakOrOwn(),
            .seconds = quake.secondsOrOwn(),
            .direction = quake.direction,
            .hertz = wave == QuakeAction::Wave::Sine ? hertz_->value() : QuakeAction().hertz,
            .seed = wave == QuakeAction::Wave::Natural ? static_cast<std::uint32_t>(seed_->value()) : 0,
            .age = quake.age};
}

void QuakeDialog::showMotion() {
    const QuakeAction shown = quake();
    form_->setRowVisible(hertz_, shown.wave == QuakeAction::Wave::Sine);
    form_->setRowVisible(seed_, shown.wave == QuakeAction::Wave::Natural && !shown.record);
    QPixmap picture(motion_->size() * devicePixelRatioF());
    picture.setDevicePixelRatio(devicePixelRatioF());
    picture.fill(palette().color(QPalette::Base));
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    Seismogram seismogram;
    seismogram.follow({.actions = Shared(std::vector<Action>{{0, shown}})});
    seismogram.paint(painter, motion_->rect(), qRound(shown.secondsOrOwn() * framesPerSecond) + 1);
    painter.end();
    motion_->setPixmap(picture);
}

void QuakeDialog::resizeEvent(QResizeEvent* event) {
    QDialog::resizeEvent(event);
    showMotion();
}

void QuakeDialog::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->urls().value(0).isLocalFile());
}

void QuakeDialog::dropEvent(QDropEvent* event) {
    QTimer::singleShot(0, this, [this, path = event->mimeData()->urls().value(0).toLocalFile()] { takeRecord(path); });
}

} // namespace corbel
