#include "engine/io/formats/ifc/solid_cells.h"

#include "engine/blocks/parts/part.h"
#include "engine/blocks/shape_geometry.h"

#include <ranges>

namespace corbel {
namespace {

constexpr double sampleSpacing = fineCellSize / SampleMask::side;

/// Finds the shape that comes nearest to the samples of a cell.
class CellFitter {
public:
    /// None if the cell is best left empty.
    std::optional<Shape> fit(std::uint64_t mask, const Int3& cell, std::span<const SolidFace> faces) {
        if (mask == SampleMask::full) {
            return Shape();
        }
        gatherCuts(cell, faces);
        // Along a wall, each cell is like the one before.
        if (mask != lastMask_ || !std::ranges::equal(cuts_, lastCuts_, isSame)) {
            lastMask_ = mask;
            lastCuts_ = cuts_;
            lastShape_ = bestFor(mask);
        }
        return lastShape_;
    }

private:
    static bool isSame(const CutPlane& one, const CutPlane& other) {
        return one.normal == other.normal && one.offset == other.offset;
    }

    void gatherCuts(const Int3& cell, std::span<const SolidFace> faces) {
        constexpr std::size_t mostCuts = 24;
        const Box box{Vec3(cell) * fineCellSize, Vec3(cell + 1) * fineCellSize};
        cuts_.clear();
        for (const SolidFace& face : faces) {
            if (!face.bounds.overlaps(box) || cuts_.size() >= mostCuts) {
                continue;
            }
            const CutPlane cut =
                CutPlane::nearest({face.plane.normal, -2 * face.plane.heightOf(box.centre()) / fineCellSize});
            if (const CutPlane opposite{-cut.normal, -cut.offset}; cut.cutsCube() && opposite.cutsCube()) {
                cuts_.insert(cuts_.end(), {cut, opposite});
            }
        }
    }

    [[nodiscard]] std::optional<Shape> bestFor(std::uint64_t mask) const {
        std::vector<std::uint64_t> kept;
        kept.reserve(cuts_.size());
        for (const CutPlane& cut : cuts_) {
            kept.push_back(
                SampleMask::of([&](const Vec3& point) { return dot(Vec3(cut.normal), point) <= cut.offset; }));
        }
        Shape best;
        int least = SampleMask::difference(mask, SampleMask::full);
        // Single planes come first, so that a second one has to earn its place.
        for (std::size_t apart = 0; apart < cuts_.size(); ++apart) {
            for (std::size_t one = 0, other = apart; other < cuts_.size(); ++one, ++other) {
                const std::uint64_t both = kept[one] & kept[other];
                if (const int error = SampleMask::difference(mask, both); error < least && both != 0) {
                    const Shape shape = Shape::cutBy(std::array{cuts_[one], cuts_[other]});
                    if (volumeShareOf(shape) >= 4 * minVolumeShare) {
                        least = error;
                        best = shape;
                    }
                }
            }
        }
        return least <= std::popcount(mask) ? std::optional(best) : std::nullopt;
    }

    std::vector<CutPlane> cuts_;
    std::vector<CutPlane> lastCuts_;
    std::uint64_t lastMask_ = 0;
    std::optional<Shape> lastShape_;
};

/// A slanted strip that the samples cannot tell from an edge. Cells that were cut by it could not be bundled.
bool isFillet(const SolidFace& face) {
    const Vec3 normal = abs(face.plane.normal);
    return normal[largestAxis(normal)] < 0.9999 && face.area < sampleSpacing / 2 * length(face.bounds.size());
}

/// Samples solids by rays along their longest side, a row of cells at a time.
class SolidSampler {
public:
    SolidSampler(std::span<const ClosedMesh> solids, std::span<const ClosedMesh> openings)
        : size_(floorToInt(boundsOf(solids).max / fineCellSize) + 1), axis_(largestAxis(Vec3(size_))),
          solids_(static_cast<int>(solids.size())), faces_(facesOf(solids)) {
        std::ranges::copy(facesOf(openings), std::back_inserter(faces_));
        std::erase_if(faces_, isFillet);
        int number = 0;
        for (const std::span<const ClosedMesh> list : {solids, openings}) {
            std::ranges::for_each(list, [&](const ClosedMesh& solid) { addCrossings(solid, number++); });
        }
        std::sort(crossings_.begin(), crossings_.end(), [](const Crossing& a, const Crossing& b) {
            return std::tie(a.row, a.solid, a.ray, a.at) < std::tie(b.row, b.solid, b.ray, b.at);
        });
    }

    void run(const Progress* progress, const std::function<void(const Int3&, Shape)>& visit) {
        for (std::span<const Crossing> rest = crossings_; !rest.empty();) {
            throwIfCancelled(progress);
            const std::span row(rest.begin(), std::ranges::upper_bound(rest, rest[0].row, {}, &Crossing::row));
            rest = rest.subspan(row.size());
            Int3 cell(0);
            cell[(axis_ + 1) % 3] = row[0].row.first;
            cell[(axis_ + 2) % 3] = row[0].row.second;
            const Box strip{Vec3(cell) * fineCellSize, Vec3(cell + 1 + axisStep(axis_, size_[axis_])) * fineCellSize};
            std::vector<SolidFace> near;
            std::ranges::copy_if(faces_, std::back_inserter(near),
                                 [&](const SolidFace& face) { return face.bounds.overlaps(strip); });
            for (const std::uint64_t mask : masksOf(row)) {
                if (const std::optional<Shape> shape = mask != 0 ? fitter_.fit(mask, cell, near) : std::nullopt) {
                    visit(cell, *shape);
                }
                ++cell[axis_];
            }
        }
    }

private:
    struct Crossing {
        std::pair<int, int> row; ///< of cells
        int solid;
        int ray; ///< within that row
        float at;
    };

    void addCrossings(const ClosedMesh& solid, int number) {
        constexpr int side = SampleMask::side;
        // An opening may reach far past the solids.
        const Vec3 end = Vec3(size_) * fineCellSize;
        for (const Triangle& triangle : solid) {
            Polygon within(triangle.begin(), triangle.end());
            Polygon scratch;
            for (const int across : {(axis_ + 1) % 3, (axis_ + 2) % 3}) {
                clipPolygon(within, {Vec3(axisStep(across)), end[across]}, 0, scratch);
                clipPolygon(scratch, {Vec3(axisStep(across, -1)), 0}, 0, within);
            }
            for (std::size_t last = 2; last < within.size(); ++last) {
                forEachCrossing(
                    {within[0], within[last - 1], within[last]}, axis_, sampleSpacing, [&](int u, int v, double at) {
                        crossings_.push_back(
                            {{u / side, v / side}, number, u % side + side * (v % side), static_cast<float>(at)});
                    });
            }
        }
    }

    /// Each ray enters and leaves a solid in turn. The openings come last, and clear what the solids have set.
    [[nodiscard]] std::vector<std::uint64_t> masksOf(std::span<const Crossing> row) const {
        constexpr int side = SampleMask::side;
        std::vector<std::uint64_t> masks(size_[axis_]);
        const auto sampleAfter = [&](const Crossing& crossing) {
            return floorToInt(std::clamp(crossing.at / sampleSpacing + 0.5, 0.0, 1.0 * side * size_[axis_]));
        };
        for (std::size_t leaving = 1; leaving < row.size(); ++leaving) {
            const Crossing& enter = row[leaving - 1];
            if (enter.solid != row[leaving].solid || enter.ray != row[leaving].ray) {
                continue;
            }
            Int3 sample(0);
            sample[(axis_ + 1) % 3] = enter.ray % side;
            sample[(axis_ + 2) % 3] = enter.ray / side;
            for (int along = sampleAfter(enter), end = sampleAfter(row[leaving++]); along < end; ++along) {
                sample[axis_] = along % side;
                std::uint64_t& mask = masks[along / side];
                mask = enter.solid < solids_ ? mask | SampleMask::bitAt(sample) : mask & ~SampleMask::bitAt(sample);
            }
        }
        return masks;
    }

    Int3 size_;
    int axis_;
    int solids_; ///< the rest are openings
    std::vector<SolidFace> faces_;
    std::vector<Crossing> crossings_;
    CellFitter fitter_;
};

} // namespace

std::vector<ClosedMesh> withoutSlivers(std::vector<ClosedMesh> solids) {
    constexpr double hair = 0.001;
    constexpr double seen = sampleSpacing / 2 + hair;
    const Vec3 end = boundsOf(solids).max;
    for (int axis = 0; axis < 3; ++axis) {
        const double sliver = std::fmod(end[axis], fineCellSize);
        if (axis != largestAxis(-end) && hair < sliver && sliver < seen) {
            for (Vec3& corner : solids | std::views::join | std::views::join) {
                corner[axis] += corner[axis] > end[axis] - hair ? seen - sliver : 0;
            }
        }
    }
    return solids;
}

void forEachCellOf(std::span<const ClosedMesh> solids, std::span<const ClosedMesh> openings, const Progress* progress,
                   const std::function<void(const Int3&, Shape)>& visit) {
    SolidSampler(solids, openings).run(progress, visit);
}

} // namespace corbel
