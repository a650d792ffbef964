#pragma once

#include "engine/core/work.h"
#include "engine/physics/bodies/piece_set.h"
#include <map>

namespace corbel {

struct Settings;

/// The budgets and the size of fragments of one collapse: the pieces that came from one structure, or have touched
/// since. Nothing that one collapse does changes another.
struct Collapse {
    /// The effort that it has spent on impacts, and on the loads in pieces, and has yet to earn.
    Effort impactDebt = 0;
    Effort pieceDebt = 0;
    double crowding = 0; ///< how many crowds of pieces and blocks have been falling in it lately

    /// About the smallest fragment that it makes now.
    [[nodiscard]] std::size_t fewestBlocks() const;
    /// The smallest piece whose lasting loads it can afford to solve now, if that takes so many balances.
    [[nodiscard]] std::size_t fewestSolved(std::size_t balances) const {
        return 2 + balances * static_cast<std::size_t>(crowding);
    }
};

/// All collapses, as a value. One that is calm takes no memory.
struct Collapses {
    Shared<std::map<CollapseId, Collapse>> busy;
    /// The collapses of standing structures that have become part of another, which always has a lower id.
    Shared<std::map<CollapseId, CollapseId>> merged;

    /// That of a piece which came from no standing structure. Those of structures have lower ids.
    static CollapseId startedBy(PieceId piece) { return CollapseId{1} << 63 | piece; }

    const Collapse& operator[](CollapseId id) const;
    Collapse& edit(CollapseId id) { return busy.edit()[id]; }
    /// The collapse that `id` is now part of.
    [[nodiscard]] CollapseId rootOf(CollapseId id) const;

    /// Lets each earn a frame's effort, and its fragments get a little smaller.
    void earn(const Settings& settings);
    /// Makes the fragments of each as large as what is falling in it calls for.
    void noteCrowds(const PieceSet& pieces, const Settings& settings);
    /// Merges those of the pieces that pushed on each other in the last step, in which `moved` took part.
    void merge(std::span<const std::pair<PieceId, PieceId>> touching, std::span<const PieceId> moved, PieceSet& pieces);
};

} // namespace corbel
