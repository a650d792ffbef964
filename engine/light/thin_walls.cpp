#include "engine/light/thin_walls.h"

#include "engine/math/key_index.h"
#include "engine/math/trigonometry.h"
#include "engine/meshing/chisel_mesher.h"
#include <numbers>

namespace corbel {
namespace {

/// A plane counts for a cell if a sample from anywhere in the cell could reach over it.
constexpr double wallReach = 0.85;
constexpr double sideReach = 0.36;

Mat3 axesOfYaw(std::uint8_t yaw) {
    return mat3_cast(rotationBy(upward * (yaw * (std::numbers::pi / 2 / 255))));
}

class WallFinder {
public:
    explicit WallFinder(const IntBox& cells) : cells_(cells) {}

    void add(const Block& block, Face face) {
        const Part& part = *block.kind.part;
        const Vec3 half = block.kind.extent() / 2.0;
        const auto yaw = static_cast<std::uint8_t>(std::lround(glm::mod(part.frame.yaw, 90.0) / 90 * 255));
        const Vec3 normal = part.axes[face.axis] * axesOfYaw(yaw);
        const int axis = largestAxis(abs(normal));
        // It lies half a fine block deep, so that every point of a surface is clearly on one side.
        const Vec3 centre = block.centre() + part.axes[face.axis] * (face.sign * (half[face.axis] - fineCellSize / 2));
        Vec3 reach = half + sideReach;
        reach[face.axis] = wallReach;
        // The edge of a table should not take a wall's place.
        const double smallness = std::max(0.0, 1 - 16 * half[face.u()] * half[face.v()]);
        cellsReachedBy(Box::around(Vec3(0), reach).turned(part.axes).moved(centre).grown(-cellSize / 2))
            .clipped(cells_)
            .forEach([&](const Cell& cell) {
                const Vec3 local = (centre - toMetres(cell) - cellSize / 2) * part.axes;
                if (all(lessThan(abs(local), reach))) {
                    const Vec3 beside = max(abs(local) - half, 0.0);
                    const double rank =
                        std::abs(local[face.axis]) + 1.5 * (beside[face.u()] + beside[face.v()]) + 0.8 * smallness;
                    offer(cell, {yaw, axis, local[face.axis] * glm::sign(normal[axis]), static_cast<float>(rank)});
                }
            });
    }

    std::vector<std::pair<Cell, CellWalls>> take() { return std::move(found_); }

private:
    struct Offer {
        std::uint8_t yaw;
        int axis;
        double offset;
        float rank; ///< the lowest wins
    };

    void offer(const Cell& cell, const Offer& plane) {
        constexpr float unranked = 100;
        const auto [number, isNew] = numbers_.insert(keyOf(cell));
        if (isNew) {
            found_.emplace_back(cell, CellWalls());
            ranks_.emplace_back(unranked);
        }
        CellWalls& walls = found_[number].second;
        Vec3f& ranks = ranks_[number];
        if (plane.axis != 1 && plane.yaw != walls.yaw) {
            if (plane.rank >= std::min(ranks.x, ranks.z)) {
                return;
            }
            walls = {plane.yaw, {0, walls.planes[1], 0}};
            ranks.x = ranks.z = unranked;
        }
        if (plane.rank < ranks[plane.axis]) {
            ranks[plane.axis] = plane.rank;
            walls.planes[plane.axis] = static_cast<std::uint8_t>(std::lround(128 + 128 * plane.offset));
        }
    }

    IntBox cells_;
    KeyIndex numbers_;
    std::vector<std::pair<Cell, CellWalls>> found_;
    std::vector<Vec3f> ranks_;
};

} // namespace

Mat3 CellWalls::axes() const {
    return axesOfYaw(yaw);
}

bool CellWalls::hides(const Vec3& offset) const {
    const Vec3 local = offset * axes();
    return std::ranges::any_of(std::array{0, 1, 2}, [&](int axis) {
        const double plane = offsetOf(axis);
        return planes[axis] != 0 && (plane > 0) != (plane > local[axis]);
    });
}

std::vector<std::pair<Cell, CellWalls>> thinWallsIn(const BlockGrid& blocks, const IntBox& cells) {
    WallFinder finder(cells);
    blocks.forEachInPartsNear(toMetres(cells).grown(wallReach), [&](const Block& block) {
        if (block.kind.part.isBeam() || block.kind.part->frame.isTilted()) {
            return;
        }
        for (const Face face : allFaces) {
            const IntBox beyond = block.cellsBeyond(face);
            const bool isOpen = !blocks.at(beyond.min) || !blocks.at(beyond.max - 1);
            // The box of a sloping block reaches out into the air, where no plane belongs.
            if (isOpen && (block.kind.size() <= fineCellSize || coversSide(blocks, beyond.min - face.step(), face))) {
                finder.add(block, face);
            }
        }
    });
    return finder.take();
}

} // namespace corbel
