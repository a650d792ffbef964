#include "engine/simulation/changes/charge_finder.h"

#include <numeric>

namespace corbel {

std::vector<std::uint32_t> ChargeFinder::all() const {
    std::vector<std::uint32_t> indices(state_.things.rig->charges.size());
    std::iota(indices.begin(), indices.end(), 0);
    return indices;
}

bool ChargeFinder::catchUp() {
    constexpr int fewQuestions = 8;
    if (++questions_ <= fewQuestions) {
        return false;
    }
    for (const std::vector<Rig::Charge>& charges = state_.things.rig->charges; known_ < charges.size(); ++known_) {
        const Vec3 at = state_.things.anchors[charges[known_].entity].poseAmong(state_.pieces).position;
        // Its place is rounded anew each time that its piece splits.
        places_.insert(known_, Box::around(at, Vec3(0.01)));
        names_[charges[known_].name].push_back(known_);
    }
    return true;
}

std::vector<std::uint32_t> ChargeFinder::near(const Box& box) {
    return catchUp() ? places_.overlapping(box) : all();
}

std::vector<std::uint32_t> ChargeFinder::named(const std::string& name) {
    return catchUp() ? names_[name] : all();
}

} // namespace corbel
