#include "engine/io/formats/minecraft/block_table.h"

#include "engine/io/native/records/record_readers.h"

#include <nlohmann/json.hpp>

#include <bit>

namespace corbel {
namespace {

constexpr std::array<std::string_view, 10> blockFormNames{"cube",  "stairs", "slab", "log",  "wall",
                                                          "fence", "pane",   "gate", "door", "trapdoor"};

constexpr const char* blockTableText =
#include <minecraft_blocks.inc>
    ;

} // namespace

std::map<std::string, std::string, std::less<>> legacyProperties(BlockForm form, int data) {
    const auto pick = [](int index, std::array<const char*, 4> names) { return names[index & 3]; };
    const char* isOpen = (data & 4) != 0 ? "true" : "false";
    const char* half = (data & 8) != 0 ? "top" : "bottom";
    switch (form) {
    case BlockForm::Stairs:
        return {{"facing", pick(data, {"east", "west", "south", "north"})},
                {"half", (data & 4) != 0 ? "top" : "bottom"}};
    case BlockForm::Slab:
        return {{"type", half}};
    case BlockForm::Log:
        return {{"axis", pick(data >> 2, {"y", "x", "z", "y"})}};
    case BlockForm::Gate:
        return {{"facing", pick(data, {"south", "west", "north", "east"})}};
    case BlockForm::Door:
        if ((data & 8) != 0) {
            return {{"hinge", (data & 1) != 0 ? "right" : "left"}};
        }
        return {{"facing", pick(data, {"east", "south", "west", "north"})}, {"open", isOpen}};
    case BlockForm::Trapdoor:
        return {{"facing", pick(data, {"north", "south", "west", "east"})}, {"open", isOpen}, {"half", half}};
    default:
        return {};
    }
}

const BlockTable& BlockTable::get() {
    static const BlockTable table;
    return table;
}

BlockTable::BlockTable() {
    const Json json = parseJson(blockTableText);
    const Field root(json);
    Record table(root);
    table.forEachItem("materials", [&](const Field& row) {
        materials_.rules.push_back(readMaterialRule(wordsIn(row.item(0)), row.item(1), {}));
    });
    table.forEachItem("forms", [&](const Field& row) {
        for (const std::string& ending : wordsIn(row.item(0))) {
            endings_.emplace_back(ending, static_cast<BlockForm>(row.item(1).choice(blockFormNames)));
        }
    });
    table.forEachItem("dyes",
                      [&](const Field& row) { dyes_.emplace_back(row.item(0).text(), readColor(row.item(1))); });
    for (const bool isStillInUse : {false, true}) {
        table.forEachItem(isStillInUse ? "reused" : "former", [&](const Field& row) {
            for (const std::string& name : wordsIn(row.item(0))) {
                renamings_[name] = {row.item(1).text(), row.size() > 2 ? row.item(2).text() : "", isStillInUse};
            }
        });
    }
    table.forEachItem("exports", [&](const Field& row) {
        for (const std::string& word : wordsIn(row)) {
            const std::size_t slash = std::min(word.find('/'), word.size());
            for (std::size_t dye = 0; dye < (word.starts_with('_') ? dyes_.size() : 1); ++dye) {
                const std::string cube = (word.starts_with('_') ? dyes_[dye].first : "") + word.substr(0, slash);
                families_.push_back({cube, word.substr(std::min(slash + 1, word.size())), materialOf({cube}).value()});
            }
        }
    });
    table.required("numbers").forEachMember(
        [&](const std::string& id, const Field& names) { legacyNames_[std::stoi(id)] = wordsIn(names); });
}

BlockForm BlockTable::formOf(const BlockState& state) const {
    for (const auto& [ending, form] : endings_) {
        if (state.name.ends_with(ending)) {
            return form;
        }
    }
    return BlockForm::Cube;
}

bool BlockTable::knows(const BlockState& state) const {
    return materials_.ruleFor(std::array{state.bareName()}) != &materials_.rules.back();
}

std::optional<Material> BlockTable::materialOf(const BlockState& state) const {
    const std::string name = state.bareName();
    const MaterialRule& rule = *materials_.ruleFor(std::array{name});
    std::optional<Material> material = rule.material;
    for (const auto& [dye, color] : dyes_) {
        if (material && rule.keepsColor && name.starts_with(dye + "_")) {
            material->name = dye + " " + material->name;
            std::ranges::replace(material->name, '_', ' ');
            material->look.color = color;
        }
    }
    return material;
}

std::optional<std::string> BlockTable::laterName(const std::string& name, const std::string& variant,
                                                 bool isOld) const {
    const auto found = renamings_.find(name);
    if (found == renamings_.end() || (found->second.isStillInUse && !isOld)) {
        return std::nullopt;
    }
    std::string later = found->second.pattern;
    const std::size_t slot = later.find('*');
    return slot == std::string::npos ? later
                                     : later.replace(slot, 1, variant.empty() ? found->second.usualVariant : variant);
}

BlockState BlockTable::legacyState(int id, int data) const {
    const auto found = legacyNames_.find(id);
    if (found == legacyNames_.end()) {
        return {fmt::format("block_{}", id)};
    }
    const std::vector<std::string>& names = found->second;
    const std::size_t variant = data & (std::bit_ceil(names.size()) - 1);
    BlockState state{names[variant < names.size() ? variant : 0]};
    if (state.name.starts_with('_')) {
        state.name.insert(0, dyes_[data].first);
    }

    return state;
}

} // namespace corbel
