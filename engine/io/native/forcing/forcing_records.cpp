#include "engine/io/native/forcing/forcing_records.h"

#include "engine/core/nature.h"
#include "engine/io/base/input_log.h"
#include "engine/io/base/paths.h"
#include "engine/io/base/read_error.h"
#include "engine/io/native/forcing/accelerogram_reader.h"

namespace corbel {
namespace {

Accelerogram readSamples(const Field& list) {
    AccelerogramBuilder builder;
    list.forEachItem([&](const Field& item) {
        item.requireSize(2);
        const auto numberAt = [&](std::size_t index) {
            return item.item(index).number(-limits::maxFigure, limits::maxFigure);
        };
        if (const std::optional<std::string> objection = builder.add(numberAt(0), numberAt(1))) {
            item.refuse(*objection);
        }
    });
    return std::move(builder).finish(list.path());
}

void readRecordOf(Record& record, const std::optional<std::filesystem::path>& path, QuakeAction& quake) {
    const std::optional<Field> file = record.optional("file");
    const std::optional<Field> samples = record.optional("samples");
    if (file && (samples || !path)) {
        file->refuse(samples ? Text::tr("a quake has a file or samples, and not both")
                             : Text::tr("no file is read here, so give the record as samples"));
    }
    if (file) {
        quake.file = pathNamedIn(*path, file->text());
        Result<Accelerogram> loaded = loadAccelerogram(quake.file);
        if (!loaded) {
            file->refuse(loaded.error().text());
        }
        quake.record = std::make_shared<Accelerogram>(std::move(*loaded));
    } else if (samples) {
        quake.record = std::make_shared<Accelerogram>(readSamples(*samples));
    }
}

double readPeak(const Field& field) {
    const double peak = field.number(0, limits::maxFigure);
    if (peak > limits::quakePeak * gravity + 1e-9) {
        field.refuse(Text::tr("{0:.4g} m/s² is over the limit of {1} g. If it is in cm/s², divide it by 100", peak,
                              limits::quakePeak));
    }
    return peak;
}

int readAge(Record& record) {
    const std::optional<Field> age = record.optional("age");
    return age ? static_cast<int>(age->wholeNumber(0, limits::frames)) : 0;
}

std::string samplesText(const Accelerogram& record) {
    std::string text;
    for (const auto& [time, acceleration] : record.samples) {
        text.append(text.empty() ? "[[" : ", [").append(jsonText(time) + ", " + jsonText(acceleration) + "]");
    }
    return text + "]";
}

} // namespace

QuakeAction readQuake(Record& record, const std::optional<std::filesystem::path>& path) {
    QuakeAction quake;
    readRecordOf(record, path, quake);
    const auto fieldOf = [&](std::string_view key) {
        return quake.record ? record.optional(key) : std::optional(record.required(key));
    };
    if (const std::optional<Field> peak = fieldOf("peak")) {
        quake.peak = readPeak(*peak);
    }
    if (const std::optional<Field> seconds = fieldOf("seconds")) {
        quake.seconds = seconds->number(limits::minFigure, limits::quakeSeconds);
    }
    if (const std::optional<Field> direction = record.optional("direction")) {
        quake.direction = direction->vector(Box::around(Vec3(0), Vec3(limits::maxFigure)));
        if (length(quake.direction) < limits::minFigure) {
            direction->refuse(Text::tr("a direction needs a length"));
        }
    }
    if (const std::optional<Field> wave = record.optional("wave")) {
        if (quake.record) {
            wave->refuse(Text::tr("a quake has a record or a wave, and not both"));
        }
        quake.wave = static_cast<QuakeAction::Wave>(wave->choice(QuakeAction::waveNames));
    }
    if (quake.wave == QuakeAction::Wave::Sine) {
        quake.hertz = record.required("hertz").number(limits::minFigure, limits::quakeHertz);
    } else if (const std::optional<Field> hertz = record.optional("hertz")) {
        hertz->refuse(Text::tr("only a quake whose wave is sine has a frequency"));
    }
    if (const std::optional<Field> seed = record.optional("seed")) {
        quake.seed = seed->wholeNumber(0, std::numeric_limits<std::uint32_t>::max());
    }
    quake.age = readAge(record);
    return quake;
}

WindAction readWind(Record& record) {
    const Field velocity = record.required("velocity");
    WindAction wind{velocity.vector(Box::around(Vec3(0), Vec3(limits::maxFigure))),
                    record.required("seconds").number(limits::minFigure, limits::windSeconds)};
    if (length(wind.velocity) > limits::windSpeed + 1e-9) {
        velocity.refuse(Text::tr("a wind of {0:.4g} m/s is over the limit of {1}. If it is in km/h, divide it by 3.6",
                                 length(wind.velocity), limits::windSpeed));
    }
    if (const std::optional<Field> gusts = record.optional("gusts")) {
        wind.gusts = gusts->number(0, 1);
    }
    wind.age = readAge(record);
    return wind;
}

void addQuake(JsonLine& line, const QuakeAction& quake, const std::optional<std::filesystem::path>& path) {
    line.add("do", "quake");
    if (quake.peak) {
        line.add("peak", *quake.peak);
    }
    if (quake.seconds) {
        line.add("seconds", *quake.seconds);
    }
    line.add("direction", quake.direction);
    if (quake.wave != QuakeAction::Wave::Natural) {
        line.add("wave", QuakeAction::waveNames[static_cast<std::size_t>(quake.wave)]);
    }
    if (quake.wave == QuakeAction::Wave::Sine) {
        line.add("hertz", quake.hertz);
    }
    if (quake.seed != 0) {
        line.add("seed", quake.seed);
    }
    if (quake.age > 0) {
        line.add("age", quake.age);
    }
    if (path && !quake.file.empty()) {
        line.add("file", nameForPathIn(*path, quake.file));
    } else if (quake.record) {
        line.raw("samples", samplesText(*quake.record));
    }
}

void addWind(JsonLine& line, const WindAction& wind) {
    line.add("do", "wind").add("velocity", wind.velocity).add("seconds", wind.seconds);
    if (wind.gusts > 0) {
        line.add("gusts", wind.gusts);
    }
    if (wind.age > 0) {
        line.add("age", wind.age);
    }
}

} // namespace corbel
