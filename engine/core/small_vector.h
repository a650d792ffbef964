#pragma once

#include <array>
#include <cassert>
#include <cstddef>

namespace corbel {

/// A list of at most `Capacity` plain values that never allocates.
template <class T, std::size_t Capacity>
class SmallVector {
public:
    // User-provided, so that `SmallVector{}` does not clear the whole capacity.
    SmallVector() {} // NOLINT(modernize-use-equals-default)

    void add(const T& value) {
        assert(!full());
        items_[size_++] = value;
    }
    void shrink(std::size_t size) { size_ = size; }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] bool full() const { return size_ == Capacity; }
    T& operator[](std::size_t index) { return items_[index]; }
    const T& operator[](std::size_t index) const { return items_[index]; }
    T* begin() { return items_.data(); }
    T* end() { return items_.data() + size_; }
    [[nodiscard]] const T* begin() const { return items_.data(); }
    [[nodiscard]] const T* end() const { return items_.data() + size_; }

private:
    std::size_t size_ = 0;
    std::array<T, Capacity> items_;
};

} // namespace corbel
