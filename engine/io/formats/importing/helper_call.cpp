#include "engine/io/formats/importing/helper_call.h"

#include "engine/io/base/paths.h"
#include "engine/io/formats/importing/import_job.h"

#include <csignal>
#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

namespace corbel {
namespace {

[[noreturn]] void refuseToRun(std::string_view name, int error) {
    throw ReadError(
        "", Text::tr("Corbel's helper program {0} cannot be run: {1}", name, std::generic_category().message(error)),
        ProblemKind::Io);
}

/// A file in memory. Unlike a pipe it never makes either side wait.
class MemoryFile {
public:
    MemoryFile() = default;
    MemoryFile(const MemoryFile&) = delete;
    MemoryFile& operator=(const MemoryFile&) = delete;
    ~MemoryFile() { close(descriptor_); }

    [[nodiscard]] int descriptor() const { return descriptor_; }

    [[nodiscard]] bool fill(std::string_view bytes) const {
        return write(descriptor_, bytes.data(), bytes.size()) == std::ssize(bytes);
    }

    [[nodiscard]] std::string contents() const {
        std::string bytes(std::max<off_t>(lseek(descriptor_, 0, SEEK_END), 0), '\0');
        bytes.resize(std::max<ssize_t>(pread(descriptor_, bytes.data(), bytes.size(), 0), 0));
        return bytes;
    }

private:
    int descriptor_ = memfd_create("corbel", MFD_CLOEXEC);
};

/// It lies beside the program in a build, and among the private programs once that is installed.
pid_t start(std::string_view name, const MemoryFile& request, const MemoryFile& reply) {
    const std::filesystem::path folder = realFolderOf("/proc/self/exe");
    std::error_code missing;
    std::string path = exists(folder / name, missing) ? folder / name : folder / CORBEL_HELPER_FOLDER / name;
    posix_spawn_file_actions_t files{};
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, request.descriptor(), helper::requestDescriptor);
    posix_spawn_file_actions_adddup2(&files, reply.descriptor(), helper::replyDescriptor);
    for (const int chatter : {STDOUT_FILENO, STDERR_FILENO}) {
        posix_spawn_file_actions_addopen(&files, chatter, "/dev/null", O_WRONLY, 0);
    }
    pid_t child = 0;
    const std::array<char*, 2> arguments{path.data(), nullptr};
    const int error = posix_spawn(&child, path.c_str(), &files, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&files);
    if (error != 0) {
        refuseToRun(name, error);
    }
    return child;
}

int waitFor(pid_t child, const Progress* progress) {
    constexpr useconds_t glance = 200;
    int status = 0;
    while (waitpid(child, &status, WNOHANG) == 0) {
        if (progress != nullptr && progress->cancelled) {
            kill(child, SIGKILL);
        }
        usleep(glance);
    }
    throwIfCancelled(progress);
    return status;
}

} // namespace

std::string callHelper(std::string_view name, const helper::Writer& request, std::string_view format,
                       const Progress* progress) {
    const MemoryFile asked;
    const MemoryFile answered;
    if (!asked.fill(request.bytes)) {
        refuseToRun(name, errno);
    }
    const int status = waitFor(start(name, asked, answered), progress);
    const auto endedWith = [&](helper::Verdict verdict) {
        return WIFEXITED(status) && WEXITSTATUS(status) == static_cast<int>(verdict);
    };
    if (endedWith(helper::Verdict::Done)) {
        return answered.contents();
    }
    if (endedWith(helper::Verdict::TooManyTriangles)) {
        requireTriangles(limits::meshTriangles + 1);
    }
    std::string cause = Text::tr("it is damaged in a way that crashed the reader");
    if (endedWith(helper::Verdict::Refused)) {
        cause = Text::tr("it is cut short or damaged: {0}", validText(trimmed(answered.contents()).substr(0, 300)));
    } else if (endedWith(helper::Verdict::OutOfMemory)) {
        cause = Text::tr("it is damaged, or needs over the limit of {0} MiB",
                         helper::memoryFor(request.bytes.size()) >> 20);
    } else if (WIFSIGNALED(status) && WTERMSIG(status) == SIGXCPU) {
        cause = Text::tr("it is damaged, or needs over the limit of {0} s", helper::secondsFor(request.bytes.size()));
    } else if (WIFEXITED(status)) {
        // So ends a program that lacks one of its libraries.
        refuseToRun(name, ELIBACC);
    }
    throw ReadError("", Text::tr("this cannot be read as {0}: {1}", format, cause));
}

} // namespace corbel
