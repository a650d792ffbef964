#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string_view>

namespace corbel {

/// The stages of a step, in their order.
enum class StepStage : std::uint8_t { Actions, Tools, Buildings, Motion, Impacts, Pieces, Fracture, Triggers };
constexpr std::array<std::string_view, 8> stepStageNames{"actions", "tools",  "buildings", "motion",
                                                         "impacts", "pieces", "fracture",  "triggers"};

/// Is told each time that a stage ends, so that a program with a clock can time them. It may be empty.
struct StageWatch {
    std::function<void(StepStage)> onEnd;

    void ended(StepStage stage) const {
        if (onEnd) {
            onEnd(stage);
        }
    }
};

} // namespace corbel
