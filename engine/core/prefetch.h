#pragma once

#include <cstddef>

namespace corbel {

/// Starts to bring an object into the cache. Most of a large heap's step would else be spent waiting for memory.
template <class T>
void prefetch(const T& object) {
    constexpr std::size_t cacheLine = 64;
    for (std::size_t offset = 0; offset < sizeof(T); offset += cacheLine) {
        __builtin_prefetch(reinterpret_cast<const char*>(&object) + offset);
    }
}

} // namespace corbel
