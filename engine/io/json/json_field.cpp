#include "engine/io/json/json_field.h"

#include "engine/core/text.h"
#include "engine/io/base/read_error.h"

#include <nlohmann/json.hpp>

namespace corbel {

void FieldWarnings::note(const std::string& place, const std::string& cause) {
    if (list_.size() < maxWarnings) {
        list_.push_back({"", place, cause});
    }
}

void FieldWarnings::noteOnce(const std::string& topic, const std::string& place, const std::string& cause) {
    if (list_.size() < maxWarnings && names_.insert(topic).second) {
        note(place, cause);
    }
}

void FieldWarnings::add(const std::string& place, const std::string& name, std::string_view nearest) {
    noteOnce(name, place,
             Text::tr("unknown field {0} is kept but has no effect; the nearest known one is {1}", quote(name),
                      quote(nearest)));
}

std::string unknownNameMessage(std::string_view name, std::span<const std::string_view> names) {
    return Text::tr("{0} is unknown; did you mean {1}? Known: {2}", quote(name), quote(nearestName(name, names)),
                    listNames(names));
}

std::string Field::path() const {
    if (parent_ == nullptr) {
        return pathText(base_);
    }
    const std::string above = parent_->path();
    return index_ ? fmt::format("{}[{}]", above, *index_) : above + (above.empty() ? "" : ".") + std::string(key_);
}

void Field::refuse(const std::string& cause) const {
    throw ReadError(path(), cause);
}

void Field::refuseAsNot(const std::string& wanted) const {
    std::string found = Text::tr("an object");
    if (value_->is_array()) {
        found = Text::tr("a list of {0}", value_->size());
    } else if (!value_->is_object()) {
        found = value_->is_string() ? quote(value_->get_ref<const std::string&>()) : value_->dump();
    }
    refuse(Text::tr("expected {0}, but found {1}", wanted, found));
}

std::vector<Problem> FieldWarnings::about(const std::string& file) const {
    std::vector<Problem> warnings = list_;
    for (Problem& warning : warnings) {
        warning.file = file;
    }
    return warnings;
}

bool Field::boolean() const {
    if (!value_->is_boolean()) {
        refuseAsNot(Text::tr("true or false"));
    }
    return value_->get<bool>();
}

bool Field::isNull() const {
    return value_->is_null();
}
bool Field::isList() const {
    return value_->is_array();
}

double Field::number(double least, double most) const {
    const double given = value_->is_number() ? value_->get<double>() : std::numeric_limits<double>::quiet_NaN();
    if (std::isnan(given) || given < least || given > most) {
        refuseAsNot(Text::tr("a number from {0} to {1}", least, most));
    }
    return given + 0.0;
}

std::int64_t Field::wholeNumber(std::int64_t least, std::int64_t most) const {
    constexpr double exactlyHeld = 0x1p53;
    const double rough = value_->is_number() ? value_->get<double>() : 0.5;
    const bool whole = rough == std::floor(rough) && std::abs(rough) <= exactlyHeld;
    if (!whole || value_->get<std::int64_t>() < least || value_->get<std::int64_t>() > most) {
        refuseAsNot(Text::tr("a whole number from {0} to {1}", least, most));
    }
    return value_->get<std::int64_t>();
}

const std::string& Field::text() const {
    if (!value_->is_string()) {
        refuseAsNot(Text::tr("text in double quotes"));
    }
    return value_->get_ref<const std::string&>();
}

std::size_t Field::choice(std::span<const std::string_view> names) const {
    const std::optional<std::size_t> index = findName(text(), names);
    if (!index) {
        refuse(unknownNameMessage(text(), names));
    }
    return *index;
}

Vec3 Field::vector(const Box& within) const {
    requireSize(3);
    return {item(0).number(within.min.x, within.max.x), item(1).number(within.min.y, within.max.y),
            item(2).number(within.min.z, within.max.z)};
}

std::size_t Field::size() const {
    if (!isList()) {
        refuseAsNot(Text::tr("a list in square brackets"));
    }
    return value_->size();
}

void Field::requireSize(std::size_t count) const {
    if (!isList() || size() != count) {
        refuseAsNot(Text::tr("a list of {0} numbers", count));
    }
}

Field Field::item(std::size_t index) const {
    Field child((*value_)[index]);
    child.parent_ = this;
    child.index_ = index;
    return child;
}

void Field::forEachItem(const std::function<void(const Field&)>& visit) const {
    for (std::size_t i = 0; i < size(); ++i) {
        visit(item(i));
    }
}

std::optional<Field> Field::member(std::string_view key) const {
    const auto* members = value_->get_ptr<const Json::object_t*>();
    if (members == nullptr) {
        return std::nullopt;
    }
    // Among a few keys, most differ in length, and a test for equality sees that without reading them.
    const auto found = members->size() <= 8 ? std::ranges::find(*members, key, &Json::object_t::value_type::first)
                                            : members->find(key);
    if (found == members->end()) {
        return std::nullopt;
    }
    Field child(found->second);
    child.parent_ = this;
    child.key_ = found->first;
    return child;
}

void Field::forEachMember(const std::function<void(const std::string&, const Field&)>& visit) const {
    if (!value_->is_object()) {
        refuseAsNot(Text::tr("an object in curly brackets"));
    }
    for (const auto& entry : value_->items()) {
        if (const std::optional<Field> child = member(entry.key()); child && entry.key() != commentsKey) {
            visit(entry.key(), *child);
        }
    }
}

std::string Field::comments() const {
    const std::optional<Field> own = member(commentsKey);
    return own ? fmt::format(", {}: {}", Json(commentsKey).dump(), own->json().dump()) : "";
}

Record::Record(const Field& field) : field_(field) {
    if (!field.json().is_object()) {
        field.refuseAsNot(Text::tr("an object in curly brackets"));
    }
}

std::optional<Field> Record::optional(std::string_view key) {
    std::optional<Field> child = field_.member(key);
    // A field that counted twice would hide an unknown one.
    found_ += child && std::ranges::find(asked_, key) == asked_.end() ? 1 : 0;
    asked_.push_back(key);
    // Many programs write null for a field that they do not set.
    return child && !child->isNull() ? child : std::nullopt;
}

Field Record::required(std::string_view key) {
    const std::optional<Field> child = optional(key);
    if (!child) {
        field_.refuse(Text::tr("the field {0} is missing", quote(key)));
    }
    return *child;
}

void Record::forEachItem(std::string_view key, const std::function<void(const Field&)>& visit) {
    if (const std::optional<Field> list = optional(key)) {
        list->forEachItem(visit);
    }
}

void Record::forEachItem(std::string_view key, std::size_t limit, const std::function<void(const Field&)>& visit) {
    if (const std::optional<Field> list = optional(key)) {
        if (list->size() > limit) {
            list->refuse(Text::tr("this list has more than the limit of {0} items", limit));
        }
        list->forEachItem(visit);
    }
}

std::string Record::unknownFields(FieldWarnings& warnings) const {
    std::string kept;
    if (found_ == field_.json().size()) {
        return kept;
    }
    field_.forEachMember([&](const std::string& key, const Field& child) {
        if (std::ranges::find(asked_, key) == asked_.end()) {
            kept += fmt::format(", {}: {}", Json(key).dump(), child.json().dump());
            // Text editors find a file's schema by this one.
            if (!warnings.knows(key) && key != "$schema") {
                warnings.add(child.path(), key, nearestName(key, {asked_.data(), asked_.size()}));
            }
        }
    });
    return kept + field_.comments();
}

} // namespace corbel
