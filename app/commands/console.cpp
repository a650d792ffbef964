#include "app/commands/console.h"

#include "engine/core/text.h"
#include "engine/io/formats/assets/assets.h"
#include "engine/io/json/json_text.h"
#include "engine/io/native/level_writer.h"
#include "engine/io/native/native_file.h"

#include <condition_variable>
#include <iostream>
#include <unistd.h>

namespace corbel {

namespace {

/// The `errno` of the first write to standard output that failed.
int reportError = 0;

} // namespace

void printReport(std::string_view text) {
    if (reportError == 0 && !(std::cout << text << std::flush)) {
        reportError = errno;
    }
}

Result<void> checkReports() {
    if (std::cout) {
        return {};
    }
    return failure(Text::tr("standard output"),
                   Text::tr("cannot be written: {0}", std::generic_category().message(reportError)), ProblemKind::Io);
}
void printWarning(const Problem& problem) {
    std::cerr << Text::tr("warning: {0}\n", problem.text());
}
void printError(const Problem& problem) {
    std::cerr << Text::tr("error: {0}\n", problem.text());
}

ProgressLine::ProgressLine(std::string label) {
    if (isatty(STDERR_FILENO) == 0) {
        return;
    }
    printer_ = std::jthread([this, label = std::move(label)](const std::stop_token& stop) {
        constexpr std::string_view clearLine = "\r\033[K";
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any timer;
        while (!timer.wait_for(lock, stop, std::chrono::milliseconds(250), [&] { return stop.stop_requested(); })) {
            std::cerr << fmt::format("{}{} {:.0f}%", clearLine, label, 100 * progress_.fraction);
        }
        std::cerr << clearLine;
    });
}

Result<LoadedLevel> openLevelOrBuilding(const std::string& path) {
    return loadLevelOrBuilding(path, &ProgressLine(Text::tr("Reading")).progress()).map([&](LoadedLevel&& read) {
        std::ranges::for_each(read.warnings, printWarning);
        std::ranges::for_each(assetWarnings(read.level, path), printWarning);
        return std::move(read);
    });
}

Result<Level> openLevel(const std::string& path) {
    Result<LoadedLevel> loaded = loadLevel(path, &ProgressLine(Text::tr("Reading")).progress());
    return std::move(loaded).map([&](LoadedLevel&& read) {
        std::ranges::for_each(read.warnings, printWarning);
        std::ranges::for_each(assetWarnings(read.level, path), printWarning);
        return std::move(read.level);
    });
}

Result<void> writeLevel(const Level& level, const std::string& path) {
    return saveLevel(level, path, &ProgressLine(Text::tr("Writing")).progress());
}

} // namespace corbel
