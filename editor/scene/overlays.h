#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <string_view>

namespace corbel {

/// What blocks are coloured by.
enum class Overlay : std::uint8_t { None, Support, Utilisation, Damage, Buckling };
constexpr std::array<std::string_view, 5> overlayNames{"none", "support", "load", "damage", "buckling"};

/// What is shown of a run. Any of these go together.
enum class MotionOverlay : std::uint8_t { Contacts, Velocities, Centres, Paths, Sleep, WorstLoads };
constexpr std::array<std::string_view, 6> motionOverlayNames{"contacts", "velocities", "centers",
                                                             "paths",    "sleep",      "worst"};

class MotionOverlays {
public:
    [[nodiscard]] bool has(MotionOverlay overlay) const { return shown_.test(static_cast<std::size_t>(overlay)); }
    void set(MotionOverlay overlay, bool shown) { shown_.set(static_cast<std::size_t>(overlay), shown); }

    bool operator==(const MotionOverlays&) const = default;

private:
    std::bitset<motionOverlayNames.size()> shown_;
};

} // namespace corbel
