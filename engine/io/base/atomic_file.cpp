#include "engine/io/base/atomic_file.h"

#include "engine/core/text.h"
#include "engine/io/base/files.h"
#include "engine/io/base/input_log.h"
#include "engine/io/base/paths.h"

#include <atomic>
#include <cerrno>
#include <fcntl.h>
#include <linux/limits.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

namespace corbel {
namespace {

std::string lastReason() {
    return std::generic_category().message(errno);
}

bool writeAll(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) {
            return false;
        }
        bytes.remove_prefix(std::max<ssize_t>(written, 0));
    }
    return true;
}

/// Calls `create` with fresh names beside `target` until one is free. Returns that name, or none if it fails otherwise.
template <class Create>
std::filesystem::path createBeside(const std::filesystem::path& target, const Create& create) {
    static std::atomic<unsigned> serial{0};
    while (true) {
        std::filesystem::path name = target.parent_path() / fmt::format(".corbel-{}-{}.tmp", getpid(), serial++);
        if (create(name.c_str())) {
            return name;
        }
        if (errno != EEXIST) {
            return {};
        }
    }
}

/// Access control lists are among these.
bool copyExtendedAttributes(const char* from, const char* to) {
    std::string names(XATTR_LIST_MAX, '\0');
    std::string value(XATTR_SIZE_MAX, '\0');
    names.resize(std::max<ssize_t>(listxattr(from, names.data(), names.size()), 0));
    for (const char* name = names.c_str(); *name != '\0'; name += std::string_view(name).size() + 1) {
        const ssize_t size = getxattr(from, name, value.data(), value.size());
        if (size < 0 || setxattr(to, name, value.data(), size, 0) != 0) {
            return false;
        }
    }
    return true;
}

/// Gives the draft all that the target has besides its bytes. Returns false if a rename would still lose something.
bool makeStandIn(const char* draft, const char* target) {
    struct stat old{};
    struct stat fresh{};
    if (stat(target, &old) != 0 || stat(draft, &fresh) != 0) {
        return true;
    }
    const bool hasSameOwners = old.st_uid == fresh.st_uid && old.st_gid == fresh.st_gid;
    if (old.st_nlink > 1 || (!hasSameOwners && chown(draft, old.st_uid, old.st_gid) != 0)) {
        return false;
    }
    // Some file systems have no permissions; that is no reason not to save.
    chmod(draft, old.st_mode & ALLPERMS);
    return copyExtendedAttributes(target, draft);
}

/// A new name is safe from a power cut only once its folder is flushed.
void flushFolder(const std::filesystem::path& folder) {
    if (const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC); descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

/// A draft of a private file is never more open than that file.
mode_t draftModeFor(const std::filesystem::path& target) {
    struct stat old{};
    return stat(target.c_str(), &old) == 0 ? (old.st_mode & ACCESSPERMS) | S_IRUSR | S_IWUSR : DEFFILEMODE;
}

} // namespace

AtomicFile::AtomicFile(std::filesystem::path path) : shown_(std::move(path)) {
    std::error_code missing;
    if (const std::optional<int> own = descriptorNamedBy(shown_)) {
        // Opening it anew would lose the place, and the appending, that the shell has set up.
        descriptor_ = fcntl(*own, F_DUPFD_CLOEXEC, 0);
        failIf(descriptor_ < 0);
    } else if (isStream(shown_) || is_directory(shown_, missing)) {
        descriptor_ = open(shown_.c_str(), O_WRONLY | O_CLOEXEC);
        failIf(descriptor_ < 0);
    } else {
        // A rename would replace even a read-only file.
        failIf(faccessat(AT_FDCWD, shown_.c_str(), W_OK, AT_EACCESS) != 0 && errno != ENOENT);
        target_ = realPathOf(shown_);
        openDraft();
    }
}

AtomicFile::~AtomicFile() {
    if (descriptor_ >= 0) {
        close(descriptor_);
    }
    if (!draftName_.empty()) {
        unlink(draftName_.c_str());
    }
}

void AtomicFile::openDraft() {
    const mode_t mode = draftModeFor(target_);
    descriptor_ = open(target_.parent_path().c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, mode);
    if (descriptor_ >= 0) {
        return;
    }
    // FAT and NFS have no files without a name, but one can be unlinked while it is open.
    const std::filesystem::path name = createBeside(target_, [&](const char* free) {
        descriptor_ = open(free, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        return descriptor_ >= 0;
    });
    if (descriptor_ >= 0) {
        unlink(name.c_str());
    } else if (status_) {
        const std::string reason = lastReason();
        status_ = failure(shown_,
                          Text::tr("cannot be written, because no file can be made in the folder {0}: {1}",
                                   target_.parent_path().string(), reason),
                          ProblemKind::Io);
    }
}

void AtomicFile::failIf(bool failed) {
    if (failed && status_) {
        status_ = failure(shown_, Text::tr("cannot be written: {0}", lastReason()), ProblemKind::Io);
    }
}

void AtomicFile::write(std::string_view bytes) {
    failIf(status_ && !writeAll(descriptor_, bytes));
}

void AtomicFile::copyDraftTo(int descriptor) {
    std::string buffer(1 << 20, '\0');
    off_t copied = 0;
    for (ssize_t count = 1; status_ && count > 0; copied += count) {
        count = pread(descriptor_, buffer.data(), buffer.size(), copied);
        failIf(count < 0 || !writeAll(descriptor, std::string_view(buffer).substr(0, count)));
    }
    failIf(status_ && (ftruncate(descriptor, copied) != 0 || fsync(descriptor) != 0));
}

void AtomicFile::nameDraft() {
    const std::string self = fmt::format("/proc/self/fd/{}", descriptor_);
    draftName_ = createBeside(target_, [&](const char* free) {
        return linkat(AT_FDCWD, self.c_str(), AT_FDCWD, free, AT_SYMLINK_FOLLOW) == 0;
    });
    if (!draftName_.empty()) {
        failIf(fsync(descriptor_) != 0);
        return;
    }
    // An unlinked file cannot be linked again, only copied.
    int copy = -1;
    draftName_ = createBeside(target_, [&](const char* free) {
        copy = open(free, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, draftModeFor(target_));
        return copy >= 0;
    });
    failIf(copy < 0);
    copyDraftTo(copy);
    failIf(close(copy) != 0);
}

/// The named draft is whole on the disk meanwhile, so a crash in the middle of this loses nothing.
void AtomicFile::overwriteTarget() {
    const int target = open(target_.c_str(), O_WRONLY | O_CLOEXEC);
    failIf(target < 0);
    // A full disk must show before the first old byte is gone.
    const off_t size = lseek(descriptor_, 0, SEEK_END);
    failIf(status_ && size > 0 && fallocate(target, FALLOC_FL_KEEP_SIZE, 0, size) != 0 && errno != EOPNOTSUPP);
    if (status_) {
        copyDraftTo(target);
        if (!status_) {
            status_.error().cause += Text::tr("; the new contents are in {0}", std::exchange(draftName_, {}).string());
        }
    }
    close(target);
}

Result<void> AtomicFile::commit() {
    if (!status_ || target_.empty()) {
        return status_;
    }
    if (const std::optional<std::string> objection = InputLog::objectionTo(target_)) {
        return failure(shown_.string(), *objection);
    }
    nameDraft();
    if (!status_) {
        return status_;
    }
    if (makeStandIn(draftName_.c_str(), target_.c_str())) {
        failIf(rename(draftName_.c_str(), target_.c_str()) != 0);
    } else {
        overwriteTarget();
    }
    flushFolder(target_.parent_path());
    return status_;
}

Result<void> writeFile(const std::filesystem::path& path, std::string_view bytes) {
    AtomicFile file(path);
    file.write(bytes);
    return file.commit();
}

} // namespace corbel
