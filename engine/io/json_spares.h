#pragma once

#include "engine/io/json_stream.h"

#include <nlohmann/json.hpp>

namespace corbel {

/// The parts of values that are done with, for the next to be built from. A file of a million like records then
/// allocates for the first one only.
class JsonSpares {
public:
    Json object() { return takeOr(objects_, Json::value_t::object); }
    Json array() { return takeOr(arrays_, Json::value_t::array); }

    Json text(const std::string& characters) {
        Json value = takeOr(texts_, Json::value_t::string);
        value.get_ref<std::string&>() = characters;
        return value;
    }

    /// Returns where its value goes, or null if the object has this key already.
    Json* addMember(Json& object, const std::string& key) {
        auto& members = object.get_ref<Json::object_t&>();
        if (members_.empty()) {
            const auto [place, isNew] = members.try_emplace(key);
            return isNew ? &place->second : nullptr;
        }
        members_.back().key() = key;
        const auto added = members.insert(std::move(members_.back()));
        members_.pop_back();
        return added.inserted ? &added.position->second : nullptr;
    }

    /// Leaves it null, or a number.
    void takeApart(Json& value) {
        if (auto* members = value.get_ptr<Json::object_t*>()) {
            while (!members->empty()) {
                takeApart(members->begin()->second);
                members_.push_back(members->extract(members->begin()));
            }
            objects_.push_back(std::move(value));
        } else if (auto* items = value.get_ptr<Json::array_t*>()) {
            for (Json& item : *items) {
                takeApart(item);
            }
            items->clear();
            arrays_.push_back(std::move(value));
        } else if (value.is_string()) {
            texts_.push_back(std::move(value));
        }
    }

private:
    static Json takeOr(std::vector<Json>& spares, Json::value_t type) {
        if (spares.empty()) {
            return Json(type);
        }
        Json value = std::move(spares.back());
        spares.pop_back();
        return value;
    }

    std::vector<Json> objects_;
    std::vector<Json> arrays_;
    std::vector<Json> texts_;
    std::vector<Json::object_t::node_type> members_;
};

} // namespace corbel
