#include "editor/ui/viewport/camera_controls.h"

#include "editor/ui/platform/keyboard_layout.h"
#include "editor/ui/shell/preferences.h"
#include "engine/runtime/game/character_controller.h"

namespace corbel {
namespace {

struct FlyingKey {
    int key;
    Vec3 direction;
};

const FlyingKey* flyingKeyOf(const QKeyEvent& event) {
    static const std::array<FlyingKey, 6> keys{{{Qt::Key_W, {0, 0, 1}},
                                                {Qt::Key_S, {0, 0, -1}},
                                                {Qt::Key_A, {-1, 0, 0}},
                                                {Qt::Key_D, {1, 0, 0}},
                                                {Qt::Key_Q, {0, -1, 0}},
                                                {Qt::Key_E, {0, 1, 0}}}};
    const auto* found = std::ranges::find(keys, keyByPosition(event), &FlyingKey::key);
    return found != keys.end() ? found : nullptr;
}

} // namespace

bool HeldMoves::isMoveKey(const QKeyEvent& event) {
    return flyingKeyOf(event) != nullptr && !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
}

void HeldMoves::track(const QKeyEvent& event) {
    const FlyingKey* key = flyingKeyOf(event);
    if (key != nullptr && event.type() == QEvent::KeyRelease && !event.isAutoRepeat()) {
        held_.erase(key->key);
    } else if (isMoveKey(event) && event.type() == QEvent::KeyPress) {
        held_[key->key] = key->direction;
    }
}

Vec3 HeldMoves::sum() const {
    Vec3 sum(0);
    for (const auto& [key, direction] : held_) {
        sum += direction;
    }
    return sum;
}

int takeNotches(const QWheelEvent& event, int& remainder) {
    // With Shift or Alt held, some systems turn the wheel sideways.
    const int turned = remainder + event.angleDelta().y() + event.angleDelta().x();
    remainder = turned % QWheelEvent::DefaultDeltasPerStep;
    return turned / QWheelEvent::DefaultDeltasPerStep;
}

void CameraControls::begin(Drag drag, const QPointF& position, const Vec3& pivot) {
    drag_ = drag;
    last_ = position;
    pivot_ = pivot;
}

void CameraControls::move(const QPointF& position, int viewHeight) {
    const QPointF by = position - std::exchange(last_, position);
    const QPointF turn = turnFor(by);
    if (drag_ == Drag::Look) {
        camera_.turn(turn.x(), turn.y());
    } else if (drag_ == Drag::Orbit) {
        camera_.orbit(pivot_, turn.x(), turn.y());
    } else if (drag_ == Drag::Pan) {
        // The point that was grabbed stays under the cursor.
        const double metresPerPixel =
            2 * camera_.halfHeight() * dot(pivot_ - camera_.eye, camera_.forward()) / viewHeight;
        camera_.eye += (camera_.up() * by.y() - camera_.right() * by.x()) * metresPerPixel;
    }
    keepInWorld();
}

void CameraControls::zoom(const Vec3& target, double notches) {
    const double range = distance(target, camera_.eye);
    const double nearest = std::min(range, 1.0);
    camera_.eye = target - directionOr(target - camera_.eye, camera_.forward()) *
                               std::max(nearest, range * std::pow(0.85, notches));
    keepInWorld();
}

QPointF CameraControls::turnFor(const QPointF& pixels) {
    const double radiansPerPixel = 0.004 * preferences::lookSpeed() / 100;
    return QPointF(-pixels.x(), preferences::invertsLook() ? pixels.y() : -pixels.y()) * radiansPerPixel;
}

void CameraControls::fly(double seconds, bool fast) {
    const Vec3 heading = Mat3(camera_.right(), upward, camera_.forward()) * held_.sum();
    camera_.eye += directionOr(heading, Vec3(0)) * ((fast ? player::fastFlyingSpeed : player::flyingSpeed) * seconds);
    keepInWorld();
}

void CameraControls::letGo() {
    held_.clear();
    end();
}

void CameraControls::keepInWorld() {
    camera_.eye = clamp(camera_.eye, worldBounds.min - limits::radius, worldBounds.max + limits::radius);
}

} // namespace corbel
