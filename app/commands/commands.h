#pragma once

#include "editor/document/files/exporting.h"
#include "engine/io/formats/import.h"
#include "engine/simulation/testing/sweep.h"

namespace corbel {

enum class ExitStatus : std::uint8_t { Done = 0, Failed = 1, BadInput = 2 };

struct CheckCommand {
    std::string level;
    std::optional<Vec3> drop;
    bool strict = false;
    bool json = false;
};

struct SimulateCommand {
    struct Rewind {
        int from;
        int to;
    };
    std::string level;
    std::optional<std::string> scenario;
    std::optional<int> frames;
    int threads = 0;
    std::optional<Rewind> rewind;
    std::optional<StrengthSweep::Range> sweep;
    std::optional<std::string> trace;
    std::optional<std::string> against;
    std::optional<std::string> output;
    bool timesStages = false;
    bool json = false;
};

struct TestCommand {
    struct Shard {
        int index = 1;
        int count = 1;
    };
    std::vector<std::string> levels;
    std::optional<std::string> junit;
    std::optional<std::string> plan; ///< a file, or the plan itself
    int randomPlans = 0;
    int variedRuns = 0;
    int jobs = 1;
    Shard shard;
    bool update = false;
    bool json = false;
};

struct CompareCommand {
    std::array<std::string, 2> levels;
    std::optional<std::string> scenario;
    bool failsOnDifference = false;
    bool json = false;
};

struct FormatCommand {
    std::string level;
    std::optional<std::string> output;
};

struct ImportCommand {
    std::string file;
    std::string output;
    ImportOptions options;
    Rules rules = Rules::Physical;
    bool stands = false;
    std::optional<std::string> map;
    bool json = false;
};

struct ExportCommand {
    std::vector<std::string> levels; ///< only a web page can hold several
    bool addsPictures = false;
    std::string output;
    std::optional<std::string> scenario;
    ExportSettings settings;
    std::vector<std::string> buildings;
};

/// A problem is bad input, and the caller reports it.
using Outcome = Result<ExitStatus>;

Outcome run(const CheckCommand& command);
Outcome run(const SimulateCommand& command);
Outcome run(const TestCommand& command);
Outcome run(const CompareCommand& command);
Outcome run(const FormatCommand& command);
Outcome run(const ImportCommand& command);
Outcome run(const ExportCommand& command);

} // namespace corbel
