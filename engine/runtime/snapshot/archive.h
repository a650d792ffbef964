#pragma once

#include "engine/core/shared.h"
#include "engine/core/small_vector.h"
#include "engine/math/vectors.h"

#include <bit>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>

namespace corbel {

/// Writes values as bytes, or reads them back, so that one description of a type serves both ways. The bytes are the
/// same on every platform. Reading throws a ReadError with the place.
class Archive {
public:
    /// To write.
    Archive() = default;
    /// To read, from `offset` on.
    Archive(std::string_view bytes, std::size_t offset) : isReading_(true), source_(bytes), offset_(offset) {}

    [[nodiscard]] bool isReading() const { return isReading_; }
    [[nodiscard]] bool isAtEnd() const { return offset_ == source_.size(); }
    [[nodiscard]] const std::string& written() const { return written_; }

    /// Refuses what is being read, unless it is sound.
    void require(bool isSound) const;

    void number(std::int64_t& value);
    void bits(std::uint64_t& value, int bytes);
    void text(std::string& value);
    /// Writes `size`, or reads one. Each item takes a byte at least, so no more can follow than that.
    std::size_t count(std::size_t size);

private:
    std::uint8_t byte(std::uint8_t value);

    bool isReading_ = false;
    std::string_view source_;
    std::size_t offset_ = 0;
    std::string written_;
};

/// Passes the standard types through an archive. `Self` adds a `pass` for each of its own.
template <class Self>
class Transfer {
public:
    template <class... Values>
    void operator()(Values&... values) {
        (static_cast<Self*>(this)->pass(values), ...);
    }

    void pass(bool& value) { value = choice(value, 2); }
    void pass(double& value) { real<std::uint64_t>(value); }
    void pass(float& value) { real<std::uint32_t>(value); }
    void pass(std::string& value) { archive_.text(value); }
    void pass(Quat& turn) {
        (*this)(turn.x, turn.y, turn.z, turn.w);
        archive_.require(std::abs(dot(turn, turn) - 1) < 0.01);
    }
    void pass(Pose& pose) { (*this)(pose.position, pose.rotation); }

    template <std::integral Number>
    void pass(Number& value) {
        auto wide = static_cast<std::int64_t>(value);
        archive_.number(wide);
        archive_.require(std::in_range<Number>(wide));
        value = static_cast<Number>(wide);
    }

    template <class Number>
    void pass(glm::vec<3, Number>& vector) {
        constexpr double largest = std::is_integral_v<Number> ? 1 << 30 : 1e18;
        (*this)(vector.x, vector.y, vector.z);
        archive_.require(all(lessThan(abs(Vec3(vector)), Vec3(largest))));
    }

    template <class First, class Second>
    void pass(std::pair<First, Second>& pair) {
        (*this)(pair.first, pair.second);
    }

    template <class T>
    void pass(std::optional<T>& value) {
        if (choice(value.has_value(), 2)) {
            T own = value.value_or(T{});
            (*this)(own);
            value = own;
        }
    }

    template <class T, std::size_t Size>
    void pass(std::array<T, Size>& items) {
        std::ranges::for_each(items, [&](T& item) { (*this)(item); });
    }

    template <class T>
    void pass(std::vector<T>& items) {
        sequence(items, items.max_size());
    }

    template <class T, std::size_t Capacity>
    void pass(SmallVector<T, Capacity>& items) {
        sequence(items, Capacity);
    }

    template <class T>
    void pass(std::set<T>& set) {
        std::vector<T> items(set.begin(), set.end());
        pass(items);
        set = {items.begin(), items.end()};
    }

    template <class Key, class Value, class Order>
    void pass(std::map<Key, Value, Order>& map) {
        std::vector<std::pair<Key, Value>> items(map.begin(), map.end());
        pass(items);
        map = {items.begin(), items.end()};
    }

    template <class T>
    void pass(Shared<T>& shared) {
        T value = *shared;
        (*this)(value);
        shared = value.empty() ? Shared<T>() : Shared<T>(std::move(value));
    }

    /// The items from `first` on. The list that is read into has just those before.
    template <class T, std::size_t PageSize>
    void pass(SharedList<T, PageSize>& list, std::size_t first = 0) {
        const std::size_t end = first + archive_.count(list.size() - first);
        for (std::size_t index = first; index < end; ++index) {
            T item = archive_.isReading() ? T() : list[index];
            (*this)(item);
            if (archive_.isReading()) {
                list.append(std::move(item));
            }
        }
    }

protected:
    /// One of `count` values of an enumeration.
    template <class Choice>
    Choice choice(Choice value, std::size_t count) {
        auto index = static_cast<std::uint8_t>(value);
        pass(index);
        archive_.require(index < count);
        return static_cast<Choice>(index);
    }

    [[nodiscard]] Archive& archive() const { return archive_; }

private:
    friend Self;
    explicit Transfer(Archive& archive) : archive_(archive) {}

    template <class Bits, class Real>
    void real(Real& value) {
        std::uint64_t bits = std::bit_cast<Bits>(value);
        archive_.bits(bits, sizeof(Bits));
        value = std::bit_cast<Real>(static_cast<Bits>(bits));
        archive_.require(!std::isnan(value));
    }

    /// It grows as it is read, so that a false count allocates nothing.
    template <class List>
    void sequence(List& items, std::size_t most) {
        const std::size_t count = archive_.count(items.size());
        archive_.require(count <= most);
        for (std::size_t index = 0; index < count; ++index) {
            (*this)(index < items.size() ? items[index] : items.emplace_back());
        }
    }

    Archive& archive_;
};

} // namespace corbel
