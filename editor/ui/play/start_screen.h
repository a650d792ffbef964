#pragma once

#include <QDialog>

namespace corbel {

/// The built-in challenges, each with its picture and the user's best result.
class StartScreen : public QDialog {
    Q_OBJECT

public:
    explicit StartScreen(QWidget* parent);

    /// Their resources, from the easiest on.
    static QStringList challenges();
    [[nodiscard]] QString chosen() const { return chosen_; }

Q_SIGNALS:
    void settingsWanted();

private:
    QString chosen_;
};

} // namespace corbel
