#include "engine/physics/blows.h"

#include "engine/physics/constants.h"

namespace corbel {
namespace {

void addBlows(const Mover& mover, const Mover* other, const Vec3& normal, const ContactPoint& point, double slowest,
              std::vector<Blow>& blows) {
    const double own = -dot(mover.solid.travelAt(point.armA), normal) / frameTime;
    const double others = other != nullptr ? dot(other->solid.travelAt(point.armB), normal) / frameTime : 0;
    if (!point.pushed || own + others <= slowest) {
        return;
    }
    const double mass = 1 / (1 / mover.piece->shape->mass + (other != nullptr ? 1 / other->piece->shape->mass : 0));
    const Mover& faster = other != nullptr && others > own ? *other : mover;
    const auto add = [&](const Mover& taker, const Vec3& arm, const Vec3& push) {
        blows.push_back({taker.id, arm * taker.solid.axes, push, own + others, mass,
                         &taker == &faster ? std::nullopt : std::optional(faster.id), faster.piece->cause,
                         (taker.velocity - taker.piece->velocity) * taker.solid.axes,
                         (taker.spin - taker.piece->spin) * taker.solid.axes});
    };
    add(mover, point.armA, normal);
    if (other != nullptr) {
        add(*other, point.armB, -normal);
    }
}

} // namespace

std::vector<Blow> blowsAmong(const std::vector<Mover>& movers, double slowest) {
    std::vector<Blow> blows;
    for (const Mover& mover : movers) {
        for (std::size_t index = 0; index < mover.contacts.size(); ++index) {
            const Contact& contact = mover.contacts[index];
            for (const ContactPoint& point : contact.points) {
                addBlows(mover, mover.partners[index] == Mover::immovable ? nullptr : &movers[mover.partners[index]],
                         contact.normal, point, slowest, blows);
            }
        }
    }
    std::ranges::stable_sort(blows, {}, &Blow::piece);
    return blows;
}

} // namespace corbel
