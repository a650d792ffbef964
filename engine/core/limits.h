#pragma once

#include <cstddef>
#include <cstdint>

/// What a level may hold. Readers and tools refuse anything beyond.
namespace corbel::limits {

constexpr double worldRadius = 16'000;
constexpr double worldBottom = -256;
constexpr double worldTop = 1'024;

constexpr std::uint64_t fileBytes = 1ULL << 30;
constexpr int nesting = 64;
constexpr std::int64_t blocks = 16'000'000;
constexpr std::int64_t solvedBlocks = 2'000'000; ///< joined into one building, for its loads to be solved
constexpr std::int64_t edits = 1'000'000;
constexpr std::size_t pathPoints = 1'000; ///< of one path
constexpr std::size_t pathPointsInAll = 1'000'000;
constexpr std::size_t scatterAreas = 100'000;
constexpr std::int64_t cracks = 8'000'000; ///< in one list
constexpr int materials = 1'024;
constexpr std::size_t entities = 1'000'000; ///< with those of linked copies
constexpr std::size_t links = 100'000;
constexpr std::size_t beams = 200'000;
constexpr std::size_t parts = 100'000; ///< in one list
constexpr double minSection = 0.04;    ///< m; the width and the depth of a beam
constexpr double maxSection = 4;
constexpr double minWall = 0.001;
constexpr double minBeamLength = 0.04;
constexpr double maxBeamLength = 1'000;
constexpr std::size_t prefabs = 10'000;
constexpr std::size_t prefabNesting = 16;
constexpr std::size_t ownerNesting = 16; ///< of buildings that own each other
constexpr std::size_t forms = 20'000;    ///< of one building
constexpr std::size_t entityTypes = 10'000;
constexpr std::size_t properties = 1'000;      ///< of one entity or type
constexpr std::size_t triggerActions = 10'000; ///< of one trigger
constexpr double ropeLength = 100'000;
constexpr std::size_t ropeBends = 16;
constexpr double linkStrength = 1e15;
constexpr double lightRange = 32;
constexpr double glow = 16;
constexpr double minRepeat = 0.01;
constexpr double maxRepeat = 1'000;
constexpr int imageSide = 8'192;
constexpr std::size_t textureBytes = std::size_t{1} << 30; ///< of all that a model has, decoded
constexpr std::size_t meshTriangles = 2'000'000;
constexpr double radius = 256;
constexpr int frames = 1'000'000;
constexpr std::size_t conditions = 10'000; ///< in one scenario
constexpr int variedRuns = 10'000;
constexpr std::size_t goals = 100; ///< of a challenge, and as many things to spare, and hints
constexpr std::size_t planBytes = 4 << 20;
constexpr int toolCount = 10'000;
constexpr double challengeSeconds = 14'400;
constexpr double chargeDelay = 3'600; ///< in seconds
constexpr double speed = 100;
constexpr double rubbleRate = 1'000;      ///< m/s and rad/s, along an axis, of a piece that was kept in motion
constexpr std::size_t gameBodies = 1'024; ///< at one time
constexpr double gameBodySide = 64;
constexpr double quakePeak = 5; ///< in g
constexpr double quakeSeconds = 600;
constexpr double quakeHertz = 30;
constexpr std::size_t quakeSamples = 1'000'000; ///< of one record
constexpr std::size_t quakes = 8;               ///< at one time
constexpr double windSpeed = 150;
constexpr double windSeconds = 14'400;
constexpr int sweepSteps = 100;
constexpr double minDetail = 0.25;
constexpr double maxDetail = 4;
constexpr int heightmapSide = 16'385;

constexpr std::size_t unpackedBytes = std::size_t{512} << 20; ///< of a compressed file that is imported
constexpr std::int64_t importedPlaces = 256'000'000;          ///< in the box of an import, with the empty ones
constexpr std::size_t blockStates = 65'536;                   ///< in a Minecraft file
constexpr std::size_t stateText = 1000;                       ///< bytes of a Minecraft block state
constexpr std::size_t ifcElements = 200'000;
constexpr std::size_t meshCells = 4'000'000; ///< that a mesh's surface passes through

constexpr double minDensity = 1;
constexpr double maxDensity = 100'000;
constexpr double ductility = 170; ///< in degrees
constexpr double reinforcement = 0.08;
constexpr std::size_t ties = 200'000;
constexpr double minFigure = 0.001;
constexpr double maxFigure = 1e9;

} // namespace corbel::limits
