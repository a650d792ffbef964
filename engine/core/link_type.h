#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace corbel {

enum class LinkType : std::uint8_t { Rope, Hinge, Ball };
constexpr std::array<std::string_view, 3> linkTypeNames{"rope", "hinge", "ball"};

} // namespace corbel
