#pragma once

#include "engine/io/json/json_stream.h"

#include <optional>

namespace corbel {

/// A value in a glTF file that may be absent, and its place. One of the wrong type throws a ReadError.
class GltfItem {
public:
    explicit GltfItem(const Json* value = nullptr, std::string place = "") : value_(value), place_(std::move(place)) {}

    explicit operator bool() const { return value_ != nullptr; }
    [[nodiscard]] const std::string& place() const { return place_; }
    [[noreturn]] void refuse() const;

    GltfItem operator[](std::string_view key) const;
    [[nodiscard]] GltfItem extension(std::string_view name) const { return (*this)["extensions"][name]; }
    /// The item of this list that `index` names.
    [[nodiscard]] GltfItem at(const GltfItem& index) const;
    [[nodiscard]] GltfItem at(std::size_t index) const;
    [[nodiscard]] std::vector<GltfItem> items() const;

    [[nodiscard]] double number(double absent) const;
    /// Without `absent` it must be there.
    [[nodiscard]] std::size_t count(std::optional<std::size_t> absent = {}) const;
    [[nodiscard]] bool flag(bool absent) const;
    [[nodiscard]] std::string_view text() const;

    /// A vector from a list of its length.
    template <class Vector>
    [[nodiscard]] Vector vector(Vector absent) const {
        for (int index = 0; value_ != nullptr && index < Vector::length(); ++index) {
            absent[index] = at(index).number(0);
        }
        return absent;
    }

private:
    const Json* value_;
    std::string place_;
};

} // namespace corbel
