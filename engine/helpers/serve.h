#pragma once

#include "engine/helpers/message.h"

#include <new>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

namespace corbel::helper {

inline void send(std::string_view reply) {
    while (!reply.empty()) {
        const ssize_t written = write(replyDescriptor, reply.data(), reply.size());
        if (written <= 0) {
            _exit(static_cast<int>(Verdict::OutOfMemory));
        }
        reply.remove_prefix(written);
    }
}

[[noreturn]] inline void finish(Verdict verdict, std::string_view reply = "") {
    send(reply);
    _exit(static_cast<int>(verdict));
}

template <class Resource>
void limit(Resource resource, rlim_t most) {
    // The hard limit is a little higher, so that the signal of the soft one tells what ran out.
    const rlimit both{most, most + 1};
    setrlimit(resource, &both);
}

/// Answers the one request of this process, within the limits on memory and time.
template <class Answer>
[[noreturn]] void serve(const Answer& answer) {
    const auto size = static_cast<std::size_t>(lseek(requestDescriptor, 0, SEEK_END));
    const void* const request = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, requestDescriptor, 0);
    limit(RLIMIT_CORE, 0);
    limit(RLIMIT_AS, memoryFor(size));
    limit(RLIMIT_CPU, secondsFor(size));
    std::set_new_handler([] { finish(Verdict::OutOfMemory); });
    try {
        Reader reader{request != MAP_FAILED ? std::string_view(static_cast<const char*>(request), size) : ""};
        Writer reply;
        answer(reader, reply);
        finish(Verdict::Done, reply.bytes);
    } catch (const std::exception& error) {
        finish(Verdict::Refused, error.what());
    }
}

} // namespace corbel::helper
