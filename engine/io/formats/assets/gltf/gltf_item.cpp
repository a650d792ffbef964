#include "engine/io/formats/assets/gltf/gltf_item.h"

#include "engine/core/limits.h"
#include "engine/io/base/read_error.h"

#include <nlohmann/json.hpp>

namespace corbel {

void GltfItem::refuse() const {
    throw ReadError(place_, Text::tr("this part of the glTF file is missing or damaged"));
}

GltfItem GltfItem::operator[](std::string_view key) const {
    if (value_ != nullptr && !value_->is_object()) {
        refuse();
    }
    const Json* found = value_ != nullptr && value_->contains(key) ? &value_->at(key) : nullptr;
    return GltfItem(found != nullptr && !found->is_null() ? found : nullptr,
                    (place_.empty() ? "" : place_ + ".") + std::string(key));
}

GltfItem GltfItem::at(const GltfItem& index) const {
    return at(index.count());
}

GltfItem GltfItem::at(std::size_t index) const {
    const bool isThere = value_ != nullptr && value_->is_array() && index < value_->size();
    GltfItem item(isThere ? &(*value_)[index] : nullptr, fmt::format("{}[{}]", place_, index));
    if (!isThere) {
        item.refuse();
    }
    return item;
}

std::vector<GltfItem> GltfItem::items() const {
    std::vector<GltfItem> all(value_ != nullptr ? value_->size() : 0);
    for (std::size_t index = 0; index < all.size(); ++index) {
        all[index] = at(index);
    }
    return all;
}

double GltfItem::number(double absent) const {
    if (value_ != nullptr && (!value_->is_number() || std::abs(value_->get<double>()) > 1e12)) {
        refuse();
    }
    return value_ != nullptr ? value_->get<double>() : absent;
}

std::size_t GltfItem::count(std::optional<std::size_t> absent) const {
    const double value = number(absent ? static_cast<double>(*absent) : -1);
    if (value < 0 || value > limits::fileBytes || value != std::floor(value)) {
        refuse();
    }
    return static_cast<std::size_t>(value);
}

bool GltfItem::flag(bool absent) const {
    if (value_ != nullptr && !value_->is_boolean()) {
        refuse();
    }
    return value_ != nullptr ? value_->get<bool>() : absent;
}

std::string_view GltfItem::text() const {
    if (value_ != nullptr && !value_->is_string()) {
        refuse();
    }
    return value_ != nullptr ? std::string_view(value_->get_ref<const std::string&>()) : "";
}

} // namespace corbel
