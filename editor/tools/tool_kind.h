#pragma once

#include <cstdint>

// The table of tools: a row for each, in the order of the menu. The row `Paint` stands for ToolKind::Paint, and for the
// function describePaintTool in the tool's own file, which says all else that there is to know about it.
// clang-format off
#define CORBEL_TOOLS(ROW) \
    ROW(Select) ROW(Form) ROW(Blocks) ROW(Wall) ROW(Beam) ROW(Opening) ROW(Paint) ROW(Chisel) \
    ROW(Terrain) ROW(Ground) ROW(Path) ROW(Scatter) \
    ROW(Entity) ROW(Link) ROW(Spawn) \
    ROW(Measure) ROW(Blast) ROW(Throw) ROW(Zone) ROW(Stamp) ROW(Lay)
// clang-format on

namespace corbel {

// NOLINTNEXTLINE(bugprone-macro-parentheses): it is a name.
#define CORBEL_ENUMERATOR(name) name,
enum class ToolKind : std::uint8_t { CORBEL_TOOLS(CORBEL_ENUMERATOR) };
#undef CORBEL_ENUMERATOR

} // namespace corbel
