#pragma once

#include "editor/document/analysis/background_job.h"
#include "editor/ui/shell/editor.h"

#include <QLabel>
#include <QToolButton>

namespace corbel {

/// The lowest natural frequencies of the selected building. Each is a button that shows its mode in the view.
class ModeButtons : public QWidget {
    Q_OBJECT

public:
    explicit ModeButtons(Editor& editor);
    ~ModeButtons() override;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    using Model = std::shared_ptr<const ModelledStructure>;

    void followSelection();
    void poll();
    void showMode(std::optional<std::size_t> mode);
    void showFrequencies();

    Editor& editor_;
    std::array<QToolButton*, 3> buttons_{};
    QLabel* note_;
    Level level_;        ///< that the model is wanted for
    BlockGrid selected_; ///< the same
    bool isStale_ = false;
    BackgroundJob<Model> job_;
    Model model_;
    QTimer poller_;
    QTimer swinger_;
    QElapsedTimer sinceShown_;
};

} // namespace corbel
