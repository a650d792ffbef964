#include "engine/blocks/joint_states.h"

#include <algorithm>
#include <limits>

namespace corbel {

JointStates::Map::const_iterator JointStates::firstOf(const Cell& cell) const {
    return states_->lower_bound({cell, Cell(std::numeric_limits<int>::min())});
}

JointState JointStates::between(const Cell& a, const Cell& b) const {
    const auto found = states_->find({a, b});
    return found != states_->end() ? found->second : JointState::Bonded;
}

JointStates JointStates::among(std::span<const Block> blocks, const Cell& offset) const {
    JointStates own;
    if (empty()) {
        return own;
    }
    for (const Block& block : blocks) {
        for (auto entry = firstOf(block.cell); entry != states_->end() && entry->first.first == block.cell; ++entry) {
            const Cell& other = entry->first.second;
            if (other != block.cell && startsAt(blocks, other)) {
                own.states_.edit()[{block.cell + offset, other + offset}] = entry->second;
            }
        }
    }
    return own;
}

void JointStates::set(const Cell& a, const Cell& b, JointState state) {
    states_.edit()[{a, b}] = state;
    states_.edit()[{b, a}] = state;
}

void JointStates::forget(const Cell& cell) {
    for (auto entry = firstOf(cell); entry != states_->end() && entry->first.first == cell; entry = firstOf(cell)) {
        const Cell other = entry->first.second;
        states_.edit().erase({cell, other});
        states_.edit().erase({other, cell});
    }
}

} // namespace corbel
