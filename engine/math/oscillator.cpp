#include "engine/math/oscillator.h"

#include "engine/math/trigonometry.h"

namespace corbel {
namespace {

/// e to the minus `x`, in operations that give the same bits everywhere.
double decayOver(double x) {
    constexpr int squarings = 10;
    const double small = x / (1 << squarings);
    double decay = 1 / (1 + small * (1 + small / 2 * (1 + small / 3)));
    for (int round = 0; round < squarings; ++round) {
        decay *= decay;
    }
    return decay;
}

} // namespace

Oscillator::Oscillator(double turn, double damping) : turn_(turn), damping_(damping) {
    const double slowing = std::sqrt(1 - damping * damping);
    const double decay = decayOver(damping * turn);
    const auto [sine, cosine] = sineCosine(turn * slowing);
    cosine_ = decay * cosine;
    sine_ = decay * sine / slowing;
}

} // namespace corbel
