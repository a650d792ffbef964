#include "engine/io/native/migration.h"

#include "engine/core/text.h"
#include "engine/io/native/comments/json_tokens.h"

namespace corbel {
namespace {

/// Faults are left for the reader to name, so these pass over anything that has the wrong type.
template <class Visit>
void forEachRecordIn(Json& owner, const char* key, const Visit& visit) {
    if (const auto list = owner.find(key); list != owner.end() && list->is_array()) {
        for (Json& item : *list) {
            if (item.is_object()) {
                visit(item);
            }
        }
    }
}

bool isOneOf(const Json& record, const char* key, std::initializer_list<std::string_view> names) {
    const auto value = record.find(key);
    return value != record.end() && value->is_string() &&
           std::ranges::count(names, foldName(value->get_ref<const std::string&>())) > 0;
}

bool isSet(const Json& record, const char* key) {
    return record.contains(key) && !record[key].is_null();
}

} // namespace

Migration::Migration(std::string_view text) {
    const auto after = [&](std::size_t offset) {
        JsonToken token = tokenFrom(text, offset);
        while (token.isComment() || token.kind == ':' || token.kind == ',') {
            token = tokenFrom(text, token.end);
        }
        return token;
    };
    const auto valueOf = [&](const JsonToken& token) { return Json::parse(token.in(text), nullptr, false); };
    for (JsonToken key = after(after(0).end); key.kind == '"'; key = after(endOfValue(text, after(key.end)))) {
        if (valueOf(key) == "version") {
            const Json number = valueOf(after(key.end));
            version_ = number == 1 || number == 2 ? number.get<int>() : formatVersion;
            return;
        }
    }
}

void Migration::setAside(Json& record, int since, std::initializer_list<const char*> names) const {
    for (const char* name : names) {
        if (version_ < since && record.contains(name)) {
            std::string free = name;
            while (record.contains(free)) {
                free.insert(0, fmt::format("version-{}-", since - 1));
            }
            record[free] = std::move(record[name]);
            record.erase(name);
        }
    }
}

std::optional<Json> Migration::ofItem(std::span<const JsonStep> path, const Json& item) const {
    const bool isSoftEdit =
        version_ < 2 && path[0].is("terrain") && (item.contains("strength") || item.contains("falloff"));
    const bool hasOrigin = version_ < 3 && path[0].is("rubble") && item.contains("building");
    if (!isSoftEdit && !hasOrigin) {
        return std::nullopt;
    }
    Json migrated = item;
    if (isSoftEdit) {
        setAside(migrated, 2, {"strength", "falloff"});
    } else {
        setAside(migrated, 3, {"building"});
    }
    return migrated;
}

void Migration::applyToActions(Json& owner) const {
    forEachRecordIn(owner, "actions", [&](Json& action) {
        if (isOneOf(action, "do", {"dig", "build", "flatten", "smooth"})) {
            setAside(action, 2, {"strength", "falloff"});
        } else if (isOneOf(action, "do", {"blast"})) {
            setAside(action, 2, {"crater"});
        } else if (isOneOf(action, "do", {"winch", "swing"})) {
            setAside(action, 3, {"age"});
        } else if (isOneOf(action, "do", {"place"})) {
            setAside(action, 3, {"building", "within"});
        } else if (version_ == 2) {
            migrateRecordedAction(action);
        }
    });
}

void Migration::applyToEntities(Json& owner) const {
    forEachRecordIn(owner, "entities", [&](Json& entity) {
        if (isOneOf(entity, "type", {"charge", "trigger"})) {
            setAside(entity, 3, {"due"});
        }
        if (isOneOf(entity, "type", {"trigger"})) {
            applyToActions(entity);
        }
    });
}

void Migration::applyToContents(Json& file) const {
    setAside(file, 2, {"prefabs", "entityTypes", "entities", "links"});
    forEachRecordIn(file, "materials", [&](Json& material) {
        setAside(material, 2, {"opacity", "glow", "repeat", "roughness", "metal", "texture", "unbreakable"});
        setAside(material, 3, {"ductility", "reinforcement"});
    });
    forEachRecordIn(file, "buildings", [&](Json& building) {
        setAside(building, 2, {"folder", "loose", "prefab"});
        setAside(building, 3,
                 {"yaw", "pitch", "roll", "beams", "parts", "shift", "buildings", "entities", "links", "forms"});
        if (!isSet(building, "prefab")) {
            setAside(building, 3, {"at"});
        }
    });
    forEachRecordIn(file, "prefabs", [&](Json& prefab) {
        setAside(prefab, 3, {"beams", "parts", "forms"});
        applyToEntities(prefab);
    });
    applyToEntities(file);
}

void Migration::applyToBuilding(Json& file) const {
    if (version_ < formatVersion) {
        setAside(file, 2, {"buildings"});
        setAside(file, 3, {"beams", "parts", "forms"});
        applyToContents(file);
    }
}

void Migration::applyToLevel(Json& file, FieldWarnings& warnings) const {
    if (version_ == formatVersion || !file.is_object()) {
        return;
    }
    if (!isSet(file, "rules")) {
        file["rules"] = "classic";
    } else if (isOneOf(file, "rules", {"structural"})) {
        file["rules"] = "physical";
        warnings.note("rules", Text::tr("the structural rules are gone, so this level has the physical ones"));
    }
    setAside(file, 2, {"cracks", "environment", "challenge"});
    setAside(file, 3, {"kept", "detail", "ties"});
    if (const auto challenge = file.find("challenge"); challenge != file.end()) {
        setAside(*challenge, 3, {"hints", "ordeal"});
    }
    applyToContents(file);
    if (const auto terrain = file.find("terrain"); terrain != file.end()) {
        setAside(*terrain, 2, {"water", "scatter"});
    }
    forEachRecordIn(file, "rubble", [&](Json& rubble) {
        setAside(rubble, 2, {"cracks"});
        setAside(rubble, 3, {"building", "velocity", "spin", "ragged", "beams", "parts"});
    });
    forEachRecordIn(file, "scenarios", [&](Json& scenario) {
        applyToActions(scenario);
        if (const auto expect = scenario.find("expect"); expect != scenario.end() && expect->contains("hash")) {
            expect->emplace("physics", 1);
        }
    });
}

void migrateRecordedAction(Json& action) {
    // Every ball ploughs now.
    if (isOneOf(action, "do", {"throw"})) {
        action.erase("ploughs");
    }
}

std::optional<std::string> retirementOfRules(std::string_view name) {
    if (foldName(name) != "structural") {
        return std::nullopt;
    }
    return Text::tr("the structural rules are gone; their successor is {0}", quote("physical"));
}

} // namespace corbel
