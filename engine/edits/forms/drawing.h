#pragma once

#include "engine/edits/part_edits.h"

namespace corbel {

/// What a form is drawn among, beside a level.
struct FormSite {
    GroundField& ground;
    const PieceSet& rubble;
    BlockTest isEditable = [](const Block&) { return true; };
};

/// The blocks that it builds or erases, or the hole of an opening.
Result<std::vector<BlockRun>> runsOf(const FormRecord& form, const BlockGrid& standing, GroundField& ground);

/// Builds, erases or cuts it, and keeps no record. Without a `building`, its blocks join one that they touch.
Result<BlockEdit> drawForm(const FormRecord& form, const Level& level, const FormSite& site,
                           std::optional<BuildingId> building = {});

/// The one that an edit has added blocks to, or else taken them from.
BuildingId buildingOf(const BlockEdit& edit);

} // namespace corbel
