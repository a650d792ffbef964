#include "engine/simulation/forcing/piece_drive.h"

#include "engine/core/parallel.h"
#include "engine/simulation/forcing/windbreaks.h"

namespace corbel {
namespace {

/// Whether the ground will be felt to move before a piece could fall asleep.
bool isShaking(const SimulationState& state, const Settings& settings) {
    return std::ranges::any_of(std::views::iota(-1, Tuning::whole(settings.stillFrames)), [&](int ahead) {
        return length(state.forcing.groundAccelerationIn(state.frame + ahead)) > settings.feltAcceleration();
    });
}

/// As its acceleration and that of its spin. It presses by its speed past each patch.
Twist windOn(const Piece& piece, const Vec3& wind, const Windbreaks& windbreaks, GroundField& ground,
             const Settings& settings) {
    std::vector<Windbreaks::Patch> patches;
    const Mat3 axes = mat3_cast(piece.pose.rotation);
    for (const CompoundShape::Part& part : piece.shape->collider.parts) {
        windbreaks.addOpenPatches(part.placed(piece.pose.position, axes), ground, patches);
    }
    const Vec3 way = normalize(wind);
    Wrench load;
    double drag = 0;
    for (const auto& [at, area] : patches) {
        const Vec3 arm = at - piece.pose.position;
        const double speed = dot(wind - piece.velocityAt(arm), way);
        load += actingFrom(arm, {way * (area * windPressureAt(speed))});
        drag += area * windPressureAt(1) * std::abs(speed) / piece.massAlong(way, arm);
    }
    // The force stays for some frames, in which it must not take a light piece past the speed of the wind.
    const double share = 1 / std::max(1.0, 2 * drag * settings.period * frameTime);
    return Twist{load.along / piece.shape->mass, piece.spinFrom(load.about)} * share;
}

/// A tenth of what would overturn it, were it standing on end.
double windToleranceOf(const Piece& piece, const Settings& settings) {
    const Vec3 size = piece.shape->box.size();
    return settings.loadTolerance * gravity * std::min({size.x, size.y, size.z}) / std::max({size.x, size.y, size.z});
}

std::vector<Twist> windOnEach(std::span<const PieceId> ids, Demolition& demolition) {
    const SimulationState& state = demolition.state();
    const Vec3 wind = state.forcing.windVelocityIn(state.frame);
    std::vector<Twist> found(ids.size());
    if (wind == Vec3(0) || ids.empty()) {
        return found;
    }
    const Windbreaks windbreaks(state, normalize(wind));
    parallelFor(ids.size(), 64, [&](std::size_t begin, std::size_t end) {
        GroundField ground(state.terrain);
        for (std::size_t index = begin; index < end; ++index) {
            found[index] = windOn(state.pieces[ids[index]], wind, windbreaks, ground, demolition.settings());
        }
    });
    return found;
}

void wakeRubbleInWind(Demolition& demolition) {
    const SimulationState& state = demolition.state();
    std::vector<PieceId> rubble = state.pieces.rubbleNear(worldBounds);
    std::ranges::sort(rubble);
    const std::vector<Twist> winds = windOnEach(rubble, demolition);
    for (std::size_t index = 0; index < rubble.size(); ++index) {
        const Piece& piece = state.pieces[rubble[index]];
        const double change = distance(winds[index].along, Vec3(piece.drive.wind)) +
                              distance(winds[index].about, Vec3(piece.drive.windSpin)) * piece.shape->radius;
        if (change > windToleranceOf(piece, demolition.settings())) {
            demolition.wakeHeap(rubble[index], state.forcing.cause);
        }
    }
}

} // namespace

void shakePieces(Demolition& demolition) {
    const SimulationState& state = demolition.state();
    const bool isFelt = isShaking(state, demolition.settings());
    if (isFelt && state.pieces.rubbleBlocks() > 0) {
        std::vector<PieceId> rubble = state.pieces.rubbleNear(worldBounds);
        std::ranges::sort(rubble);
        std::ranges::for_each(rubble, [&](PieceId id) { demolition.wakeHeap(id, state.forcing.cause); });
    }
    const Vec3f ground(state.forcing.groundAccelerationIn(state.frame));
    demolition.editFalling([&](std::size_t, Piece& piece) {
        piece.drive.ground = ground;
        if (isFelt) {
            piece.stillFrames = std::min(piece.stillFrames, 1);
            piece.creepingFrames = 0;
        }
    });
}

void blowOnPieces(Demolition& demolition) {
    const SimulationState& state = demolition.state();
    const Settings& settings = demolition.settings();
    const int age = state.forcing.wind->framesBlownBy(state.frame);
    const bool hasEnded = state.forcing.wind->isOverBy(state.frame);
    if (age % settings.periodInFrames() != 0 && !hasEnded) {
        return;
    }
    if (age % Tuning::whole(settings.stillFrames) < settings.periodInFrames() || hasEnded) {
        wakeRubbleInWind(demolition);
    }
    const std::vector<Twist> winds = windOnEach(state.pieces.falling(), demolition);
    demolition.editFalling([&](std::size_t index, Piece& piece) {
        piece.drive.wind = winds[index].along;
        piece.drive.windSpin = winds[index].about;
    });
}

} // namespace corbel
