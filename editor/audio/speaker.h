#pragma once

#include "editor/audio/mixer.h"

#include <QThread>

namespace corbel {

/// Plays a mixer on the default audio device, from a thread of its own. It follows that device as it comes, goes or
/// changes, and without one it stays silent.
class Speaker final : private QThread {
public:
    explicit Speaker(Mixer& mixer);
    ~Speaker() override;

private:
    void run() override;

    Mixer& mixer_;
};

} // namespace corbel
