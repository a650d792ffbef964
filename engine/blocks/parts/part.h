#pragma once

#include "engine/blocks/parts/beam.h"
#include "engine/blocks/parts/frame.h"
#include "engine/math/box.h"
#include <compare>

namespace corbel {

/// A place on a grid of blocks. Those of the world's own grid are steps of `cellSize` from its origin.
using Cell = Int3;
constexpr double cellSize = 0.5;
/// A fine grid has so many cells to one of those.
constexpr int fineCells = 4;
constexpr double fineCellSize = cellSize / fineCells;

/// All that tells one part from another.
struct PartForm {
    Frame frame;
    bool isFine = false;
    std::optional<Beam> beam; ///< in the frame
    int salt = 0;             ///< moves it off a page that another part of the same level has

    bool operator==(const PartForm&) const = default;
};

/// A grid with its own pose and size of cell. A beam is one too, whose cells are its segments.
///
/// All parts share one space of cells, in which each has a page far from all others. So a cell names one block of a
/// level, whatever its part. The page follows from the form alone, and not from the order of a file or of edits.
struct Part : PartForm {
    /// A page reaches this far from its origin.
    static constexpr Int3 reach{1 << 18, 1 << 14, 1 << 18};

    explicit Part(const PartForm& form);

    /// The origin of the page that holds a cell.
    static Cell pageOf(const Cell& at) { return (at + reach) & ~(2 * reach - 1); }

    Pose pose; ///< of its cell 0
    Mat3 axes{1};
    Vec3 cell{cellSize}; ///< the size of one
    Cell origin{0};      ///< of its page
    IntBox cells;        ///< all that it can have
    bool isTurned = false;

    /// In its own axes.
    [[nodiscard]] Box boxOf(const IntBox& own) const {
        return {Vec3(own.min - origin) * cell, Vec3(own.max - origin) * cell};
    }
    [[nodiscard]] Box boundsOf(const IntBox& own) const { return boxOf(own).turned(axes).moved(pose.position); }
    /// Those that a box in its own axes reaches into.
    [[nodiscard]] IntBox cellsIn(const Box& local) const;
    /// At least those that a box in the world reaches into.
    [[nodiscard]] IntBox cellsReachedBy(const Box& box) const {
        return cellsIn(box.moved(-pose.position).turned(transpose(axes)));
    }
};

/// A part, as a number that a block can afford to carry. The default is the world's own grid. Parts are interned as
/// symbols are: there is one of each form, which lasts as long as the program. It is safe on any thread.
class PartRef {
public:
    PartRef() = default;
    explicit PartRef(const PartForm& form);

    [[nodiscard]] bool isWorld() const { return index_ == 0; }
    [[nodiscard]] bool isBeam() const { return !isWorld() && (*this)->beam; }
    [[nodiscard]] bool isFine() const { return !isWorld() && (*this)->isFine; }
    [[nodiscard]] bool isTurned() const { return !isWorld() && (*this)->isTurned; }
    const Part& operator*() const;
    const Part* operator->() const { return &**this; }

    bool operator==(const PartRef&) const = default;
    /// By their pages, since their numbers depend on what the program did before.
    std::strong_ordering operator<=>(const PartRef& other) const;

private:
    std::uint32_t index_ = 0;
};

} // namespace corbel
