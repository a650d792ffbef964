#include "engine/edits/forms/changing.h"

#include "engine/edits/forms/following.h"
#include "engine/edits/forms/keeping.h"
#include "engine/edits/forms/leaves.h"
#include "engine/edits/forms/replay.h"
#include "engine/edits/frames/framing.h"
#include "engine/level/things/hosts.h"

namespace corbel {
namespace {

/// A three-way merge of the building as it is, as its old forms give it, and as its new ones do.
class BlockMerge {
public:
    BlockMerge(BuildingId building, const FormReplay& then, const FormReplay& now)
        : building_(building), then_(then), now_(now) {}

    void eraseOld(Level& level) {
        BlockGrid gone;
        for (const Block& block : then_.without(now_)) {
            const std::optional<Block> own = ownBlockFor(block, level.blocks);
            if (own && !gone.at(own->cell)) {
                gone.insert(*own);
            }
            byHand_[block.cell] = own ? std::optional(own->kind) : std::nullopt;
        }
        level = eraseBlocks(level, gone).level;
    }

    Result<void> addNew(Level& level, const PieceSet& rubble) const {
        for (const Block& drawn : now_.without(then_)) {
            const std::optional<Block> block = withHandEdits(drawn);
            const std::optional<Block> other = level.blocks.firstInTheWayOf({drawn});
            if (other && other->kind.building != building_ && level.buildings[other->kind.building].isLoose) {
                return failure("", Text::tr("{0} is in the way", quote(level.buildings[other->kind.building].name)));
            }
            if (const std::optional<std::string> limit = limitPassedBy(drawn.cover(), 1, level.blocks)) {
                return failure("", *limit);
            }
            if (block && !obstacleTo(*block, level.blocks, rubble)) {
                level.blocks.insert(*block);
            }
        }
        return {};
    }

private:
    /// The building's block that has the same box. It is taken out of its bundle.
    std::optional<Block> ownBlockFor(const Block& block, BlockGrid& blocks) const {
        std::optional<Block> own = block.kind.part.isBeam() ? segmentLike(block, blocks) : blocks.at(block.cell);
        if (!own || own->kind.building != building_ || own->kind.side != block.kind.side) {
            return std::nullopt;
        }
        if (!own->kind.bundle.isSingle()) {
            blocks.erase(*own);
            blocks.insert(BlockRun::within(*own));
            own = blocks.at(block.cell);
        }
        return block.kind.part.isBeam() || (own && own->cell == block.cell) ? own : std::nullopt;
    }

    /// None if the block that was in its place had been erased.
    [[nodiscard]] std::optional<Block> withHandEdits(Block block) const {
        const std::optional<Block> old = then_.at(block.cell);
        const bool isAlike =
            old && (old->kind.material == block.kind.material || then_.formOf(*old) == now_.formOf(block));
        const auto found = isAlike ? byHand_.find(old->cell) : byHand_.end();
        if (found == byHand_.end()) {
            return block;
        }
        const std::optional<BlockKind>& own = found->second;
        if (!own) {
            return std::nullopt;
        }
        block.kind.material = own->material != old->kind.material ? own->material : block.kind.material;
        if (old->cells() == block.cells() && own->shape != old->kind.shape) {
            block.kind.shape = own->shape;
        }
        return block;
    }

    BuildingId building_;
    const FormReplay& then_;
    const FormReplay& now_;
    std::map<Cell, std::optional<BlockKind>, GridOrder> byHand_; ///< what the building had for each old block that goes
};

/// Takes the leaves, the furniture, the entities and the links of a building along with a change of its forms.
class Contents {
public:
    Contents(const Level& level, BuildingId house, const Frame& frame, const FormChange& change)
        : level_(level), house_(house), frame_(frame), change_(change) {
        for (const BuildingId id :
             level.buildings.idsWhere([&](const Building& building) { return building.owner == house; })) {
            if (const Box box = boundsIn(frame, blocksOf(id)); !box.empty()) {
                shifts_[id] = change.shiftOf(box);
            }
        }
    }

    /// A leaf goes with its opening, or is made anew if that changes its size. `now` is null for one that is gone.
    void followOpening(const FormRecord& then, const FormRecord* now) {
        const std::vector<Leaf> leaves = leavesOf(then, house_, level_);
        const bool isAlike =
            now != nullptr && now->hasLeaves == then.hasLeaves && now->box().size() == then.box().size();
        for (const Leaf& leaf : leaves) {
            hinges_[leaf.hinge] = shifts_[leaf.building] = isAlike ? now->box().min - then.box().min : Vec3(0);
            if (!isAlike) {
                dropped_.push_back(leaf);
            }
        }
        if (!isAlike && now != nullptr && now->hasLeaves &&
            (!leaves.empty() || !then.hasLeaves || then.box() != now->box())) {
            hung_.emplace_back(*now, leaves.empty() ? MaterialId{Planks} : leaves[0].material);
        }
    }

    Result<void> move(Level& level, const PieceSet& rubble) const {
        for (const Leaf& leaf : dropped_) {
            level = eraseBlocks(level, blocksOf(leaf.building)).level;
            level.links.remove(leaf.hinge);
        }
        for (const auto& [id, by] : shifts_) {
            const Result<BlockEdit> moved =
                by == Vec3(0) ? BlockEdit{level}
                              : moveBlocks(level, blocksOf(id), shiftWithin(frame_, by), false, rubble);
            if (!moved) {
                return failure("", Text::tr("{0} is in the way", quote(level_.buildings[id].name)));
            }
            level = moved->level;
        }
        moveEntities(level);
        moveLinks(level);
        return {};
    }

    void hang(BlockEdit& edit) const {
        for (const auto& [opening, material] : hung_) {
            hangLeaves(opening, house_, material, edit);
        }
    }

private:
    [[nodiscard]] BlockGrid blocksOf(BuildingId id) const {
        return level_.blocks.ofKinds(
            [&](const BlockKind& kind) { return level_.buildings.isWithin(kind.building, id); });
    }

    /// Of a point that goes with a building. It is 0 for one outside the house.
    [[nodiscard]] Vec3 shiftAt(const Vec3& point, std::optional<BuildingId> holder) const {
        while (holder && holder != house_ && !shifts_.contains(*holder)) {
            holder = level_.buildings[*holder].owner;
        }
        if (holder != house_) {
            return holder ? shifts_.at(*holder) : Vec3(0);
        }
        const Vec3 local = frame_.pose().toLocal(point);
        return change_.shiftOf({local, local});
    }

    void moveEntities(Level& level) const {
        const HostFinder hosts(level_);
        for (const EntityId id : level_.entities.within(blocksOf(house_).bounds().grown(1))) {
            const Entity& entity = level_.entities[id];
            const std::optional<Host> host = hosts.hostOf(entity);
            if (const Vec3 by =
                    shiftAt(entity.at, host && !host->rubble ? host->block.kind.building : holderOf(entity));
                by != Vec3(0)) {
                level.entities.set(id, entity.moved(shiftWithin(frame_, by)));
            }
        }
    }

    void moveLinks(Level& level) const {
        const HostFinder hosts(level_);
        for (const LinkId id : level.links.ids()) {
            const Link& link = level_.links[id];
            const std::optional<std::array<Host, 2>> ends = hosts.hostsOf(link);
            const auto shiftOf = [&](std::size_t end) {
                const bool stands = ends && !(*ends)[end].rubble;
                return hinges_.contains(id)
                           ? hinges_.at(id)
                           : shiftAt(link.ends[end],
                                     stands ? std::optional((*ends)[end].block.kind.building) : std::nullopt);
            };
            if (shiftOf(0) != shiftOf(1)) {
                level.links.edit(id).ends = {shiftWithin(frame_, shiftOf(0)).point(link.ends[0]),
                                             shiftWithin(frame_, shiftOf(1)).point(link.ends[1])};
            } else if (shiftOf(0) != Vec3(0)) {
                level.links.set(id, link.moved(shiftWithin(frame_, shiftOf(0))));
            }
        }
    }

    const Level& level_;
    BuildingId house_;
    Frame frame_;
    const FormChange& change_;
    std::map<BuildingId, Vec3> shifts_; ///< of the buildings that the house owns
    std::map<LinkId, Vec3> hinges_;
    std::vector<Leaf> dropped_;
    std::vector<std::pair<FormRecord, MaterialId>> hung_;
};

/// Takes a form out of the list, and with it the openings that then have no wall.
void removeForm(std::size_t index, BuildingId building, GroundField& ground, FormList& forms, Contents& contents) {
    const auto remove = [&](std::size_t place) {
        if (forms.records[place].isOpening()) {
            contents.followOpening(forms.records[place], nullptr);
        }
        forms.records.erase(forms.records.begin() + static_cast<std::ptrdiff_t>(place));
    };
    remove(index);
    const FormReplay replay(forms, building, ground);
    for (std::size_t place = forms.records.size(); place-- > 0;) {
        if (replay.faultOf(place) && forms.records[place].isOpening()) {
            remove(place);
        }
    }
}

} // namespace

Result<BlockEdit> changeForm(const Level& level, const FormRef& form, const std::optional<FormRecord>& wanted,
                             const FormSite& site) {
    const BuildingId building = form.building;
    FormList old = level.buildings[building].forms;
    Result<FormChange> change = wanted ? withFollowers(old, form.index, *wanted) : FormChange{old};
    if (!change) {
        return tl::unexpected(change.error());
    }
    FormList& forms = change->forms;
    Contents contents(level, building, old.records[form.index].part()->frame, *change);
    FormReplay then(old, building, site.ground);
    for (std::size_t index = 0; index < old.records.size(); ++index) {
        if (forms.records[index] != old.records[index]) {
            noteFound(forms.records[index], then, building, level, site.ground, forms);
        }
        if (old.records[index].isOpening() && (wanted || index != form.index)) {
            contents.followOpening(old.records[index], &forms.records[index]);
        }
    }
    if (std::exchange(old.found, forms.found) != forms.found) {
        then = FormReplay(old, building, site.ground);
    }
    if (!wanted) {
        removeForm(form.index, building, site.ground, forms, contents);
    }
    const FormReplay now(forms, building, site.ground);
    for (std::size_t index = 0; wanted && index < forms.records.size(); ++index) {
        if (now.faultOf(index) && !then.faultOf(index) && (index == form.index || forms.records[index].isOpening())) {
            return failure("", now.faultOf(index).value_or(""));
        }
    }

    BlockEdit edit{level};
    BlockMerge merge(building, then, now);
    merge.eraseOld(edit.level);
    return contents.move(edit.level, site.rubble)
        .and_then([&] { return merge.addNew(edit.level, site.rubble); })
        .map([&] {
            contents.hang(edit);
            pruneFound(edit.level, forms);
            edit.level.buildings.edit(building).forms = forms;
            const BlockGrid::Changes changes = edit.level.blocks.changesSince(level.blocks);
            return BlockEdit{edit.level,
                             BlockGrid(changes.added),
                             BlockGrid(changes.removed),
                             {{ObjectRef::Kind::Building, building}}};
        });
}

} // namespace corbel
