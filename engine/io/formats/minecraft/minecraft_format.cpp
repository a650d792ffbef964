#include "engine/io/formats/file_format.h"
#include "engine/io/formats/importing/grid_model.h"
#include "engine/io/formats/minecraft/block_shapes.h"
#include "engine/io/formats/minecraft/schematic.h"

#include <set>
#include <unordered_map>

namespace corbel {
namespace {

class MinecraftImporter {
public:
    explicit MinecraftImporter(const ImportJob& job)
        : job_(job), schematic_(readSchematic(job.bytes, job.progress)), kinds_(schematic_.states.size()) {}

    Imported run() {
        const Box bounds = chooseKinds();
        if (!bounds.empty()) {
            place(bounds);
            shapeByNeighbours();
        }
        reshape(imported_.level.blocks, side_, job_);
        imported_.size = schematic_.bounds.size();
        for (const std::optional<Kind>& kind : kinds_) {
            if (kind && kind->skipped > 0) {
                imported_.skipped[kind->block.state.fullName()] += kind->skipped;
            }
        }
        if (!guessed_.empty()) {
            imported_.warnings.push_back(
                Text::tr("these blocks are not in the table, and became stone: {0}; --map gives them other materials",
                         listNames(std::vector<std::string_view>(guessed_.begin(), guessed_.end()))));
        }
        return std::move(imported_);
    }

private:
    struct Kind {
        FormedState block;
        std::optional<MaterialId> material;
        std::optional<Shape> shape; ///< none if it depends on the neighbours
        StateId state = 0;          ///< likewise
        std::int64_t skipped = 0;
    };

    Kind& kindOf(std::uint32_t number) {
        std::optional<Kind>& kind = kinds_[number];
        if (kind) {
            return *kind;
        }
        const BlockTable& table = BlockTable::get();
        const BlockState& state = schematic_.states[number];
        const std::vector names{state.fullName(), state.bareName()};
        const auto [chosen, isNew] = materials_.try_emplace(state.name);
        if (isNew) {
            chosen->second = chooser_.choose(names, table.materialOf(state));
            if (!table.knows(state) && job_.options.map.ruleFor(names) == nullptr) {
                guessed_.insert(names[0]);
            }
        }
        Kind made{{state, table.formOf(state)}, chosen->second};
        if (!made.block.dependsOnNeighbours()) {
            const NeighbourAt alone = [](const Int3&) { return nullptr; };
            made.shape = shapeOf(made.block, alone);
            made.state = made.material ? imported_.level.materials.adoptState(completed(made.block, alone).text()) : 0;
        }
        return kind.emplace(std::move(made));
    }

    /// Returns the bounds of what makes blocks.
    Box chooseKinds() {
        Box bounds;
        for (const Schematic::Region& region : schematic_.regions) {
            imported_.cells += std::ssize(region.cells);
            for (const auto& [at, state] : region.cells) {
                if (kindOf(state).material) {
                    bounds.include(Box{at, at + 1});
                }
            }
        }
        return bounds;
    }

    void place(const Box& bounds) {
        const Cell corner = cornerOnGround(bounds.size(), side_);
        BlockGrid& blocks = imported_.level.blocks;
        double done = 0;
        // Most files list their cells along x, and a row goes into the grid faster than its blocks do.
        BlockRun row{.count = {0, 1, 1}};
        Cell furthest = BlockGrid::allCells().min;
        const auto endRow = [&] {
            if (row.count.x > 0) {
                blocks.insert(row);
            }
        };
        for (const Schematic::Region& region : schematic_.regions) {
            const BuildingId building =
                imported_.level.buildings.add({schematic_.regions.size() > 1 ? region.name : job_.name()});
            for (const auto& [at, state] : region.cells) {
                reportProgress(job_.progress, 0.3 + 0.7 * ++done / static_cast<double>(imported_.cells));
                Kind& kind = kindOf(state);
                const Cell cell = corner + (at - Int3(bounds.min)) * int{side_};
                // Only a file that goes back on its order can name a place twice.
                const bool isNew = GridOrder()(furthest, cell);
                furthest = isNew ? cell : furthest;
                if (!kind.material || (!isNew && (blocks.at(cell) || row.cells().contains(cell)))) {
                    ++kind.skipped;
                    continue;
                }
                const BlockKind made{.material = *kind.material,
                                     .side = side_,
                                     .shape = kind.shape.value_or(Shape()),
                                     .building = building,
                                     .state = kind.state};
                if (made != row.first.kind || cell != row.first.cell + axisStep(0, row.count.x * side_)) {
                    endRow();
                    row = {{cell, made}, {0, 1, 1}};
                }
                ++row.count.x;
                if (!kind.shape) {
                    unshaped_[cell] = &kind.block;
                }
            }
        }
        endRow();
    }

    void shapeByNeighbours() {
        BlockGrid& blocks = imported_.level.blocks;
        const FormedState plain;
        for (const auto& [cell, formed] : unshaped_) {
            const Block cube = blocks.at(cell).value_or(Block());
            Block shaped = cube;
            const NeighbourAt neighbourAt = [&](const Int3& step) -> const FormedState* {
                const Cell beside = cube.cell + step * int{side_};
                if (!blocks.at(beside)) {
                    return nullptr;
                }
                const auto other = unshaped_.find(beside);
                return other != unshaped_.end() ? other->second : &plain;
            };
            shaped.kind.shape = shapeOf(*formed, neighbourAt);
            shaped.kind.state = imported_.level.materials.adoptState(completed(*formed, neighbourAt).text());
            if (shaped != cube) {
                blocks.erase(cube);
                blocks.insert(shaped);
            }
        }
    }

    const ImportJob& job_;
    Schematic schematic_;
    std::uint8_t side_ = job_.coarseSide(1);
    Imported imported_;
    MaterialChooser chooser_{job_.options, imported_};
    std::vector<std::optional<Kind>> kinds_;
    std::map<std::string, std::optional<MaterialId>> materials_;
    std::unordered_map<Cell, const FormedState*, GridHash> unshaped_;
    std::set<std::string> guessed_;
};

} // namespace

FileFormat minecraftFormat() {
    return {.name = Text::tr("Minecraft"),
            .extensions = {".schem", ".schematic", ".litematic", ".nbt", ".mcstructure"},
            .signatures = {"\x1f\x8b\x08"},
            .read = [](const ImportJob& job) { return MinecraftImporter(job).run(); },
            .contents = Contents::MinecraftBlocks};
}

} // namespace corbel
