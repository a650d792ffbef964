#include "engine/edits/shapes/roofs.h"

#include "engine/blocks/block_ray.h"
#include "engine/edits/shapes/carving.h"

#include <set>

namespace corbel {
namespace {

double heightOver(const Plane& plane, const Vec3& point) {
    return point.y - plane.heightOf(point) / plane.normal.y;
}

/// Of the solid under all the planes.
double heightOver(std::span<const Plane> planes, const Vec3& point) {
    double height = std::numeric_limits<double>::max();
    for (const Plane& plane : planes) {
        height = std::min(height, heightOver(plane, point));
    }
    return height;
}

/// In order around its foot.
std::array<Vec3, 4> cornersUnder(const Block& block) {
    const Vec3 first = toMetres(block.cell);
    const double size = block.kind.size();
    return {first, first + Vec3(0, 0, size), first + Vec3(size, 0, size), first + Vec3(size, 0, 0)};
}

/// In blocks, how far the eaves hang below the top of the walls.
int dropOf(const Roof& roof) {
    return std::max(0, floorToInt(roof.eaves * roof.pitch - 1));
}

/// The roof is the surface under some planes. Each column of blocks is cut by those that pass over it, and reaches
/// deep enough to share a face with its lower neighbour.
class Roofer {
public:
    Roofer(const Roof& roof, const BlockGrid& standing)
        : roof_(roof), standing_(standing), walls_(roof.walls.cells()), side_(roof.walls.first.kind.side),
          spread_(walls_.grown(roof.eaves * side_)) {
        spread_.min.y = walls_.min.y - dropOf(roof) * side_;
        for (const Face face : allFaces) {
            if (face.axis == roof.ridgeAxis && (runIntoSlope(face) || roof.gables)) {
                gableEnds_.push_back(face);
            } else if (face.axis != 1) {
                const Vec3 normal = upward + Vec3(face.step()) * roof.pitch;
                Vec3 eave = toMetres(face.sign > 0 ? spread_.max : spread_.min);
                eave.y = spread_.min.y * cellSize;
                slopes_.push_back({normal, dot(normal, eave)});
            }
        }
    }

    std::vector<BlockRun> lay() {
        for (int z = spread_.min.z; z < spread_.max.z; z += side_) {
            for (int x = spread_.min.x; x < spread_.max.x; x += side_) {
                layColumn({{x, 0, z}, {roof_.walls.first.kind.material, static_cast<std::uint8_t>(side_)}});
            }
        }
        return std::move(runs_);
    }

private:
    /// The top of what stands over this place, if that is at about the roof's height and slopes.
    [[nodiscard]] std::optional<BlockHit> slopeOver(Vec3 place) const {
        constexpr double above = 32;
        place.y = walls_.min.y * cellSize + roof_.height() + above;
        std::optional<BlockHit> hit = castAtBlocks(standing_, {place, -upward}, roof_.height() + above + 2);
        if (!hit || hit->normal.y > 0.99) {
            return std::nullopt;
        }
        hit->distance = place.y - hit->distance;
        return hit;
    }

    /// Carries this end on until its ridge is buried in a slope that faces it, or has passed that slope's top.
    bool runIntoSlope(Face end) {
        const double ridge = walls_.min.y * cellSize + roof_.height();
        int& limit = (end.sign > 0 ? walls_.max : walls_.min)[end.axis];
        const auto slopeAt = [&](int blocksOut) {
            Vec3 place = toMetres(walls_).centre() + 0.01;
            place[end.axis] = (limit + end.sign * (blocksOut + 0.5) * side_) * cellSize;
            const std::optional<BlockHit> hit = slopeOver(place);
            return hit && hit->normal[end.axis] * end.sign < -0.2 ? std::optional(hit->distance) : std::nullopt;
        };
        int blocks = slopeAt(-1) ? -1 : 0;
        if (!slopeAt(blocks)) {
            return false;
        }
        for (bool isBuried = false; !isBuried && slopeAt(blocks); ++blocks) {
            isBuried = slopeAt(blocks) > ridge;
        }
        limit += end.sign * blocks * side_;
        (end.sign > 0 ? spread_.max : spread_.min)[end.axis] = limit;
        return true;
    }

    [[nodiscard]] std::vector<Plane> slopesOver(const Block& column) const {
        std::set<std::size_t> lowest;
        for (const Vec3& way : {Vec3(1, 0, 0), Vec3(-1, 0, 0), Vec3(0, 0, 1), Vec3(0, 0, -1)}) {
            const Vec3 point = column.centre() + way * (0.4 * column.kind.size());
            lowest.insert(
                std::ranges::min_element(slopes_, {}, [&](const Plane& plane) { return heightOver(plane, point); }) -
                slopes_.begin());
        }
        std::vector<Plane> planes;
        std::ranges::transform(lowest, std::back_inserter(planes), [&](std::size_t index) { return slopes_[index]; });
        return planes;
    }

    /// In cells, how far within the walls the column lies on this side.
    [[nodiscard]] int insetOf(const Block& column, Face face) const {
        return face.sign > 0 ? walls_.max[face.axis] - 1 - column.cell[face.axis]
                             : column.cell[face.axis] - walls_.min[face.axis];
    }

    /// What another roof covers of the part that runs on into it.
    [[nodiscard]] int buriedBelow(const Block& column) const {
        const bool runsOn = !roof_.walls.cells().contains(
            roof_.walls.first.cell +
            axisStep(roof_.ridgeAxis, (column.cell - roof_.walls.first.cell)[roof_.ridgeAxis]));
        const bool isInWalls =
            std::min(insetOf(column, {roof_.ridgeAxis, 1}), insetOf(column, {roof_.ridgeAxis, -1})) >= 0;
        const std::optional<BlockHit> cover = runsOn && isInWalls ? slopeOver(column.centre()) : std::nullopt;
        return cover ? cover->block.cell.y : spread_.min.y;
    }

    void layColumn(Block block) {
        std::vector<Plane> planes = slopesOver(block);
        if (planes.size() > Shape::maxPlanes && block.kind.side > 1) {
            block.kind.side /= 2;
            IntBox{Int3(0), {2, 1, 2}}.forEach(
                [&](const Int3& part) { layColumn({block.cell + part * int{block.kind.side}, block.kind}); });
            return;
        }
        Box surface{upward * heightOver(slopes_, block.centre()), upward * heightOver(slopes_, block.centre())};
        for (const Vec3& corner : cornersUnder(block)) {
            surface.include(upward * heightOver(slopes_, corner));
        }
        const int inset = std::min(
            {insetOf(block, {0, 1}), insetOf(block, {0, -1}), insetOf(block, {2, 1}), insetOf(block, {2, -1})});
        const bool isOnWall = inset >= 0 && inset < side_;
        const bool isInGable =
            isOnWall && std::ranges::any_of(gableEnds_, [&](Face end) { return insetOf(block, end) < side_; });
        const double thickness = roof_.thickness > 0 ? roof_.thickness * std::sqrt(1 + roof_.pitch * roof_.pitch)
                                                     : std::max(1.0, roof_.pitch) * side_ * cellSize;
        if (planes.size() > Shape::maxPlanes) {
            planes = {{upward, std::max(surface.min.y, spread_.min.y * cellSize + 0.1)}};
        } else if (planes.size() == 1 && !isOnWall) {
            planes.push_back({-planes[0].normal, thickness - planes[0].offset});
        }
        const int base = inset >= 0 ? walls_.min.y : spread_.min.y;
        const int clear =
            isOnWall ? 0 : floorToInt((surface.min.y - thickness - base * cellSize) / block.kind.size() + 1e-6);
        const int buried = buriedBelow(block);
        for (block.cell.y = base + std::max(0, clear) * block.kind.side; block.cell.y * cellSize < surface.max.y;
             block.cell.y += block.kind.side) {
            if (std::optional<Block> cut = block.cell.y >= buried ? cutBlock(block, planes) : std::nullopt) {
                cut->kind.material = isInGable && cut->kind.shape.isCube() ? roof_.gables.value_or(block.kind.material)
                                                                           : block.kind.material;
                runs_.push_back({*cut});
            }
        }
    }

    const Roof& roof_;
    const BlockGrid& standing_;
    IntBox walls_;
    int side_;
    IntBox spread_; ///< with the eaves
    std::vector<Plane> slopes_;
    std::vector<Face> gableEnds_;
    std::vector<BlockRun> runs_;
};

std::vector<Plane> topsOf(const Block& block) {
    std::vector<Plane> planes = cutsOf(block);
    std::erase_if(planes, [](const Plane& plane) { return plane.normal.y < 0.1; });
    return planes;
}

/// The two triangles that roof four corners, folded upward.
std::vector<Plane> hullOver(std::array<Vec3, 4> corners) {
    if (corners[1].y + corners[3].y > corners[0].y + corners[2].y) {
        std::ranges::rotate(corners, corners.begin() + 1);
    }
    std::vector<Plane> planes;
    for (const std::size_t second : {1, 2}) {
        const Vec3 normal = cross(corners[second] - corners[0], corners[second + 1] - corners[0]);
        planes.push_back({normal, dot(normal, corners[0])});
    }
    return planes;
}

} // namespace

double Roof::height() const {
    const int span = gables ? walls.count[2 - ridgeAxis] : std::min(walls.count.x, walls.count.z);
    return ((span / 2.0 + eaves) * pitch - dropOf(*this)) * walls.first.kind.size();
}

std::vector<BlockRun> layRoof(const Roof& roof, const BlockGrid& standing) {
    return Roofer(roof, standing).lay();
}

std::optional<Block> unitedInValley(const Block& standing, const Block& laid) {
    const std::vector<Plane> cuts = cutsOf(standing);
    if (standing.cells() != laid.cells() || standing.kind.shape == laid.kind.shape || cuts.empty() ||
        std::ranges::any_of(cuts, [](const Plane& cut) { return std::abs(cut.normal.y) < 0.1; })) {
        return std::nullopt;
    }
    Block united = standing;
    const std::array tops{topsOf(standing), topsOf(laid)};
    if (tops[0].empty() || tops[1].empty()) {
        united.kind.material = tops[1].empty() ? laid.kind.material : standing.kind.material;
        return cutBlock(united, {});
    }
    std::array<Vec3, 4> corners = cornersUnder(standing);
    std::array<bool, 2> showsSomewhere{};
    for (Vec3& corner : corners) {
        const std::array heights{heightOver(tops[0], corner), heightOver(tops[1], corner)};
        corner.y = std::max(heights[0], heights[1]);
        showsSomewhere[heights[0] > heights[1] ? 0 : 1] |= std::abs(heights[0] - heights[1]) > 1e-6;
    }
    if (showsSomewhere[0] != showsSomewhere[1]) {
        return cutBlock(united, tops[showsSomewhere[0] ? 0 : 1]);
    }
    return cutBlock(united, hullOver(corners));
}

} // namespace corbel
