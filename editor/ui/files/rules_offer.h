#pragma once

#include "editor/ui/shell/editor.h"
#include "editor/ui/widgets/banner.h"

namespace corbel {

/// Offers the physical rules to a level file that has older ones, until the user has once said no for that file.
class RulesOffer : public Banner {
    Q_OBJECT

public:
    RulesOffer(Editor& editor, QWidget* over);

private:
    void offer();

    Editor& editor_;
};

} // namespace corbel
