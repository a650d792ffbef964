#pragma once

#include "engine/core/slots.h"
#include "engine/core/text.h"

#include <memory>
#include <mutex>
#include <string>
#include <unordered_map>

namespace corbel {

/// Finds the items of a list by their folded names. It is a cache, made anew when it is asked about another list.
template <class T>
class NameIndex {
public:
    NameIndex() = default;
    // There is no moving, so that one always has its cache.
    NameIndex(const NameIndex&) = default;
    NameIndex& operator=(const NameIndex&) = default;

    /// Returns `use(ids)`, with the ids in rising order. Any thread may call it.
    template <class Use>
    auto with(const Slots<T>& items, std::string_view name, const Use& use) const {
        const std::scoped_lock lock(cache_->mutex);
        if (!cache_->items.sameAs(items)) {
            cache_->items = items;
            cache_->ids.clear();
            items.forEach([&](std::uint32_t id, const T& item) { cache_->ids[foldName(item.name)].push_back(id); });
        }
        const auto found = cache_->ids.find(foldName(name));
        return use(found != cache_->ids.end() ? std::span(found->second) : std::span<std::uint32_t>());
    }

private:
    struct Cache {
        std::mutex mutex;
        Slots<T> items;
        std::unordered_map<std::string, std::vector<std::uint32_t>> ids;
    };

    std::shared_ptr<Cache> cache_ = std::make_shared<Cache>();
};

} // namespace corbel
