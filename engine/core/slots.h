#pragma once

#include "engine/core/shared.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace corbel {

/// Items by ids that stay the same whatever else is added or removed. An id is never given out twice, so one that is
/// held on to names its item or none. Ids are not saved: a file's items are numbered from 0.
template <class T>
class Slots {
public:
    using Id = std::uint32_t;

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] Id nextId() const { return slots_.size(); }
    [[nodiscard]] bool contains(Id id) const { return find(id) != nullptr; }
    [[nodiscard]] bool sameAs(const Slots& other) const { return slots_.sameAs(other.slots_); }

    [[nodiscard]] const T* find(Id id) const {
        if (id >= nextId()) {
            return nullptr;
        }
        const std::optional<T>& slot = slots_[id];
        return slot ? &*slot : nullptr;
    }

    const T& operator[](Id id) const { return *slots_[id]; }
    T& edit(Id id) { return *slots_.edit(id); }

    /// Calls `visit(id, item)` in the order in which they were added.
    template <class Visit>
    void forEach(const Visit& visit) const {
        for (Id id = 0; id < nextId(); ++id) {
            if (const T* item = find(id)) {
                visit(id, *item);
            }
        }
    }

    /// Of the items for which `wanted(item)` holds.
    template <class Test>
    [[nodiscard]] std::vector<Id> idsWhere(const Test& wanted) const {
        std::vector<Id> found;
        forEach([&](Id id, const T& item) {
            if (wanted(item)) {
                found.push_back(id);
            }
        });
        return found;
    }

    [[nodiscard]] std::vector<Id> ids() const {
        return idsWhere([](const T&) { return true; });
    }

    /// Calls `visit(id, before, after)` for each item that differs. Either may be null.
    template <class Visit>
    void forEachChange(const Slots& earlier, const Visit& visit) const {
        slots_.forEachUnshared(earlier.slots_, [&](Id id) {
            const T* before = earlier.find(id);
            const T* after = find(id);
            if (before != after && (before == nullptr || after == nullptr || !(*before == *after))) {
                visit(id, before, after);
            }
        });
    }

    Id add(T item) {
        slots_.append(std::move(item));
        ++size_;
        return nextId() - 1;
    }

    void remove(Id id) {
        slots_.edit(id).reset();
        --size_;
    }

    /// Gives out none below `id` from now on, for when another version of the level has used those.
    void skipIdsBelow(Id id) {
        while (nextId() < id) {
            slots_.append(std::nullopt);
        }
    }

private:
    SharedList<std::optional<T>, 32> slots_;
    std::size_t size_ = 0;
};

} // namespace corbel
