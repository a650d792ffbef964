#include "app/commands/test_report.h"

#include "engine/core/text.h"
#include "engine/io/json/json_text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace corbel {
namespace {

std::string shellWord(std::string_view text) {
    std::string word = "'";
    for (const char letter : text) {
        word += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
    }
    return word + "'";
}

/// `command` opens the window on the run.
std::string unmetText(std::span<const UnmetExpectation> all, const std::string& command) {
    std::string text;
    std::optional<int> frame;
    for (const UnmetExpectation& unmet : all) {
        text += Text::tr("  {0}: expected {1}, got {2}\n", unmet.field, unmet.expected, unmet.actual);
        text += unmet.subject.empty() ? "" : Text::tr("    of {0}\n", unmet.subject);
        text += unmet.note.empty() ? "" : fmt::format("    {}\n", unmet.note);
        frame = frame ? frame : unmet.frame;
    }
    return text + Text::tr("  to see it: {0}\n", frame ? fmt::format("{} --frame {}", command, *frame) : command);
}

std::string unmetJson(std::span<const UnmetExpectation> all) {
    std::vector<std::string> items;
    items.reserve(all.size());
    for (const UnmetExpectation& unmet : all) {
        JsonLine line;
        line.add("field", unmet.field).add("expected", unmet.expected).add("actual", unmet.actual);
        if (unmet.frame) {
            line.add("frame", *unmet.frame).add("subject", unmet.subject).add("offenders", unmet.note);
        } else if (!unmet.note.empty()) {
            line.add("note", unmet.note);
        }
        items.push_back(line.text());
    }
    return fmt::format("[{}]", fmt::join(items, ", "));
}

} // namespace

std::string failureText(const ScenarioResult& result) {
    const std::string command =
        "corbel " + shellWord(result.level) + (result.isScenario ? " --scenario " + shellWord(result.name) : " --play");
    std::string text = result.unmet.empty() ? "" : unmetText(result.unmet, command);
    if (result.varied && !result.varied->failures.empty()) {
        const auto& [runs, failures] = *result.varied;
        text += Text::tr("  {0} of {1} varied runs failed\n", failures.size(), runs);
        // If the plain run failed too, it has said all that is needed.
        if (result.unmet.empty()) {
            text += Text::tr("  the first is run {0}:\n", failures[0].run) +
                    unmetText(failures[0].unmet, fmt::format("{} --varied {}", command, failures[0].run));
        }
    }
    return text;
}

std::size_t countFailed(std::span<const ScenarioResult> results) {
    return std::ranges::count_if(results, [](const ScenarioResult& result) { return !result.passed(); });
}

std::string resultText(const ScenarioResult& result) {
    const std::string runs = result.varied ? Text::tr(", and {0} varied runs", result.varied->runs) : "";
    std::string text = result.passed()
                           ? Text::tr("pass  {0}: {1}{2}\n", result.level, quote(result.name), runs)
                           : Text::tr("FAIL  {0}: {1}\n", result.level, quote(result.name)) + failureText(result);
    for (const UnmetExpectation& change : result.updated) {
        text += change.expected.empty()
                    ? Text::tr("  {0}: now {1}\n", change.field, change.actual)
                    : Text::tr("  {0}: was {1}, now {2}\n", change.field, change.expected, change.actual);
    }
    return text;
}

std::string resultsJson(std::span<const ScenarioResult> results) {
    std::vector<std::string> lines;
    for (const ScenarioResult& result : results) {
        JsonLine line;
        line.add("level", result.level).add("name", result.name).raw("passed", result.passed() ? "true" : "false");
        if (const std::optional<VariedResults>& varied = result.varied) {
            line.raw(
                "varied",
                JsonLine().add("runs", varied->runs).add("passed", varied->runs - std::ssize(varied->failures)).text());
        }
        std::vector<std::string> warnings;
        std::ranges::transform(result.warnings, std::back_inserter(warnings),
                               [](const Problem& warning) { return jsonText(warning.text()); });
        line.raw("unmet", unmetJson(result.unmet));
        if (!result.updated.empty()) {
            line.raw("updated", unmetJson(result.updated));
        }
        lines.push_back(line.raw("warnings", fmt::format("[{}]", fmt::join(warnings, ", "))).text());
    }
    const std::size_t failed = countFailed(results);
    return JsonLine()
               .add("passed", results.size() - failed)
               .add("failed", failed)
               .raw("scenarios", jsonLines(lines, 0))
               .text() +
           "\n";
}

} // namespace corbel
