#pragma once

#include "engine/core/progress.h"

#include <nlohmann/json_fwd.hpp>

#include <functional>
#include <map>
#include <span>
#include <string>

namespace corbel {

using Json = nlohmann::json;

/// One step of the way from the root of a document to a value.
struct JsonStep {
    std::string key;
    std::size_t index = 0;
    bool inArray = false;

    [[nodiscard]] bool is(std::string_view name) const { return key == name; }
};

/// "buildings[2].blocks[14]"
std::string pathText(std::span<const JsonStep> path);

/// Is offered each finished item of an array. Returning true takes the item, which is then left out of the tree.
using ItemTaker = std::function<bool(std::span<const JsonStep> path, const Json& item)>;

/// The key of the hidden member in which a record carries its comments. No file may use it.
constexpr std::string_view commentsKey = "\x01";

/// What to put under that key, by the offset of the record's opening bracket.
using CommentsByRecord = std::map<std::size_t, Json>;

/// Parses JSON with comments. Taking the items of long lists as they come keeps a huge file from becoming a huge tree.
/// Throws a ReadError for broken JSON, a repeated key, or too deep a nesting.
Json parseJson(std::string_view text, const ItemTaker& take = {}, Progress* progress = nullptr,
               CommentsByRecord comments = {});

} // namespace corbel
