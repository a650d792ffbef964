#pragma once

#include "engine/core/shared.h"
#include "engine/math/box.h"

#include <array>
#include <bit>

namespace corbel {

/// A sparse map from grid points to values, as a tree of 4 x 4 x 4 nodes that copies share.
/// A copy costs one pointer, an edit copies one path, and comparing two copies skips all that they share.
template <class T>
class SpatialTree {
public:
    /// Keys run from -reach to reach - 1 on each axis.
    static constexpr int reach = 2048;

    [[nodiscard]] const T* find(const Int3& key) const {
        const Link* link = linkAt(key);
        return link != nullptr ? static_cast<const T*>(link->get()) : nullptr;
    }

    /// Holding the result keeps the value as it is, so that its address can stand for its contents.
    [[nodiscard]] std::shared_ptr<const T> share(const Int3& key) const {
        const Link* link = linkAt(key);
        return link != nullptr ? std::static_pointer_cast<const T>(*link) : nullptr;
    }

    T& edit(const Int3& key) { return makeUnshared<T>(ownLinkAt(key)); }

    void set(const Int3& key, std::shared_ptr<T> value) { ownLinkAt(key) = std::move(value); }

    /// Shares the value that `other` has at this key.
    void shareFrom(const SpatialTree& other, const Int3& key) { ownLinkAt(key) = *other.linkAt(key); }

    void erase(const Int3& key) {
        if (find(key) != nullptr) {
            eraseBelow(root_, key, topShift);
        }
    }

    /// Calls `visit(key, value)` in an order that depends on the keys alone.
    template <class Visit>
    void forEachIn(const IntBox& keys, const Visit& visit) const {
        walk(nullptr, root_.get(), Int3(-reach), topShift, keys,
             [&](const Int3& key, const T*, const T* value) { visit(key, *value); });
    }

    template <class Visit>
    void forEach(const Visit& visit) const {
        forEachIn(allKeys(), visit);
    }

    /// Calls `visit(key, before, after)` for each value that is not shared with `earlier`. Either may be null.
    template <class Visit>
    void forEachChange(const SpatialTree& earlier, const Visit& visit) const {
        walk(earlier.root_.get(), root_.get(), Int3(-reach), topShift, allKeys(), visit);
    }

    [[nodiscard]] bool empty() const { return !root_; }
    [[nodiscard]] bool sameAs(const SpatialTree& other) const { return root_ == other.root_; }
    /// Rises in the order in which keys are visited.
    static std::uint64_t rankOf(const Int3& key) {
        std::uint64_t rank = 0;
        for (int shift = topShift; shift >= 0; shift -= 2) {
            rank = rank << 6 | slotOf(key, shift);
        }
        return rank;
    }
    static IntBox allKeys() { return {Int3(-reach), Int3(reach)}; }

private:
    using Link = std::shared_ptr<void>;
    struct Node {
        std::uint64_t used = 0;
        std::array<Link, 64> children;
    };
    static constexpr int topShift = 10;

    static int slotOf(const Int3& key, int shift) {
        return ((key.x + reach) >> shift & 3) | ((key.z + reach) >> shift & 3) << 2 |
               ((key.y + reach) >> shift & 3) << 4;
    }

    [[nodiscard]] const Link* linkAt(const Int3& key) const {
        if (static_cast<unsigned>((key.x + reach) | (key.y + reach) | (key.z + reach)) >= 2 * reach) {
            return nullptr;
        }
        const Link* link = &root_;
        for (int shift = topShift; shift >= 0 && *link; shift -= 2) {
            link = &static_cast<const Node*>(link->get())->children[slotOf(key, shift)];
        }
        return link;
    }

    Link& ownLinkAt(const Int3& key) {
        Link* link = &root_;
        for (int shift = topShift; shift >= 0; shift -= 2) {
            Node& node = makeUnshared<Node>(*link);
            const int slot = slotOf(key, shift);
            node.used |= 1ULL << slot;
            link = &node.children[slot];
        }
        return *link;
    }

    static void eraseBelow(Link& link, const Int3& key, int shift) {
        if (shift >= 0) {
            Node& node = makeUnshared<Node>(link);
            const int slot = slotOf(key, shift);
            eraseBelow(node.children[slot], key, shift - 2);
            node.used &= node.children[slot] ? ~0ULL : ~(1ULL << slot);
            if (node.used != 0) {
                return;
            }
        }
        link.reset();
    }

    /// The slots of the node at `corner` that reach into `keys`.
    static std::uint64_t slotsWithin(const Int3& corner, int shift, const IntBox& keys) {
        const IntBox slots = keys.moved(-corner).coarser(shift).clipped({Int3(0), Int3(4)});
        if (slots.empty()) {
            return 0;
        }
        const auto bits = [](int from, int to) { return ~0ULL >> (64 - (to - from)) << from; };
        return bits(slots.min.x, slots.max.x) * 0x1111111111111111 &
               bits(4 * slots.min.z, 4 * slots.max.z) * 0x0001000100010001 & bits(16 * slots.min.y, 16 * slots.max.y);
    }

    template <class Visit>
    static void walk(const void* before, const void* after, const Int3& corner, int shift, const IntBox& keys,
                     const Visit& visit) {
        if (before == after) {
            return;
        }
        if (shift < 0) {
            visit(corner, static_cast<const T*>(before), static_cast<const T*>(after));
            return;
        }
        static const Node nothing;
        const Node& a = before != nullptr ? *static_cast<const Node*>(before) : nothing;
        const Node& b = after != nullptr ? *static_cast<const Node*>(after) : nothing;
        for (std::uint64_t slots = (a.used | b.used) & slotsWithin(corner, shift, keys); slots != 0;
             slots &= slots - 1) {
            const int slot = std::countr_zero(slots);
            const Int3 offset = Int3(slot & 3, slot >> 4, slot >> 2 & 3) << shift;
            walk(a.children[slot].get(), b.children[slot].get(), corner + offset, shift - 2, keys, visit);
        }
    }

    Link root_;
};

} // namespace corbel
