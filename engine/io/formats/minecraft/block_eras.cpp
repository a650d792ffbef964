#include "engine/io/formats/minecraft/block_eras.h"

#include "engine/core/text.h"
#include "engine/io/formats/minecraft/block_table.h"

namespace corbel {
namespace {

/// The wood, stone or dye that a property gave a block whose name has it today.
std::string variantOf(const BlockState& state) {
    const std::map<std::string_view, std::string_view> renamed{{"silver", "light_gray"}, {"big_oak", "dark_oak"},
                                                               {"wood", "oak"},          {"wood_old", "oak"},
                                                               {"default", ""},          {"normal", ""}};
    for (const auto& [property, value] : state.properties) {
        const bool isOfBedrock =
            property.find("_type") != std::string::npos && !property.starts_with("wall_connection");
        if (property == "variant" || property == "color" || isOfBedrock) {
            return std::string(renamed.contains(value) ? renamed.at(value) : value);
        }
    }
    return "";
}

void rename(BlockState& state, BlockEra era) {
    const std::string variant = variantOf(state);
    const bool wasDouble = state.name.starts_with("double_") && state.name.find("slab") != std::string::npos;
    if (std::optional<std::string> name = BlockTable::get().laterName(state.name, variant, era != BlockEra::Modern)) {
        state.name = std::move(*name);
    } else if (state.name != state.bareName() && !variant.empty()) {
        // Mods told their variants apart in the same way.
        state.name.insert(state.name.find(':') + 1, variant + "_");
    } else if (state.name.starts_with("silver_") && era != BlockEra::Modern) {
        state.name.replace(0, 6, "light_gray");
    }
    if (wasDouble) {
        state.properties["type"] = "double";
    }
}

/// Bedrock keeps the bits that the old numbers had, under names.
int legacyDataOf(const BlockState& state, BlockForm form) {
    const auto isSet = [&](std::string_view bit) { return state[bit] == "1" || state[bit] == "true" ? 1 : 0; };
    const auto turnOf = [&](std::string_view property) { return state[property].empty() ? 0 : state[property][0] & 3; };
    const auto cardinal = findName(state["minecraft:cardinal_direction"],
                                   std::array<std::string_view, 4>{"south", "west", "north", "east"});
    const int direction = cardinal ? static_cast<int>(*cardinal) : turnOf("direction");
    switch (form) {
    case BlockForm::Stairs:
        return turnOf("weirdo_direction") | isSet("upside_down_bit") << 2;
    case BlockForm::Slab:
        return state["minecraft:vertical_half"] == "top" ? 8 : isSet("top_slot_bit") << 3;
    case BlockForm::Log:
        return static_cast<int>(
                   findName(state["pillar_axis"], std::array<std::string_view, 3>{"y", "x", "z"}).value_or(0))
               << 2;
    case BlockForm::Door:
        return isSet("upper_block_bit") != 0 ? 8 | isSet("door_hinge_bit") : direction | isSet("open_bit") << 2;
    case BlockForm::Trapdoor:
        // Its four ways are in the reverse order.
        return (3 - direction) | isSet("open_bit") << 2 | isSet("upside_down_bit") << 3;
    default:
        return direction;
    }
}

/// The old game saved a default for all that it worked out from the neighbours.
void dropDerived(BlockState& state, BlockForm form) {
    const bool isUpperDoor = form == BlockForm::Door && state["half"] == "upper";
    for (const char* property : {"shape", "north", "east", "south", "west", isUpperDoor ? "facing" : "hinge"}) {
        state.properties.erase(property);
    }
}

} // namespace

BlockEra eraOf(std::int64_t dataVersion) {
    constexpr std::int64_t flattening = 1451;
    return dataVersion < flattening ? BlockEra::BeforeFlattening : BlockEra::Modern;
}

void modernise(std::span<BlockState> states, BlockEra era) {
    const BlockTable& table = BlockTable::get();
    if (era == BlockEra::Unknown) {
        const auto isOld = [&](const BlockState& state) {
            return table.laterName(state.name, "", false) || !state["variant"].empty() ||
                   (state.name == "grass" && !state["snowy"].empty());
        };
        era = std::ranges::any_of(states, isOld) ? BlockEra::BeforeFlattening : BlockEra::Modern;
    }
    for (BlockState& state : states) {
        rename(state, era);
        const BlockForm form = table.formOf(state);
        if (era == BlockEra::Bedrock && state["type"] != "double") {
            state.properties = legacyProperties(form, legacyDataOf(state, form));
        } else if (era == BlockEra::BeforeFlattening) {
            dropDerived(state, form);
        }
    }
}

} // namespace corbel
