#pragma once

#include "engine/edits/thing_fields.h"

namespace corbel {

/// A solid prop has a body: a building of unseen blocks in its shape. So it collides, weighs and falls as blocks do,
/// and no simulation needs its mesh. This gives one to each prop that has got a mesh since `before`, and lets bodies
/// follow their props.
void fitPropBodies(const Level& before, Level& after);

/// The switch that gives the selected props their bodies, or takes them away. None unless the first is a prop.
std::optional<ThingField> solidityOf(const Selection& selection, const Level& level);

} // namespace corbel
