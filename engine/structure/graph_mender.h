#pragma once

#include "engine/structure/structure.h"

namespace corbel {

/// Makes the graphs of buildings. It can keep one, and mends that when the same building is asked for after a change.
/// The result is the same to the bit as if it had been built anew. It is a value that is cheap to copy.
class GraphMender {
public:
    struct Site {
        const BlockGrid& blocks;
        const JointStates& joints;
        const MaterialTable& materials;
        GroundField& ground;
    };

    /// Of all that is joined to `member`. None if that is past the limit of a solve.
    [[nodiscard]] std::optional<Structure> graphOf(const Block& member, const Site& site,
                                                   const Progress* progress = nullptr) const;
    /// A small one is not worth keeping, and leaves the last in its place.
    void keep(const Structure& graph, const Site& site);

    struct Kept;

private:
    std::shared_ptr<const Kept> kept_;
};

} // namespace corbel
