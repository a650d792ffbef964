#include "engine/report/sweep_report.h"

#include "engine/core/text.h"
#include "engine/io/json/json_text.h"

#include <fmt/format.h>

namespace corbel {
namespace {

std::string sweptRowJson(const StrengthSweep::Row& row, std::span<const StrengthSweep::Step> steps) {
    JsonLine line;
    line.add("name", row.name);
    for (const StrengthSweep::Harm harm :
         {StrengthSweep::Harm::Cracks, StrengthSweep::Harm::Sheds, StrengthSweep::Harm::Falls}) {
        const std::optional<std::size_t> first = row.firstWith(harm);
        line.addOrNull(StrengthSweep::harmNames[static_cast<std::size_t>(harm)],
                       first ? std::optional(steps[*first].scale) : std::nullopt);
    }
    std::vector<std::string> outcomes;
    outcomes.reserve(row.outcomes.size());
    for (const auto& [harm, down, firstCrack] : row.outcomes) {
        outcomes.push_back(JsonLine()
                               .add("outcome", StrengthSweep::harmNames[static_cast<std::size_t>(harm)])
                               .add("down", down)
                               .addOrNull("firstCrack", firstCrack)
                               .text());
    }
    return line.raw("steps", jsonLines(outcomes, 2)).text();
}

std::string strengthText(const StrengthSweep::Step& step) {
    std::vector<std::string> sizes;
    if (step.peak) {
        sizes.push_back(fmt::format("{:.2f} g", *step.peak / gravity));
    }
    if (step.wind) {
        sizes.push_back(fmt::format("{:.1f} m/s", *step.wind));
    }
    return fmt::format("{:.4g} ({})", step.scale, fmt::join(sizes, ", "));
}

std::string sweptRowText(const StrengthSweep::Row& row, std::span<const StrengthSweep::Step> steps) {
    const std::optional<std::size_t> cracks = row.firstWith(StrengthSweep::Harm::Cracks);
    if (!cracks) {
        return Text::tr("sound up to {0}", strengthText(steps.back()));
    }
    const std::optional<Vec3>& place = row.outcomes[*cracks].firstCrack;
    const std::optional<std::size_t> sheds = row.firstWith(StrengthSweep::Harm::Sheds);
    const std::optional<std::size_t> falls = row.firstWith(StrengthSweep::Harm::Falls);
    std::vector<std::string> parts;
    if (place) {
        parts.push_back(Text::tr("cracks at {0}, first at {1}", strengthText(steps[*cracks]),
                                 jsonText(round(*place * 10.0) / 10.0)));
    }
    if (sheds && sheds != falls) {
        parts.push_back(Text::tr("sheds at {0}", strengthText(steps[*sheds])));
    }
    parts.push_back(falls ? Text::tr("falls at {0}", strengthText(steps[*falls]))
                          : Text::tr("stands up to {0}", strengthText(steps.back())));
    return fmt::format("{}", fmt::join(parts, "; "));
}

} // namespace

std::string sweepJson(const StrengthSweep& sweep) {
    std::vector<std::string> steps;
    steps.reserve(sweep.steps.size());
    for (const auto& [scale, peak, wind] : sweep.steps) {
        steps.push_back(JsonLine().add("scale", scale).addOrNull("peak", peak).addOrNull("wind", wind).text());
    }
    std::vector<std::string> buildings;
    buildings.reserve(sweep.buildings.size());
    for (const StrengthSweep::Row& row : sweep.buildings) {
        buildings.push_back(sweptRowJson(row, sweep.steps));
    }
    return JsonLine().raw("steps", jsonLines(steps, 0)).raw("buildings", jsonLines(buildings, 0)).text() + "\n";
}

std::string sweepText(const StrengthSweep& sweep) {
    std::string text;
    for (const StrengthSweep::Row& row : sweep.buildings) {
        text += fmt::format("{}: {}\n", quote(row.name), sweptRowText(row, sweep.steps));
    }
    return text;
}

} // namespace corbel
