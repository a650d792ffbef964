#include "engine/report/finding_reports.h"

#include "engine/io/json/json_text.h"
#include "engine/simulation/advice/advice.h"

namespace corbel {
namespace {

template <class Items, class Write>
std::string listOf(const Items& items, const Write& write) {
    std::vector<std::string> texts(items.size());
    std::ranges::transform(items, texts.begin(), write);
    return fmt::format("[{}]", fmt::join(texts, ", "));
}

MaterialNamer namesIn(const Level& level) {
    return [&level](MaterialId id) { return level.materials[id].name; };
}

Vec3 toMillimetres(const Vec3& point) {
    return round(point * 1e3) / 1e3 + 0.0;
}

std::string remedyJson(const Remedy& remedy, const Level& level) {
    JsonLine line;
    line.add("do", Remedy::kindNames[static_cast<std::size_t>(remedy.kind)])
        .add("material", level.materials[remedy.material].name);
    if (remedy.kind == Remedy::Kind::Posts) {
        line.add("posts", remedy.posts);
    } else if (remedy.kind == Remedy::Kind::Thickening) {
        line.add("thickness", remedy.thickness);
    }
    const Box bounds = remedy.added.bounds();
    line.add("bounds", Box{toMillimetres(bounds.min), toMillimetres(bounds.max)});
    return line.add("load", remedy.load).add("text", sentenceOf(remedy, namesIn(level))).text();
}

std::string weightJson(const LoadFinding::Weight& weight, const Level& level) {
    const Building* building = level.buildings.find(weight.building);
    return JsonLine()
        .addOrNull("building", building != nullptr ? std::optional(building->name) : std::nullopt)
        .addOrNull("material", weight.material ? std::optional(level.materials[*weight.material].name) : std::nullopt)
        .add("share", weight.share)
        .text();
}

} // namespace

std::string findingsJson(std::span<const LoadFinding> findings, const Level& level) {
    return listOf(findings, [&](const LoadFinding& finding) {
        return JsonLine()
            .add("building", level.buildings[finding.building].name)
            .add("part", memberKindNames[static_cast<std::size_t>(finding.member)])
            .add("material", level.materials[finding.material].name)
            .add("at", toMillimetres(finding.at))
            .add("mode", failureModeNames[static_cast<std::size_t>(finding.mode)])
            .add("load", finding.load)
            .raw("from",
                 listOf(finding.from, [&](const LoadFinding::Weight& weight) { return weightJson(weight, level); }))
            .raw("path", listOf(finding.path, [](const Vec3& point) { return jsonText(toMillimetres(point)); }))
            .raw("remedies", listOf(finding.remedies, [&](const Remedy& remedy) { return remedyJson(remedy, level); }))
            .text();
    });
}

std::string findingsText(std::span<const LoadFinding> findings, const Level& level) {
    std::string text;
    for (const LoadFinding& finding : findings) {
        text += Text::tr("why, at {0}: {1}\n", jsonText(toMillimetres(finding.at)),
                         sentenceOf(finding, level, namesIn(level)));
        for (const Remedy& remedy : finding.remedies) {
            text += Text::tr("  remedy: {0}\n", sentenceOf(remedy, namesIn(level)));
        }
    }
    return text;
}

} // namespace corbel
