#pragma once

#include "engine/io/json/json_field.h"
#include "engine/io/json/json_text.h"
#include "engine/level/forcing/forcing_actions.h"

#include <filesystem>

namespace corbel {

/// `path` is that of the file that holds the action. Without one, a quake cannot name a record's file.
QuakeAction readQuake(Record& record, const std::optional<std::filesystem::path>& path);
WindAction readWind(Record& record);

/// Without a `path`, it holds its record's samples.
void addQuake(JsonLine& line, const QuakeAction& quake, const std::optional<std::filesystem::path>& path);
void addWind(JsonLine& line, const WindAction& wind);

} // namespace corbel
