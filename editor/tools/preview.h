#pragma once

#include "engine/blocks/block_grid.h"
#include "engine/level/things/link.h"

namespace corbel {

/// What a tool would do, for the view to draw.
struct Preview {
    struct Ghost {
        Box box;
        Shape shape;
        bool builds; ///< orange if so; else red
    };
    struct Outline {
        Box box;
        Pose grid;
    };
    /// Blocks that are not in the level yet.
    struct Placed {
        BlockGrid blocks;
        Int3 offset{0};
        bool fits = true;
        std::optional<MaterialTable> materials; ///< if they bring their own
    };
    /// An arrow along each axis, to move the selection by, and for entities a ring to turn them by.
    struct Handles {
        Vec3 centre;
        std::optional<int> active; ///< an axis, or the ring
        bool hasRing = false;
        static constexpr int ring = 3;

        [[nodiscard]] double ringRadiusFrom(const Vec3& eye) const { return 0.62 * lengthFrom(eye); }

        /// So that they look the same size from anywhere.
        [[nodiscard]] double lengthFrom(const Vec3& eye) const { return 0.13 * distance(eye, centre); }
    };

    std::optional<Ghost> ghost;
    std::optional<Placed> placed;
    std::optional<Outline> aimed;
    std::optional<Box> extent; ///< of a drag
    std::optional<std::array<Vec3, 2>> edge;
    std::optional<Handles> handles;
    std::optional<std::array<Vec3, 4>> band; ///< the corners of a box drawn on the screen
    std::optional<Box> mirror;               ///< the part of the mirror plane to show
    bool isFaint = false;                    ///< the ghost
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

    void say(const std::string& more) { message += message.empty() ? more : "  ·  " + more; }
};

} // namespace corbel
