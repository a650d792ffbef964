#include "app/commands/outputs.h"

#include "engine/io/base/input_log.h"
#include "engine/io/base/paths.h"
#include "engine/io/native/native_file.h"

namespace corbel {
namespace {

/// Why the output may not be written, if that is so. `earlier` are the command's other outputs.
std::optional<std::string> objectionTo(const Output& output, std::span<const Output> earlier) {
    const std::string& path = *output.path;
    if (std::optional<std::string> objection = InputLog::objectionTo(path)) {
        return objection;
    }
    for (const Output& other : earlier) {
        if (other.path && isSameFile(path, *other.path) && !(isStream(path) && isStream(*other.path))) {
            return Text::tr("{0} names the same file; choose another name", other.option);
        }
    }
    if (output.kind == Output::Kind::Report && holdsLevelOrBuilding(path)) {
        return Text::tr("this would replace a level or a building; give {0} a file name of its own", output.option);
    }
    // That look at the file has not made it an input.
    InputLog::release(path);
    return std::nullopt;
}

} // namespace

Result<void> checkOutputs(std::span<const Output> outputs) {
    for (std::size_t index = 0; index < outputs.size(); ++index) {
        const Output& output = outputs[index];
        if (const auto objection = output.path ? objectionTo(output, outputs.first(index)) : std::nullopt) {
            return tl::unexpected(Problem{*output.path, output.option, *objection});
        }
    }
    return {};
}

Result<void> checkOutput(const std::string& path, Output::Kind kind) {
    return checkOutputs(std::array{Output{"-o", path, kind}});
}

} // namespace corbel
