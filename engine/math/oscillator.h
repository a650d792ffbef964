#pragma once

namespace corbel {

/// A mass on a damped spring, stepped exactly under a load that runs straight through each step. Its place is in the
/// units of the load that would hold it there.
class Oscillator {
public:
    struct State {
        double place = 0;
        double rate = 0; ///< of that, for each radian of its swing
    };

    /// `turn` is its angular frequency times the step. `damping` is a share of the critical one, and under 1.
    Oscillator(double turn, double damping);

    [[nodiscard]] State after(const State& state, double from, double to) const {
        // It swings freely about the motion that follows the load.
        const double rate = (to - from) / turn_;
        const double lag = 2 * damping_ * rate;
        const double place = state.place - from + lag;
        const double speed = state.rate - rate;
        return {to - lag + (cosine_ + damping_ * sine_) * place + sine_ * speed,
                rate + (cosine_ - damping_ * sine_) * speed - sine_ * place};
    }

private:
    double turn_;
    double damping_;
    double cosine_; ///< these two have a step's decay in them
    double sine_;
};

} // namespace corbel
