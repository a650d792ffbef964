#pragma once

#include "engine/io/json/json_field.h"
#include "engine/level/level.h"

namespace corbel {

/// The only one that Corbel writes, of levels and of buildings.
constexpr int formatVersion = 3;

/// Brings the JSON of an older level or building file up to that version, so that the readers know no other.
class Migration {
public:
    /// It looks ahead for the file's version, which may come after the records that stream by.
    explicit Migration(std::string_view text);

    /// Of a building file, which cannot name any.
    [[nodiscard]] bool knowsOwners() const { return version_ >= 3; }
    [[nodiscard]] Rules defaultRules() const { return version_ < formatVersion ? Rules::Classic : Rules::Physical; }
    /// A record that is taken out of the tree as it streams by. None if it is right as it is.
    [[nodiscard]] std::optional<Json> ofItem(std::span<const JsonStep> path, const Json& item) const;
    /// All the rest of the file.
    void applyToLevel(Json& file, FieldWarnings& warnings) const;
    void applyToBuilding(Json& file) const;

private:
    void applyToContents(Json& file) const;
    void applyToEntities(Json& owner) const;
    void applyToActions(Json& owner) const;
    /// A file keeps the fields that its version does not know. If a later one gives such a name a meaning, the field
    /// is renamed, as to `version-1-NAME`, so that it is neither lost nor misread.
    void setAside(Json& record, int since, std::initializer_list<const char*> names) const;

    int version_ = formatVersion;
};

/// An action that a game recorded as bytes, which have no version.
void migrateRecordedAction(Json& action);

/// Why the rules of this name cannot be chosen, if they are ones that have been retired.
std::optional<std::string> retirementOfRules(std::string_view name);

} // namespace corbel
