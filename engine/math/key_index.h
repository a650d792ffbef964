#pragma once

#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

namespace corbel {

/// Numbers 64-bit keys from 0, in the order in which they first come. It is a hash table with linear probing, for the
/// loops over every block in which the standard one would take most of the time.
class KeyIndex {
public:
    static constexpr std::uint32_t none = 0xffffffff;

    explicit KeyIndex(std::size_t expected = 8) : slots_(std::bit_ceil(2 * expected + 2)) {}

    [[nodiscard]] std::uint32_t size() const { return size_; }
    [[nodiscard]] std::uint32_t find(std::uint64_t key) const { return slots_[slotOf(key)].number; }
    /// Returns the key's number, and whether it is new.
    std::pair<std::uint32_t, bool> insert(std::uint64_t key) {
        Slot& slot = slots_[slotOf(key)];
        if (slot.number != none) {
            return {slot.number, false};
        }
        slot = {key, size_++};
        if (2 * std::size_t{size_} > slots_.size()) {
            grow();
        }
        return {size_ - 1, true};
    }

private:
    struct Slot {
        std::uint64_t key = 0;
        std::uint32_t number = none;
    };

    [[nodiscard]] std::size_t slotOf(std::uint64_t key) const {
        std::size_t slot = key * 0x9e3779b97f4a7c15 >> (64 - std::countr_zero(slots_.size()));
        while (slots_[slot].number != none && slots_[slot].key != key) {
            slot = (slot + 1) & (slots_.size() - 1);
        }
        return slot;
    }
    void grow() {
        for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(4 * slots_.size()))) {
            if (slot.number != none) {
                slots_[slotOf(slot.key)] = slot;
            }
        }
    }

    std::vector<Slot> slots_;
    std::uint32_t size_ = 0;
};

} // namespace corbel
