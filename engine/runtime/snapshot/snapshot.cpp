#include "engine/runtime/snapshot/snapshot.h"

#include "engine/blocks/joins/joined_blocks.h"
#include "engine/core/text.h"
#include "engine/io/base/read_error.h"
#include "engine/runtime/snapshot/action_bytes.h"
#include "engine/runtime/snapshot/part_transfer.h"
#include "engine/simulation/rule_set.h"

namespace corbel {
namespace {

/// Then come the version, the checksum of all after that, the level's digest, and the state.
constexpr std::string_view snapshotMark = "CORBELSN";
constexpr std::size_t checksumOffset = snapshotMark.size() + 1;
constexpr std::size_t checkedOffset = checksumOffset + sizeof(std::uint64_t);

/// Of what a snapshot relies on. The looks of a level may change under it.
std::uint64_t identityOf(const Level& level, const SimulationState& start) {
    Hasher hasher;
    hasher.add(start.hash()).add(static_cast<int>(level.rules)).add(level.buildings.nextId());
    hasher.add(start.things.anchors.size()).add(level.challenge ? level.challenge->goals.size() : 0);
    for (MaterialId id = 0; id < level.materials.size(); ++id) {
        const MaterialPhysics& physics = level.materials[id].physics;
        hasher.add(level.materials[id].name).add(physics.stiffness).add(physics.tension).add(physics.compression);
    }
    return hasher.value();
}

class StateTransfer {
public:
    StateTransfer(Archive& archive, const Level& level, const SimulationState& start, SimulationState& state)
        : archive_(archive), level_(level), start_(start), state_(state), parts_(archive, level.materials) {}

    void run() {
        PieceId pieces = state_.pieces.nextId();
        auto events = static_cast<EventIndex>(state_.events.size());
        parts_.passCounts(pieces, events);
        parts_(state_.frame, state_.broken, state_.lost, state_.lastMoveFrame, state_.placedBuildings, state_.score);
        archive_.require(state_.frame >= 0 && state_.frame < std::numeric_limits<int>::max() / 2);
        parts_.passChanges(state_.terrain, start_.terrain);
        parts_.passChanges(state_.standing, start_.standing);
        parts_.passDigest(state_.standingDigest);
        parts_(state_.damage, state_.cracks, state_.joints, state_.dirtyLoads, state_.unsearched, state_.burdens);
        parts_(state_.owedForBlows, state_.owedForPieces, state_.crowding);
        archive_.require(state_.crowding >= 0 && state_.crowding < limits::maxFigure);
        archive_.require(state_.burdens->empty() || state_.burdens->rbegin()->first < pieces);
        passEvents(events);
        passPieces(pieces);
        passThings();
        passWarmStarts();
        passReviews();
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
            state_.pieces.skipIdsBelow(id);
            state_.pieces.add(std::move(piece));
        }
        state_.pieces.skipIdsBelow(count);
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
        parts_(stuck, things.ties, things.burning, things.spent, things.running, things.watched.first);
        parts_.passDigest(things.watched.second);
        parts_(things.gear.cables, things.gear.hold, things.gear.feet, things.gear.bodies);
        things.rig = start_.things.rig;
        std::ranges::copy(stuck, std::back_inserter(things.rig.edit().charges));

        const auto isAnchor = [&](std::uint64_t id) { return id < things.anchors.size(); };
        const auto hasFeet = [&](const GameBody& body) {
            return isAnchor(std::uint64_t{body.firstFoot} + GameBody::footCount - 1);
        };
        archive_.require(things.ties.size() == things.rig->ties.size());
        archive_.require(things.burning->empty() || things.burning->rbegin()->first < things.rig->charges.size());
        archive_.require(things.running->empty() || things.running->rbegin()->first < things.rig->triggers.size());
        archive_.require(std::ranges::all_of(stuck, isAnchor, &Rig::Charge::entity));
        archive_.require(std::ranges::all_of(things.gear.cables, isAnchor, &Cable::anchor));
        archive_.require(std::ranges::all_of(things.gear.bodies, hasFeet));
        archive_.require(!things.gear.hold || isAnchor(things.gear.hold->anchor));
        archive_.require(!things.gear.feet || isAnchor(*things.gear.feet));
    }

    void passWarmStarts() {
        std::vector<std::shared_ptr<const BuildingLoad>>& solved = state_.lastSolved.edit();
        std::erase_if(solved, [](const auto& building) { return !building->hasLoads(); });
        solved.resize(archive_.count(solved.size()));
        for (std::shared_ptr<const BuildingLoad>& building : solved) {
            std::vector<Block> blocks = building ? building->blocks() : std::vector<Block>();
            std::vector<Twist> displacements =
                building ? building->solution().equilibrium.displacements : std::vector<Twist>();
            parts_.passSorted(blocks);
            parts_(displacements);
            archive_.require(displacements.size() == blocks.size());
            building = std::make_shared<BuildingLoad>(std::move(blocks), std::move(displacements));
        }
    }

    /// Whether each load is on one of the building's blocks.
    static bool isSound(const Review::Start& start) {
        if (!start.standing.holds(start.member) || start.suspects.changes.empty() ||
            start.suspects.causesOfLoads.size() != start.loading.suspects.size()) {
            return false;
        }
        const auto fit =
            [count = JoinedBlocks(start.standing, start.member).blocks().size()](const std::vector<BlockLoad>& loads) {
                return std::ranges::all_of(loads, [&](const BlockLoad& load) { return load.block < count; });
            };
        return fit(start.loading.lasting) && std::ranges::all_of(start.loading.suspects, fit);
    }

    /// One that is under way begins again, and catches up in the next step.
    void passReviews() {
        const std::size_t count = archive_.count(state_.reviews.size());
        archive_.require(count == 0 || level_.rules == Rules::Physical);
        state_.reviews.resize(count);
        for (OpenReview& open : state_.reviews) {
            Review::Start start = open.review ? open.review->start() : Review::Start();
            parts_.passChanges(start.terrain, start_.terrain);
            parts_.passChanges(start.standing, state_.standing);
            parts_(open.granted, start.depth, start.joints, start.member, start.suspects.changes,
                   start.suspects.causesOfLoads);
            parts_(start.loading.lasting, start.loading.foci, start.loading.suspects);
            if (!open.review) {
                archive_.require(isSound(start));
                const auto& settings = static_cast<const PhysicalSettings&>(ruleSetOf(Rules::Physical).settings());
                open.review = std::make_shared<Review>(std::move(start), level_.materials, settings);
            }
        }
    }

    Archive& archive_;
    const Level& level_;
    const SimulationState& start_;
    SimulationState& state_;
    PartTransfer parts_;
};

void passSnapshot(Archive& archive, const Level& level, const SimulationState& start, Snapshot& snapshot) {
    const std::uint64_t own = identityOf(level, start);
    std::uint64_t identity = own;
    archive.bits(identity, sizeof(identity));
    if (identity != own) {
        throw ReadError("", Text::tr("the snapshot is of another level"));
    }
    StateTransfer(archive, level, start, snapshot.state).run();
    std::vector<std::pair<int, std::string>> future;
    future.reserve(snapshot.future.size());
    for (const Action& action : snapshot.future) {
        future.emplace_back(action.frame, actionBytes(action.operation, level.materials));
    }
    PartTransfer(archive, level.materials)(snapshot.pastActions, future);
    snapshot.future.clear();
    for (const auto& [frame, bytes] : future) {
        snapshot.future.push_back({frame, readActionBytes(bytes, level.materials)});
    }
    archive.require(archive.isAtEnd());
}

} // namespace

std::string snapshotBytes(Snapshot snapshot, const Level& level, const SimulationState& start) {
    snapshot.state.forgetPast();
    Archive body;
    passSnapshot(body, level, start, snapshot);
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
        if (const int version = static_cast<std::uint8_t>(bytes[snapshotMark.size()]); version != Snapshot::version) {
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
        passSnapshot(archive, level, start, snapshot);
        return snapshot;
    });
}

} // namespace corbel
