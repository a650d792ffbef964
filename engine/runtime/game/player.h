#pragma once

#include "engine/runtime/effect_events.h"
#include "engine/runtime/game/character_controller.h"
#include "engine/runtime/game/harm.h"
#include "engine/runtime/world_view.h"

namespace corbel {

/// A character controller with a view. It walks in fixed steps of one frame, and its eye is interpolated between them.
class Player {
public:
    /// `ground` must be of the world's terrain, here and in `advance`.
    Player(const Spawn& spawn, const WorldView& world, GroundField& ground);

    [[nodiscard]] const CharacterController& character() const { return character_; }
    [[nodiscard]] double yaw() const { return yaw_; } ///< radians, counter-clockwise from above; 0 looks along -z
    [[nodiscard]] double pitch() const { return pitch_; }
    /// From its eye, the way that it looks.
    [[nodiscard]] Ray ray() const;
    /// None for a flyer, which passes through everything.
    [[nodiscard]] std::optional<Box> body() const {
        return character_.isFlying() ? std::nullopt : std::optional(character_.bounds());
    }

    /// The first that it has come to since the last call. Whether that matters is up to the game.
    std::optional<Harm> takeHarm() { return std::exchange(harm_, std::nullopt); }

    /// `moves` are to the right, up and forward.
    void steer(const Vec3& moves, bool hurries);
    void turn(double yawBy, double pitchBy);
    /// A tap shorter than a frame still jumps.
    void setJumping(bool held);
    void toggleFlying() { character_.setFlying(!character_.isFlying()); }
    /// As if every key had come up.
    void letGo();

    /// Adds its footsteps to `heard`.
    void advance(double seconds, const WorldView& world, GroundField& ground, std::vector<EffectEvent>& heard);

private:
    [[nodiscard]] Vec3 heading() const;
    void step(const WorldView& world, GroundField& ground, std::vector<EffectEvent>& heard);

    CharacterController character_;
    double yaw_;
    double pitch_ = 0;
    Vec3 moves_{0};
    std::optional<Harm> harm_;
    bool hurries_ = false;
    bool jumpHeld_ = false;
    bool jumpTapped_ = false;
    std::array<Vec3, 2> seenFeet_; ///< in the last two frames. They lag behind a step up or a shove, to smooth it.
    double owed_ = 0;              ///< frames
    double sinceFootstep_ = 0;     ///< metres
};

} // namespace corbel
