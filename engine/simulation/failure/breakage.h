#pragma once

#include "engine/physics/bodies/blow.h"
#include "engine/simulation/changes/demolition.h"
#include <functional>
#include <map>
#include <set>

namespace corbel {

/// What gives way in one step. The contact solver takes all things to be unbreakable. Where one could bear only a
/// share of a blow, the rest of that impulse is taken back from both sides, and from all that it went on to. So the
/// hitter goes on, and the parts that have come away keep their own momentum.
class Breakage {
public:
    /// `before` are the pieces as the step found them. All three must outlive it.
    Breakage(std::span<const ContactBlow> blows, const PieceSet& before, Demolition& demolition)
        : blows_(blows), before_(before), demolition_(demolition) {}

    [[nodiscard]] const PieceSet& before() const { return before_; }

    /// Bounds the blows between a piece and `other`, or without one all blows on the piece. Each is bounded only once.
    void bound(PieceId piece, std::optional<PieceId> other, double share);
    /// That all of a piece's blows were bounded to; else 1.
    [[nodiscard]] double shareOf(PieceId piece) const;

    /// The change waits until all blows are bounded, since parts take the motion that their piece has then.
    void breakLater(PieceId piece, std::function<void()> change) { changes_.emplace(piece, std::move(change)); }
    [[nodiscard]] bool isBreaking(PieceId piece) const { return changes_.contains(piece); }
    void finish();

private:
    /// Whether a piece had only passed a blow on, so that this refund alone would fling it away.
    [[nodiscard]] bool passedOn(PieceId id, const Twist& refund) const;
    /// Whether it would have more than it has now, and more than before the step.
    [[nodiscard]] bool gainsEnergy(PieceId id, const Twist& refund) const;
    /// The indices of those that the piece had a side in.
    std::span<const std::pair<PieceId, std::uint32_t>> blowsOn(PieceId piece);

    std::span<const ContactBlow> blows_;
    const PieceSet& before_;
    Demolition& demolition_;
    std::vector<std::pair<PieceId, std::uint32_t>> byPiece_; ///< made when it is first needed
    std::vector<bool> isBounded_;
    std::map<PieceId, double> shares_;
    std::map<PieceId, std::function<void()>> changes_;
};

} // namespace corbel
