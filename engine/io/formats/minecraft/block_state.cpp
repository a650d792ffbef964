#include "engine/io/formats/minecraft/block_state.h"

#include "engine/io/formats/importing/import_job.h"

#include <sstream>

namespace corbel {

std::string BlockState::nameIn(std::string_view text) {
    constexpr std::string_view game = "minecraft:";
    const std::string folded = foldName(validText(text.substr(0, 200)));
    return folded.substr(folded.starts_with(game) ? game.size() : 0);
}

BlockState BlockState::named(std::string_view text) {
    const std::size_t bracket = std::min(text.find('['), text.size());
    BlockState state{nameIn(text.substr(0, bracket))};
    std::istringstream list(std::string(text.substr(bracket, text.rfind(']') - bracket)));
    list.ignore();
    for (std::string key, value; std::getline(list, key, '=') && std::getline(list, value, ',');) {
        state.properties[foldName(key)] = foldName(value);
    }
    return state;
}

std::string BlockState::text() const {
    std::string list;
    for (const auto& [key, value] : properties) {
        list.append(list.empty() ? "[" : ",").append(key).append("=").append(value);
    }
    return validText(name + list + (list.empty() ? "" : "]"));
}

} // namespace corbel
