#pragma once

#include "editor/scene/camera.h"
#include "editor/tools/hands.h"
#include "engine/physics/walker.h"

namespace corbel {

/// A walker with a view and hands, in a running simulation. It walks in whole frames, and is seen between them.
class Player {
public:
    /// Starts at the level's spawn point, or else where `camera` is.
    Player(Session& session, Brush& brush, const Camera& camera);

    [[nodiscard]] const Walker& walker() const { return walker_; }
    Hands& hands() { return hands_; }
    [[nodiscard]] Camera camera() const;
    [[nodiscard]] Ray ray() const { return {camera().eye, view_.forward()}; }
    Preview preview() { return hands_.preview(ray(), body()); }

    /// `moves` are to the right, up and forward.
    void steer(const Vec3& moves, bool hurries);
    void turn(double yawBy, double pitchBy) { view_.turn(yawBy, pitchBy); }
    /// A tap shorter than a frame still jumps.
    void setJumping(bool held);
    void toggleFlying() { walker_.setFlying(!walker_.isFlying()); }
    void letGo();

    /// Adds its footsteps to `heard`.
    void advance(double seconds, std::vector<Happening>& heard);

private:
    SolidWorld solids();
    [[nodiscard]] std::optional<Box> body() const {
        return walker_.isFlying() ? std::nullopt : std::optional(walker_.bounds());
    }
    void step(std::vector<Happening>& heard);

    Session& session_;
    Walker walker_;
    Hands hands_;
    Camera view_;
    Vec3 moves_{0};
    bool hurries_ = false;
    bool jumpHeld_ = false;
    bool jumpTapped_ = false;
    std::array<Vec3, 2> seenFeet_; ///< in the last two frames. They lag behind a step up or a shove, to smooth it.
    double owed_ = 0;              ///< frames
    double sinceFootstep_ = 0;     ///< metres
};

} // namespace corbel
