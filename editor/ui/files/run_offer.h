#pragma once

#include "editor/ui/shell/editor.h"
#include "editor/ui/widgets/banner.h"

namespace corbel {

/// Back in Edit mode, offers to keep the actions that were recorded and are in no scenario. Whoever starts another run
/// instead has declined.
class RunOffer : public Banner {
    Q_OBJECT

public:
    RunOffer(Editor& editor, QWidget* over);

private:
    void follow();

    Editor& editor_;
    std::size_t offered_ = 0; ///< so many of the session's dropped runs
};

} // namespace corbel
