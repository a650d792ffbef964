#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

#include <filesystem>
#include <optional>

namespace corbel {

/// Notices when another program changes, replaces or removes a file.
class FileWatch : public QObject {
    Q_OBJECT

public:
    FileWatch();

    /// Takes the file as it is now for the known one. An empty path watches nothing.
    void watch(const std::filesystem::path& path);
    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] bool hasChanged() const { return stampNow() != known_; }

Q_SIGNALS:
    void changed(bool exists);

private:
    using FileStamp = std::optional<std::pair<std::filesystem::file_time_type, std::uintmax_t>>;

    [[nodiscard]] FileStamp stampNow() const;
    void check();

    std::filesystem::path path_;
    FileStamp known_;
    FileStamp reported_;
    QFileSystemWatcher watcher_;
    QTimer settling_;
};

} // namespace corbel
