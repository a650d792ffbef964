#include "engine/runtime/snapshot/snapshot.h"

#include "engine/blocks/joins/joined_blocks.h"
#include "engine/core/text.h"
#include "engine/io/base/read_error.h"
#include "engine/runtime/snapshot/action_bytes.h"
#include "engine/runtime/snapshot/forcing_transfer.h"
#include "engine/runtime/snapshot/migration.h"
#include "engine/runtime/snapshot/part_transfer.h"

namespace corbel {
namespace {

/// Then come the version, the checksum of all after that, the level's digest, and the state.
constexpr std::string_view snapshotMark = "CORBELSN";
constexpr std::size_t checksumOffset = snapshotMark.size() + 1;
constexpr std::size_t checkedOffset = checksumOffset + sizeof(std::uint64_t);

/// Of what a snapshot relies on. The looks of a level may change under it.
std::uint64_t identityOf(const Level& level, int rules, const SimulationState& start, int version) {
    Hasher hasher;
    hasher.add(start.hash()).add(rules).add(level.buildings.nextId());
    hasher.add(start.things.anchors.size()).add(level.challenge ? level.challenge->goals.size() : 0);
    for (MaterialId id = 0; id < level.materials.size(); ++id) {
        const MaterialPhysics& physics = level.materials[id].physics;
        if (version == 1 && id == ReinforcedConcrete) {
            continue;
        }
        if (version > 1) {
            hasher.add(physics.ductility).add(physics.reinforcement);
        }
        hasher.add(level.materials[id].name).add(physics.stiffness).add(physics.tension).add(physics.compression);
    }
    return level.detail == 1 ? hasher.value() : hasher.add(level.detail).value();
}

class StateTransfer {
public:
    StateTransfer(Archive& archive, const Level& level, const SimulationState& start, SimulationState& state,
                  int version)
        : archive_(archive), level_(level), start_(start), state_(state), parts_(archive, level.materials),
          version_(version) {
        if (version == 1) {
            migration_.emplace();
            parts_.skipNewestMaterial();
        }
        if (version < 5) {
            parts_.skipStates();
        }
    }

    void run() {
        PieceId pieces = state_.pieces.nextId();
        auto events = static_cast<EventIndex>(state_.events.size());
        parts_.passCounts(pieces, events);
        parts_(state_.frame, state_.broken, state_.lost, state_.lastMoveFrame, state_.placedBuildings, state_.score);
        archive_.require(state_.frame >= 0 && state_.frame < std::numeric_limits<int>::max() / 2);
        parts_.passChanges(state_.terrain, start_.terrain);
        parts_.passChanges(state_.standing, start_.standing);
        parts_.passDigest(state_.standingDigest);
        parts_(state_.damage);
        if (migration_) {
            migration_->readCracks(parts_);
        }
        LoadState& loads = state_.loads;
        parts_(state_.joints, loads.awaitingLumps, loads.awaitingSearch, loads.reactions);
        archive_.require(loads.reactions->empty() || loads.reactions->rbegin()->first < pieces);
        if (migration_) {
            migration_->readBudgets(parts_);
        } else {
            parts_(state_.collapses);
        }
        passEvents(events);
        passPieces(pieces);
        passThings();
        if (migration_) {
            SnapshotMigration::skipWarmStarts(parts_);
            migration_->apply(state_);
        } else {
            passTies();
        }
        passSolves();
        if (version_ > 2) {
            passPieceSolves();
            passRopeBends();
        }
        if (version_ > 3) {
            parts_.passUses(state_.score.used[Gear::Torch]);
        }
        if (version_ > 4) {
            passForcing(archive_, parts_, level_, start_, state_);
        }
    }

private:
    void passEvents(EventIndex count) {
        parts_(state_.forgottenEvents, state_.forgottenBreaks);
        archive_.require(state_.forgottenEvents <= count &&
                         state_.forgottenEvents % decltype(state_.events)::pageSize == 0);
        state_.events.padTo(state_.forgottenEvents);
        parts_.pass(state_.events, state_.forgottenEvents);
        archive_.require(state_.events.size() == count);
    }

    void passPieces(PieceId count) {
        std::vector<std::pair<PieceId, Piece>> pieces;
        state_.pieces.forEach([&](PieceId id, const Piece& piece) { pieces.emplace_back(id, piece); });
        parts_(pieces);
        for (auto& [id, piece] : std::span(pieces).first(archive_.isReading() ? pieces.size() : 0)) {
            archive_.require(state_.pieces.nextId() <= id && id < count);
            archive_.require(!piece.keptAs || *piece.keptAs < level_.rubble->size());
            state_.pieces.skipIdsBelow(id);
            state_.pieces.add(std::move(piece));
        }
        state_.pieces.skipIdsBelow(count);
    }

    void passTies() {
        Ties& ties = state_.things.ties;
        parts_(ties.all, ties.strandsMade);
        const auto holds = [&](PieceId holder, const Cell& cell) {
            if (holder >= standingBlocksId) {
                return holder == groundId || state_.standing.at(cell).has_value();
            }
            const auto& shape = state_.pieces[holder].shape;
            return shape && startsAt(shape->blocks, cell);
        };
        for (const Tie& tie : *ties.all) {
            for (const Tie::Strand& strand : *tie.strands) {
                archive_.require(holds(tie.ends[0].holder, strand.cells[0]) &&
                                 holds(tie.ends[1].holder, strand.cells[1]));
            }
        }
    }

    void passAnchors() {
        Anchors& anchors = state_.things.anchors;
        const std::size_t count = archive_.count(anchors.size());
        archive_.require(count >= start_.things.anchors.size());
        for (std::uint32_t id = 0; id < count; ++id) {
            Anchor anchor = archive_.isReading() ? Anchor() : anchors[id];
            parts_(anchor);
            archive_.require(!anchor.isOnPiece() || state_.pieces[anchor.holder].shape);
            if (archive_.isReading()) {
                anchors.add(anchor);
            }
        }
    }

    void passThings() {
        ThingStates& things = state_.things;
        passAnchors();
        std::vector<Rig::Charge> stuck;
        std::ranges::copy_if(things.rig->charges, std::back_inserter(stuck), &Rig::Charge::isStuck);
        parts_(stuck, things.links, things.burning, things.spent, things.running, things.watched.first);
        parts_.passDigest(things.watched.second);
        parts_(things.gear.cables, things.gear.hold, things.gear.feet, things.gear.bodies);
        things.rig = start_.things.rig;
        std::ranges::copy(stuck, std::back_inserter(things.rig.edit().charges));

        const auto isAnchor = [&](std::uint64_t id) { return id < things.anchors.size(); };
        const auto hasFeet = [&](const GameBody& body) {
            return isAnchor(std::uint64_t{body.firstFoot} + GameBody::footCount - 1);
        };
        archive_.require(things.links.size() == things.rig->links.size());
        archive_.require(things.burning->empty() || things.burning->rbegin()->first < things.rig->charges.size());
        archive_.require(things.running->empty() || things.running->rbegin()->first < things.rig->triggers.size());
        archive_.require(std::ranges::all_of(stuck, isAnchor, &Rig::Charge::entity));
        archive_.require(std::ranges::all_of(things.gear.cables, isAnchor, &Cable::anchor));
        archive_.require(std::ranges::all_of(things.gear.bodies, hasFeet));
        archive_.require(!things.gear.hold || isAnchor(things.gear.hold->anchor));
        archive_.require(!things.gear.feet || isAnchor(*things.gear.feet));
    }

    void passRopeBends() {
        ThingStates& things = state_.things;
        const auto isAnchor = [&](std::uint32_t id) { return id < things.anchors.size(); };
        for (std::size_t index = 0; index < things.links.size(); ++index) {
            LinkState& link = things.links.edit(index);
            parts_(link.bends, link.spareAnchors);
            archive_.require(link.bends.empty() || things.rig->links[index].constraint.type == LinkType::Rope);
            archive_.require(link.bends.size() <= limits::ropeBends);
            archive_.require(std::ranges::all_of(link.bends, isAnchor, &RopeBend::anchor));
            archive_.require(std::ranges::all_of(link.spareAnchors, isAnchor));
        }
    }

    /// Whether each load is on one of the building's blocks.
    static bool isSound(const SolveJob::Start& start) {
        if (!start.standing.holds(start.member) || start.candidates.changes.empty() ||
            start.candidates.causesOfLoads.size() != start.loading.candidates.size()) {
            return false;
        }
        const auto fit =
            [count = JoinedBlocks(start.standing, start.member).blocks().size()](const std::vector<BlockLoad>& loads) {
                return std::ranges::all_of(loads, [&](const BlockLoad& load) { return load.block < count; });
            };
        return fit(start.loading.lasting) && std::ranges::all_of(start.loading.candidates, fit);
    }

    /// One that is under way begins again, and catches up in the next step.
    void passSolves() {
        const std::size_t count = archive_.count(state_.loads.running.size());
        archive_.require(count == 0 || level_.hasLoads());
        state_.loads.running.resize(count);
        for (RunningSolve& solve : state_.loads.running) {
            SolveJob::Start start = solve.job ? solve.job->start() : SolveJob::Start();
            parts_.passChanges(start.terrain, start_.terrain);
            parts_.passChanges(start.standing, state_.standing);
            parts_(solve.granted, start.depth, start.joints, start.member, start.candidates.changes,
                   start.candidates.causesOfLoads);
            parts_(start.loading.lasting, start.loading.foci, start.loading.candidates);
            if (version_ > 4) {
                parts_(start.loading.isRacked);
            }
            if (!solve.job) {
                archive_.require(isSound(start));
                solve.job = std::make_shared<SolveJob>(std::move(start), level_.materials, Settings(level_));
            }
        }
    }

    void passPieceSolves() {
        std::vector<RunningPieceSolve>& running = state_.loads.runningOnPieces;
        std::erase_if(running, [&](const RunningPieceSolve& solve) { return !state_.pieces[solve.piece].shape; });
        const std::size_t count = archive_.count(running.size());
        for (std::size_t index = 0; index < count; ++index) {
            RunningPieceSolve& solve = index < running.size() ? running[index] : running.emplace_back();
            PieceJob::Start start = solve.job ? solve.job->start() : PieceJob::Start();
            parts_(solve.granted, start.id, start.piece, start.contacts, start.allowed, start.force, start.cause);
            archive_.require(start.id < state_.pieces.nextId() && state_.pieces[start.id].shape &&
                             state_.pieces[start.id].shape->blocks == start.piece.shape->blocks);
            if (!solve.job) {
                solve.piece = start.id;
                solve.job = std::make_shared<PieceJob>(std::move(start), level_.materials, Settings(level_));
            }
        }
    }

    Archive& archive_;
    const Level& level_;
    const SimulationState& start_;
    SimulationState& state_;
    PartTransfer parts_;
    int version_;
    std::optional<SnapshotMigration> migration_;
};

void passSnapshot(Archive& archive, const Level& level, const SimulationState& start, Snapshot& snapshot, int version) {
    const std::vector rules =
        version == 1 ? SnapshotMigration::numbersOf(level.rules) : std::vector{static_cast<int>(level.rules)};
    std::uint64_t identity = identityOf(level, rules[0], start, version);
    archive.bits(identity, sizeof(identity));
    if (archive.isReading() && std::ranges::none_of(rules, [&](int number) {
            return identityOf(level, number, start, version) == identity;
        })) {
        throw ReadError("", Text::tr("the snapshot is of another level"));
    }
    StateTransfer(archive, level, start, snapshot.state, version).run();
    std::vector<std::pair<int, std::string>> future;
    future.reserve(snapshot.future.size());
    for (const Action& action : snapshot.future) {
        future.emplace_back(action.frame, actionBytes(action.operation, level.materials));
    }
    PartTransfer(archive, level.materials)(snapshot.pastActions, future);
    snapshot.future.clear();
    for (const auto& [frame, bytes] : future) {
        snapshot.future.push_back({frame, readActionBytes(bytes, level)});
    }
    archive.require(archive.isAtEnd());
}

} // namespace

std::string snapshotBytes(Snapshot snapshot, const Level& level, const SimulationState& start) {
    snapshot.state.forgetPast();
    Archive body;
    passSnapshot(body, level, start, snapshot, Snapshot::version);
    Archive checksum;
    std::uint64_t digest = Hasher().add(body.written()).value();
    checksum.bits(digest, sizeof(digest));
    return std::string(snapshotMark) + static_cast<char>(Snapshot::version) + checksum.written() + body.written();
}

Result<Snapshot> readSnapshot(std::string_view bytes, const Level& level, const SimulationState& start) {
    return catchReadError("", [&] {
        if (!bytes.starts_with(snapshotMark) || bytes.size() < checkedOffset) {
            throw ReadError("", Text::tr("these bytes are no snapshot"));
        }
        const int version = static_cast<std::uint8_t>(bytes[snapshotMark.size()]);
        if (version < 1 || version > Snapshot::version) {
            throw ReadError("", Text::tr("the snapshot has version {0}, and this Corbel reads up to version {1}",
                                         version, int{Snapshot::version}));
        }
        Archive archive(bytes, checksumOffset);
        std::uint64_t checksum = 0;
        archive.bits(checksum, sizeof(checksum));
        if (checksum != Hasher().add(bytes.substr(checkedOffset)).value()) {
            throw ReadError("", Text::tr("the snapshot is damaged or cut short: its checksum does not match"));
        }
        Snapshot snapshot;
        passSnapshot(archive, level, start, snapshot, version);
        return snapshot;
    });
}

} // namespace corbel
