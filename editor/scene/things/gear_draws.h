#pragma once

#include "editor/document/session.h"
#include "editor/scene/picture.h"

namespace corbel {

/// The tools that are at work in a simulation: stuck charges, winches and cranes.
void addGear(Session& session, Picture& picture);

} // namespace corbel
