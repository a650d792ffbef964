#include "engine/io/formats/importing/material_map.h"

#include "engine/io/base/files.h"
#include "engine/io/base/read_error.h"
#include "engine/io/base/text_encoding.h"
#include "engine/io/native/records/material_records.h"

#include <fnmatch.h>
#include <iterator>
#include <nlohmann/json.hpp>
#include <ranges>
#include <sstream>

namespace corbel {
namespace {

MaterialMap readMaterialMap(const Json& table, const std::filesystem::path& path) {
    MaterialMap map;
    Field(table).forEachMember([&](const std::string& pattern, const Field& value) {
        if (map.rules.size() == limits::blockStates) {
            value.refuse(Text::tr("more than the limit of {0} names", limits::blockStates));
        }
        map.rules.push_back(readMaterialRule({foldName(pattern)}, value, path));
    });
    std::ranges::stable_sort(map.rules, std::greater(), [](const MaterialRule& rule) {
        return std::ssize(rule.patterns[0]) - std::ranges::count(rule.patterns[0], '*');
    });
    return map;
}

bool matchesAny(const MaterialRule& rule, std::span<const std::string> foldedNames) {
    return std::ranges::any_of(rule.patterns, [&](const std::string& pattern) {
        return std::ranges::any_of(foldedNames, [&](const std::string& name) {
            return name == pattern || fnmatch(pattern.c_str(), name.c_str(), FNM_NOESCAPE) == 0;
        });
    });
}

} // namespace

std::optional<Material> MaterialRule::appliedTo(const std::optional<Material>& replaced) const {
    std::optional<Material> applied = material;
    if (applied && keepsColor && replaced) {
        applied->look.color = replaced->look.color;
    }
    if (applied && applied->name.empty()) {
        applied->name = fmt::format("{}-{:06x}", builtInMaterialNames[applied->like], applied->look.color);
    }
    return applied;
}

std::vector<std::string> wordsIn(const Field& field) {
    std::istringstream text(field.text());
    return {std::istream_iterator<std::string>(text), {}};
}

MaterialRule readMaterialRule(std::vector<std::string> patterns, const Field& value,
                              const std::filesystem::path& file) {
    MaterialRule rule{std::move(patterns)};
    if (value.json().is_object()) {
        Record record(value);
        rule.material = readMaterialFigures(record, file);
        rule.keepsColor = !record.optional("color");
    } else if (!value.isNull()) {
        rule.material = builtInMaterial(value.choice(builtInMaterialNames));
    }
    return rule;
}

const MaterialRule* MaterialMap::ruleFor(std::span<const std::string> names) const {
    std::vector<std::string> folded(names.size());
    std::ranges::transform(names, folded.begin(), foldName);
    const auto found = std::ranges::find_if(rules, [&](const MaterialRule& rule) { return matchesAny(rule, folded); });
    return found != rules.end() ? &*found : nullptr;
}

std::vector<std::string> MaterialMap::warningsFor(const std::set<std::string>& names) const {
    constexpr std::size_t most = 12;
    std::vector<std::string> folded(rules.empty() ? 0 : names.size());
    std::ranges::transform(names | std::views::take(folded.size()), folded.begin(), foldName);
    const std::vector<std::string_view> candidates(folded.begin(), folded.end());
    std::vector<std::string> warnings;
    for (const MaterialRule& rule : rules) {
        if (warnings.size() == most || matchesAny(rule, folded)) {
            continue;
        }
        const std::string key = quote(rule.patterns[0]);
        warnings.push_back(folded.empty()
                               ? Text::tr("the key {0} of the map matches nothing in the file", key)
                               : Text::tr("the key {0} of the map matches nothing in the file; the nearest name is {1}",
                                          key, quote(nearestName(rule.patterns[0], candidates))));
    }
    return warnings;
}

Result<MaterialMap> loadMaterialMap(const std::filesystem::path& path) {
    return readFile(path).and_then([&](std::string bytes) {
        return catchReadError(path, [&] { return readMaterialMap(parseJson(decodeText(std::move(bytes))), path); });
    });
}

} // namespace corbel
