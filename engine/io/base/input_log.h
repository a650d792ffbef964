#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>

namespace corbel {

/// While one lives, it notes each file that any thread reads, or that a file being read names. No AtomicFile replaces
/// one of those, so a new reader or writer is guarded without knowing of this.
class InputLog {
public:
    explicit InputLog(std::set<std::filesystem::path> known = {});
    InputLog(const InputLog&) = delete;
    InputLog& operator=(const InputLog&) = delete;
    ~InputLog();

    [[nodiscard]] std::set<std::filesystem::path> files() const;

    static void note(const std::filesystem::path& input);
    /// Lets a file be replaced after all, as when a command works in place.
    static void release(const std::filesystem::path& input);
    /// Why this may not be written, if it is a noted file by any name or link.
    static std::optional<std::string> objectionTo(const std::filesystem::path& output);

private:
    std::set<std::filesystem::path> files_;
};

/// The reverse of `nameForPathIn`. The file is noted, whether or not it is ever read.
std::string pathNamedIn(const std::filesystem::path& file, const std::string& name);

} // namespace corbel
