#include "engine/simulation/failure/breakage.h"

#include "engine/physics/dynamics/motion.h"
#include "engine/simulation/failure/drift.h"
#include <ranges>

namespace corbel {

std::span<const std::pair<PieceId, std::uint32_t>> Breakage::blowsOn(PieceId piece) {
    if (byPiece_.empty()) {
        for (std::uint32_t index = 0; index < blows_.size(); ++index) {
            byPiece_.emplace_back(blows_[index].piece, index);
            if (blows_[index].other < standingBlocksId) {
                byPiece_.emplace_back(blows_[index].other, index);
            }
        }
        std::ranges::sort(byPiece_);
        isBounded_.resize(blows_.size());
    }
    return std::ranges::equal_range(byPiece_, piece, {}, &std::pair<PieceId, std::uint32_t>::first);
}

bool Breakage::passedOn(PieceId id, const Twist& refund) const {
    const double radius = demolition_.state().pieces[id].shape->radius;
    // A heavy piece can gain much energy at a low speed.
    return length(refund.along) + length(refund.about) * radius > demolition_.settings().nudgeSpeed ||
           gainsEnergy(id, refund);
}

bool Breakage::gainsEnergy(PieceId id, const Twist& refund) const {
    const Settings& settings = demolition_.settings();
    const Piece& piece = demolition_.state().pieces[id];
    const Piece refunded{.shape = piece.shape,
                         .pose = piece.pose,
                         .velocity = piece.velocity + refund.along,
                         .spin = piece.spin + refund.about};
    return kineticEnergy(refunded) > std::max(kineticEnergy(piece), kineticEnergy(before_[id])) +
                                         piece.shape->mass * settings.creepSpeed * settings.creepSpeed / 2;
}

void Breakage::bound(PieceId piece, std::optional<PieceId> other, double share) {
    const PieceSet& pieces = demolition_.state().pieces;
    std::map<PieceId, Twist> refunds;
    std::vector<PieceId> reached;
    std::vector<PieceId> whole; // all of whose blows are bounded
    bool isSupported = false;
    const auto refund = [&](PieceId id, const Vec3& impulse, const Vec3& moment) {
        if (id < standingBlocksId && !pieces[id].isRubble) {
            refunds[id] += Twist{impulse / pieces[id].shape->mass, pieces[id].spinFrom(moment)} * (1 - share);
            reached.push_back(id);
        } else {
            isSupported = true;
        }
    };
    const auto takeBack = [&](PieceId id, std::optional<PieceId> only) {
        for (const std::uint32_t index : blowsOn(id) | std::views::values) {
            const ContactBlow& blow = blows_[index];
            if (!isBounded_[index] && (!only || only == blow.piece || only == blow.other)) {
                isBounded_[index] = true;
                refund(blow.piece, -blow.impulse, -blow.moment);
                refund(blow.other, blow.impulse, blow.otherMoment);
            }
        }
    };

    if (!other && shares_.emplace(piece, share).second) {
        whole.push_back(piece);
    }
    takeBack(piece, other);
    for (std::size_t next = 0; next < reached.size();) {
        if (const PieceId id = reached[next++]; !shares_.contains(id) && passedOn(id, refunds[id])) {
            shares_.emplace(id, share);
            whole.push_back(id);
            takeBack(id, std::nullopt);
        }
    }
    for (const PieceId id : isSupported ? whole : std::vector<PieceId>()) {
        // What was held up has not fallen in this frame, and so must not gain the speed of that fall.
        refunds[id].along -= pieces[id].isRubble ? Vec3(0) : pieces[id].freeAcceleration() * (1 - share) * frameTime;
        // The ground may have stopped the rolling that the blows gave it, which cannot be taken back twice.
        if (gainsEnergy(id, refunds[id])) {
            const Twist lost{before_[id].velocity - pieces[id].velocity, before_[id].spin - pieces[id].spin};
            refunds[id] = lost * (1 - share);
        }
    }
    std::vector<Kick> kicks;
    kicks.reserve(refunds.size());
    for (const auto& [id, change] : refunds) {
        kicks.push_back({id, change});
    }
    // The pieces have moved on since the blows, so the levers are no longer quite the same.
    if (!isSupported && !kicks.empty()) {
        removeDrift(kicks, pieces);
    }
    for (const auto& [id, change] : kicks) {
        demolition_.accelerate(id, change.along, change.about);
    }
}

double Breakage::shareOf(PieceId piece) const {
    const auto found = shares_.find(piece);
    return found != shares_.end() ? found->second : 1;
}

void Breakage::finish() {
    for (const auto& [piece, change] : std::exchange(changes_, {})) {
        change();
    }
}

} // namespace corbel
