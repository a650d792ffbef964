#pragma once

#include "editor/scene/camera.h"

#include <QKeyEvent>
#include <QPointF>

#include <map>

namespace corbel {

/// Moves a camera by mouse and keys: look and fly, pan, orbit and zoom.
class CameraControls {
public:
    enum class Drag : std::uint8_t { None, Look, Pan, Orbit };

    explicit CameraControls(Camera& camera) : camera_(camera) {}

    [[nodiscard]] Drag drag() const { return drag_; }
    [[nodiscard]] bool isFlying() const { return !held_.empty(); }

    /// `pivot` is the point under the cursor.
    void begin(Drag drag, const QPointF& position, const Vec3& pivot);
    void move(const QPointF& position, int viewHeight);
    void end() { drag_ = Drag::None; }
    void zoom(const Vec3& target, double notches);

    /// Returns whether it is a flying key. Keys go by where they are on the keyboard, whatever its layout.
    bool handleKey(const QKeyEvent& event);
    static bool isFlyingKey(const QKeyEvent& event);
    void fly(double seconds, bool fast);
    void letGo();

private:
    void keepInWorld();

    Camera& camera_;
    Drag drag_ = Drag::None;
    QPointF last_;
    Vec3 pivot_{0};
    std::map<int, Vec3> held_; ///< right, up, forward
};

} // namespace corbel
