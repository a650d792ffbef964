#pragma once

#include "engine/physics/bodies/contact.h"

#include <atomic>
#include <map>

namespace corbel {

/// Names for pieces that never stand for another one, even after a rewind or in another world. A name is the piece's
/// id with a generation above it.
class PieceNames {
public:
    [[nodiscard]] std::uint64_t nameOf(PieceId id) const {
        return std::uint64_t{std::prev(generations_.upper_bound(id))->second} << 32 | id;
    }

    /// Pieces from this id on may be others now.
    void renewFrom(PieceId first) {
        generations_.erase(generations_.lower_bound(first), generations_.end());
        generations_[first] = nextGeneration();
    }

    bool operator==(const PieceNames&) const = default;

private:
    /// It leaves the two highest bits of a name free, and is never 0.
    static std::uint32_t nextGeneration() {
        static std::atomic<std::uint32_t> count{0};
        return count++ % ((1U << 30) - 1) + 1;
    }

    std::map<PieceId, std::uint32_t> generations_{{0, nextGeneration()}}; ///< by their first ids
};

} // namespace corbel
