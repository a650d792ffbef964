#pragma once

#include "engine/core/error.h"

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <string_view>

namespace corbel {

/// Refuses a file over the size limit before reading any of it.
Result<std::string> readFile(const std::filesystem::path& path);

/// For a file of any length that is read line by line. Every other input goes through `readFile`.
std::ifstream openStream(const std::filesystem::path& path);

/// While one lives, `readFile` on its thread asks it in place of the disk.
class FileSource {
public:
    using Read = std::function<Result<std::string>(const std::filesystem::path&)>;

    explicit FileSource(Read read);
    FileSource(const FileSource&) = delete;
    FileSource& operator=(const FileSource&) = delete;
    ~FileSource();

private:
    Read read_;
    const Read* earlier_;
};

/// All or nothing, as an AtomicFile.
Result<void> writeFile(const std::filesystem::path& path, std::string_view bytes);

} // namespace corbel
