#pragma once

#include "engine/blocks/block_grid.h"
#include "engine/core/error.h"
#include "engine/level/forms/form_spec.h"
#include "engine/terrain/ground_field.h"

namespace corbel {

/// A drag, in blocks of the anchor's size.
struct Sweep {
    Block anchor;
    Face growth{1, 1}; ///< out of the plane that it keeps to
    Int3 reach{0};     ///< within that plane
    int notches = 0;   ///< of the wheel, which change the form's usual depth

    bool operator==(const Sweep&) const = default;
};

/// Blocks along `growth`; for a roof, how far its eaves reach.
int depthOf(Form form, const Sweep& sweep);
int shallowestDepthOf(Form form);

FormSpec specOf(Form form, const Sweep& sweep, MaterialId gables = Stone, const FormOptions& options = {});
/// A box takes a new thickness as its depth.
FormSpec withOptions(FormSpec spec, const FormOptions& wanted);
/// Of its box, in its part's axes; for a roof, up to the ridge.
Box boundsOf(const FormSpec& spec);

/// A roof runs into the roofs among `standing`, and a bridge stands on `ground`.
Result<std::vector<BlockRun>> runsOf(const FormSpec& spec, const BlockGrid& standing = {},
                                     GroundField* ground = nullptr);

} // namespace corbel
