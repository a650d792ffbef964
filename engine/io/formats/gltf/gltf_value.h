#pragma once

#include "engine/io/json/json_stream.h"

#include <nlohmann/json.hpp>
#include <tiny_gltf.h>

namespace corbel {

inline tinygltf::Value gltfValueOf(const Json& json) {
    if (json.is_object()) {
        tinygltf::Value::Object object;
        for (const auto& [key, value] : json.items()) {
            object[key] = gltfValueOf(value);
        }
        return tinygltf::Value(std::move(object));
    }
    if (json.is_array()) {
        tinygltf::Value::Array items;
        std::transform(json.begin(), json.end(), std::back_inserter(items), gltfValueOf);
        return tinygltf::Value(std::move(items));
    }
    if (json.is_string()) {
        return tinygltf::Value(json.get<std::string>());
    }
    if (json.is_boolean()) {
        return tinygltf::Value(json.get<bool>());
    }
    return json.is_number_integer() ? tinygltf::Value(json.get<int>()) : tinygltf::Value(json.get<double>());
}

/// The object of an extension, which is added if it is missing.
inline tinygltf::Value::Object& objectIn(tinygltf::ExtensionMap& extensions, const std::string& name) {
    return extensions.try_emplace(name, tinygltf::Value::Object()).first->second.Get<tinygltf::Value::Object>();
}

} // namespace corbel
