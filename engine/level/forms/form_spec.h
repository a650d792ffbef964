#pragma once

#include "engine/blocks/grid_move.h"

namespace corbel {

/// What a drag with the block tool makes.
enum class Form : std::uint8_t {
    Box,
    Line,
    Walls,
    Shell,
    Tower,
    Stairs,
    Arch,
    GableRoof,
    HipRoof,
    Dome,
    Cone,
    SpiralStairs,
    Battlements,
    Bridge
};
constexpr std::array<std::string_view, 14> formNames{"box",    "line",   "walls",       "shell", "tower",
                                                     "stairs", "arch",   "gable",       "hip",   "dome",
                                                     "cone",   "spiral", "battlements", "bridge"};

constexpr bool isRoof(Form form) {
    return form == Form::GableRoof || form == Form::HipRoof;
}
constexpr bool isRound(Form form) {
    return form == Form::Tower || form == Form::Dome || form == Form::Cone || form == Form::SpiralStairs;
}
constexpr bool hasHeading(Form form) {
    return isRoof(form) || form == Form::Stairs || form == Form::SpiralStairs || form == Form::Arch ||
           form == Form::Bridge;
}
constexpr bool takesThickness(Form form) {
    return form != Form::Line && form != Form::Stairs && form != Form::SpiralStairs && form != Form::Arch &&
           form != Form::Bridge;
}
/// The others have a top and a bottom, so they are dragged level whatever they begin on.
constexpr bool liesOnAnyFace(Form form) {
    return form == Form::Box || form == Form::Line || form == Form::Shell;
}

/// Rise and run of the pitches that the planes of blocks give exactly.
constexpr std::array<std::array<int, 2>, 6> roofPitches{{{1, 3}, {1, 2}, {2, 3}, {1, 1}, {3, 2}, {2, 1}}};

/// What a drag does not tell.
struct FormOptions {
    static constexpr int maxArches = 64;
    static constexpr double maxThickness = 8;

    std::size_t pitch = 3; ///< among `roofPitches`
    int arches = 0;        ///< of a bridge; 0 for about one in 9 m
    double thickness = 0;  ///< of a wall, a floor or a roof, as a multiple of `fineCellSize`; 0 for one block

    bool operator==(const FormOptions&) const = default;
};

/// A form with all its measures.
struct FormSpec {
    Form form = Form::Box;
    BlockRun box;      ///< that it fills. A roof lies on its lowest layer.
    Int3 direction{1}; ///< 1 or -1 along each axis, from the corner where the drag began
    Face growth{1, 1};
    Face heading{0, 1}; ///< the way that stairs rise, and that ridges and arches run
    int eaves = 1;
    MaterialId gables = Stone;
    FormOptions options;
    /// How it was turned and mirrored within its grid since it was drawn. Few forms are quite symmetric, so each is
    /// worked out as it was drawn, and its blocks are turned.
    GridMove turn;

    bool operator==(const FormSpec&) const = default;
};

} // namespace corbel
