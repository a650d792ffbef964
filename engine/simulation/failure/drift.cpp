#include "engine/simulation/failure/drift.h"

namespace corbel {
namespace {

/// Pieces as one rigid body, with the momentum of the kicks about its centre of mass.
struct Cluster {
    Cluster(std::span<const Kick> kicks, const PieceSet& pieces) {
        const Vec3 origin = pieces[kicks[0].piece].pose.position;
        for (const Kick& kick : kicks) {
            const Piece& piece = pieces[kick.piece];
            mass += piece.shape->mass;
            centre += (piece.pose.position - origin) * piece.shape->mass;
        }
        centre = origin + centre / mass;
        for (const auto& [id, change] : kicks) {
            const Piece& piece = pieces[id];
            const Vec3 arm = piece.pose.position - centre;
            momentum += actingFrom(arm, {change.along * piece.shape->mass, piece.inertia() * change.about});
            inertia += piece.inertia() + (Mat3(lengthSquared(arm)) - outerProduct(arm, arm)) * piece.shape->mass;
        }
    }

    double mass = 0;
    Vec3 centre{0};
    Mat3 inertia{0};
    Wrench momentum;
};

Cluster clusterOf(std::span<const PieceId> ids, const PieceSet& pieces) {
    std::vector<Kick> motions;
    for (const PieceId id : ids) {
        motions.push_back({id, {pieces[id].velocity, pieces[id].spin}});
    }
    return {motions, pieces};
}

} // namespace

void removeDrift(std::span<Kick> kicks, const PieceSet& pieces) {
    const Cluster all(kicks, pieces);
    const Twist drift{all.momentum.along / all.mass, inverse(all.inertia) * all.momentum.about};
    for (auto& [id, change] : kicks) {
        change -= movementAt(pieces[id].pose.position - all.centre, drift);
    }
}

std::vector<Kick> kicksToKeepSpin(std::span<const PieceId> ids, const PieceSet& before, const PieceSet& after) {
    const Cluster all = clusterOf(ids, after);
    const Vec3 spin = inverse(all.inertia) * (clusterOf(ids, before).momentum.about - all.momentum.about);
    std::vector<Kick> kicks;
    for (const PieceId id : ids) {
        kicks.push_back({id, movementAt(after[id].pose.position - all.centre, {Vec3(0), spin})});
    }
    return kicks;
}

} // namespace corbel
