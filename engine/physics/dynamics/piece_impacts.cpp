#include "engine/physics/dynamics/piece_impacts.h"

#include "engine/physics/constants.h"

namespace corbel {
namespace {

void addImpacts(const ActiveBody& body, const ActiveBody* other, const Vec3& normal, const ContactPoint& point,
                double slowest, std::vector<PieceImpact>& impacts) {
    if (!point.pushed()) {
        return;
    }
    const double own = -dot(body.collider.travelAt(point.armA), normal) / frameTime;
    const double others = other != nullptr ? dot(other->collider.travelAt(point.armB), normal) / frameTime : 0;
    const double closing = own + others;
    const ActiveBody& faster = other != nullptr && others > own ? *other : body;
    const auto add = [&](const ActiveBody& taker, const Vec3& arm, const Vec3& push) {
        const double jolt = dot(taker.velocity + cross(taker.spin, arm) - taker.piece->velocityAt(arm), push);
        const double speed = closing > slowest ? closing : jolt;
        if (speed <= slowest || (closing <= slowest && taker.piece->shape->isUnbreakable())) {
            return;
        }
        const double mass = 1 / (1 / body.mass + (other != nullptr ? 1 / other->mass : 0));
        const double energy =
            point.impulse * (speed - slowest) * (speed - slowest) / speed / (other != nullptr ? 4 : 2);
        impacts.push_back({taker.id, arm * taker.collider.axes, push, speed, mass,
                           &taker != &faster && closing > slowest ? std::optional(faster.id) : std::nullopt,
                           faster.piece->cause, energy, body.isSupported});
    };
    add(body, point.armA, normal);
    if (other != nullptr) {
        add(*other, point.armB, -normal);
    }
}

} // namespace

std::vector<PieceImpact> impactsAmong(const std::vector<ActiveBody>& bodies, double slowest) {
    std::vector<PieceImpact> impacts;
    for (const ActiveBody& body : bodies) {
        for (std::size_t index = 0; index < body.contacts.size(); ++index) {
            const ContactEdge& edge = body.edges[index];
            const ActiveBody* other = edge.partner == ActiveBody::immovable ? nullptr : &bodies[edge.partner];
            if (edge.pushed && (edge.isStruck || body.isJolted || (other != nullptr && other->isJolted))) {
                for (const ContactPoint& point : body.contacts[index].points) {
                    addImpacts(body, other, body.contacts[index].normal, point, slowest, impacts);
                }
            }
        }
    }
    std::ranges::stable_sort(impacts, {}, &PieceImpact::piece);
    return impacts;
}

} // namespace corbel
