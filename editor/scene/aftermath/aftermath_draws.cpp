#include "editor/scene/aftermath/aftermath_draws.h"

#include "engine/physics/constants.h"

namespace corbel {
namespace {

/// The metres that the picture is high, at this offset from the eye.
double viewHeightAt(const Camera& camera, double halfHeight, const Vec3& fromEye) {
    return camera.isFlat() ? camera.orthographicHeight : 2 * halfHeight * length(fromEye);
}

void addDebris(const Debris& debris, double seconds, const Allowance& allowance, Picture& picture) {
    struct Seen {
        float size;
        const Bit* bit;
        const FlyingBit* flying;
    };
    const Camera& camera = picture.camera;
    const Vec3f eye(camera.eye);
    const Vec3f forward(camera.forward());
    // Sizes are squared, which spares two roots for each bit.
    const auto height = static_cast<float>(viewHeightAt(camera, camera.halfHeight(), upward));
    const auto smallest = static_cast<float>(allowance.smallestBit * allowance.smallestBit) * height * height / 4;
    std::vector<Seen> seen;
    seen.reserve(debris.lying().size() + debris.flying().size());
    const auto consider = [&](const Bit& bit, const FlyingBit* flying) {
        const Vec3f fromEye = bit.at - eye;
        const float size = bit.half.x * bit.half.z / (camera.isFlat() ? 1 : dot(fromEye, fromEye));
        if (size > smallest && dot(fromEye, forward) > -bit.half.x) {
            seen.push_back({size, &bit, flying});
        }
    };
    for (const LyingBit& lying : debris.lying()) {
        consider(lying.bit, nullptr);
    }
    for (const FlyingBit& flying : debris.flying()) {
        consider(flying.bit, &flying);
    }
    if (seen.size() > allowance.mostBits) {
        std::ranges::nth_element(seen, seen.begin() + static_cast<std::ptrdiff_t>(allowance.mostBits), std::greater(),
                                 &Seen::size);
        seen.resize(allowance.mostBits);
    }
    std::ranges::for_each(picture.debris, [&](std::vector<DebrisDraw>& draws) { draws.reserve(seen.size() / 2); });
    for (const auto& [size, bit, flying] : seen) {
        picture.debris[static_cast<std::size_t>(bit->model)].push_back(
            DebrisDraw::of(flying != nullptr ? flying->after(seconds) : *bit, camera.eye));
    }
}

/// Where there is too much to fill, some puffs hide what the others would have.
void addPuffs(std::span<const Puff> puffs, double seconds, const Allowance& allowance, Picture& picture) {
    const Camera& camera = picture.camera;
    const double halfHeight = camera.halfHeight();
    double cover = 0;
    for (const Puff& puff : puffs) {
        PuffLook& look = picture.puffs.emplace_back(puff.lookAfter(seconds));
        look.at = Vec3(look.at) - camera.eye;
        // A puff around the eye would only blind it.
        look.opacity *= std::clamp(length(look.at) / look.radius - 0.6F, 0.0F, 1.0F);
        const double side = 2 * look.radius / viewHeightAt(camera, halfHeight, look.at);
        cover += look.opacity > 0 ? std::min(1.0, side * side * 9 / 16) : 0;
    }
    const auto share = static_cast<float>(allowance.mostDust / std::max(cover, 1e-9));
    for (std::size_t index = 0; share < 1 && index < puffs.size(); ++index) {
        PuffLook& look = picture.puffs[index];
        const float kept = std::clamp(4 - 3 * std::fmod(puffs[index].seed * 613, 1.0F) / share, 0.0F, 1.0F);
        look.opacity =
            look.glow > 0 ? look.opacity : kept * (1 - std::pow(1 - look.opacity, std::min(1 / share, 4.0F)));
    }
    std::erase_if(picture.puffs, [](const PuffLook& look) { return look.opacity < 0.008; });
    std::ranges::sort(picture.puffs, std::greater(),
                      [](const PuffLook& look) { return dot(look.at, look.at) * (1 - 0.3F * look.glow); });
}

void addScorches(std::vector<Scorch> scorches, double time, Picture& picture) {
    const Vec3& eye = picture.camera.eye;
    std::ranges::stable_sort(scorches, {},
                             [&](const Scorch& scorch) { return distance(scorch.at, eye) / scorch.radius; });
    for (const Scorch& scorch : scorches) {
        if (picture.scorches.size() < Picture::maxScorches) {
            picture.scorches.emplace_back(scorch.at - eye, scorch.radius);
        }
        if (const double power = scorch.flashAt(time) * scorch.radius * scorch.radius; power > picture.flash.w) {
            picture.flash = {scorch.at - eye, power};
        }
    }
}

void addPatch(const BrokenStanding::Patch& patch, Picture& picture) {
    for (const auto& [parts, draws] :
         {std::pair{&patch.meshes.solid, &picture.solids}, {&patch.meshes.clear, &picture.glass}}) {
        for (const PartMesh& part : *parts) {
            draws->push_back({.mesh = part.mesh, .pose = part.pose, .bounds = patch.bounds, .isPiece = true});
        }
    }
}

} // namespace

Allowance Allowance::of(Quality quality, bool isHurried) {
    if (quality == Quality::High) {
        return {0.8 / 1080, 40'000, 90, 4.0 / 1080, 4'000'000};
    }
    return isHurried ? Allowance{2.4 / 720, 1000, 10, 14.0 / 720, 22'000}
                     : Allowance{1.8 / 720, 5000, 30, 10.0 / 720, 300'000};
}

void addAftermath(const Playback& playback, const Allowance& allowance, Picture& picture) {
    const Aftermath& aftermath = Aftermath::of(playback.state());
    const double frames = playback.blend() - 1;
    addDebris(aftermath.debris, frames * frameTime, allowance, picture);
    picture.stains = aftermath.stains.tiles();
    addScorches(aftermath.scorches, playback.state().frame + frames, picture);
    // A drafting view is for measuring.
    if (!picture.camera.isFlat()) {
        addPuffs(aftermath.clouds.puffs(), frames * frameTime, allowance, picture);
    }
}

void addBrokenStanding(const BrokenStanding& broken, Picture& picture) {
    for (const auto& [key, patch] : broken.patches()) {
        addPatch(*patch, picture);
    }
    addPatch(broken.shards(), picture);
}

double metreSeenIn(const Box& bounds, const Camera& camera) {
    const Vec3 nearest = clamp(camera.eye, bounds.min, bounds.max) - camera.eye;
    return 1 / std::max(viewHeightAt(camera, camera.halfHeight(), nearest), 1e-3);
}

} // namespace corbel
