#include "engine/io/base/files.h"

#include "engine/core/limits.h"
#include "engine/core/text.h"
#include "engine/io/base/input_log.h"

#include <array>
#include <cerrno>
#include <cstdio>
#include <fstream>
#include <memory>
#include <sys/stat.h>
#include <utility>

namespace corbel {

namespace {

thread_local const FileSource::Read* currentSource = nullptr;

std::FILE* openToRead(const std::filesystem::path& path) {
#ifdef _WIN32
    return _wfopen(path.c_str(), L"rb");
#else
    return std::fopen(path.c_str(), "rbe");
#endif
}

} // namespace

FileSource::FileSource(Read read) : read_(std::move(read)), earlier_(std::exchange(currentSource, &read_)) {}

FileSource::~FileSource() {
    currentSource = earlier_;
}

std::ifstream openStream(const std::filesystem::path& path) {
    InputLog::note(path);
    return std::ifstream(path, std::ios::binary);
}

Result<std::string> readFile(const std::filesystem::path& path) {
    if (currentSource != nullptr) {
        return (*currentSource)(path);
    }
    InputLog::note(path);
    const auto cannotRead = [&] {
        return failure(path.string(), Text::tr("cannot be read: {0}", std::generic_category().message(errno)),
                       ProblemKind::Io);
    };
    const auto tooLarge = [&] {
        return failure(path.string(), Text::tr("the file is larger than the limit of 1 GiB"));
    };
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(openToRead(path), std::fclose);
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

} // namespace corbel
