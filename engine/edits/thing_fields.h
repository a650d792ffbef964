#pragma once

#include "engine/core/error.h"
#include "engine/edits/selection.h"

namespace corbel {

/// One row of the table of a thing's properties.
struct ThingField {
    /// How a value is best chosen. All but the last two can be typed too.
    enum class Form : std::uint8_t { Plain, Color, Mesh, Lines, Condition, Actions };

    std::string key;
    std::variant<bool, std::string> shown;
    bool isDefault = false;
    Form form = Form::Plain;
    /// Reads what the user typed. A switch is given "true" or "false". Empty text sets an optional value back.
    std::function<Result<void>(Level&, const std::string&)> set;
    std::function<void(Level&)> reset; ///< null if it has no default
    bool isUsers = false;              ///< its key is a name that the user chose
};

/// Those of the first selected thing. Setting a property sets it on all selected entities of that type.
std::vector<ThingField> fieldsOf(const Selection& selection, const Level& level);

/// Gives the selected entities, or the selected type, a property of the user's own.
Result<void> addProperty(Level& level, const Selection& selection, const std::string& name, const PropertyValue& value);

} // namespace corbel
