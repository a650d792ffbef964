#pragma once

#include <bit>
#include <concepts>
#include <cstdint>
#include <string_view>

namespace corbel {

/// A 64-bit digest that is the same on every platform. Saved scenarios pin it, so it never changes.
class Hasher {
public:
    template <std::integral T>
    Hasher& add(T number) {
        std::uint64_t bits = (state_ ^ static_cast<std::uint64_t>(number)) + 0x9e3779b97f4a7c15;
        bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
        state_ = bits ^ bits >> 31;
        return *this;
    }

    /// Adding zero turns -0 into 0, which files do not tell apart.
    Hasher& add(double number) { return add(std::bit_cast<std::uint64_t>(number + 0.0)); }

    Hasher& add(std::string_view text) {
        for (const char byte : text) {
            add(static_cast<unsigned char>(byte));
        }
        return add(text.size());
    }

    template <class Vector>
    Hasher& addEach(const Vector& vector) {
        for (int i = 0; i < Vector::length(); ++i) {
            add(vector[i]);
        }
        return *this;
    }

    [[nodiscard]] std::uint64_t value() const { return state_; }

private:
    std::uint64_t state_ = 0;
};

} // namespace corbel
