#include "engine/simulation/changes/demolition.h"

#include "engine/blocks/joins/joined_blocks.h"
#include "engine/core/parallel.h"
#include "engine/physics/constants.h"
#include "engine/physics/dynamics/waking.h"
#include "engine/simulation/state/damage.h"
#include "engine/structure/support_search.h"

#include "engine/math/box_tree.h"
#include <set>

namespace corbel {
namespace {

/// How near a piece must be to something that goes, to notice.
constexpr double nextTo = 2.5 * touchingGap;

/// Returns whether the block has now had enough to break.
bool takeDamage(DamageMap& damage, const Block& block, double amount, const MaterialTable& materials) {
    if (materials[block.kind.material].physics.isUnbreakable) {
        return false;
    }
    damage[block.cell] += amount;
    return damage[block.cell] >= toughnessOf(block.kind, materials);
}

/// The entries of `damage` for these blocks, moved by `offset`.
Shared<DamageMap> damageOf(const std::vector<Block>& blocks, const DamageMap& damage, const Cell& offset) {
    Shared<DamageMap> own;
    for (const Block& block : blocks) {
        if (const auto found = damage.find(block.cell); found != damage.end()) {
            own.edit()[block.cell + offset] = found->second;
        }
    }
    return own;
}

bool hasChunksNear(const BlockGrid& blocks, const Box& box) {
    bool isNear = !blocks.chunks().partsNear(box).empty();
    blocks.chunks().forEachIn(cellsReachedBy(box).coarser(BlockChunk::shift), [&](const auto&...) { isNear = true; });
    return isNear;
}

/// Those that are joined to a group that has left them, once for each join.
std::vector<Block> blocksBeside(std::span<const Block> group, const BlockGrid& standing) {
    // Most of a large group is far from all that still stands. One look serves for the blocks of a chunk.
    KeyIndex chunks;
    std::vector<bool> isNearStanding;
    std::vector<Block> beside;
    for (const Block& block : group) {
        const Int3 key = block.cell >> BlockChunk::shift;
        const auto [chunk, isNew] = chunks.insert(keyOf(key));
        if (isNew) {
            const PartRef part = block.kind.part;
            const IntBox cells = BlockChunk::cellsOf(key).grown(blockSides.back()).clipped(part->cells);
            isNearStanding.push_back(hasChunksNear(standing, part->boundsOf(cells).grown(2 * joiningGap)));
        }
        if (isNearStanding[chunk]) {
            standing.forEachJoined(block, [&](const Block& neighbour) { beside.push_back(neighbour); });
        }
    }
    return beside;
}

} // namespace

EventIndex Demolition::log(Event event) {
    event.frame = state_.frame;
    if (event.type == EventType::Rested || event.type == EventType::Woke || event.type == EventType::Lost) {
        event.block = state_.pieces[*event.piece].shape->typicalKind();
    } else if (const auto block =
                   event.type == EventType::Unsolved ? state_.standing.holding(event.at) : std::nullopt) {
        event.block = block->kind;
    }
    state_.events.append(event);
    return state_.events.size() - 1;
}

StaticWorld& Demolition::staticWorld() {
    context_.staticWorld.set(state_.terrain, state_.standing);
    return context_.staticWorld;
}

Cause Demolition::causeOfMotion(PieceId id) const {
    return {state_.pieces[id].cause};
}

void Demolition::queueSupportCheck(const Block& block, const Cause& cause) {
    supportChecks_.emplace_back(block, cause);
    disturb({block, cause});
}

void Demolition::disturb(const Disturbance& change) {
    if (settings().hasLoads) {
        state_.loads.awaitingLumps.edit().push_back(change);
    }
}

void Demolition::disturb(const Anchor& anchor, const Cause& cause) {
    if (anchor.isOnPiece()) {
        wakeHeap(anchor.holder, cause);
    } else if (const std::optional<Block> block =
                   anchor.holder == standingBlocksId ? state_.standing.at(anchor.cell) : std::nullopt) {
        disturb({*block, cause});
    }
}

bool Demolition::breakJoints(std::optional<PieceId> piece, std::span<const JointStates::Pair> joints,
                             JointState state) {
    // A solve may take frames, and some of its blocks may have gone meanwhile.
    const auto isThere = [&](const Cell& cell) {
        const std::optional<Block> block = piece ? std::nullopt : state_.standing.at(cell);
        return piece || (block && block->cell == cell);
    };
    JointStates& states = piece ? state_.pieces.edit(*piece).joints : state_.joints;
    bool isNew = false;
    for (const auto& [a, b] : joints) {
        if (isThere(a) && isThere(b) && states.between(a, b) < state) {
            states.set(a, b, state);
            isNew = true;
        }
    }
    return isNew;
}

BuildingId Demolition::buildingFor(std::span<const Block> blocks) {
    std::set<BuildingId> touched;
    for (const Block& block : blocks) {
        state_.standing.forEachJoined(block, [&](const Block& neighbour) { touched.insert(neighbour.kind.building); });
    }
    if (touched.empty()) {
        return startBuilding();
    }
    return std::ranges::min(touched, {}, [&](BuildingId id) { return !level().buildings.isEditable(id); });
}

void Demolition::place(std::span<const Block> blocks, const Cause& cause) {
    placeIn(buildingFor(blocks), blocks, cause);
}

void Demolition::placeApart(std::span<const Block> blocks, const Cause& cause) {
    placeIn(startBuilding(), blocks, cause);
}

void Demolition::placeIn(BuildingId building, std::span<const Block> blocks, const Cause& cause) {
    for (Block block : blocks) {
        block.kind.building = building;
        addStanding(block, cause);
    }
}

bool Demolition::isBuried(PieceId id) {
    // Well past any overlap that the solver leaves, or undoes at once.
    constexpr double depth = 0.1;
    const Piece& piece = state_.pieces[id];
    Collider solid = Collider::of(piece);
    solid.travel = Vec3(0);
    std::vector<PartManifold> found;
    staticWorld().collideWithStanding(solid, found);
    for (const PieceId other : state_.pieces.near(piece.roughBounds())) {
        if (other != id) {
            collideColliders(solid, Collider::of(state_.pieces[other]), found);
        }
    }
    return staticWorld().ground().distanceAt(piece.pose.position).distance < 0 ||
           std::ranges::any_of(found, [](const PartManifold& pair) { return pair.manifold.minGap() < -depth; });
}

void Demolition::addStanding(const Block& block, const Cause& cause) {
    state_.standing.insert(block);
    state_.standingDigest += digestOf(block, materials_);
    supportChecks_.emplace_back(block, cause);
    disturb({block, cause, true});
}

void Demolition::reshape(const Block& block, Shape shape, const Cause& cause) {
    Block changed = block;
    changed.kind.shape = shape;
    state_.standing.erase(block);
    state_.standingDigest -= digestOf(block, materials_);
    addStanding(changed, cause);
    wakeRubbleAt(block, cause);
}

std::vector<Block> Demolition::unbundle(const Block& bundle, const BlockTest& isPicked) {
    std::vector<Block> parts = splitBundle(bundle, isPicked);
    if (parts.size() > 1) {
        const auto taken = state_.damage->find(bundle.cell);
        const double damage = taken != state_.damage->end() ? taken->second / bundle.kind.count() : 0;
        removeStanding(bundle);
        for (const Block& part : parts) {
            state_.standing.insert(part);
            state_.standingDigest += digestOf(part, materials_);
            if (damage > 0) {
                state_.damage.edit()[part.cell] = damage * part.kind.count();
            }
        }
    }
    std::erase_if(parts, [&](const Block& part) { return !isPicked({part.cell, part.kind.single()}); });
    return parts;
}

std::vector<Block> Demolition::unbundle(PieceId id, const Box& near, const BlockTest& isPicked) {
    const Piece whole = state_.pieces[id];
    const Pose grid = whole.gridPose();
    std::vector<Block> blocks;
    std::vector<Block> picked;
    for (const Block& block : whole.shape->blocks) {
        if (near.distanceTo(grid.toWorld(block.centre())) > length(block.kind.extent())) {
            blocks.push_back(block);
            continue;
        }
        const std::vector<Block> parts = splitBundle(block, isPicked);
        if (parts.size() > 1) {
            state_.pieces.edit(id).joints.forget(block.cell);
        }
        blocks.insert(blocks.end(), parts.begin(), parts.end());
        std::ranges::copy_if(parts, std::back_inserter(picked),
                             [&](const Block& part) { return isPicked({part.cell, part.kind.single()}); });
    }
    if (blocks.size() > whole.shape->blocks.size()) {
        // Only the blocks are told anew, so that no rounding moves the piece.
        PieceShape shape = *whole.shape;
        shape.blocks = std::move(blocks);
        sortBlocks(shape.blocks);
        state_.pieces.edit(id).shape = std::make_shared<PieceShape>(std::move(shape));
    }
    sortBlocks(picked);
    return picked;
}

void Demolition::removeStanding(const Block& block) {
    state_.joints.forget(block.cell);
    state_.standing.erase(block);
    state_.standingDigest -= digestOf(block, materials_);
    if (state_.damage->contains(block.cell)) {
        state_.damage.edit().erase(block.cell);
    }
}

void Demolition::breakStanding(const Block& block, const Cause& cause) {
    const Cause broken{log({.type = EventType::Broken, .at = block.centre(), .cause = cause, .block = block.kind})};
    state_.things.anchors.followBreak(block, broken);
    removeStanding(block);
    lastBreak_ = broken;
    state_.broken += block.kind.count();
    wakeRubbleAt(block, broken);
    state_.standing.forEachJoined(block, [&](const Block& neighbour) { queueSupportCheck(neighbour, broken); });
}

void Demolition::damageStanding(const Block& block, double amount, const Cause& cause) {
    if (state_.standing.holds(block) && takeDamage(state_.damage.edit(), block, amount, materials_)) {
        breakStanding(block, cause);
    }
}

void Demolition::editTerrain(const TerrainEdit& edit, const Cause& cause) {
    state_.terrain.add(edit);
    const Box changed = edit.reach().grown(1);
    vacated_.push_back(changed);
    if (!state_.things.ties.all->empty()) {
        GroundField& ground = staticWorld().ground();
        std::erase_if(state_.things.ties.all.edit(), [&](const Tie& tie) {
            const Vec3& at = tie.ends[1].pose.position;
            return tie.ends[1].holder == groundId && changed.contains(at) &&
                   ground.distanceAt(at).distance > cellSize / 2;
        });
    }
    state_.standing.forEachNear(groundingReachOf(changed),
                                [&](const Block& block) { queueSupportCheck(block, cause); });
    for (const PieceId id : state_.pieces.rubbleNear(changed)) {
        wakeHeap(id, cause);
    }
}

PieceId Demolition::launch(std::vector<Block> blocks, const Pose& gridPose, Cause cause) {
    Piece piece = Piece::placed(std::make_shared<PieceShape>(std::move(blocks), materials_), gridPose);
    piece.cause = log(
        {EventType::Detached, piece.pose.position, cause, state_.pieces.nextId(), 0, 0, piece.shape->typicalKind()});
    piece.collapse = Collapses::startedBy(state_.pieces.nextId());
    return state_.pieces.add(std::move(piece));
}

void Demolition::detach(std::vector<Block> group, const Cause& cause) {
    context_.graphs.noteLeaving(group);
    const Cell origin = gridOriginFor(group);
    const Shared<DamageMap> damage = damageOf(group, *state_.damage, -origin);
    const JointStates joints = state_.joints.among(group, -origin);
    state_.things.anchors.followDetachment(group, origin, state_.pieces.nextId());
    state_.things.ties.followDetachment(group, origin, state_.pieces.nextId());
    std::vector<Block> local = group;
    for (Block& block : local) {
        removeStanding(block);
        block.cell -= origin;
    }
    const PieceId id = launch(std::move(local), {toMetres(origin)}, cause);
    state_.pieces.edit(id).damage = damage;
    state_.pieces.edit(id).joints = joints;
    state_.pieces.edit(id).home = origin;
    if (state_.forcing.sway) {
        const Piece& piece = state_.pieces[id];
        const Wrench momentum = state_.forcing.sway->momentumOf(group, piece.pose.position, materials_);
        accelerate(id, momentum.along / piece.shape->mass, piece.spinFrom(momentum.about));
    }
    // What floats from the start came from no other structure.
    if (cause != Cause() || state_.frame > 0) {
        state_.pieces.edit(id).collapse = collapseOf(group[0]);
    }
    // Rubble on it would hang in the air, if it fell away before the two touched again.
    for (const PieceId rubble : rubbleHitBy(Collider::of(state_.pieces[id]), state_.pieces)) {
        wakeHeap(rubble, causeOfMotion(id));
    }
}

void Demolition::releaseTies() {
    const std::optional<Cause> cause = std::exchange(lastBreak_, std::nullopt);
    if (!cause || state_.things.ties.all->empty()) {
        return;
    }
    const Ties before = state_.things.ties;
    for (const Tie& tie : *before.all) {
        for (std::size_t end = 0; end < 2; ++end) {
            const auto isGone = [&](const Tie::Strand& strand) { return !state_.standing.at(strand.cells[end]); };
            if (tie.ends[end].holder == standingBlocksId && std::ranges::any_of(*tie.strands, isGone)) {
                wakeHeap(tie.ends[1 - end].holder, *cause);
            }
        }
    }
    state_.things.ties.follow(standingBlocksId, [&](const Cell& cell) {
        return state_.standing.at(cell) ? std::optional(standingBlocksId) : std::nullopt;
    });
}

void Demolition::tearOut(const std::vector<Block>& group, const Cause& cause, const Parting& parting) {
    const BlockGrid before = state_.standing;
    const JointStates joints = state_.joints;
    const PieceId id = state_.pieces.nextId();
    detach(group, cause);
    const std::vector<Block> beside = blocksBeside(group, state_.standing);
    for (const Block& neighbour : beside) {
        queueSupportCheck(neighbour, causeOfMotion(id));
    }
    if (parting.keepsTies && state_.pieces[id].shape->isDuctile) {
        tieToStanding(group, beside, {before, joints, materials_, staticWorld().ground()}, parting.play,
                      state_.things.ties);
        state_.things.ties.followDetachment(group, state_.pieces[id].home, id);
    }
}

void Demolition::restartSleepTimers() {
    if (vacated_.empty()) {
        return;
    }
    const BoxTree vacated(std::exchange(vacated_, {}));
    for (const PieceId id : state_.pieces.falling()) {
        if (state_.pieces[id].stillFrames > 0) {
            vacated.forEachOverlap(state_.pieces[id].roughBounds().grown(nextTo),
                                   [&](std::uint32_t) { state_.pieces.edit(id).stillFrames = 0; });
        }
    }
}

void Demolition::keepMotion(const PieceSet& after, std::span<const PieceId> moved,
                            std::span<const std::pair<PieceId, PieceId>> meetings) {
    state_.pieces = after;
    state_.collapses.merge(meetings, moved, state_.pieces);
}

void Demolition::dropFloating(const Box& within) {
    releaseTies();
    const auto isElsewhere = [&](const auto& check) { return !within.overlaps(check.first.bounds()); };
    const auto due = std::ranges::stable_partition(supportChecks_, isElsewhere);
    if (due.empty()) {
        return;
    }
    const std::vector checks(due.begin(), due.end());
    supportChecks_.erase(due.begin(), due.end());
    std::vector<std::pair<std::vector<Block>, Cause>> groups;
    SupportSearch search(staticWorld().standing(), staticWorld().ground());
    for (const auto& [block, cause] : checks) {
        std::vector<Block> group = state_.standing.holds(block) ? search.floatingGroupOf(block) : std::vector<Block>();
        if (!group.empty()) {
            groups.emplace_back(std::move(group), cause);
        }
    }
    std::ranges::sort(groups, GridOrder(), [](const auto& group) { return group.first[0].cell; });
    for (auto& [group, cause] : groups) {
        detach(std::move(group), cause);
    }
}

void Demolition::breakOff(PieceId id, const std::vector<Block>& broken, const Cause& cause,
                          std::vector<std::vector<Block>> parts) {
    const Pose grid = state_.pieces[id].gridPose();
    std::vector<Block> leaving = broken;
    std::ranges::copy(parts | std::views::join, std::back_inserter(leaving));
    sortBlocks(leaving);
    std::vector<Block> rest;
    std::ranges::set_difference(state_.pieces[id].shape->blocks, leaving, std::back_inserter(rest), GridOrder(),
                                &Block::cell, &Block::cell);
    Cause last = cause;
    for (const Block& block : broken) {
        last = {log({EventType::Broken, grid.toWorld(block.centre()), cause, id, 0, 0, block.kind})};
        state_.broken += block.kind.count();
    }
    vacated_.push_back(state_.pieces[id].roughBounds());
    std::ranges::move(joinedGroups(rest), std::back_inserter(parts));
    split(id, std::move(parts), last);
}

void Demolition::split(PieceId id, std::vector<std::vector<Block>> groups, const Cause& cause, const Parting& parting) {
    const Piece whole = state_.pieces[id];
    if (parting.keepsTies && whole.shape->isDuctile) {
        tieParts(id, context_.graphs.freeGraphOf(whole.shape->blocks, whole.joints, materials_), groups, materials_,
                 parting, state_.things.ties);
    }
    // What hung on it may be left with nothing.
    for (const Tie& tie : *state_.things.ties.all) {
        const auto [first, second] = std::pair(tie.ends[0].holder, tie.ends[1].holder);
        if ((first == id) != (second == id) && std::max(first, second) < standingBlocksId) {
            wakeHeap(first == id ? second : first, cause);
        }
    }
    wakeHeap(id, cause);
    state_.pieces.remove(id);
    if (groups.empty()) {
        releaseReaction(id, cause);
    }
    std::vector<Piece> parts(groups.size());
    constexpr std::size_t manyBlocks = 100;
    parallelFor(parts.size(), whole.shape->blocks.size() < manyBlocks ? parts.size() : 1,
                [&](std::size_t begin, std::size_t end) {
                    for (std::size_t index = begin; index < end; ++index) {
                        Piece& part = parts[index] = Piece::placed(
                            std::make_shared<PieceShape>(std::move(groups[index]), materials_), whole.gridPose());
                        part.velocity = whole.velocityAt(part.pose.position - whole.pose.position);
                        part.spin = whole.spin;
                        part.drive.ground = whole.drive.ground;
                        part.keptAs = whole.keptAs;
                        part.isRagged = true;
                        part.home = whole.home;
                        part.collapse = whole.collapse;
                        part.joints = whole.joints.among(part.shape->blocks, Cell(0));
                        part.damage = damageOf(part.shape->blocks, *whole.damage, Cell(0));
                    }
                });
    const PieceId firstPart = state_.pieces.nextId();
    for (Piece& part : parts) {
        part.cause = log({.type = EventType::Split,
                          .at = part.pose.position,
                          .cause = cause,
                          .piece = state_.pieces.nextId(),
                          .block = part.shape->typicalKind(),
                          .whole = id});
        state_.pieces.add(std::move(part));
    }
    state_.things.anchors.followSplit(id, whole.gridPose(), state_.pieces, firstPart, cause);
    state_.things.ties.followSplit(id, state_.pieces, firstPart);
}

void Demolition::damagePiece(PieceId id, const std::vector<double>& amounts, const Cause& cause) {
    Piece& piece = state_.pieces.edit(id);
    std::vector<Block> broken;
    for (std::size_t i = 0; i < amounts.size(); ++i) {
        const Block& block = piece.shape->blocks[i];
        if (amounts[i] > 0 && takeDamage(piece.damage.edit(), block, amounts[i], materials_)) {
            broken.push_back(block);
        }
    }
    if (!broken.empty()) {
        breakOff(id, broken, cause);
    }
}

void Demolition::accelerate(PieceId id, const Vec3& velocity, const Vec3& spin) {
    Piece& piece = state_.pieces.edit(id);
    piece.velocity += velocity;
    piece.spin += spin;
    piece.stillFrames = 0;
}

void Demolition::noteWoken(PieceId id, const Cause& cause) {
    const EventIndex woke = log({EventType::Woke, state_.pieces[id].pose.position, cause, id});
    state_.pieces.edit(id).cause = woke;
}

void Demolition::wakeHeap(PieceId id, const Cause& cause) {
    if (!state_.pieces[id].isRubble) {
        return;
    }
    for (const PieceId member : heapOf(state_.pieces, id, settings().smallHeap())) {
        state_.pieces.wake(member);
        noteWoken(member, cause);
    }
}

void Demolition::wakeRubbleAt(const Block& block, const Cause& cause) {
    vacated_.push_back(block.bounds());
    for (const PieceId id : state_.pieces.rubbleNear(block.bounds().grown(nextTo))) {
        const Piece& piece = state_.pieces[id];
        if (piece.isRubble && comesWithin(Collider::of(piece), BlockShape(block, piece.pose.position).convex, nextTo)) {
            wakeHeap(id, cause);
        }
    }
}

void Demolition::haulAway(PieceId id, const Cause& cause) {
    for (const PieceId rubble : state_.pieces.rubbleNear(state_.pieces[id].roughBounds().grown(touchingGap))) {
        wakeHeap(rubble, cause);
    }
    vacated_.push_back(state_.pieces[id].roughBounds());
    split(id, {}, cause);
}

void Demolition::releaseReaction(PieceId id, const Cause& cause) {
    if (state_.loads.reactions->contains(id)) {
        const SupportReaction reaction = state_.loads.reactions.edit().extract(id).mapped();
        for (const Block& block : reaction.blocks) {
            disturb({.block = block, .cause = cause, .piece = id});
        }
    }
}

void Demolition::lose(PieceId id) {
    const Cause lost{log({EventType::Lost, state_.pieces[id].pose.position, causeOfMotion(id), id})};
    state_.things.anchors.followSplit(id, state_.pieces[id].gridPose(), state_.pieces, state_.pieces.nextId(), lost);
    state_.things.ties.followSplit(id, state_.pieces, state_.pieces.nextId());
    state_.lost += state_.pieces[id].shape->count;
    releaseReaction(id, lost);
    state_.lostShapes.append(state_.pieces[id].shape);
    state_.pieces.remove(id);
}

} // namespace corbel
