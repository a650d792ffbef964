#pragma once

#include "editor/tools/shapes/forms.h"
#include "editor/tools/tool_kind.h"
#include "engine/blocks/grid_move.h"
#include "engine/level/level.h"

namespace corbel {

/// An upright plane that repeats edits on its other side.
struct MirrorPlane {
    /// It may halve the smallest block.
    static constexpr double step = cellSize / 2;

    int axis = 0;
    Vec3 through{0};

    [[nodiscard]] GridMove reflection() const {
        return {axisStep(axis, static_cast<int>(std::lround(through[axis] / step))), 0, axis};
    }
    [[nodiscard]] Vec3 reflect(Vec3 point) const {
        point[axis] = toMetres(reflection().offset)[axis] - point[axis];
        return point;
    }
    /// Where an edit goes: where it was made, and with a mirror also to its reflection.
    static std::vector<GridMove> movesFor(const GridMove& move, const std::optional<MirrorPlane>& mirror) {
        return mirror ? std::vector{move, move.then(mirror->reflection())} : std::vector{move};
    }

    /// The part of it to draw.
    [[nodiscard]] Box pane() const {
        return Box::around((through + reflect(through)) / 2.0 + upward * 4.0,
                           Vec3(14, 10, 14) * Vec3(1 - axisStep(axis)));
    }
    bool operator==(const MirrorPlane&) const = default;
};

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
    std::string entityType{entityKindNames[0]};
    LinkType linkType = LinkType::Rope;

    bool operator==(const Brush&) const = default;
};

} // namespace corbel
