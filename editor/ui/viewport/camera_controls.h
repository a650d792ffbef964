#pragma once

#include "editor/scene/camera.h"

#include <QKeyEvent>
#include <QPointF>

#include <map>

namespace corbel {

/// The keys that move a camera or a player. They go by where they are on the keyboard, whatever its layout.
class HeldMoves {
public:
    static bool isMoveKey(const QKeyEvent& event);

    void track(const QKeyEvent& event);
    void clear() { held_.clear(); }
    [[nodiscard]] bool empty() const { return held_.empty(); }
    /// To the right, up and forward.
    [[nodiscard]] Vec3 sum() const;

private:
    std::map<int, Vec3> held_;
};

/// Whole notches. What a fine wheel leaves over stays in `remainder`.
int takeNotches(const QWheelEvent& event, int& remainder);

/// Moves a camera by mouse and keys: look and fly, pan, orbit and zoom.
class CameraControls {
public:
    enum class Drag : std::uint8_t { None, Look, Pan, Orbit };

    explicit CameraControls(Camera& camera) : camera_(camera) {}

    [[nodiscard]] Drag drag() const { return drag_; }
    [[nodiscard]] bool isFlying() const { return !held_.empty(); }
    [[nodiscard]] const HeldMoves& held() const { return held_; }

    /// `pivot` is the point under the cursor.
    void begin(Drag drag, const QPointF& position, const Vec3& pivot);
    void move(const QPointF& position, int viewHeight);
    void end() { drag_ = Drag::None; }
    void zoom(const Vec3& target, double notches);

    /// Yaw and pitch for a motion of the mouse, by the user's preferences.
    static QPointF turnFor(const QPointF& pixels);

    void trackKey(const QKeyEvent& event) { held_.track(event); }
    void fly(double seconds, bool fast);
    void letGo();

private:
    void keepInWorld();

    Camera& camera_;
    Drag drag_ = Drag::None;
    QPointF last_;
    Vec3 pivot_{0};
    HeldMoves held_;
};

} // namespace corbel
