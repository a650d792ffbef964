#pragma once

#include "engine/math/disjoint_sets.h"
#include "engine/simulation/loads/load_survey.h"

#include <unordered_map>

namespace corbel {

/// Overloaded joints that lie close together.
struct OverloadPlace {
    LoadSurvey::PlacedUtilisation worst;
    std::size_t joints = 0;
    Box bounds;
};

/// Joints less than 2 m apart always share a place. `overloaded` has the worst first, and so has the result.
inline std::vector<OverloadPlace> overloadPlaces(std::span<const LoadSurvey::PlacedUtilisation> overloaded) {
    constexpr double reach = 2;
    DisjointSets sets(overloaded.size());
    std::unordered_map<Int3, std::uint32_t, GridHash> firstIn;
    for (std::uint32_t joint = 0; joint < overloaded.size(); ++joint) {
        const auto [cube, isNew] = firstIn.try_emplace(floorToInt(overloaded[joint].at / reach), joint);
        IntBox{cube->first, cube->first + 1}.grown(isNew ? 1 : 0).forEach([&](const Int3& near) {
            if (const auto other = firstIn.find(near); other != firstIn.end()) {
                sets.unite(joint, other->second);
            }
        });
    }
    std::vector<OverloadPlace> places;
    std::unordered_map<std::uint32_t, std::size_t> placeOf;
    for (std::uint32_t joint = 0; joint < overloaded.size(); ++joint) {
        const auto [place, isNew] = placeOf.try_emplace(sets.find(joint), places.size());
        if (isNew) {
            places.push_back({overloaded[joint]});
        }
        ++places[place->second].joints;
        places[place->second].bounds.include(overloaded[joint].at);
    }
    return places;
}

} // namespace corbel
