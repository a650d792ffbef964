#include "engine/io/base/input_log.h"

#include "engine/core/text.h"
#include "engine/io/base/paths.h"

#include <mutex>
#include <vector>

namespace corbel {

namespace {

std::mutex logsMutex;
std::vector<InputLog*> liveLogs;

} // namespace

InputLog::InputLog(std::set<std::filesystem::path> known) : files_(std::move(known)) {
    const std::scoped_lock lock(logsMutex);
    liveLogs.push_back(this);
}

InputLog::~InputLog() {
    const std::scoped_lock lock(logsMutex);
    std::erase(liveLogs, this);
}

std::set<std::filesystem::path> InputLog::files() const {
    const std::scoped_lock lock(logsMutex);
    return files_;
}

void InputLog::note(const std::filesystem::path& input) {
    const std::scoped_lock lock(logsMutex);
    for (InputLog* log : liveLogs) {
        log->files_.insert(input);
    }
}

void InputLog::release(const std::filesystem::path& input) {
    const std::scoped_lock lock(logsMutex);
    for (InputLog* log : liveLogs) {
        std::erase_if(log->files_, [&](const std::filesystem::path& file) { return isSameFile(input, file); });
    }
}

std::optional<std::string> InputLog::objectionTo(const std::filesystem::path& output) {
    const std::scoped_lock lock(logsMutex);
    for (const InputLog* log : liveLogs) {
        for (const std::filesystem::path& file : log->files_) {
            if (isSameFile(output, file)) {
                return Text::tr("this would replace {0}, which is needed as an input; choose another name",
                                file.string());
            }
        }
    }
    return std::nullopt;
}

std::string pathNamedIn(const std::filesystem::path& file, const std::string& name) {
    if (name.empty()) {
        return name;
    }
    const std::filesystem::path path = (realFolderOf(file.empty() ? "file" : file) / name).lexically_normal();
    InputLog::note(path);
    return path.string();
}

} // namespace corbel
