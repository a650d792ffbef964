#include "engine/runtime/snapshot/part_transfer.h"

#include "engine/blocks/parts/flat_cut.h"
#include "engine/blocks/parts/wide_bundles.h"
#include "engine/blocks/shape_geometry.h"

namespace corbel {

void PartTransfer::passCounts(PieceId& pieces, EventIndex& events) {
    constexpr PieceId mostPieces = 1U << 26;
    constexpr EventIndex mostEvents = 1U << 29;
    (*this)(pieces, events);
    archive().require(pieces <= mostPieces && events <= mostEvents);
    pieces_ = pieces;
    events_ = events;
}

void PartTransfer::passPlace(Vec3& at) {
    pass(at);
    archive().require(worldBounds.grown(limits::worldRadius).contains(at));
}

void PartTransfer::passPieceId(std::optional<PieceId>& id) {
    pass(id);
    archive().require(!id || *id < pieces_);
}

void PartTransfer::passShape(Shape& shape) {
    const Shape::Planes known = shape.planes();
    std::vector<CutPlane> planes(known.begin(), known.end());
    planes.resize(choice(planes.size(), Shape::maxPlanes + 1));
    for (CutPlane& plane : planes) {
        (*this)(plane.normal, plane.offset);
        archive().require(plane.normal != Int3(0) && all(lessThanEqual(abs(plane.normal), Int3(CutPlane::scale))) &&
                          -3 * CutPlane::scale <= plane.offset && plane.offset <= 3 * CutPlane::scale);
    }
    if (!planes.empty()) {
        shape = Shape::cutBy(planes);
        archive().require(volumeShareOf(shape) > 0);
        return;
    }
    for (const Edge edge : allEdges) {
        shape = shape.with(edge, choice(shape.cutOf(edge), cutNames.size()));
    }
}

void PartTransfer::passPart(BlockKind& kind) {
    PartForm form = *kind.part;
    Int3 counts = kind.bundle.counts();
    Frame& frame = form.frame;
    (*this)(kind.side, counts, form.isFine, form.salt, frame.at, frame.yaw, frame.pitch, frame.roll);
    const Box figures = Box::around(Vec3(0), Vec3(limits::maxFigure));
    const Box places = Box::around(Vec3(0), Vec3(4 * limits::worldRadius));
    archive().require(places.contains(frame.at) && figures.contains({frame.yaw, frame.pitch, frame.roll}));
    if (choice(form.beam.has_value(), 2)) {
        Beam beam = form.beam.value_or(Beam());
        (*this)(beam.from, beam.to, beam.roll, beam.section.width, beam.section.depth, beam.section.wall);
        beam.section.profile = choice(beam.section.profile, profileNames.size());
        archive().require(places.contains(beam.from) && figures.contains(Vec3(beam.roll)) && beam.section.isSound() &&
                          !form.isFine && kind.side == 1 && beam.span() >= limits::minBeamLength / 2 &&
                          beam.span() <= 2 * limits::maxBeamLength);
        form.beam = beam;
    }
    // No bundle is more than a metre long.
    const int most = form.beam ? 1 : std::max(1, 2 * (form.isFine ? fineCells : 1) / std::max<int>(1, kind.side));
    archive().require(IntBox{Int3(1), Int3(most + 1)}.contains(counts) && (!form.isFine || kind.side < fineCells));
    kind.bundle = Bundle(counts);
    kind.part = PartRef(form);
}

/// A kind is spelt out where it first comes, and has a number from then on.
void PartTransfer::pass(BlockKind& kind) {
    std::size_t number = archive().isReading() ? 0 : kindNumbers_.try_emplace(kind, kinds_.size()).first->second;
    pass(number);
    archive().require(number <= kinds_.size());
    if (number == kinds_.size()) {
        // A side of 0 says that the side, the part and the bundle follow.
        std::uint8_t side = kind.isSingleOfWorld() ? kind.side : 0;
        (*this)(kind.material, side, kind.building, kind.note);
        kind.material += lacksNewestMaterial_ && kind.material >= ReinforcedConcrete ? 1 : 0;
        if (side == 0) {
            passPart(kind);
        } else {
            kind.side = side;
        }
        archive().require(kind.material < materials_.size() && std::ranges::count(blockSides, kind.side) > 0);
        passShape(kind.shape);
        const Int3 counts = kind.bundle.counts();
        const bool isBundle = isBundled(kind) && mix(Int3(1), counts, uncutAxesOf(kind)) == counts;
        archive().require(isBundle || (kind.bundle.isSingle() && !kind.part.isBeam()));
        if (!lacksStates_) {
            pass(kind.state);
        }
        kinds_.push_back(kind);
    }
    kind = kinds_[number];
}

void PartTransfer::pass(Block& block) {
    (*this)(block.cell, block.kind);
    const Part& part = *block.kind.part;
    archive().require(all(lessThan(abs(block.bounds().min), Vec3(limits::worldRadius + limits::radius))));
    archive().require(block.kind.part.isWorld() || block.cells().clipped(part.cells) == block.cells());
    archive().require((!part.isFine && block.kind.bundle.isSingle()) ||
                      (block.cells().coarser(halfMetreShiftOf(block.kind) + 1).size() == Int3(1) &&
                       block.cell % int{block.kind.side} == Int3(0)));
}

void PartTransfer::passSorted(std::vector<Block>& blocks) {
    pass(blocks);
    archive().require(!blocks.empty() && std::ranges::is_sorted(blocks, GridOrder(), &Block::cell));
    BlockGrid taken;
    for (const Block& block : std::span(blocks).first(archive().isReading() && blocks.size() > 1 ? blocks.size() : 0)) {
        archive().require(!taken.firstIn(block.cells()));
        taken.insert(block);
    }
}

void PartTransfer::passChanges(BlockGrid& blocks, const BlockGrid& base) {
    BlockGrid::Changes changes = archive().isReading() ? BlockGrid::Changes() : blocks.changesSince(base);
    (*this)(changes.removed, changes.added);
    if (!archive().isReading()) {
        return;
    }
    blocks = base;
    for (const Block& block : changes.removed) {
        archive().require(blocks.holds(block));
        blocks.erase(block);
    }
    for (const Block& block : changes.added) {
        archive().require(insideWorld(block.bounds()) && !blocks.firstIn(block.cells()));
        blocks.insert(block);
    }
}

void PartTransfer::passEdit(TerrainEdit& edit) {
    edit.op = choice(edit.op, sculptingOpCount);
    passPlace(edit.at);
    (*this)(edit.radius, edit.box, edit.strength, edit.falloff);
    archive().require(Box{Vec3(0), Vec3(limits::radius)}.contains(edit.halfExtent()) && edit.halfWidth() > 0 &&
                      Box{Vec3(0), Vec3(1)}.contains({edit.strength, edit.falloff, 0}));
}

void PartTransfer::passChanges(Terrain& terrain, const Terrain& base) {
    const std::size_t first = base.edits().size();
    if (archive().isReading()) {
        terrain = base;
    }
    const std::size_t end = first + archive().count(terrain.edits().size() - first);
    for (std::size_t index = first; index < end; ++index) {
        TerrainEdit edit = archive().isReading() ? TerrainEdit() : terrain.edits()[index];
        passEdit(edit);
        if (archive().isReading()) {
            terrain.add(std::move(edit));
        }
    }
}

void PartTransfer::pass(JointStates& joints) {
    std::vector<std::pair<JointStates::Pair, JointState>> broken;
    std::ranges::copy_if(joints.all(), std::back_inserter(broken),
                         [](const auto& joint) { return !GridOrder()(joint.first.second, joint.first.first); });
    pass(broken);
    for (const auto& [cells, state] : std::span(broken).first(archive().isReading() ? broken.size() : 0)) {
        joints.set(cells.first, cells.second, state);
    }
}

void PartTransfer::pass(Tie& tie) {
    for (Tie::End& end : tie.ends) {
        (*this)(end.holder, end.pose, end.load);
        archive().require(end.holder < pieces_ || end.holder >= standingBlocksId);
    }
    auto& [material, outline, area, levers] = tie.section;
    outline.profile = choice(outline.profile, profileNames.size());
    (*this)(material, outline.width, outline.depth, outline.wall, area, levers, tie.strands, tie.play, tie.noted);
    (*this)(tie.state.slip, tie.state.bend, tie.state.force, tie.state.moment);
    const Box sizes{Vec3(1e-9), Vec3(100)};
    archive().require(material < materials_.size() && materials_[material].physics.isDuctile() &&
                      !tie.strands->empty());
    archive().require(sizes.contains({area, levers.y, levers.z}) && sizes.contains({outline.width, outline.depth, 1}) &&
                      tie.state.bend.w >= 0);
    archive().require(tie.ends[0].holder != tie.ends[1].holder && tie.ends[0].holder != groundId &&
                      std::min(tie.ends[0].holder, tie.ends[1].holder) < pieces_);
}

void PartTransfer::pass(Cause& cause) {
    (*this)(cause.event, cause.action);
    archive().require(!cause.event || *cause.event < events_);
}

void PartTransfer::pass(Event& event) {
    event.type = choice(event.type, eventTypeNames.size());
    event.stress = choice(event.stress, 3);
    (*this)(event.at, event.cause, event.speed, event.damage, event.block, event.load, event.frame, event.thing);
    passPieceId(event.piece);
    passPieceId(event.whole);
    archive().require(event.piece || (event.type != EventType::Rested && event.type != EventType::Split));
}

void PartTransfer::pass(ContactPoint& point) {
    (*this)(point.armA, point.armB, point.gap, point.gapAfter, point.force, point.frictionForce, point.impulse);
}

void PartTransfer::pass(Contact& contact) {
    (*this)(contact.other, contact.part, contact.normal, contact.radius, contact.points);
    passDigest(contact.otherPart);
    archive().require(contact.other < pieces_ || contact.other >= standingBlocksId);
}

void PartTransfer::passCollapseId(CollapseId& id) {
    auto number = std::bit_cast<std::int64_t>(id);
    pass(number);
    id = std::bit_cast<CollapseId>(number);
}

void PartTransfer::pass(Collapse& collapse) {
    (*this)(collapse.impactDebt, collapse.pieceDebt, collapse.crowding);
    const Box sound{Vec3(0), Vec3(1e15, 1e15, limits::maxFigure)};
    archive().require(sound.contains(Vec3(collapse.impactDebt, collapse.pieceDebt, collapse.crowding)));
}

void PartTransfer::pass(Collapses& collapses) {
    std::vector<std::pair<std::int64_t, Collapse>> busy(collapses.busy->begin(), collapses.busy->end());
    (*this)(busy, collapses.merged);
    collapses.busy.edit() = {busy.begin(), busy.end()};
    archive().require(
        std::ranges::all_of(*collapses.merged, [](const auto& entry) { return entry.second < entry.first; }));
}

void PartTransfer::pass(Piece& piece) {
    std::vector<Block> blocks = piece.shape ? piece.shape->blocks : std::vector<Block>();
    passSorted(blocks);
    if (!piece.shape) {
        piece.shape = std::make_shared<PieceShape>(std::move(blocks), materials_);
    }
    passPlace(piece.pose.position);
    (*this)(piece.pose.rotation, piece.velocity, piece.spin, piece.isRubble, piece.isRagged);
    passCollapseId(piece.collapse);
    (*this)(piece.stillPose, piece.stillFrames, piece.creepingFrames, piece.stirred, piece.contacts, piece.damage);
    (*this)(piece.cause, piece.keptAs, piece.home, piece.loadCheck.force, piece.loadCheck.load, piece.loadCheck.frame);
    (*this)(piece.joints, piece.contactOrigin, piece.pulls, piece.buoyancy);
    archive().require((!piece.cause || *piece.cause < events_) &&
                      all(lessThan(abs(piece.home), Part::reach * Int3(1, 16, 1))));
}

void PartTransfer::pass(Anchor& anchor) {
    (*this)(anchor.holder, anchor.cell, anchor.turn, anchor.isGone, anchor.cause);
    passPlace(anchor.at);
    archive().require(!anchor.isOnPiece() || anchor.holder < pieces_);
}

void PartTransfer::pass(Cable& cable) {
    cable.gear = choice(cable.gear, allGear.size());
    (*this)(cable.anchor, cable.to, cable.from, cable.cause, cable.age, cable.force);
}

void PartTransfer::pass(GameBody& body) {
    body.box.use = BodyAction::Use::Move;
    passPlace(body.box.at);
    (*this)(body.box.body, body.box.size, body.box.yaw, body.box.mass, body.cause, body.firstFoot, body.isThere);
    archive().require(Box{Vec3(limits::minFigure), Vec3(limits::gameBodySide)}.contains(body.box.size) &&
                      std::abs(body.box.yaw) <= 360 && body.box.mass > 0 && body.box.mass <= limits::maxFigure);
}

/// Only for one that the player has stuck on.
void PartTransfer::pass(Rig::Charge& charge) {
    charge.isStuck = true;
    passPlace(charge.blast.at);
    (*this)(charge.entity, charge.name, charge.blast.radius, charge.blast.strength, charge.delay);
    archive().require(charge.blast.radius > 0 && charge.blast.radius <= limits::radius && charge.delay >= 0 &&
                      charge.delay <= limits::frames && std::abs(charge.blast.strength) <= limits::maxFigure);
}

void PartTransfer::pass(Disturbance& change) {
    (*this)(change.block, change.cause, change.isPlaced);
    passPieceId(change.piece);
}

void PartTransfer::passUses(int& count) {
    (*this)(count);
    archive().require(count >= 0 && count <= 1 << 24);
}

void PartTransfer::pass(Score& score) {
    score.outcome = choice(score.outcome, static_cast<std::size_t>(Score::Outcome::OutOfTime) + 1);
    (*this)(score.frame, score.spoilt);
    // The torch's count comes at the snapshot's end.
    for (int& count : std::span(score.used.values).first(static_cast<std::size_t>(Gear::Torch))) {
        passUses(count);
    }
    (*this)(score.calmFrames, score.watched.first);
    passDigest(score.watched.second);
    std::vector<std::uint8_t> met(score.goalsMet.begin(), score.goalsMet.end());
    pass(met);
    score.goalsMet.assign(met.begin(), met.end());
}

} // namespace corbel
