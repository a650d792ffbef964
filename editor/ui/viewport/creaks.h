#pragma once

#include "editor/document/session.h"

#include <random>

namespace corbel {

/// The warnings of buildings whose load is near their limit, for a player.
class Creaks {
public:
    /// Adds those of this much time. It has the loads solved, but not during a collapse, which needs the processor.
    void advance(double seconds, Session& session, const Vec3& listener, std::vector<EffectEvent>& effects);

private:
    int revision_ = -1;
    std::vector<Block> strained_;
    std::minstd_rand random_;
};

} // namespace corbel
