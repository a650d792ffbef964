#include "engine/io/native/forcing/accelerogram_reader.h"

#include "engine/core/limits.h"
#include "engine/io/base/files.h"
#include "engine/io/base/read_error.h"
#include "engine/io/base/text_encoding.h"
#include "engine/io/native/forcing/number_lines.h"

#include <algorithm>

namespace corbel {
namespace {

bool mentionsAny(const std::string& text, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [&](std::string_view word) { return text.find(word) != std::string::npos; });
}

class AccelerogramReader {
public:
    Accelerogram read(std::string_view text) && {
        for (std::size_t at = 0; at < text.size();) {
            const std::size_t end = std::min(text.find_first_of("\r\n", at), text.size());
            ++line_;
            take(trimmed(text.substr(at, end - at)));
            at = end + (text.substr(end).starts_with("\r\n") ? 2 : 1);
        }
        if (isSeries_ && count_ < series_->count) {
            refuse(Text::tr("the header promises {0} values, but the file ends after {1}; it may be cut short",
                            series_->count, count_));
        }
        return std::move(builder_).finish("");
    }

private:
    /// What PEER's header says of the values that follow, without times.
    struct Series {
        double count;
        double step;
    };

    [[noreturn]] void refuse(const std::string& cause) const { throw ReadError(Text::tr("line {0}", line_), cause); }

    void take(std::string_view line) {
        const std::vector<std::string> fields = fieldsOfLine(line);
        std::vector<double> numbers;
        const auto odd =
            std::ranges::find_if_not(fields, [&](const std::string& field) { return addNumbersOf(field, numbers); });
        if (odd == fields.end()) {
            takeNumbers(numbers);
        } else if (count_ == 0 && !isSampleWithASlip(fields)) {
            takeHeader(foldName(line));
        } else if (!line.starts_with('#')) {
            refuse(Text::tr("{0} is no number", quote(*odd)));
        }
    }

    /// It has a time or an acceleration where a sample would, so it is no header.
    static bool isSampleWithASlip(const std::vector<std::string>& fields) {
        const auto isNumberUpTo = [&](std::size_t index, double most) {
            std::vector<double> numbers;
            return addNumbersOf(fields[index], numbers) && numbers.size() == 1 && std::abs(numbers[0]) <= most;
        };
        const auto isSampleAt = [&](std::size_t index) {
            return isNumberUpTo(index, limits::maxFigure) && isNumberUpTo(index + 1, limits::quakePeak);
        };
        if (fields.size() == 2) {
            return isNumberUpTo(1, limits::quakePeak) ||
                   (isNumberUpTo(0, limits::maxFigure) && fields[1].find_first_of("0123456789") != std::string::npos);
        }
        return fields.size() == 3 && (isSampleAt(0) || isSampleAt(1));
    }

    void takeHeader(std::string line) {
        isInG_ = isInG_ || mentionsAny(line + " ", {"units of g ", "units of g,", "units of g.", "(g)", "[g]"});
        if (!otherUnit_ && mentionsAny(line, {"m/s", "in/s", "ft/s", "(gal)", "[gal]"})) {
            otherUnit_ = line_;
        }
        if (mentionsAny(line, {"(ms)", "[ms]"})) {
            refuse(Text::tr("the times are in milliseconds, and must be in seconds"));
        }
        if (!mentionsAny(line, {"npts"}) || !mentionsAny(line, {"dt"})) {
            return;
        }
        std::ranges::replace_if(line, [](char letter) { return letter == '=' || letter == ':'; }, ' ');
        std::vector<double> numbers;
        for (const std::string& field : fieldsOfLine(line)) {
            addNumbersOf(field, numbers);
        }
        if (numbers.size() < 2) {
            refuse(Text::tr("this line should give the number of values and their step, as in NPTS=4000, DT=0.01"));
        }
        series_ = line.find("npts") < line.find("dt") ? Series{numbers[0], numbers[1]} : Series{numbers[1], numbers[0]};
    }

    void takeNumbers(const std::vector<double>& numbers) {
        if (numbers.empty()) {
            return;
        }
        if (count_ == 0) {
            begin(numbers);
        }
        if (isSeries_) {
            std::ranges::for_each(numbers, [&](double value) { takeValue(value); });
        } else if (numbers.size() == 2) {
            add(numbers[0], numbers[1]);
        } else if (numbers.size() == 1) {
            refuse(
                Text::tr("here is one number, and there must be two: the time in seconds, and the acceleration in g"));
        } else {
            refuse(Text::tr("here are {0} numbers, and there must be two: the time in seconds, and the acceleration in "
                            "g. With decimal commas, part them by a semicolon or a tab",
                            numbers.size()));
        }
    }

    void begin(const std::vector<double>& first) {
        if (otherUnit_ && !isInG_) {
            line_ = *otherUnit_;
            refuse(Text::tr("the header names another unit, and a record must be an acceleration in g. Divide m/s² by "
                            "9.81, and cm/s² by 981"));
        }
        // Two columns may still have the header of the file that they were made from.
        isSeries_ = series_ && (first.size() != 2 || series_->count <= 2);
    }

    void takeValue(double value) {
        if (count_ < series_->count) {
            add(count_ * series_->step, value);
        } else if (value != 0) {
            refuse(Text::tr("there are more than the {0} values that the header promises", series_->count));
        }
    }

    void add(double time, double acceleration) {
        if (const std::optional<std::string> objection = builder_.add(time, acceleration)) {
            refuse(*objection);
        }
        ++count_;
    }

    AccelerogramBuilder builder_;
    int line_ = 0;
    int count_ = 0;
    std::optional<Series> series_;
    bool isSeries_ = false;
    bool isInG_ = false;
    std::optional<int> otherUnit_; ///< the line that names one
};

} // namespace

std::optional<std::string> AccelerogramBuilder::add(double time, double acceleration) {
    std::vector<Accelerogram::Sample>& samples = record_.samples;
    start_ = samples.empty() ? time : start_;
    // So a step that is added up gives the same as times that are written out.
    const double since = std::round((time - start_) * 1e6) / 1e6;
    if (samples.size() == limits::quakeSamples) {
        return Text::tr("more than the limit of {0} samples", limits::quakeSamples);
    }
    if (!samples.empty() && since <= samples.back().time) {
        return Text::tr("the time {0} does not come after the one before it. The first column must be the time", time);
    }
    if (!(since <= limits::quakeSeconds)) {
        return Text::tr("the record is longer than the limit of {0} s. Are its times in milliseconds?",
                        limits::quakeSeconds);
    }
    if (std::abs(acceleration) > limits::quakePeak) {
        return Text::tr("{0:.4g} g is over the limit of {1} g. If the record is in cm/s², divide it by 981",
                        acceleration, limits::quakePeak);
    }
    samples.push_back({since, acceleration + 0.0});
    return std::nullopt;
}

Accelerogram AccelerogramBuilder::finish(const std::string& place) && {
    if (record_.samples.size() < 2) {
        throw ReadError(place, Text::tr("a record needs at least two samples, each a time in seconds and an "
                                        "acceleration in g"));
    }
    if (record_.peak() < limits::minFigure) {
        throw ReadError(place, Text::tr("the ground does not move in this record"));
    }
    return std::move(record_);
}

Result<Accelerogram> parseAccelerogram(std::string bytes, const std::filesystem::path& path) {
    return catchReadError(path.string(), [&] { return AccelerogramReader().read(decodeText(std::move(bytes))); });
}

Result<Accelerogram> loadAccelerogram(const std::filesystem::path& path) {
    return readFile(path).and_then([&](std::string bytes) { return parseAccelerogram(std::move(bytes), path); });
}

} // namespace corbel
