#include "editor/ui/shell/preferences_dialog.h"

#include "editor/ui/commands/shortcuts_page.h"
#include "editor/ui/widgets/dialogs.h"

#include <QCheckBox>
#include <QSpinBox>
#include <QTabWidget>

namespace corbel {

PreferencesDialog::PreferencesDialog(const QList<QAction*>& actions, QWidget* parent)
    : QDialog(parent), form_(new QFormLayout) {
    setWindowTitle(tr("Preferences"));
    addNumber(tr("Mouse look speed"), preferences::lookSpeed, 10, 400, tr("%"));
    addSwitch(tr("Invert looking up and down"), preferences::invertsLook);
    addNumber(tr("Field of view in Play mode"), preferences::fieldOfView, preferences::narrowestView,
              preferences::widestView, tr("°"));
    addSwitch(tr("The player can be harmed"), preferences::harmsPlayer);
    addNumber(tr("Volume"), preferences::volume, 0, 100, tr("%"));
    addSwitch(tr("Shake the camera at heavy impacts"), preferences::shakesCamera);
    addNumber(tr("Autosave after"), preferences::autosaveSeconds, 1, 600, tr(" s"));
    addSwitch(tr("Open the last level at the start"), preferences::reopensLastLevel);
    addSwitch(tr("Show the controls at the start"), preferences::showsWelcome);

    auto* general = new QWidget;
    general->setLayout(form_);
    auto* tabs = new QTabWidget;
    tabs->setAccessibleName(tr("Pages"));
    tabs->addTab(general, tr("General"));
    tabs->addTab(new ShortcutsPage(actions), tr("Shortcuts"));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(tabs);
    layout->addWidget(makeClosingButtons(*this, QDialogButtonBox::Close));
    resize(560, 480);
}

void PreferencesDialog::addSwitch(const QString& label, const Preference<bool>& preference) {
    auto* box = new QCheckBox(label);
    box->setObjectName(preference.key);
    box->setChecked(preference());
    connect(box, &QCheckBox::toggled, this, [preference](bool on) { preference.set(on); });
    form_->addRow(box);
}

void PreferencesDialog::addNumber(const QString& label, const Preference<int>& preference, int least, int most,
                                  const QString& unit) {
    auto* box = new QSpinBox;
    box->setObjectName(preference.key);
    box->setRange(least, most);
    box->setSuffix(unit);
    box->setValue(preference());
    connect(box, &QSpinBox::valueChanged, this, [preference](int value) { preference.set(value); });
    form_->addRow(label, box);
}

} // namespace corbel
