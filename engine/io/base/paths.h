#pragma once

#include <filesystem>
#include <optional>

namespace corbel {

/// Where a write to `path` lands: absolute, and with every symbolic link followed, even one that leads nowhere yet.
std::filesystem::path realPathOf(const std::filesystem::path& path);

/// The folder that the paths inside a file are relative to. For a pipe or a terminal it is the current one.
std::filesystem::path realFolderOf(const std::filesystem::path& file);

/// How `file` names a path. With no file, as for the clipboard, it stays absolute. An empty path stays empty.
std::string nameForPathIn(const std::filesystem::path& file, const std::string& path);

/// The descriptor of this process that a name such as /dev/stdout or /dev/fd/3 stands for.
std::optional<int> descriptorNamedBy(const std::filesystem::path& path);

/// Whether it is a pipe, a device or one of this process's descriptors. Writing to those replaces nothing.
bool isStream(const std::filesystem::path& path);

/// Whether both lead to one regular file, by any name or link. The file need not exist yet.
bool isSameFile(const std::filesystem::path& a, const std::filesystem::path& b);

} // namespace corbel
