#include "editor/tools/tool_table.h"

namespace corbel {

std::vector<ToolKind> allTools() {
#define CORBEL_KIND(name) ToolKind::name,
    return {CORBEL_TOOLS(CORBEL_KIND)};
#undef CORBEL_KIND
}

const ToolInfo& infoOf(ToolKind tool) {
#define CORBEL_DESCRIBE(name) describe##name##Tool(),
    static const std::vector<ToolInfo> infos{CORBEL_TOOLS(CORBEL_DESCRIBE)};
#undef CORBEL_DESCRIBE
    return infos[static_cast<std::size_t>(tool)];
}

void resizeBrush(Brush& brush, int by) {
    if (infoOf(brush.tool).hasRadius) {
        brush.toolRadius() = std::clamp(brush.toolRadius() + 0.5 * by, Brush::minRadius, Brush::maxRadius);
    } else {
        brush.setSize(std::clamp(brush.kind.size() * (by > 0 ? 2 : 0.5), Brush::sizes.front(), Brush::sizes.back()));
    }
}

} // namespace corbel
