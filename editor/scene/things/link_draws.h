#pragma once

#include "editor/document/session.h"
#include "editor/scene/picture.h"

namespace corbel {

/// Adds the links that are whole. With `showsLoads` they are coloured by how near they are to snapping.
void addLinks(Session& session, bool showsLoads, Picture& picture);

/// One that is not in the level yet.
void addProposedLink(const Link& link, Picture& picture);

} // namespace corbel
