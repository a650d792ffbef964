#pragma once

#include "engine/level/buildings.h"
#include "engine/math/box_tree.h"

#include "engine/core/small_vector.h"
#include <unordered_map>

namespace corbel {

/// The blocks that began in a building of this name, or in one that it owns, and have their centres in this box, as far
/// as each is given.
struct Subject {
    std::optional<std::string> building;
    std::optional<Box> box;
};

/// Tells which of many subjects a block belongs to, so that one pass over the world serves them all.
class SubjectIndex {
public:
    /// Both must outlive it.
    SubjectIndex(std::span<const Subject> subjects, const BuildingList& buildings);

    /// Whether any block of this building within `box` may belong to one. With no building given, any block at all.
    [[nodiscard]] bool mayConcern(std::optional<BuildingId> building, const Box& box) const;

    /// Calls `visit(index)` for each subject of a block with this centre.
    template <class Visit>
    void forEachAbout(BuildingId building, const Vec3& centre, const Visit& visit) const {
        forEachNaming(building, [&](std::uint32_t index) {
            if (const std::optional<Box>& box = subjects_[index].box; !box || box->contains(centre)) {
                visit(index);
            }
        });
        boxes_.forEachOverlap({centre, centre}, [&](std::uint32_t box) {
            if (subjects_[boxed_[box]].box->contains(centre)) {
                visit(boxed_[box]);
            }
        });
        std::ranges::for_each(ofAll_, visit);
    }

private:
    /// Calls `visit(index)` once for each subject that names this building, or one that it lies within.
    template <class Visit>
    void forEachNaming(BuildingId building, const Visit& visit) const {
        SmallVector<std::uint32_t, limits::ownerNesting + 2> seen;
        std::ignore = named_.empty() || buildings_.anyAbove(building, [&](BuildingId id) {
            // An owner may have the name of what it owns.
            if (const auto found = named_.find(id);
                found != named_.end() && std::ranges::count(seen, found->second[0]) == 0) {
                seen.push_back(found->second[0]);
                std::ranges::for_each(found->second, visit);
            }
            return false;
        });
    }

    const BuildingList& buildings_;
    std::span<const Subject> subjects_;
    std::unordered_map<BuildingId, std::vector<std::uint32_t>> named_;
    std::vector<std::uint32_t> boxed_; ///< those that have only a box, as `boxes_` numbers them
    BoxTree boxes_;
    std::vector<std::uint32_t> ofAll_;
};

} // namespace corbel
