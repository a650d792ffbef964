#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace corbel {

enum class Sky : std::uint8_t { Dusk, Day, Overcast, Night };
constexpr std::array<std::string_view, 4> skyNames{"dusk", "day", "overcast", "night"};

/// The light and the air. No simulation reads it.
struct Environment {
    /// In degrees. At night it is the moon.
    struct Sun {
        double azimuth = 222; ///< clockwise from north, which is -z
        double elevation = 41;
        std::string unknownFields;

        bool operator==(const Sun&) const = default;
    };

    Sun sun;
    Sky sky = Sky::Dusk;
    double fog = 0; ///< from the slight haze of a clear day, at 0, to 1
    std::string unknownFields;

    bool operator==(const Environment&) const = default;
};

} // namespace corbel
