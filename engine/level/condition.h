#pragma once

#include "engine/math/box.h"

#include <array>
#include <optional>
#include <string>

namespace corbel {

/// What a condition can ask about some blocks: four counts, and the height of their highest point.
enum class Measure : std::uint8_t { Standing, Falling, Rubble, Broken, Top };
constexpr std::array<std::string_view, 5> measureNames{"standing", "falling", "rubble", "broken", "top"};
inline constexpr std::array allMeasures{Measure::Standing, Measure::Falling, Measure::Rubble, Measure::Broken,
                                        Measure::Top};

/// A value for each measure.
template <class Value>
struct ByMeasure {
    std::array<Value, measureNames.size()> values{};

    Value& operator[](Measure measure) { return values[static_cast<std::size_t>(measure)]; }
    const Value& operator[](Measure measure) const { return values[static_cast<std::size_t>(measure)]; }
    bool operator==(const ByMeasure&) const = default;
};

/// What must be true of some blocks at some frame.
struct Condition {
    struct Range {
        double least = 0;
        double most = 0;

        [[nodiscard]] bool holds(double value) const { return least <= value && value <= most; }
        bool operator==(const Range&) const = default;
    };

    std::optional<std::string> building; ///< the blocks that began in any building of this name
    std::optional<Box> box;              ///< those whose centres are in it
    ByMeasure<std::optional<Range>> ranges;
    std::optional<int> frame; ///< by default the scenario's last

    /// A zone of the level, which counts as another box. The level keeps its box up to date.
    struct Zone {
        std::string name;
        Box box;

        bool operator==(const Zone&) const = default;
    };
    std::optional<Zone> zone;
    std::string comments; ///< as unknown fields are kept, of which it can have none

    /// What the box and the zone have in common.
    [[nodiscard]] std::optional<Box> region() const {
        if (box && zone) {
            return Box{max(box->min, zone->box.min), min(box->max, zone->box.max)};
        }
        return zone ? zone->box : box;
    }

    bool operator==(const Condition&) const = default;
};

} // namespace corbel
