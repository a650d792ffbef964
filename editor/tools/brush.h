#pragma once

#include "editor/tools/mirror_plane.h"
#include "editor/tools/tool_kind.h"
#include "engine/blocks/grid_move.h"
#include "engine/edits/shapes/forms.h"
#include "engine/edits/shapes/frameworks.h"
#include "engine/level/level.h"

namespace corbel {

/// A blueprint on its way into the level.
struct Stamp {
    std::shared_ptr<const Level> blueprint;
    GridMove turn;
    int lift = 0;        ///< in cells
    bool isOnce = false; ///< it was pasted, so placing it takes up the Select tool

    bool operator==(const Stamp&) const = default;
};

/// What the docks set and the tools use.
struct Brush {
    static constexpr std::array sizes{0.125, 0.25, 0.5, 1.0, 2.0};
    static constexpr double minRadius = 1;
    static constexpr double maxRadius = 32;

    ToolKind tool = ToolKind::Blocks;
    BlockKind kind;
    double radius = 2.5;
    EditOp terrainOp = EditOp::Build;
    bool isBox = false; ///< the terrain brush; else it is a ball
    Form form = Form::Box;
    std::optional<MirrorPlane> mirror;
    Stamp stamp;
    int layingTurns = 0; ///< quarter turns of what is laid along a path
    std::string entityType{entityKindNames[0]};
    LinkType linkType = LinkType::Rope;
    FormOptions formOptions;
    BeamOptions beams;
    double wallHeight = 3;
    bool hangsDoors = true;
    bool hangsShutters = false;
    /// Of the form that the Form tool has picked, whose settings the brush then has.
    std::optional<FormRecord::Purpose> picked;
    bool hasPickedPath = false;
    double strength = 1; ///< these two are as `TerrainEdit` has them
    double falloff = 0;
    GroundType ground = GroundType::Gravel;
    double pathDepth = 0;
    ScatterType scatter = ScatterType::Trees;
    double density = 0.6;
    std::optional<Gear> gear; ///< in Play mode, in the hand in place of `tool`
    double chargeDelay = 0;   ///< in seconds
    double blastRadius = 2.5;

    /// The size is one of `sizes`.
    void setSize(double metres) {
        kind.part = PartRef({.isFine = metres < cellSize});
        kind.side = static_cast<std::uint8_t>(metres / kind.part->cell.x);
    }
    void pickUp(const BlockKind& other) {
        kind.material = other.material;
        if (other.part.isBeam()) {
            beams.section = other.part->beam->section;
        } else {
            kind.shape = other.shape;
            setSize(other.size());
        }
    }

    /// The one of the two radii that the tool in hand has.
    double& toolRadius() { return tool == ToolKind::Blast || tool == ToolKind::Throw ? blastRadius : radius; }

    bool operator==(const Brush&) const = default;
};

} // namespace corbel
