#pragma once

#include "engine/math/vectors.h"

namespace corbel {

struct SineCosine {
    double sine;
    double cosine;
};

/// Uses only + - * /, so it gives the same bits everywhere, which the C library's functions do not.
SineCosine sineCosine(double radians);

/// The angle of the point (x, y), from -pi to pi.
double arcTangent(double y, double x);

/// The turn about `vector` by its length in radians.
Quat rotationBy(const Vec3& vector);

} // namespace corbel
