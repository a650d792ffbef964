#include "app/arguments.h"
#include "app/commands/console.h"
#include "engine/core/text.h"
#include "engine/io/base/input_log.h"

#include <csignal>

namespace corbel {

Outcome run(const PrintCommand& command) {
    printReport(command.text);
    return ExitStatus::Done;
}

namespace {

Outcome runCommandLine(int argc, const char* const* argv) {
    try {
        return parseArguments(argc, argv).and_then([](const Command& command) {
            // The window reads and writes many files in its life, and guards each write by itself.
            std::optional<InputLog> inputs;
            if (!std::holds_alternative<WindowCommand>(command)) {
                inputs.emplace();
            }
            return std::visit([](const auto& chosen) { return run(chosen); }, command);
        });
    } catch (const std::bad_alloc&) {
        return failure("", Text::tr("there is not enough memory for this"));
    } catch (const std::exception& error) {
        return failure("", error.what());
    }
}

} // namespace
} // namespace corbel

int main(int argc, char** argv) {
    // A write past the user's file size limit should fail like any other, and not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
    const corbel::Outcome outcome = corbel::runCommandLine(argc, argv).and_then([](corbel::ExitStatus status) {
        return corbel::checkReports().map([status] { return status; });
    });
    if (!outcome) {
        corbel::printError(outcome.error());
    }
    return static_cast<int>(outcome.value_or(corbel::ExitStatus::BadInput));
}
