#include "engine/core/text.h"

#include <utf8proc.h>

#include <memory>

namespace corbel {

std::string foldName(std::string_view name) {
    name = trimmed(name);
    // Full case folding would make one name of "Maße" and "Masse", which a saved level may both have.
    const auto lowerCase = [](std::int32_t codePoint, void* /*data*/) { return utf8proc_tolower(codePoint); };
    std::uint8_t* folded = nullptr;
    const auto size = utf8proc_map_custom(reinterpret_cast<const std::uint8_t*>(name.data()), std::ssize(name), &folded,
                                          {}, lowerCase, nullptr);
    const std::unique_ptr<void, void (*)(void*)> owner(folded, std::free);
    return size < 0 ? std::string(name) : std::string(reinterpret_cast<const char*>(folded), size);
}

bool isUtf8(std::string_view text) {
    return utf8proc_decompose(reinterpret_cast<const std::uint8_t*>(text.data()), std::ssize(text), nullptr, 0, {}) >=
           0;
}

} // namespace corbel
