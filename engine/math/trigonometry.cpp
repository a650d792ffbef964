#include "engine/math/trigonometry.h"

#include <numbers>

namespace corbel {

SineCosine sineCosine(double radians) {
    constexpr double quarterTurn = std::numbers::pi / 2;
    const int quarters = floorToInt(radians / quarterTurn + 0.5);
    const double rest = radians - quarters * quarterTurn;
    const double square = rest * rest;
    double sine = 1;
    double cosine = 1;
    for (int n = 16; n > 0; n -= 2) {
        sine = 1 - sine * square / (n * (n + 1));
        cosine = 1 - cosine * square / (n * (n - 1));
    }
    sine *= rest;
    switch (quarters & 3) {
    case 0:
        return {sine, cosine};
    case 1:
        return {cosine, -sine};
    case 2:
        return {-sine, -cosine};
    default:
        return {-cosine, sine};
    }
}

double arcTangent(double y, double x) {
    const double radius = std::sqrt(x * x + y * y);
    if (radius == 0) {
        return 0;
    }
    // From within a quarter turn, adding the sine of the error cubes that error.
    double angle = std::copysign(std::numbers::pi / 2, y) * (x > 0 ? 0.5 : 1.5);
    for (int round = 0; round < 4; ++round) {
        const SineCosine guess = sineCosine(angle);
        angle += (y * guess.cosine - x * guess.sine) / radius;
    }
    return angle;
}

Quat rotationBy(const Vec3& vector) {
    const double angle = length(vector);
    if (angle < 1e-12) {
        return noRotation;
    }
    const SineCosine half = sineCosine(angle / 2);
    return {half.cosine, vector * (half.sine / angle)};
}

} // namespace corbel
