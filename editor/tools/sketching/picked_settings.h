#pragma once

#include "editor/tools/sketching/adjuster.h"

namespace corbel {

/// Keeps the brush and the picked form or path alike. So the docks show that one's settings, and change them.
class PickedSettings {
public:
    /// What was set on the brush since the last call goes to what is picked, and then the brush takes all from that.
    void follow(Session& session, Adjuster& adjuster, Brush& brush);

private:
    std::optional<std::pair<Selection, Brush>> last_;
};

} // namespace corbel
