#pragma once

#include "editor/tools/mirror_plane.h"
#include "engine/blocks/block_grid.h"
#include "engine/level/gear.h"
#include "engine/level/things/link.h"

namespace corbel {

/// What a tool would do, for the view to draw.
struct Preview {
    struct Ghost {
        Box box;
        Shape shape;
        bool builds; ///< blue if so; else red
    };
    struct Outline {
        Box box;
        Pose grid;

        static Outline of(const Block& block, const Pose& grid) {
            return {block.box(), grid.carrying(block.kind.part->pose)};
        }
    };
    /// Blocks that are not in the level yet.
    struct Placed {
        BlockGrid blocks;
        Pose pose;
        bool fits = true;
        std::optional<MaterialTable> materials; ///< if they bring their own
    };
    /// An arrow along each axis, to move the selection by, and a ring to turn it by.
    struct Handles {
        Vec3 centre;
        std::optional<int> active; ///< an axis, or the ring
        bool hasRing = false;
        Mat3 axes{1}; ///< of the arrows; the ring is always level
        static constexpr int ring = 3;

        /// They go by the height of the view at their place, so that they look the same size from anywhere.
        static double lengthIn(double viewHeight) { return 0.13 * viewHeight; }
        static double ringRadiusIn(double viewHeight) { return 0.62 * lengthIn(viewHeight); }
    };
    /// A knob off the middle of each face of a box, to push and pull it by.
    struct Grips {
        static constexpr double radius = 0.014; ///< as a share of the view's height

        Box box;
        std::vector<Face> faces;
        std::optional<Face> active;
        bool clearsArrows = false; ///< those of a selection

        [[nodiscard]] Vec3 placeOf(Face face, double viewHeight) const {
            const double out = std::max(box.size()[face.axis] / 2 + 0.025 * viewHeight,
                                        clearsArrows ? 1.25 * Handles::lengthIn(viewHeight) : 0);
            return box.centre() + Vec3(face.step()) * out;
        }
        /// Not along the line of sight.
        static bool canBeDragged(Face face, const Vec3& sight) { return std::abs(sight[face.axis]) < 0.97; }
    };
    /// The working plane.
    struct Grid {
        Box around; ///< flat along `axis`
        int axis;
        double step;
    };

    /// A tool in the player's hand.
    struct Held {
        Gear gear;
        double sinceUse; ///< in seconds
    };

    Frame frame; ///< that the ghost, the extent, the grips, the grid and what is measured are in
    std::optional<Held> held;
    std::optional<Ghost> ghost;
    std::optional<Placed> placed;
    std::optional<Outline> aimed;
    std::optional<Box> extent; ///< of a drag
    std::optional<std::array<Vec3, 2>> edge;
    std::optional<Handles> handles;
    std::optional<Grips> grips;
    std::optional<Grid> grid;
    std::optional<Box> measured; ///< whose size and place are shown as numbers
    std::optional<Vec3> pointed;
    std::optional<std::array<Vec3, 2>> ruler;
    std::optional<Vec3> figure; ///< the feet of a person, for scale
    std::vector<std::vector<Vec3>> curves;
    std::vector<Vec3> knobs;                 ///< points that can be dragged
    std::optional<std::array<Vec3, 4>> band; ///< the corners of a box drawn on the screen
    std::optional<MirrorPlane> mirror;
    bool isFaint = false; ///< the ghost
    bool marksBroken = false;
    bool marksSpawn = false;
    std::vector<Box> entities; ///< that are not in the level yet, as are the links
    std::vector<Link> links;
    BlockGrid erased;
    BlockGrid dropped;                ///< what would fall if the aimed block went
    BlockGrid unheld;                 ///< what would float after the drag
    std::optional<BlockGrid> outcome; ///< the standing blocks after the drag, for their loads to be tried
    MaterialTable outcomeMaterials;   ///< a stamp may bring its own
    BlockGrid overloaded;             ///< what would be overloaded then
    std::string message;

    /// In the block's own axes.
    void showGhostOf(const Block& block, Shape shape, bool builds) {
        frame = block.kind.part.isBeam() ? Frame::of(block.kind.part->pose) : block.kind.part->frame;
        ghost = {block.box(), shape, builds};
    }
    void say(const std::string& more) { message += message.empty() ? more : "  ·  " + more; }
};

} // namespace corbel
