#pragma once

#include <array>

namespace corbel {

// What the doors and shutters of the editor and of imports have in common.

/// In metres. A wider door has two leaves.
constexpr double widestSingleDoor = 1.5;
constexpr double narrowestLeaf = 0.3;
/// In newtons.
constexpr double hingeStrength = 20'000;
/// In degrees. A door swings both ways.
constexpr std::array<double, 2> swingOfADoor{-90, 90};

} // namespace corbel
