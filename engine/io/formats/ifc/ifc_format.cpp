#include "engine/blocks/joins/joined_blocks.h"
#include "engine/blocks/parts/bundles.h"
#include "engine/blocks/parts/members.h"
#include "engine/io/base/text_encoding.h"
#include "engine/io/formats/file_format.h"
#include "engine/io/formats/ifc/ifc_fillings.h"
#include "engine/io/formats/ifc/ifc_materials.h"
#include "engine/io/formats/ifc/ifc_site.h"
#include "engine/io/formats/ifc/solid_beam.h"
#include "engine/io/formats/ifc/solid_cells.h"
#include "engine/io/formats/ifc/step_check.h"
#include "engine/io/formats/importing/unpacking.h"

#include <ranges>

namespace corbel {
namespace {

class IfcImporter {
public:
    IfcImporter(const ImportJob& job, std::string_view text)
        : job_(job), imported_{.warnings = checkStepFile(text)}, products_(readIfcProducts(text, job.progress)) {}

    Imported run() {
        std::vector<const IfcProduct*> elements = chooseElements();
        if (!elements.empty()) {
            const Pose site{siteOriginOf(elements, products_)};
            for (IfcProduct& product : std::views::values(products_)) {
                product.solids = seenFrom(site, product.solids);
                product.openings = seenFrom(site, product.openings);
            }
        }
        checkLimits(elements);
        root_ = level_.buildings.add({job_.name()});
        // Doors hang on what is there by then.
        std::ranges::stable_partition(elements,
                                      [](const IfcProduct* element) { return element->role != IfcRole::Door; });
        for (std::size_t done = 0; done < elements.size(); ++done) {
            reportProgress(job_.progress, 0.4 + 0.6 * static_cast<double>(done) / static_cast<double>(elements.size()));
            if (!add(*elements[done])) {
                ++imported_.skipped[elements[done]->type];
            }
        }
        if (level_.blocks.empty()) {
            throw ReadError("", failed_.empty() ? Text::tr("nothing in the file makes a block") : failures());
        }
        bundleFineBlocks(level_.blocks, level_.damage);
        dropCrumbs();
        for (const std::string& type : std::views::keys(imported_.skipped)) {
            if (job_.options.map.ruleFor(std::array{type}) == nullptr) {
                imported_.unbuilt.insert(type);
            }
        }
        imported_.cells = level_.blocks.size();
        imported_.size = round(level_.blocks.bounds().size() / fineCellSize);
        if (!failed_.empty()) {
            imported_.warnings.push_back(failures());
        }
        if (const std::optional<std::string> guesses = materials_.warning()) {
            imported_.warnings.push_back(*guesses);
        }
        return std::move(imported_);
    }

private:
    /// In metres. What is thinner is a finish.
    static constexpr double thinnest = 0.02;

    [[nodiscard]] const IfcProduct* parentOf(const IfcProduct& product) const {
        const auto found = products_.find(product.head.parent);
        return found != products_.end() ? &found->second : nullptr;
    }

    std::vector<const IfcProduct*> chooseElements() {
        const auto isBuilt = [](const IfcProduct& product) {
            return !product.solids.empty() && product.role != IfcRole::Opening && product.role != IfcRole::Proxy;
        };
        // A proxy may be a tree or a car, but some programs write nothing else.
        const bool takesProxies = std::ranges::none_of(std::views::values(products_), isBuilt);
        std::set<int> wholes;
        std::ranges::for_each(std::views::values(products_),
                              [&](const IfcProduct& part) { wholes.insert(part.head.parent); });
        std::vector<const IfcProduct*> elements;
        for (const auto& [id, product] : products_) {
            const IfcProduct* whole = parentOf(product);
            const bool isWanted = product.role != IfcRole::Proxy || takesProxies;
            if (isWanted && product.role != IfcRole::Opening && !product.solids.empty() &&
                (whole == nullptr || !isBuilt(*whole))) {
                elements.push_back(&product);
            } else if (isWanted && product.head.shape == helper::Product::Shape::Failed) {
                fail(product);
            } else if (product.role != IfcRole::Opening && !(wholes.contains(id) && isGroup(product))) {
                ++imported_.skipped[product.type];
            }
        }
        return elements;
    }

    void checkLimits(std::vector<const IfcProduct*>& elements) {
        std::erase_if(elements, [&](const IfcProduct* element) {
            const bool isOutside = !insideWorld(boundsOf(element->solids).grown(1));
            if (isOutside) {
                fail(*element);
            }
            return isOutside;
        });
        double cells = 0;
        for (const IfcProduct* element : elements) {
            const double volume = volumeOf(element->solids);
            double surface = 0;
            std::ranges::for_each(facesOf(element->solids), [&](const SolidFace& face) { surface += face.area; });
            cells += (volume / fineCellSize + surface / 4) / (fineCellSize * fineCellSize);
        }
        if (cells > limits::blocks) {
            throw ReadError(
                "", Text::tr("its elements would make about {0:.0f} blocks, over the limit of {1}; export fewer "
                             "storeys, or check the file's unit of length",
                             cells, limits::blocks));
        }
    }

    /// Where an element is thinner than its samples lie apart, it leaves a few cells that touch nothing.
    void dropCrumbs() {
        constexpr std::int64_t mostCells = 8;
        std::vector<Block> blocks = level_.blocks.blocks();
        sortBlocks(blocks);
        std::map<BuildingId, std::int64_t> cells;
        std::ranges::for_each(blocks, [&](const Block& block) { cells[block.kind.building] += block.kind.count(); });
        for (const std::vector<Block>& group : joinedGroups(blocks)) {
            const BlockKind& kind = group[0].kind;
            if (!kind.part.isBeam() && countOf(group) <= mostCells && cells[kind.building] > 4 * mostCells) {
                std::ranges::for_each(group, [&](const Block& block) { level_.blocks.erase(block); });
            }
        }
    }

    void fail(const IfcProduct& element) {
        failed_.push_back(element.label());
        ++imported_.skipped[element.type];
    }

    [[nodiscard]] std::string failures() const {
        constexpr std::size_t most = 50;
        return Text::tr("elements whose shapes cannot be made, or lie outside the world: {0}; {1}", failed_.size(),
                        fmt::format("{}", fmt::join(failed_ | std::views::take(most), ", ")));
    }

    static bool isGroup(const IfcProduct& product) {
        return product.role != IfcRole::None || product.type == "IfcBuildingStorey" || product.type == "IfcBuilding" ||
               product.type == "IfcElementAssembly";
    }

    /// The building for its storey, or for the roof or the stair that it is a part of.
    BuildingId ownerOf(const IfcProduct& product, std::size_t depth = 4) {
        const IfcProduct* parent = parentOf(product);
        if (parent == nullptr || ++depth >= limits::ownerNesting) {
            return root_;
        }
        if (const auto known = groups_.find(parent->head.id); known != groups_.end()) {
            return known->second;
        }
        const BuildingId above = ownerOf(*parent, depth);
        const bool isOwn = isGroup(*parent) && (parent->type != "IfcBuilding" || houses_ > 1) &&
                           level_.buildings.depthOf(above) + 3 < limits::ownerNesting;
        return groups_[parent->head.id] =
                   isOwn ? level_.buildings.add({.name = nameOf(*parent), .owner = above}) : above;
    }

    static std::string nameOf(const IfcProduct& product) {
        return product.name.empty() ? fmt::format("{} #{}", product.type, product.head.id) : product.name;
    }

    static double thicknessOf(std::span<const ClosedMesh> solids) {
        const Vec3 size = boundsOf(seenFrom(ownPoseOf(solids, true), solids)).size();
        return size[largestAxis(-size)];
    }

    /// A sheet of glass or metal may be all that there is of a facade or a roof.
    [[nodiscard]] bool mayBeASheet(const IfcProduct& element) const {
        const IfcProduct* whole = parentOf(element);
        return element.role == IfcRole::Plate || element.type == "IfcRoof" ||
               (whole != nullptr && whole->type == "IfcRoof");
    }

    /// Returns whether it made anything.
    bool add(const IfcProduct& element) {
        if (element.role == IfcRole::Door || element.role == IfcRole::Window) {
            return addFilling(element);
        }
        const bool isThin = element.role != IfcRole::Member && thicknessOf(element.solids) < thinnest - 1e-4;
        if (isThin && !mayBeASheet(element)) {
            return false;
        }
        std::vector<Beam> beams;
        std::vector<ClosedMesh> rest;
        for (const ClosedMesh& solid :
             isThin ? std::vector(1, OpeningSheet(element.solids, {}, thinnest).sheet()) : element.solids) {
            if (const std::optional<Beam> beam = element.role == IfcRole::Member ? beamLike(solid) : std::nullopt) {
                beams.push_back(*beam);
            } else {
                rest.push_back(solid);
            }
        }
        const std::optional<MaterialId> material = materials_.choose(element, usualMaterialOf(element, beams));
        if (!material) {
            return false;
        }
        const std::int64_t before = level_.blocks.size();
        for (const Beam& beam : beams) {
            BlockRun run = segmentsOf(beam, {}, *material);
            if (!level_.blocks.firstInTheWayOf(run) && ++beams_ <= limits::beams) {
                run.first.kind.building = buildingFor(element, {});
                level_.blocks.insert(run);
            }
        }
        if (!rest.empty()) {
            addSolids(element, rest, *material);
        }
        if (element.type.starts_with("IfcSlab") && level_.blocks.size() > before) {
            digBasementOver(element.solids, level_.terrain);
        }
        return level_.blocks.size() > before;
    }

    [[nodiscard]] MaterialId usualMaterialOf(const IfcProduct& element, std::span<const Beam> beams) const {
        const bool isSlender = !beams.empty() && (beams[0].section.hasWall() || beams[0].section.width < 0.1);
        switch (element.role) {
        case IfcRole::Wall:
        case IfcRole::Proxy:
            return job_.options.like.value_or(Bricks);
        case IfcRole::Plate:
            return Glass;
        default:
            return isSlender ? Steel : ReinforcedConcrete;
        }
    }

    BuildingId buildingFor(const IfcProduct& element, const Frame& frame) {
        if (!made_.contains(element.head.id)) {
            made_[element.head.id] =
                level_.buildings.add({.name = nameOf(element), .frame = frame, .owner = ownerOf(element)});
        }
        return made_[element.head.id];
    }

    void addSolids(const IfcProduct& element, std::span<const ClosedMesh> solids, MaterialId material) {
        const Frame frame = Frame::of(ownPoseOf(solids, element.role != IfcRole::Stair));
        const std::vector<ClosedMesh> own = withoutSlivers(seenFrom(frame.pose(), solids));
        BlockKind kind{.material = material, .side = 1, .part = PartRef({frame, true})};
        std::optional<BuildingId> building;
        forEachCellOf(
            own, seenFrom(frame.pose(), element.openings), job_.progress, [&](const Int3& place, Shape shape) {
                const Cell cell = kind.part->origin + place;
                if (level_.blocks.size() >= limits::blocks) {
                    throw ReadError("", Text::tr("the scene holds more than the limit of {0} blocks", limits::blocks));
                }
                // Two elements may start at one corner, and then share a grid.
                if (kind.part->cells.contains(cell) && !level_.blocks.at(cell)) {
                    kind.building = building ? *building : building.emplace(buildingFor(element, frame));
                    kind.shape = shape;
                    level_.blocks.insert(Block{cell, kind});
                }
            });
    }

    bool addFilling(const IfcProduct& element) {
        const bool isDoor = element.role == IfcRole::Door;
        const std::optional<MaterialId> material = materials_.chooseFilling(element, isDoor ? Planks : Glass);
        const auto opening = products_.find(element.head.fills);
        const OpeningSheet filling(
            element.solids, opening != products_.end() ? std::span(opening->second.solids) : std::span<ClosedMesh>(),
            isDoor ? limits::minSection : thinnest);
        const std::int64_t before = level_.blocks.size();
        if (material && isDoor) {
            return filling.hang({.name = nameOf(element), .owner = ownerOf(element)}, *material, level_);
        }
        if (material) {
            addSolids(element, std::array{filling.sheet()}, *material);
        }
        return level_.blocks.size() > before;
    }

    const ImportJob& job_;
    Imported imported_;
    Level& level_ = imported_.level;
    std::map<int, IfcProduct> products_;
    std::int64_t houses_ = std::ranges::count(std::views::values(products_), "IfcBuilding", &IfcProduct::type);
    IfcMaterials materials_{job_.options, imported_};
    BuildingId root_ = 0;
    std::map<int, BuildingId> groups_;
    std::map<int, BuildingId> made_;
    std::size_t beams_ = 0;
    std::vector<std::string> failed_;
};

Imported importIfc(const ImportJob& job) {
    if (job.options.size || job.options.height) {
        throw ReadError(job.options.size ? "--size" : "--height",
                        Text::tr("an IFC file comes in at its true size, in fine blocks"));
    }
    const std::string text = unpacked(job.bytes);
    // The format is ASCII, and old programs leave letters of any code page in it. Only UTF-16 has a zero so early.
    return IfcImporter(job, text.find('\0') < 4 ? decodeText(text) : text).run();
}

} // namespace

FileFormat ifcFormat() {
    return {.name = "IFC",
            .extensions = {".ifc", ".ifczip"},
            .signatures = {"ISO-10303-21"},
            .read = importIfc,
            .contents = Contents::Elements,
            .mayBePacked = true};
}

} // namespace corbel
