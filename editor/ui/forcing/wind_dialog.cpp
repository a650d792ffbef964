#include "editor/ui/forcing/wind_dialog.h"

#include "editor/ui/testing/number_boxes.h"
#include "editor/ui/widgets/dialogs.h"

#include <QFormLayout>

namespace corbel {

WindDialog::WindDialog(const WindAction& wind, QWidget* parent)
    : QDialog(parent), original_(wind), speed_(makeNumberBox("speed", 0, limits::windSpeed - 0.1, 1)),
      heading_(new HeadingBox(wind.velocity)), seconds_(makeNumberBox("seconds", 0.1, limits::windSeconds, 1)),
      gusts_(makeNumberBox("gusts", 0, 100, 0)) {
    setWindowTitle(tr("Wind"));
    speed_->setSuffix(" m/s");
    speed_->setValue(length(wind.velocity));
    seconds_->setSuffix(" s");
    seconds_->setValue(wind.seconds);
    gusts_->setSuffix(" %");
    gusts_->setSingleStep(10);
    gusts_->setValue(100 * wind.gusts);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Force"), new ScaleChoice("force",
                                               {{tr("Beaufort 4: moderate breeze"), 7},
                                                {tr("Beaufort 6: strong breeze"), 12},
                                                {tr("Beaufort 8: gale"), 19},
                                                {tr("Beaufort 10: storm"), 26},
                                                {tr("Beaufort 12: hurricane"), 36},
                                                {tr("Hurricane of category 3"), 54},
                                                {tr("Hurricane of category 5"), 75}},
                                               speed_));
    form->addRow(tr("&Speed"), speed_);
    form->addRow(tr("Blows &toward"), heading_);
    form->addRow(tr("&Lasts"), seconds_);
    form->addRow(tr("&Gusts"), gusts_);
    form->addRow(makeClosingButtons(*this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel));
}

WindAction WindDialog::wind() const {
    return {round(heading_->direction() * speed_->value() * 1e3) / 1e3, seconds_->value(), gusts_->value() / 100,
            original_.age};
}

} // namespace corbel
