#include "engine/io/native/records/block_records.h"

#include "engine/blocks/parts/bundles.h"
#include "engine/core/text.h"
#include "engine/io/base/read_error.h"
#include "engine/io/native/parts/part_records.h"
#include <nlohmann/json.hpp>

namespace corbel {

bool BlockRecords::Entry::goesOnWith(const Entry& next) const {
    const Block following{run.first.cell + Int3(run.count.x * run.first.kind.side, 0, 0), run.first.kind};
    return next.run == BlockRun{following, {next.run.count.x, run.count.y, run.count.z}} && next.damage == damage;
}

MaterialId BlockRecords::numberFor(const Field& name) {
    if (lastNumber_ < names_.size() && names_[lastNumber_].name == name.text()) {
        return lastNumber_;
    }
    const auto [found, isNew] = nameNumbers_.try_emplace(foldName(name.text()), names_.size());
    if (isNew) {
        if (names_.size() > limits::materials + BuiltInMaterialCount) {
            name.refuse(Text::tr("more than the limit of {0} materials", limits::materials));
        }
        names_.push_back({name.text(), name.path()});
    }
    lastNumber_ = found->second;
    return lastNumber_;
}

BlockRun BlockRecords::readBlocks(List list, Record& record) {
    const Box within = list == List::Buildings ? worldBounds : Box::around(Vec3(0), Vec3(limits::worldRadius + 8));
    return readBlockRun(record, [this](const Field& name) { return numberFor(name); }, within);
}

BlockRun BlockRecords::readSegments(Record& record, const Frame& frame) {
    if (++beamCount_ > limits::beams) {
        record.field().refuse(Text::tr("more than the limit of {0} beams", limits::beams));
    }
    const Beam beam = readBeam(record);
    BlockRun run{
        Block::firstOf(
            {.material = numberFor(record.required("material")), .side = 1, .part = PartRef({frame, false, beam})}),
        {beam.segments(), 1, 1}};
    if (const std::optional<Field> segments = record.optional("segments")) {
        segments->requireSize(2);
        const auto first = static_cast<int>(segments->item(0).wholeNumber(0, beam.segments() - 1));
        run.first.cell.x += first;
        run.count.x = static_cast<int>(segments->item(1).wholeNumber(1, beam.segments() - first));
    }
    return run;
}

void BlockRecords::add(List list, std::size_t owner, std::size_t index, const Field& field, FieldWarnings& warnings,
                       const BuildingList* origins) {
    Record record(field);
    keep(list, owner, {readBlocks(list, record), static_cast<std::uint32_t>(index)}, record, warnings, origins);
}

void BlockRecords::addBeamsAndParts(List list, std::size_t owner, Record& record, const Frame& frame,
                                    FieldWarnings& warnings, const BuildingList* origins, const Frame& within) {
    const auto addBeams = [&](Record& holder, const Frame& own, std::optional<std::uint32_t> part) {
        std::uint32_t index = 0;
        holder.forEachItem("beams", limits::beams, [&](const Field& item) {
            Record beam(item);
            keep(list, owner, {.run = readSegments(beam, own), .index = index++, .part = part}, beam, warnings,
                 origins);
        });
    };
    addBeams(record, frame, std::nullopt);
    std::uint32_t part = 0;
    record.forEachItem("parts", limits::parts, [&](const Field& field) {
        Record holder(field);
        const Frame own = readFrame(holder, within);
        std::uint32_t index = 0;
        holder.forEachItem("blocks", [&](const Field& item) {
            Record block(item);
            keep(list, owner, {.run = inFrame(readBlocks(List::Buildings, block), own), .index = index++, .part = part},
                 block, warnings, origins);
        });
        addBeams(holder, own, part++);
        if (!holder.unknownFields(warnings).empty()) {
            field.refuse(Text::tr("a part has only the fields at, yaw, pitch, roll, blocks and beams"));
        }
    });
}

void BlockRecords::keep(List list, std::size_t owner, Entry entry, Record& record, FieldWarnings& warnings,
                        const BuildingList* origins) {
    const Field& field = record.field();
    BlockRun& run = entry.run;
    blockCount_ += run.size();
    if (blockCount_ > limits::blocks) {
        field.refuse(Text::tr("this takes the level past the limit of {0} blocks", limits::blocks));
    }
    const std::optional<Field> damage = record.optional("damage");
    if (damage && list == List::Prefabs) {
        damage->refuse(Text::tr("the blocks of a prefab cannot be damaged; remove this field"));
    }
    run.first.kind.building = owner;
    const std::optional<Field> origin = origins != nullptr ? record.optional("building") : std::nullopt;
    // Earlier releases kept a field of this name as an unknown one, whatever it held.
    if (const auto state = field.json().find("minecraft"); state != field.json().end() && state->is_string()) {
        run.first.kind.state = states_.adoptState(state->get_ref<const std::string&>());
        std::ignore = run.first.kind.state != 0 ? record.optional("minecraft") : std::nullopt;
    }
    if (const std::string note = record.unknownFields(warnings); !note.empty()) {
        const auto [found, isNew] = noteNumbers_.try_emplace(note, notes_.size());
        if (isNew) {
            notes_.push_back(note);
        }
        run.first.kind.note = found->second;
    }
    entry.origin = origin ? readBuilding(*origin, *origins) : noBuilding;
    entry.damage = damage ? damage->number(0, 8 * limits::maxFigure) : 0;
    entries_[static_cast<std::size_t>(list)].push_back(entry);
}

bool BlockRecords::hasBlocksIn(BuildingId building) const {
    return std::ranges::binary_search(entries_[0], building, {},
                                      [](const Entry& entry) { return entry.run.first.kind.building; });
}

void BlockRecords::resolveMaterials(MaterialTable& materials) {
    for (auto own = static_cast<StateId>(stateIds_.size()); !states_.stateText(own).empty(); ++own) {
        stateIds_.push_back(materials.adoptState(states_.stateText(own)));
    }
    for (MaterialName& name : names_) {
        const std::optional<MaterialId> id = materials.find(name.name);
        if (!id) {
            throw ReadError(name.firstUse, unknownNameMessage(name.name, materials.names()));
        }
        name.id = *id;
    }
    const auto ownerOf = [](const Entry& entry) { return entry.run.first.kind.building; };
    for (std::deque<Entry>& entries : entries_) {
        if (!std::ranges::is_sorted(entries, {}, ownerOf)) {
            std::ranges::stable_sort(entries, {}, ownerOf);
        }
    }
}

std::string BlockRecords::pathOf(List list, const Entry& entry) const {
    constexpr std::array listNames{"buildings", "rubble", "prefabs"};
    const BuildingId owner = entry.run.first.kind.building;
    const bool isOffset = isBuildingFile_ && list == List::Buildings;
    std::string start = isOffset && owner == 0 ? ""
                                               : fmt::format("{}[{}].", listNames[static_cast<std::size_t>(list)],
                                                             owner - (isOffset ? 1 : 0));
    if (const auto nested = paths_.find({list, owner}); nested != paths_.end()) {
        start = nested->second + ".";
    }
    return start + (entry.part ? fmt::format("parts[{}].", *entry.part) : "") +
           fmt::format("{}[{}]", entry.run.first.kind.part.isBeam() ? "beams" : "blocks", entry.index);
}

BlockRecords::Entry BlockRecords::fitted(List list, Entry entry, const BlockGrid& grid) const {
    Block& first = entry.run.first;
    const auto isOnForeignPage = [&] {
        // A beam that is given twice takes a page of its own as well.
        const std::optional<Block> other =
            first.kind.part.isWorld()
                ? std::nullopt
                : grid.firstIn(entry.run.cells().grown(first.kind.part.isBeam() ? 0 : BlockChunk::side));
        const BlockChunk* chunk = grid.chunks().find(first.cell >> BlockChunk::shift);
        return (other && (first.kind.part.isBeam() || other->kind.part != first.kind.part)) ||
               (chunk != nullptr && chunk->part() != first.kind.part);
    };
    while (isOnForeignPage()) {
        const Part& old = *first.kind.part;
        first.kind.part = PartRef({old.frame, old.isFine, old.beam, old.salt + 1 + static_cast<int>(entry.index)});
        first.cell += first.kind.part->origin - old.origin;
    }
    if (const Box bounds = entry.run.bounds();
        !first.kind.part.isWorld() &&
        !(list == List::Buildings ? insideWorld(bounds)
                                  : Box::around(Vec3(0), Vec3(limits::worldRadius + 8)).overlaps(bounds))) {
        throw ReadError(pathOf(list, entry), Text::tr("this reaches past the world's edge"));
    }
    if (const std::optional<Block> taken = grid.firstInTheWayOf(entry.run)) {
        const std::deque<Entry>& entries = entries_[static_cast<std::size_t>(list)];
        const auto found = std::ranges::find_if(entries, [&](const Entry& own) {
            const BlockKind& kind = own.run.first.kind;
            return !kind.part.isBeam() && kind.part->frame == taken->kind.part->frame &&
                   kind.part->boxOf(own.run.cells()).contains(taken->box().centre()) &&
                   (list == List::Buildings || kind.building == first.kind.building);
        });
        // Within a prefab, the other may be of another member.
        const std::string other = found != entries.end() && (found->index != entry.index || found->run != entry.run)
                                      ? pathOf(list, *found)
                                      : Text::tr("another block");
        const Vec3 at = max(taken->box().min, first.box().min);
        throw ReadError(pathOf(list, entry),
                        Text::tr("this and {0} both take the cell at [{1}, {2}, {3}]; move or remove one", other, at.x,
                                 at.y, at.z));
    }
    return entry;
}

void BlockRecords::insert(const Entry& entry, BuildingId building, BlockGrid& grid, DamageMap& damage) const {
    BlockRun run = entry.run;
    run.first.kind.material = names_[run.first.kind.material].id;
    run.first.kind.state = stateIds_[run.first.kind.state];
    run.first.kind.building = building;
    grid.insert(run);
    if (entry.damage > 0) {
        run.forEach([&](const Block& block) { damage[block.cell] = entry.damage; });
    }
}

void BlockRecords::fillStanding(Level& level) {
    // A building's blocks may stream by before its frame is known.
    for (Entry& entry : entries_[0]) {
        const BlockKind& kind = entry.run.first.kind;
        if (const Frame& frame = level.buildings[kind.building].frame;
            !frame.isWorld() && !entry.part && !kind.part.isBeam()) {
            entry.run = inFrame(entry.run, frame);
        }
    }
    DamageMap& damage = level.damage.edit();
    // A row goes into the grid about as fast as one block does.
    for (auto first = entries_[0].begin(), end = first; first != entries_[0].end(); first = end) {
        Entry row = *first;
        for (++end; end != entries_[0].end() && row.goesOnWith(*end); ++end) {
            row.run.count.x += end->run.count.x;
        }
        if (level.blocks.firstInTheWayOf(row.run)) {
            std::for_each(first, end,
                          [&](const Entry& entry) { std::ignore = fitted(List::Buildings, entry, level.blocks); });
        }
        insert(row.run.first.kind.part.isWorld() ? row : fitted(List::Buildings, row, level.blocks),
               row.run.first.kind.building, level.blocks, damage);
    }
    bundleFineBlocks(level.blocks, level.damage);
}

void BlockRecords::fillRubble(std::vector<KeptRubble>& rubble, std::span<const BuildingId> origins) {
    auto entry = entries_[1].begin();
    for (std::size_t owner = 0; owner < rubble.size(); ++owner) {
        BlockGrid grid;
        for (; entry != entries_[1].end() && entry->run.first.kind.building == owner; ++entry) {
            insert(fitted(List::Rubble, *entry, grid), entry->origin != noBuilding ? entry->origin : origins[owner],
                   grid, rubble[owner].damage);
        }
        if (grid.empty()) {
            throw ReadError(fmt::format("rubble[{}].blocks", owner),
                            Text::tr("a piece of rubble needs at least one block"));
        }
        if (grid.hasParts()) {
            Shared damage(std::move(rubble[owner].damage));
            bundleFineBlocks(grid, damage);
            rubble[owner].damage = *damage;
        }
        rubble[owner].blocks = grid.blocks();
        sortBlocks(rubble[owner].blocks);
    }
}

void BlockRecords::fillPrefab(std::size_t owner, BuildingId member, const Frame& frame, BlockGrid& grid) const {
    const BlockGrid before = grid;
    Shared<DamageMap> none;
    for (Entry entry : std::ranges::equal_range(
             entries_[2], owner, {}, [](const Entry& own) -> std::size_t { return own.run.first.kind.building; })) {
        entry.run = entry.part || entry.run.first.kind.part.isBeam() ? entry.run : inFrame(entry.run, frame);
        insert(fitted(List::Prefabs, entry, grid), member, grid, none.edit());
    }
    bundleFineBlocks(grid, none, before);
}

} // namespace corbel
