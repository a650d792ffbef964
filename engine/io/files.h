#pragma once

#include "engine/core/error.h"

#include <filesystem>
#include <string_view>

namespace corbel {

/// Refuses a file over the size limit before reading any of it.
Result<std::string> readFile(const std::filesystem::path& path);

/// A file that appears whole or not at all. It is written beside its target, flushed, and renamed by `commit`; without
/// that the target stays as it was. A symbolic link is followed, and permissions are kept.
class AtomicFile {
public:
    explicit AtomicFile(std::filesystem::path path);
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;
    ~AtomicFile();

    /// A failure is kept for `status` and `commit` to report.
    void write(std::string_view bytes);
    [[nodiscard]] Result<void> status() const;
    Result<void> commit();

private:
    void failIf(bool failed);

    std::filesystem::path shown_;
    std::filesystem::path target_;
    std::filesystem::path temporary_;
    int descriptor_ = -1;
    int error_ = 0;
};

Result<void> writeFile(const std::filesystem::path& path, std::string_view bytes);

} // namespace corbel
