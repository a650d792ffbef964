#pragma once

#include "editor/tools/tool.h"

namespace corbel {

/// What the two mouse buttons do in Play mode.
enum class PlayTool : std::uint8_t { Blocks, Terrain, Chisel, Demolition };
/// The tool that stands for each of those.
inline constexpr std::array playTools{ToolKind::Blocks, ToolKind::Terrain, ToolKind::Chisel, ToolKind::Blast};

/// What has grips, and takes typed measures, while a tool is chosen.
enum class Adjusted : std::uint8_t { Nothing, LastShape, PickedForm, Selection };

/// All that the toolbox, the menus, the tool bar and the status bar know of a tool.
struct ToolInfo {
    /// It is called when the text is needed, so that the text is in the language of the moment.
    using Wording = std::string (*)();

    /// What the tool is in one mode.
    struct Use {
        std::unique_ptr<Tool> (*make)(Session& session, const Brush& brush) = nullptr; ///< null if it has no use there
        Wording help = nullptr;
    };

    const char* name;        ///< of its command and its icon
    Wording label = nullptr; ///< null if it has no command, but is taken up in another way
    const char* key = "";
    Use editing;
    Use simulating;
    std::optional<PlayTool> playing;
    std::vector<const char*> helpKeys; ///< the commands whose keys fill %1, %2... in its help
    const char* dock = nullptr;        ///< that comes to the front with it
    bool hasRadius = false;            ///< which the size keys change, and not the block's size
    bool startsSimulation = false;
    Adjusted adjusts = Adjusted::Nothing;

    [[nodiscard]] const Use& useIn(ModeKind mode) const { return mode == ModeKind::Edit ? editing : simulating; }
};

template <class Class>
std::unique_ptr<Tool> makeTool(Session& session, const Brush& brush) {
    return std::make_unique<Class>(session, brush);
}

#define CORBEL_DECLARE(name) ToolInfo describe##name##Tool();
CORBEL_TOOLS(CORBEL_DECLARE)
#undef CORBEL_DECLARE

/// In the order of the table.
std::vector<ToolKind> allTools();
const ToolInfo& infoOf(ToolKind tool);

/// Makes the brush's ball or its block, whichever its tool uses, a step larger or smaller.
void resizeBrush(Brush& brush, int by);

} // namespace corbel
