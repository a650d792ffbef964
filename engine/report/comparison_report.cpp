#include "engine/report/comparison_report.h"

#include "engine/core/text.h"
#include "engine/io/json/json_text.h"
#include "engine/report/reports.h"

namespace corbel {
namespace {

std::string fateText(const std::string& stability) {
    if (stability == "standing") {
        return Text::tr("stands");
    }
    return stability == "loose" ? Text::tr("is loose") : Text::tr("is gone");
}

std::string partingText(const std::optional<Comparison::Parting>& parting) {
    if (!parting) {
        return Text::tr("The collapses do not part: all blocks that both levels have fare alike.");
    }
    const auto& [frame, building, at, fates] = *parting;
    const std::string start = Text::tr("The collapses part at frame {0}, with the block of {1} that began at {2}.",
                                       frame, quote(building), jsonText(at));
    return start + " " +
           (fates[0] == fates[1]
                ? Text::tr("It takes another path.")
                : Text::tr("In the old run it {0}, and in the new it {1}.", fateText(fates[0]), fateText(fates[1])));
}

std::int64_t totalOf(const Comparison& comparison, std::int64_t Comparison::Row::* field) {
    std::int64_t total = 0;
    for (const Comparison::Row& row : comparison.buildings) {
        total += row.*field;
    }
    return total;
}

} // namespace

std::string countPairText(const Comparison::Row& row, std::size_t column) {
    const auto text = [&](const std::optional<BuildingCounts>& counts) {
        return counts ? std::to_string((*counts)[column]) : "-";
    };
    const std::string older = text(row.counts[0]);
    const std::string newer = text(row.counts[1]);
    return older == newer ? older : older + " → " + newer;
}

std::string comparisonSummary(const Comparison& comparison) {
    std::string text =
        Text::tr("Blocks: {0} added, {1} removed, {2} changed.", totalOf(comparison, &Comparison::Row::added),
                 totalOf(comparison, &Comparison::Row::removed), totalOf(comparison, &Comparison::Row::changed)) +
        "\n";
    text += comparison.isTerrainSame ? "" : Text::tr("The terrain differs.") + "\n";
    text += comparison.areRulesSame ? "" : Text::tr("The rules differ.") + "\n";
    text += comparison.areActionsSame ? "" : Text::tr("The actions differ.") + "\n";
    text += comparison.isHashSame ? "" : Text::tr("The hashes at the end differ.") + "\n";
    return text + partingText(comparison.parting);
}

std::string comparisonText(const Comparison& comparison) {
    std::string text = comparisonSummary(comparison) + "\n";
    const auto addLine = [&](std::string_view name, const auto& cellOf) {
        text += fmt::format("\n{:<24}", name);
        for (std::size_t column = 0; column < buildingCountKinds.size(); ++column) {
            text += fmt::format(" {:>13}", cellOf(column));
        }
    };
    addLine("old → new",
            [](std::size_t column) { return countNames[static_cast<std::size_t>(buildingCountKinds[column])]; });
    for (const Comparison::Row& row : comparison.buildings) {
        addLine(quote(row.name), [&](std::size_t column) { return countPairText(row, column); });
        if (row.added + row.removed + row.changed > 0) {
            text +=
                "   " + Text::tr("Blocks: {0} added, {1} removed, {2} changed.", row.added, row.removed, row.changed);
        }
    }
    return text + "\n";
}

std::string comparisonJson(const Comparison& comparison) {
    const auto countsJson = [](const std::optional<BuildingCounts>& counts) {
        return counts ? addBuildingCounts({}, *counts).text() : "null";
    };
    std::vector<std::string> rows;
    rows.reserve(comparison.buildings.size());
    for (const Comparison::Row& row : comparison.buildings) {
        JsonLine line;
        line.add("name", row.name).add("added", row.added).add("removed", row.removed).add("changed", row.changed);
        rows.push_back(line.raw("old", countsJson(row.counts[0])).raw("new", countsJson(row.counts[1])).text());
    }
    JsonLine blocks;
    blocks.add("added", totalOf(comparison, &Comparison::Row::added))
        .add("removed", totalOf(comparison, &Comparison::Row::removed))
        .add("changed", totalOf(comparison, &Comparison::Row::changed));
    JsonLine line;
    line.raw("blocks", blocks.text());
    for (const auto& [key, isSame] : {std::pair{"sameTerrain", comparison.isTerrainSame},
                                      {"sameRules", comparison.areRulesSame},
                                      {"sameActions", comparison.areActionsSame},
                                      {"sameHash", comparison.isHashSame}}) {
        line.raw(key, isSame ? "true" : "false");
    }
    std::string parting = "null";
    if (comparison.parting) {
        const auto& [frame, building, at, fates] = *comparison.parting;
        parting = JsonLine()
                      .add("frame", frame)
                      .add("building", building)
                      .add("at", at)
                      .add("old", fates[0])
                      .add("new", fates[1])
                      .text();
    }
    return line.raw("parting", parting).raw("buildings", jsonLines(rows, 0)).text() + "\n";
}

} // namespace corbel
