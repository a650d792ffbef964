#include "editor/scene/things/held_draws.h"

#include "editor/scene/things/fixtures.h"
#include "engine/math/trigonometry.h"

#include <numbers>

namespace corbel {
namespace {

/// Builds a tool at its true size around the fist that holds it, with -z ahead.
class HeldModel {
public:
    explicit HeldModel(Gear gear) {
        constexpr std::uint32_t ash = 0xc9a26b;
        constexpr std::uint32_t iron = 0x555a64;
        constexpr std::uint32_t yellow = 0xf2b40c;
        constexpr std::uint32_t red = 0xd8352a;
        addArm();
        switch (gear) {
        case Gear::Sledgehammer:
            rod({0, -0.12, 0.05}, {0.05, 0.3, -0.16}, 0.035, ash);
            box({0.05, 0.3, -0.16}, {0.09, 0.09, 0.22}, iron);
            break;
        case Gear::Charge:
            parts.push_back({chargeMesh(), {{-0.02, 0.12, -0.05}}, Vec3(0.55)});
            break;
        case Gear::Launcher:
            rod({0, 0.12, 0.25}, {-0.03, 0.15, -0.5}, 0.13, 0x4f5f3a);
            rod({-0.03, 0.15, -0.45}, {-0.032, 0.152, -0.55}, 0.16, iron);
            rod({-0.01, 0.13, -0.1}, {-0.012, 0.132, -0.14}, 0.155, yellow);
            box({-0.03, 0.25, -0.4}, {0.015, 0.06, 0.03}, iron);
            break;
        case Gear::Winch:
            rod({-0.1, 0.13, -0.05}, {0.06, 0.13, -0.05}, 0.14, iron);
            rod({-0.11, 0.13, -0.05}, {-0.09, 0.13, -0.05}, 0.22, yellow);
            rod({0.05, 0.13, -0.05}, {0.07, 0.13, -0.05}, 0.22, yellow);
            rod({-0.02, 0.19, -0.05}, {-0.04, 0.24, -0.25}, 0.012, iron);
            parts.push_back({ballMesh(), {{-0.04, 0.24, -0.25}}, Vec3(0.05), red});
            break;
        case Gear::WreckingBall:
            // The crane's remote control.
            box({-0.02, 0.11, -0.04}, {0.15, 0.19, 0.05}, yellow);
            rod({0.03, 0.2, -0.04}, {0.03, 0.36, -0.06}, 0.01, iron);
            rod({-0.02, 0.14, -0.02}, {-0.02, 0.14, 0}, 0.07, red);
            break;
        case Gear::Prop:
            rod({0.02, -0.25, 0}, {-0.03, 0.45, -0.15}, 0.1, 0x86603c);
            box({-0.03, 0.46, -0.15}, {0.16, 0.025, 0.16}, iron);
            break;
        case Gear::Plank:
            box({-0.03, 0.06, -0.3}, {0.16, 0.035, 1}, ash);
            break;
        case Gear::Torch:
            rod({0, -0.08, 0.04}, {-0.02, 0.16, -0.22}, 0.03, 0xc9a227);
            rod({-0.02, 0.16, -0.22}, {-0.04, 0.17, -0.34}, 0.022, 0xcf7a3f);
            rod({-0.04, 0.17, -0.34}, {-0.055, 0.177, -0.43}, 0.014, 0x7fd4ff);
            rod({0, -0.08, 0.04}, {-0.06, -0.3, 0.1}, 0.018, red);
            break;
        case Gear::Hand:
            for (const double x : {-0.036, -0.012, 0.012, 0.036}) {
                rod({x, 0.02, -0.03}, {1.6 * x, 0.12, -0.1}, 0.024, glove);
            }
            rod({-0.04, 0, -0.01}, {-0.1, 0.05, -0.05}, 0.027, glove);
            break;
        }
    }

    std::vector<PropDraw> parts;

private:
    static constexpr std::uint32_t glove = 0xd9b27c;

    void rod(const Vec3& from, const Vec3& to, double thickness, std::uint32_t color) {
        parts.push_back(rodBetween(from, to, thickness, color));
    }
    void box(const Vec3& centre, const Vec3& size, std::uint32_t color) {
        parts.push_back({cubeMesh(), {centre}, size, color});
    }

    void addArm() {
        parts.push_back({ballMesh(), {}, {0.11, 0.11, 0.13}, glove});
        rod({0.01, -0.02, 0.04}, {0.14, -0.24, 0.3}, 0.1, 0xff8a2a);
    }
};

} // namespace

void addHeld(const Preview::Held& held, Picture& picture) {
    // It is drawn small and near, within the player's own body, so that it never reaches into a wall.
    constexpr double shrinking = 0.3;
    constexpr double motionTime = 0.35;
    const double motion = std::sin(std::numbers::pi * std::sqrt(std::min(1.0, held.sinceUse / motionTime)));
    const bool strikes = held.gear == Gear::Sledgehammer;
    const double thrust = held.gear == Gear::Launcher ? -0.1 : 0.15;
    const Camera& camera = picture.camera;
    const Quat view = quat_cast(Mat3(camera.right(), camera.up(), -camera.forward()));
    const Vec3 fist(0.5 - (strikes ? 0.35 * motion : 0), -0.65 * camera.halfHeight(), -0.8 - thrust * motion);
    const Pose hand{camera.eye + view * fist * shrinking, view * rotationBy(Vec3(strikes ? -0.9 * motion : 0, 0, 0))};
    for (PropDraw part : HeldModel(held.gear).parts) {
        part.pose = {hand.toWorld(part.pose.position * shrinking), hand.rotation * part.pose.rotation};
        part.scale *= shrinking;
        picture.props.push_back(std::move(part));
    }
}

} // namespace corbel
