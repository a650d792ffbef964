#include "editor/scene/aftermath/tremor.h"

#include "engine/physics/constants.h"
#include "engine/runtime/aftermath/crumbling.h"

namespace corbel {
namespace {

constexpr double trickleSeconds = 1.6;

} // namespace

void Tremor::add(const EffectEvent& effect, const MaterialTable& materials, const Vec3& eye) {
    unrest_ = std::min(1.0, std::hypot(unrest_, std::sqrt(effect.energy) / (40 + 8 * lengthSquared(effect.at - eye))));
    if (effect.kind == EffectEvent::Kind::Creak && effect.material) {
        trickles_.push_back({effect.at, paledColor(materials[*effect.material].look.color, 0.6), time_});
    }
}

void Tremor::advance(double seconds, double ground) {
    unrest_ = std::max(unrest_ * std::exp(-4 * seconds), std::min(0.6, ground / gravity));
    time_ += seconds;
    std::erase_if(trickles_, [&](const Trickle& trickle) { return time_ - trickle.start > trickleSeconds; });
}

Camera Tremor::shaken(Camera camera) const {
    constexpr double widestAngle = 0.012;
    camera.turn(widestAngle * unrest_ * std::sin(47 * time_), widestAngle * unrest_ * std::sin(61 * time_ + 1));
    return camera;
}

void Tremor::addTrickles(Picture& picture) const {
    constexpr int grains = 36;
    for (const Trickle& trickle : trickles_) {
        Chance chance(Hasher().add(trickle.start).addEach(trickle.at));
        for (int grain = 0; grain < grains; ++grain) {
            // They leave one after the other, and so fall as a thread.
            const double age = time_ - trickle.start - chance.between(0, trickleSeconds / 2);
            const Vec3 at = trickle.at + chance.inCube() * (0.04 + 0.08 * age) - upward * (gravity / 2 * age * age);
            const Bit bit{at, Vec3(chance.between(0.008, 0.02)), noRotation, trickle.color, Stone, DebrisModel::Chip};
            if (age > 0) {
                picture.debris[static_cast<std::size_t>(bit.model)].push_back(DebrisDraw::of(bit, picture.camera.eye));
            }
        }
    }
}

} // namespace corbel
