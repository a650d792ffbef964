#include "engine/report/trace_comparison.h"

#include "engine/core/text.h"
#include "engine/io/base/files.h"
#include "engine/io/base/read_error.h"
#include "engine/io/json/json_field.h"
#include "engine/report/reports.h"

#include <nlohmann/json.hpp>

namespace corbel {
namespace {

/// Fields that only the run has are left alone, so that a trace outlives the release that wrote it.
std::optional<TraceDifference> firstDifferingField(const Json& expected, const Json& actual,
                                                   std::span<const std::string_view> fields) {
    for (const std::string_view name : fields) {
        const std::string key(name);
        if (expected.contains(key) && expected[key] != actual[key]) {
            return TraceDifference{.field = key, .expected = expected[key].dump(), .actual = actual[key].dump()};
        }
    }
    return std::nullopt;
}

std::optional<TraceDifference> firstDifferingPiece(const Field& expected, const Json& actual) {
    constexpr std::array<std::string_view, 8> fields{"state",    "blocks",   "mass", "center",
                                                     "rotation", "velocity", "spin", "bounds"};
    std::map<PieceId, std::pair<const Json*, const Json*>> pairs;
    expected.forEachItem([&](const Field& item) {
        pairs[Record(item).required("id").wholeNumber(0, std::numeric_limits<PieceId>::max())].first = &item.json();
    });
    for (const Json& piece : actual) {
        pairs[piece["id"].get<PieceId>()].second = &piece;
    }
    for (const auto& [id, pair] : pairs) {
        const auto stateOf = [](const Json* piece) {
            return piece != nullptr ? piece->value("state", Json("present")).dump() : "null";
        };
        std::optional<TraceDifference> difference =
            pair.first != nullptr && pair.second != nullptr
                ? firstDifferingField(*pair.first, *pair.second, fields)
                : TraceDifference{.field = "state", .expected = stateOf(pair.first), .actual = stateOf(pair.second)};
        if (difference) {
            difference->piece = id;
            return difference;
        }
    }
    return std::nullopt;
}

std::optional<TraceDifference> differenceFrom(const std::string& line, const SimulationState& state) {
    constexpr std::array<std::string_view, 6> totals{"standing", "falling", "rubble", "broken", "lost", "hash"};
    const std::string own = traceLine(state);
    if (trimmed(own) == line) {
        return std::nullopt;
    }
    const Json expected = parseJson(line);
    const Json actual = parseJson(own);
    const Field root(expected);
    Record record(root);
    if (const Field frame = record.required("frame"); frame.wholeNumber(0, limits::frames) != state.frame) {
        frame.refuseAsNot(Text::tr("frame {0}, as a trace has every frame from 0", state.frame));
    }
    if (const Field hash = record.required("hash"); hash.text().size() != state.hash().size()) {
        hash.refuseAsNot(Text::tr("a hash of sixteen hex digits"));
    }
    const std::optional<Field> pieces = record.optional("pieces");
    const std::optional<TraceDifference> inPiece =
        pieces ? firstDifferingPiece(*pieces, actual["pieces"]) : std::nullopt;
    return inPiece ? inPiece : firstDifferingField(expected, actual, totals);
}

} // namespace

TraceComparison::TraceComparison(std::filesystem::path path) : path_(std::move(path)), file_(openStream(path_)) {
    const int first = file_.peek();
    if (!file_.is_open() || file_.bad()) {
        result_ = failure(path_, Text::tr("cannot be read: {0}", std::generic_category().message(errno)));
    } else if (first == 0xff || first == 0xfe) {
        result_ = failure(path_, Text::tr("this is UTF-16, and a trace is UTF-8"));
    }
}

std::optional<std::string> TraceComparison::nextLine() {
    constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";
    for (std::string line; std::getline(file_, line);) {
        ++lineNumber_;
        if (const std::string_view text =
                trimmed(std::string_view(line).substr(line.starts_with(byteOrderMark) ? 3 : 0));
            !text.empty()) {
            return std::string(text);
        }
    }
    return std::nullopt;
}

void TraceComparison::compare(const SimulationState& state) {
    if (isDecided()) {
        return;
    }
    nextFrame_ = state.frame + 1;
    const std::optional<std::string> line = nextLine();
    if (line) {
        result_ = catchReadError(path_, [&] { return differenceFrom(*line, state); }).map_error([&](Problem problem) {
            // The parser saw one line alone, so the line that it names is always the first.
            const bool namesField = !problem.place.empty() && problem.kind != ProblemKind::Syntax;
            problem.place = Text::tr("line {0}", lineNumber_) + (namesField ? ", " + problem.place : "");
            return problem;
        });
    } else if (state.frame == 0) {
        result_ = failure(path_, Text::tr("the trace is empty"));
    } else {
        result_ = TraceDifference{.field = "frame", .expected = "null", .actual = std::to_string(state.frame)};
    }
    if (result_ && *result_) {
        (*result_)->frame = state.frame;
    }
}

void TraceComparison::requireEnd() {
    if (!isDecided() && nextLine()) {
        result_ = TraceDifference{nextFrame_, std::nullopt, "frame", std::to_string(nextFrame_), "null"};
    }
}

} // namespace corbel
