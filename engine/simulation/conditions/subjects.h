#pragma once

#include "engine/level/buildings.h"
#include "engine/math/box_tree.h"

#include <unordered_map>

namespace corbel {

/// The blocks that began in a building of this name and have their centres in this box, as far as each is given.
struct Subject {
    std::optional<std::string> building;
    std::optional<Box> box;
};

/// Tells which of many subjects a block belongs to, so that one pass over the world serves them all.
class SubjectIndex {
public:
    /// `subjects` must outlive it.
    SubjectIndex(std::span<const Subject> subjects, const BuildingList& buildings);

    /// Whether any block of this building within `box` may belong to one. With no building given, any block at all.
    [[nodiscard]] bool mayConcern(std::optional<BuildingId> building, const Box& box) const;

    /// Calls `visit(index)` for each subject of a block with this centre.
    template <class Visit>
    void forEachAbout(BuildingId building, const Vec3& centre, const Visit& visit) const {
        for (const std::uint32_t index : ofBuilding(building)) {
            if (const std::optional<Box>& box = subjects_[index].box; !box || box->contains(centre)) {
                visit(index);
            }
        }
        boxes_.forEachOverlap({centre, centre}, [&](std::uint32_t box) {
            if (subjects_[boxed_[box]].box->contains(centre)) {
                visit(boxed_[box]);
            }
        });
        std::ranges::for_each(ofAll_, visit);
    }

private:
    [[nodiscard]] std::span<const std::uint32_t> ofBuilding(BuildingId building) const {
        const auto found = named_.find(building);
        return found != named_.end() ? found->second : std::span<const std::uint32_t>();
    }

    std::span<const Subject> subjects_;
    std::unordered_map<BuildingId, std::vector<std::uint32_t>> named_;
    std::vector<std::uint32_t> boxed_; ///< those that have only a box, as `boxes_` numbers them
    BoxTree boxes_;
    std::vector<std::uint32_t> ofAll_;
};

} // namespace corbel
