#include "engine/io/native/records/block_records.h"

#include "engine/core/text.h"
#include "engine/io/base/read_error.h"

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

void BlockRecords::add(List list, std::size_t owner, std::size_t index, const Field& field, FieldWarnings& warnings,
                       const BuildingList* origins) {
    Record record(field);
    const Box within = list == List::Buildings ? worldBounds : Box::around(Vec3(0), Vec3(limits::worldRadius + 8));
    BlockRun run = readBlockRun(record, [this](const Field& name) { return numberFor(name); }, within);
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
    if (const std::string note = record.unknownFields(warnings); !note.empty()) {
        const auto [found, isNew] = noteNumbers_.try_emplace(note, notes_.size());
        if (isNew) {
            notes_.push_back(note);
        }
        run.first.kind.note = found->second;
    }
    entries_[static_cast<std::size_t>(list)].push_back({run, static_cast<std::uint32_t>(index),
                                                        origin ? readBuilding(*origin, *origins) : noBuilding,
                                                        damage ? damage->number(0, 8 * limits::maxFigure) : 0});
}

bool BlockRecords::hasBlocksIn(BuildingId building) const {
    return std::ranges::binary_search(entries_[0], building, {},
                                      [](const Entry& entry) { return entry.run.first.kind.building; });
}

void BlockRecords::resolveMaterials(const MaterialTable& materials) {
    for (MaterialName& name : names_) {
        const std::optional<MaterialId> id = materials.find(name.name);
        if (!id) {
            throw ReadError(name.firstUse, unknownNameMessage(name.name, materials.names()));
        }
        name.id = *id;
    }
}

void BlockRecords::refuseOverlap(List list, const Entry& entry, const BlockGrid& grid) const {
    const bool standing = list == List::Buildings;
    if (const std::optional<Block> taken = grid.firstIn(entry.run.cells())) {
        const Cell cell = max(taken->cell, entry.run.first.cell);
        const Entry& first = *std::ranges::find_if(entries_[static_cast<std::size_t>(list)], [&](const Entry& other) {
            return other.run.cells().contains(cell) &&
                   (standing || other.run.first.kind.building == entry.run.first.kind.building);
        });
        const auto pathOf = [&](const Entry& e) {
            const BuildingId owner = e.run.first.kind.building;
            const bool isOffset = isBuildingFile_ && standing;
            if (isOffset && owner == 0) {
                return fmt::format("blocks[{}]", e.index);
            }
            constexpr std::array listNames{"buildings", "rubble", "prefabs"};
            return fmt::format("{}[{}].blocks[{}]", listNames[static_cast<std::size_t>(list)],
                               owner - (isOffset ? 1 : 0), e.index);
        };
        const Vec3 at = toMetres(cell);
        throw ReadError(pathOf(entry),
                        Text::tr("this and {0} both take the cell at [{1}, {2}, {3}]; move or remove one",
                                 pathOf(first), at.x, at.y, at.z));
    }
}

void BlockRecords::insert(const Entry& entry, BuildingId building, BlockGrid& grid, DamageMap& damage) const {
    BlockRun run = entry.run;
    run.first.kind.material = names_[run.first.kind.material].id;
    run.first.kind.building = building;
    grid.insert(run);
    if (entry.damage > 0) {
        run.forEach([&](const Block& block) { damage[block.cell] = entry.damage; });
    }
}

void BlockRecords::fillStanding(Level& level) const {
    DamageMap& damage = level.damage.edit();
    // A row goes into the grid about as fast as one block does.
    for (auto first = entries_[0].begin(), end = first; first != entries_[0].end(); first = end) {
        Entry row = *first;
        for (++end; end != entries_[0].end() && row.goesOnWith(*end); ++end) {
            row.run.count.x += end->run.count.x;
        }
        if (level.blocks.firstIn(row.run.cells())) {
            std::for_each(first, end, [&](const Entry& entry) { refuseOverlap(List::Buildings, entry, level.blocks); });
        }
        insert(row, row.run.first.kind.building, level.blocks, damage);
    }
}

void BlockRecords::fillRubble(std::vector<KeptRubble>& rubble, std::span<const BuildingId> origins) {
    std::ranges::stable_sort(entries_[1], {}, [](const Entry& own) { return own.run.first.kind.building; });
    auto entry = entries_[1].begin();
    for (std::size_t owner = 0; owner < rubble.size(); ++owner) {
        BlockGrid grid;
        for (; entry != entries_[1].end() && entry->run.first.kind.building == owner; ++entry) {
            refuseOverlap(List::Rubble, *entry, grid);
            insert(*entry, entry->origin != noBuilding ? entry->origin : origins[owner], grid, rubble[owner].damage);
        }
        if (grid.empty()) {
            throw ReadError(fmt::format("rubble[{}].blocks", owner),
                            Text::tr("a piece of rubble needs at least one block"));
        }
        rubble[owner].blocks = grid.blocks();
        sortBlocks(rubble[owner].blocks);
    }
}

BlockGrid BlockRecords::blocksOfPrefab(std::size_t prefab) const {
    BlockGrid grid;
    DamageMap none;
    for (const Entry& entry : std::ranges::equal_range(
             entries_[2], prefab, {}, [](const Entry& own) -> std::size_t { return own.run.first.kind.building; })) {
        refuseOverlap(List::Prefabs, entry, grid);
        insert(entry, 0, grid, none);
    }
    return grid;
}

} // namespace corbel
