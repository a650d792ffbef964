#include "app/commands/junit_report.h"

#include "engine/core/text.h"

#include <QRegularExpression>
#include <QSet>
#include <QXmlStreamWriter>

namespace corbel {
namespace {

/// XML 1.0 has no way to write most control characters, U+FFFE or U+FFFF. They become U+FFFD, as does what is no UTF-8.
QString xmlText(std::string_view text) {
    static const QRegularExpression forbidden(R"([\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}])");
    return QString::fromUtf8(text).replace(forbidden, QChar(QChar::ReplacementCharacter));
}

class JunitWriter {
public:
    explicit JunitWriter(QByteArray& bytes) : xml_(&bytes) { xml_.setAutoFormatting(true); }

    void write(std::span<const ScenarioResult> results, std::span<const Problem> errors) {
        const auto writeCounts = [&] {
            xml_.writeAttribute("tests", QString::number(results.size() + errors.size()));
            xml_.writeAttribute("failures", QString::number(countFailed(results)));
            xml_.writeAttribute("errors", QString::number(errors.size()));
        };
        xml_.writeStartDocument();
        xml_.writeStartElement("testsuites");
        writeCounts();
        xml_.writeStartElement("testsuite");
        xml_.writeAttribute("name", "corbel");
        writeCounts();
        for (const ScenarioResult& result : results) {
            writeResult(result);
        }
        for (const Problem& error : errors) {
            startCase(error.file.empty() ? "corbel" : error.file, "(not run)", 0);
            writeVerdict("error", error.text());
            xml_.writeEndElement();
        }
        xml_.writeEndDocument();
    }

private:
    /// CI servers show only one of the cases that share a class and a name, so a repeat gets a number.
    void startCase(std::string_view level, std::string_view scenario, double seconds) {
        std::pair names(xmlText(level), xmlText(scenario));
        for (int number = 2; taken_.contains(names); ++number) {
            names.second = xmlText(fmt::format("{} ({})", scenario, number));
        }
        taken_.insert(names);
        xml_.writeStartElement("testcase");
        xml_.writeAttribute("classname", names.first);
        xml_.writeAttribute("name", names.second);
        xml_.writeAttribute("time", QString::number(seconds, 'f', 3));
    }

    void writeVerdict(const QString& element, std::string_view message) {
        xml_.writeStartElement(element);
        xml_.writeAttribute("message", xmlText(message));
        xml_.writeCharacters(xmlText(message));
        xml_.writeEndElement();
    }

    void writeResult(const ScenarioResult& result) {
        startCase(result.level, result.name, result.seconds);
        if (!result.passed()) {
            writeVerdict("failure", trimmed(failureText(result)));
        }
        std::string warnings;
        for (const Problem& warning : result.warnings) {
            warnings += Text::tr("warning: {0}\n", warning.text());
        }
        if (!warnings.empty()) {
            xml_.writeTextElement("system-err", xmlText(warnings));
        }
        xml_.writeEndElement();
    }

    QXmlStreamWriter xml_;
    QSet<std::pair<QString, QString>> taken_;
};

} // namespace

std::string junitReport(std::span<const ScenarioResult> results, std::span<const Problem> errors) {
    QByteArray bytes;
    JunitWriter(bytes).write(results, errors);
    return bytes.toStdString();
}

} // namespace corbel
