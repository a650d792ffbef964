#include "engine/api/corbel/world.h"

#include "engine/core/text.h"
#include "engine/io/base/input_log.h"
#include "engine/io/native/level_reader.h"
#include "engine/io/native/level_writer.h"
#include "engine/simulation/keeping/kept_result.h"
#include "engine/simulation/runs/history.h"

namespace corbel {
namespace {

template <class T>
T orThrow(Result<T> result) {
    if (!result) {
        throw Error(result.error().text());
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

Point pointOf(const Vec3& vector) {
    return {vector.x, vector.y, vector.z};
}

double within(const char* name, double value, double least, double most) {
    if (value >= least && value <= most) {
        return value;
    }
    throw Error(Problem{
        "", name, Text::tr("expected {0}, but found {1}", Text::tr("a number from {0} to {1}", least, most), value)}
                    .text());
}

Vec3 placeInWorld(const Point& at) {
    const auto along = [&](int axis) { return within("at", at[axis], worldBounds.min[axis], worldBounds.max[axis]); };
    return {along(0), along(1), along(2)};
}

std::vector<World::Cube> cubesOf(const std::vector<Block>& blocks, const Vec3& origin, const MaterialTable& materials) {
    std::vector<World::Cube> cubes;
    cubes.reserve(blocks.size());
    for (const Block& block : blocks) {
        cubes.push_back({pointOf(block.centre() - origin), block.kind.size(), materials[block.kind.material].name});
    }
    return cubes;
}

} // namespace

struct [[gnu::visibility("hidden")]] World::Run {
    static Run* open(const std::filesystem::path& level, const std::optional<std::string>& name, bool hasScenario) {
        const InputLog inputs;
        LoadedLevel read = orThrow(loadLevel(level));
        Scenario chosen = hasScenario ? orThrow(pickScenario(read.level, name, level)) : Scenario();
        InputLog::release(level);
        return new Run{std::move(read), std::move(chosen), inputs.files()};
    }

    LoadedLevel loaded;
    Scenario scenario;
    std::set<std::filesystem::path> inputs; ///< the other files that the level depends on
    History history{loaded.level, scenario.actions};
};

World::World(const std::filesystem::path& level, const std::optional<std::string>& scenario)
    : run_(Run::open(level, scenario, true)) {}

World::World(const std::filesystem::path& level, NoScenario /*none*/) : run_(Run::open(level, {}, false)) {}

World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

std::vector<std::string> World::warnings() const {
    std::vector<std::string> texts;
    std::ranges::transform(run_->loaded.warnings, std::back_inserter(texts), &Problem::text);
    return texts;
}

int World::plannedFrames() const {
    return run_->scenario.frames;
}

int World::frame() const {
    return run_->history.state().frame;
}

bool World::isAtRest() const {
    return run_->history.state().isAtRest();
}

World::Counts World::counts() const {
    const SimulationState& state = run_->history.state();
    return {state.standing.size(), state.pieces.fallingBlocks(), state.pieces.rubbleBlocks(), state.broken, state.lost};
}

std::string World::hash() const {
    return run_->history.state().hash();
}

std::vector<World::Cube> World::standingBlocks() const {
    return cubesOf(run_->history.state().standing.blocks(), Vec3(0), run_->loaded.level.materials);
}

std::vector<World::Body> World::pieces() const {
    std::vector<Body> bodies;
    run_->history.state().pieces.forEach([&](PieceId id, const Piece& piece) {
        const Quat& turn = piece.pose.rotation;
        bodies.push_back({id,
                          piece.isRubble,
                          piece.shape->mass,
                          pointOf(piece.pose.position),
                          {turn.x, turn.y, turn.z, turn.w},
                          pointOf(piece.velocity),
                          pointOf(piece.spin)});
    });
    return bodies;
}

std::vector<World::Cube> World::blocksOf(std::uint32_t piece) const {
    const PieceSet& pieces = run_->history.state().pieces;
    if (piece >= pieces.nextId() || !pieces[piece].shape) {
        throw Error(Text::tr("there is no piece {0} in this frame", piece));
    }
    return cubesOf(pieces[piece].shape->blocks, pieces[piece].shape->centre, run_->loaded.level.materials);
}

void World::step() {
    run_->history.step();
}

void World::seek(int frame) {
    run_->history.seek(static_cast<int>(within("frame", frame, 0, limits::frames)));
}

void World::breakBlock(const Point& at) {
    run_->history.act(BreakAction{placeInWorld(at)});
}

void World::dig(const Point& at, double radius) {
    run_->history.act(
        TerrainEdit{EditOp::Dig, placeInWorld(at), within("radius", radius, limits::minFigure, limits::radius)});
}

void World::blast(const Point& at, double radius, double strength) {
    run_->history.act(BlastAction{placeInWorld(at), within("radius", radius, limits::minFigure, limits::radius),
                                  within("strength", strength, 0, limits::maxFigure)});
}

void World::save(const std::filesystem::path& level) const {
    const InputLog inputs(run_->inputs);
    Scenario applied = run_->scenario;
    applied.actions = run_->history.simulation().actions();
    orThrow(saveLevel(keepResult(run_->loaded.level, run_->history.state(), applied), level));
}

} // namespace corbel
