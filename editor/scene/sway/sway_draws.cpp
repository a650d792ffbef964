#include "editor/scene/sway/sway_draws.h"

#include "editor/scene/sway/subdividing.h"

namespace corbel {
namespace {

constexpr double finestSpacing = 1;
constexpr double mostNodes = 400'000;
constexpr double widestBend = 1.0 / 16;

double nodesIn(const Box& box, double spacing) {
    const Vec3 size = box.size() / spacing + 6.0;
    return size.x * size.y * size.z;
}

double furthestOf(std::span<const Twist> shape) {
    double furthest = 0;
    std::ranges::for_each(shape, [&](const Twist& move) { furthest = std::max(furthest, length(move.along)); });
    return furthest;
}

std::vector<Twist> scaledBy(double factor, std::vector<Twist> shape) {
    std::ranges::for_each(shape, [&](Twist& move) { move = move * factor; });
    return shape;
}

/// As many of the nearest as one field can hold, in their own order.
std::vector<const Swayer*> nearestSwayers(std::span<const Swayer> swayers, const Vec3& eye) {
    constexpr std::size_t mostBlocks = 150'000;
    std::vector<const Swayer*> all(swayers.size());
    std::ranges::transform(swayers, all.begin(), [](const Swayer& swayer) { return &swayer; });
    std::ranges::stable_sort(all, {}, [&](const Swayer* swayer) { return swayer->structure->bounds.distanceTo(eye); });
    std::vector<const Swayer*> taken;
    Box around;
    std::size_t blocks = 0;
    for (const Swayer* swayer : all) {
        Box wider = around;
        wider.include(swayer->structure->bounds);
        if (taken.empty() || (nodesIn(wider, 2 * finestSpacing) <= mostNodes && blocks < mostBlocks)) {
            taken.push_back(swayer);
            around = wider;
            blocks += swayer->structure->blocks.size();
        }
    }
    std::ranges::sort(taken);
    return taken;
}

} // namespace

void SwayDraws::bind(Structures structures) {
    if (structures == structures_) {
        return;
    }
    structures_ = std::move(structures);
    Box around;
    std::ranges::for_each(structures_, [&](const auto& structure) { around.include(structure->bounds); });
    double spacing = finestSpacing;
    while (nodesIn(around, spacing) > mostNodes) {
        spacing *= 2;
    }
    const IntBox nodes = gridCover(around, spacing).grown(2);
    lattice_ = {Vec3(nodes.min) * spacing, spacing, nodes.size() + 1};

    std::vector<std::pair<float, std::uint32_t>> nearest(lattice_.indexOf(nodes.size()) + 1, {1e9F, 0});
    bindings_.clear();
    for (std::uint32_t index = 0; index < structures_.size(); ++index) {
        const ModelledStructure& structure = *structures_[index];
        const LumpGraph& graph = structure.model->graph();
        std::vector<Box> boxes(graph.lumps.size());
        for (std::size_t block = 0; block < structure.blocks.size(); ++block) {
            boxes[graph.lumpOfBlock[block]].include(structure.blocks[block].bounds());
        }
        for (std::uint32_t lump = 0; lump < boxes.size(); ++lump) {
            const Vec3 centre = structure.origin + graph.lumps[lump].centre;
            const IntBox cells = gridCover(boxes[lump].moved(-lattice_.origin), spacing);
            IntBox{cells.min, cells.max + 1}.forEach([&](const Int3& node) {
                const Vec3 at = lattice_.origin + Vec3(node) * spacing;
                const auto own = static_cast<std::uint32_t>(lattice_.indexOf(node));
                auto& [range, binding] = nearest[own];
                if (range == 1e9F) {
                    binding = bindings_.size();
                    bindings_.emplace_back();
                }
                if (const auto away = static_cast<float>(boxes[lump].distanceTo(at) + 0.01 * distance(at, centre));
                    away < range) {
                    range = away;
                    bindings_[binding] = {own, index, lump, at - centre};
                }
            });
        }
    }
}

std::shared_ptr<const SwayField> SwayDraws::fieldOf(std::span<const std::vector<Twist>> shapes) const {
    auto field = std::make_shared<SwayField>(lattice_);
    field->moves.resize(field->indexOf(field->size - 1) + 1, Vec3f(0));
    for (const auto& [node, structure, lump, arm] : bindings_) {
        const Vec3 move = movementAt(arm, shapes[structure][lump]).along;
        field->moves[node] = move;
        field->furthest = std::max(field->furthest, length(move));
    }
    return field;
}

void SwayDraws::addSway(const Sway& sway, double exaggeration, Picture& picture) {
    Structures structures;
    std::vector<std::vector<Twist>> shapes;
    for (const Swayer* swayer : nearestSwayers(sway.swayers(), picture.camera.eye)) {
        std::vector<Twist> shape = swayer->displacements();
        const double bend = exaggeration * furthestOf(shape) / (widestBend * length(swayer->structure->bounds.size()));
        shapes.push_back(scaledBy(1 + (exaggeration - 1) / std::hypot(1, bend), std::move(shape)));
        structures.push_back(swayer->structure);
    }
    if (!structures.empty()) {
        bind(std::move(structures));
        picture.sway = fieldOf(shapes);
    }
}

void SwayDraws::addMode(const ShownMode& shown, Picture& picture) {
    ModalModel::Amplitudes amplitudes{};
    amplitudes[shown.mode] = 1;
    std::vector<Twist> shape = shown.structure->model->shapeAt(amplitudes);
    // A thin tower that twists hardly moves the centres of its lumps.
    double turn = 0;
    std::ranges::for_each(shape, [&](const Twist& move) { turn = std::max(turn, length(move.about)); });
    const double bend = std::max(furthestOf(shape) / length(shown.structure->bounds.size()), turn / 6);
    bind({shown.structure});
    picture.sway = fieldOf(std::array{scaledBy(shown.swing * widestBend / bend, std::move(shape))});
}

void SwayDraws::bendMeshes(Picture& picture) {
    auto earlier = std::exchange(subdivided_, {});
    if (!picture.sway) {
        structures_.clear();
        return;
    }
    for (std::vector<BlockDraw>* draws : {&picture.solids, &picture.marks}) {
        for (BlockDraw& draw : *draws) {
            if (draw.isLoose || draw.scale != Vec3(1) || !draw.bounds.overlaps(picture.sway->bounds())) {
                continue;
            }
            subdivided_.insert(earlier.extract(draw.mesh));
            std::shared_ptr<const BlockMesh>& fine = subdivided_[draw.mesh];
            fine = fine ? fine : std::make_shared<BlockMesh>(subdivided(*draw.mesh, finestSpacing));
            draw.mesh = fine;
            draw.bounds = draw.bounds.grown(picture.sway->furthest);
        }
    }
}

} // namespace corbel
