#pragma once

#include <atomic>
#include <cstddef>
#include <memory>
#include <utility>
#include <vector>

namespace corbel {

/// The object behind `pointer`, made if there is none and copied first if anyone else holds it.
template <class T, class Stored>
T& makeUnshared(std::shared_ptr<Stored>& pointer) {
    if (!pointer) {
        pointer = std::make_shared<T>();
    } else if (pointer.use_count() > 1) {
        pointer = std::make_shared<T>(*static_cast<const T*>(pointer.get()));
    }
// Another thread may have read the object just before it dropped its pointer. Those reads must precede our writes.
#ifdef __SANITIZE_THREAD__
    // The sanitizer does not model fences. Dropping a copy of the pointer gives the same order in a way that it sees.
    std::shared_ptr<Stored>(pointer).reset();
#else
    std::atomic_thread_fence(std::memory_order_acquire);
#endif
    return *static_cast<T*>(pointer.get());
}

/// A value whose copies share memory until one of them is edited.
template <class T>
class Shared {
public:
    Shared() = default;
    explicit Shared(T value) : value_(std::make_shared<T>(std::move(value))) {}

    const T& operator*() const {
        static const T empty{};
        return value_ ? *value_ : empty;
    }
    const T* operator->() const { return &**this; }
    T& edit() { return makeUnshared<T>(value_); }
    [[nodiscard]] bool isShared() const { return value_.use_count() > 1; }
    [[nodiscard]] bool sameAs(const Shared& other) const { return value_ == other.value_; }

private:
    std::shared_ptr<T> value_;
};

/// A growing list whose copies share the pages that neither has changed.
template <class T, std::size_t PageSize = 256>
class SharedList {
public:
    static constexpr std::size_t pageSize = PageSize;
    [[nodiscard]] std::size_t size() const { return size_; }
    const T& operator[](std::size_t index) const { return (*(*pages_)[index / PageSize])[index % PageSize]; }
    T& edit(std::size_t index) { return pages_.edit()[index / PageSize].edit()[index % PageSize]; }

    void append(T value) {
        auto& pages = pages_.edit();
        pages.resize(size_ / PageSize + 1);
        pages.back().edit().push_back(std::move(value));
        if (++size_ % PageSize == 0) {
            pages.back().edit().shrink_to_fit();
        }
    }

    [[nodiscard]] bool sameAs(const SharedList& other) const { return pages_.sameAs(other.pages_); }
    /// The items that a copy stops sharing once either grows.
    [[nodiscard]] std::size_t lastPageSize() const { return size_ % PageSize; }

    /// Empties it. `forSlices(count, work)` may call `work(begin, end)` on several threads, which then free the pages.
    template <class ForSlices>
    void clear(const ForSlices& forSlices) {
        if (!pages_.isShared()) {
            auto& pages = pages_.edit();
            forSlices(pages.size(), [&](std::size_t begin, std::size_t end) {
                std::fill(pages.data() + begin, pages.data() + end, Shared<std::vector<T>>());
            });
        }
        *this = {};
    }

    /// Keeps the first `count` items.
    void truncate(std::size_t count) {
        if (count < size_) {
            auto& pages = pages_.edit();
            pages.resize(count / PageSize + 1);
            pages.back().edit().resize(count % PageSize);
            size_ = count;
        }
    }

    /// Frees the page that holds `index`, if it is full. Its items read as defaults from then on.
    void blankPageOf(std::size_t index) {
        if (index / PageSize < size_ / PageSize && !isBlankAt(index)) {
            pages_.edit()[index / PageSize] = blankPage();
        }
    }
    [[nodiscard]] bool isBlankAt(std::size_t index) const { return (*pages_)[index / PageSize].sameAs(blankPage()); }
    /// Appends defaults. Whole pages of them take no memory.
    void padTo(std::size_t count) {
        while (size_ < count) {
            if (size_ % PageSize == 0 && count - size_ >= PageSize) {
                pages_.edit().resize(size_ / PageSize);
                pages_.edit().push_back(blankPage());
                size_ += PageSize;
            } else {
                append({});
            }
        }
    }

    /// How many leading items equal those of `other`. Shared pages are not looked into.
    [[nodiscard]] std::size_t commonPrefix(const SharedList& other) const {
        const std::size_t most = std::min(size_, other.size_);
        std::size_t count = pages_.sameAs(other.pages_) ? most : 0;
        while (count < most && (*pages_)[count / PageSize].sameAs((*other.pages_)[count / PageSize])) {
            count += PageSize;
        }
        while (count < most && (*this)[count] == other[count]) {
            ++count;
        }
        return std::min(count, most);
    }

    /// Calls `visit(index)` for each item, of either list, on a page that the two do not share.
    template <class Visit>
    void forEachUnshared(const SharedList& other, const Visit& visit) const {
        const std::size_t most = sameAs(other) ? 0 : std::max(size_, other.size_);
        for (std::size_t first = 0; first < most; first += PageSize) {
            const bool isShared = first < std::min(size_, other.size_) &&
                                  (*pages_)[first / PageSize].sameAs((*other.pages_)[first / PageSize]);
            for (std::size_t index = first; !isShared && index < std::min(most, first + PageSize); ++index) {
                visit(index);
            }
        }
    }

    struct Iterator {
        const SharedList* list;
        std::size_t index;
        const T& operator*() const { return (*list)[index]; }
        void operator++() { ++index; }
        bool operator==(const Iterator&) const = default;
    };
    [[nodiscard]] Iterator begin() const { return {this, 0}; }
    [[nodiscard]] Iterator end() const { return {this, size_}; }

private:
    static const Shared<std::vector<T>>& blankPage() {
        static const Shared<std::vector<T>> blank{std::vector<T>(PageSize)};
        return blank;
    }

    Shared<std::vector<Shared<std::vector<T>>>> pages_;
    std::size_t size_ = 0;
};

} // namespace corbel
