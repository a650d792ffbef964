#include "engine/simulation/failure/drift.h"

namespace corbel {

void removeDrift(std::span<Kick> kicks, const PieceSet& pieces) {
    const Vec3 origin = pieces[kicks[0].piece].pose.position;
    double mass = 0;
    Vec3 centre(0);
    for (const Kick& kick : kicks) {
        const Piece& piece = pieces[kick.piece];
        mass += piece.shape->mass;
        centre += (piece.pose.position - origin) * piece.shape->mass;
    }
    centre = origin + centre / mass;

    Wrench total;
    Mat3 inertia(0);
    for (const auto& [id, change] : kicks) {
        const Piece& piece = pieces[id];
        const Vec3 arm = piece.pose.position - centre;
        total += actingFrom(arm, {change.along * piece.shape->mass, piece.inertia() * change.about});
        inertia += piece.inertia() + (Mat3(lengthSquared(arm)) - outerProduct(arm, arm)) * piece.shape->mass;
    }
    const Twist drift{total.along / mass, inverse(inertia) * total.about};
    for (auto& [id, change] : kicks) {
        change -= movementAt(pieces[id].pose.position - centre, drift);
    }
}

} // namespace corbel
