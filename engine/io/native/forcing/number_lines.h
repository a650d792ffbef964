#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace corbel {

/// A line's fields, which spaces, tabs, semicolons or commas part. Where it has any of the others, a comma within a
/// field is a decimal one.
std::vector<std::string> fieldsOfLine(std::string_view line);

/// Adds the numbers of a field, as a spreadsheet or Fortran prints them. Columns that are full run together, so there
/// may be several. Returns false if it holds anything else.
bool addNumbersOf(std::string_view field, std::vector<double>& numbers);

} // namespace corbel
