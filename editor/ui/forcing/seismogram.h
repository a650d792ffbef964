#pragma once

#include "editor/document/modes/run_record.h"

#include <QCoreApplication>
#include <QPainter>

namespace corbel {

/// The ground's motion and the wind's speed through a run, as curves. Past what has been simulated, it shows what the
/// run's actions will bring.
class Seismogram {
    Q_DECLARE_TR_FUNCTIONS(Seismogram)

public:
    void follow(const RunRecord& record);
    /// `area` is so many frames wide. It paints nothing for a calm run.
    void paint(QPainter& painter, const QRectF& area, int frames) const;

private:
    void foresee();
    [[nodiscard]] RunRecord::Sample sampleAt(int frame) const;

    RunRecord record_;
    std::vector<Action> forcings_;
    std::vector<RunRecord::Sample> foreseen_;
};

} // namespace corbel
