#include "engine/io/files.h"

#include "engine/core/limits.h"
#include "engine/core/text.h"

#include <array>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <fcntl.h>
#include <memory>
#include <sys/stat.h>
#include <unistd.h>

namespace corbel {
namespace {

std::string reasonFor(int error) {
    return std::generic_category().message(error);
}

} // namespace

Result<std::string> readFile(const std::filesystem::path& path) {
    const auto cannotRead = [&] { return failure(path, Text::tr("cannot be read: {0}", reasonFor(errno))); };
    const auto tooLarge = [&] { return failure(path, Text::tr("the file is larger than the limit of 1 GiB")); };
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rbe"), std::fclose);
    struct stat about{};
    if (!file || fstat(fileno(file.get()), &about) != 0) {
        return cannotRead();
    }
    if (std::cmp_greater(about.st_size, limits::fileBytes)) {
        return tooLarge();
    }
    std::string bytes;
    bytes.reserve(about.st_size);
    // A pipe has no size, so the limit is checked as it is read too.
    std::array<char, 1 << 16> buffer{};
    while (std::feof(file.get()) == 0) {
        const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), file.get());
        if (std::ferror(file.get()) != 0) {
            return cannotRead();
        }
        if (bytes.size() + count > limits::fileBytes) {
            return tooLarge();
        }
        bytes.append(buffer.data(), count);
    }
    return bytes;
}

AtomicFile::AtomicFile(std::filesystem::path path) : shown_(std::move(path)), target_(shown_) {
    struct stat old{};
    const bool exists = stat(shown_.c_str(), &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        // A device or a pipe cannot be replaced, only written to.
        descriptor_ = open(shown_.c_str(), O_WRONLY | O_CLOEXEC);
        failIf(descriptor_ < 0);
        return;
    }
    if (exists) {
        std::error_code error;
        target_ = std::filesystem::canonical(shown_, error);
        error_ = error.value();
        failIf(access(shown_.c_str(), W_OK) != 0);
    }
    static std::atomic<unsigned> serial{0};
    while (error_ == 0 && descriptor_ < 0) {
        const auto name = target_.parent_path() / fmt::format(".corbel-{}-{}.tmp", getpid(), serial++);
        descriptor_ = open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        failIf(descriptor_ < 0 && errno != EEXIST);
        temporary_ = descriptor_ >= 0 ? name : "";
    }
    if (exists && descriptor_ >= 0) {
        // Some file systems have no permissions; that is no reason not to save.
        fchmod(descriptor_, old.st_mode & 0777);
    }
}

AtomicFile::~AtomicFile() {
    if (descriptor_ >= 0) {
        close(descriptor_);
    }
    if (!temporary_.empty()) {
        unlink(temporary_.c_str());
    }
}

void AtomicFile::failIf(bool failed) {
    error_ = failed && error_ == 0 ? errno : error_;
}

void AtomicFile::write(std::string_view bytes) {
    while (error_ == 0 && !bytes.empty()) {
        const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
        failIf(written < 0 && errno != EINTR);
        bytes.remove_prefix(std::max<ssize_t>(written, 0));
    }
}

Result<void> AtomicFile::status() const {
    return error_ == 0 ? Result<void>() : failure(shown_, Text::tr("cannot be written: {0}", reasonFor(error_)));
}

Result<void> AtomicFile::commit() {
    if (error_ != 0 || temporary_.empty()) {
        return status();
    }
    failIf(fsync(descriptor_) != 0);
    failIf(close(std::exchange(descriptor_, -1)) != 0);
    failIf(error_ == 0 && rename(temporary_.c_str(), target_.c_str()) != 0);
    if (error_ == 0) {
        temporary_.clear();
        // The new name is safe from a power cut only once its folder is flushed.
        descriptor_ = open((target_.parent_path() / ".").c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
        if (descriptor_ >= 0) {
            fsync(descriptor_);
        }
    }
    return status();
}

Result<void> writeFile(const std::filesystem::path& path, std::string_view bytes) {
    AtomicFile file(path);
    file.write(bytes);
    return file.commit();
}

} // namespace corbel
