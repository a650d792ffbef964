#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace corbel::test {

/// A temporary folder that goes when this does.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    [[nodiscard]] std::string path(std::string_view name = "") const { return folder_ / name; }
    /// Returns the file's path.
    std::string write(std::string_view name, std::string_view bytes) const;
    [[nodiscard]] std::string read(std::string_view name) const;
    [[nodiscard]] std::vector<std::string> names() const;

private:
    std::filesystem::path folder_;
};

struct ProgramRun {
    int status = -1; ///< -1 if a signal ended it
    std::string out;
    std::string err;
};

/// Runs the real program. `prelude` is shell text that runs first, to set limits or variables.
ProgramRun runCorbel(const std::vector<std::string>& arguments, const std::string& prelude = "");

std::filesystem::path sourcePath(std::string_view relative);
/// A file of the public samples beside the checkout; empty if they are absent.
std::filesystem::path publicFile(std::string_view name);

} // namespace corbel::test
