#include "engine/simulation/sway/sway.h"

#include "engine/blocks/joins/joined_blocks.h"
#include "engine/core/parallel.h"
#include "engine/structure/support_search.h"

#include <mutex>
#include <set>

namespace corbel {
namespace {

/// Projects the motion of the blocks that it has from earlier structures on to its own modes.
void inheritMotion(Swayer& heir, std::span<const Swayer> earlier, const MaterialTable& materials) {
    const ModelledStructure& structure = *heir.structure;
    const LumpGraph& graph = heir.model().graph();
    std::vector<Wrench> weighedShape(graph.lumps.size());
    std::vector<Wrench> momenta(graph.lumps.size());
    for (const Swayer& old : earlier) {
        if (!old.structure->bounds.overlaps(structure.bounds) || old.vigour() == 0) {
            continue;
        }
        const std::vector<Twist> shape = old.model().shapeAt(old.load.amplitudes);
        const std::vector<Twist> velocities = old.velocities();
        old.structure->forEachShared(structure.blocks, [&](std::size_t block, std::size_t own) {
            const std::uint32_t lump = graph.lumpOfBlock[block];
            const Vec3 arm = structure.blocks[block].centre() - structure.origin - graph.lumps[lump].centre;
            const double mass = massOf(structure.blocks[block].kind, materials);
            weighedShape[lump] += actingFrom(arm, {old.structure->motionOf(own, shape).along * mass});
            momenta[lump] += actingFrom(arm, {old.structure->motionOf(own, velocities).along * mass});
        });
    }
    heir.load.amplitudes = heir.model().amplitudesOf(weighedShape);
    heir.rates = heir.model().amplitudesOf(momenta);
    for (std::size_t mode = 0; mode < heir.model().modes().size(); ++mode) {
        heir.rates[mode] /= heir.model().modes()[mode].frequency;
    }
}

bool hasEarnedAModel(const Swayer& swayer, int frame, const Tuning& tuning) {
    constexpr double shareOfEffort = 0.25;
    return (frame - swayer.modelledAt) * shareOfEffort * tuning.effort >= double(swayer.model().effortOfMaking());
}

} // namespace

std::vector<std::shared_ptr<const ModelledStructure>> modelStructures(std::vector<std::vector<Block>> groups,
                                                                      const Terrain& terrain,
                                                                      const MaterialTable& materials,
                                                                      const Tuning& tuning) {
    std::vector<std::shared_ptr<const ModelledStructure>> structures(groups.size());
    std::map<std::uint64_t, std::shared_ptr<const ModalModel>> known;
    std::mutex mutex;
    const auto modelOf = [&](const Structure& graph) {
        const std::uint64_t digest = graph.digest();
        std::unique_lock lock(mutex);
        if (!known.contains(digest)) {
            lock.unlock();
            auto model = std::make_shared<const ModalModel>(graph, tuning);
            lock.lock();
            known.try_emplace(digest, std::move(model));
        }
        return known.at(digest);
    };
    parallelFor(groups.size(), 1, [&](std::size_t begin, std::size_t end) {
        GroundField ground(terrain);
        for (std::size_t index = begin; index < end; ++index) {
            if (std::ssize(groups[index]) > limits::solvedBlocks) {
                continue;
            }
            if (Structure graph(std::move(groups[index]), {}, materials, {&ground}); graph.isAnchored()) {
                std::shared_ptr<const ModalModel> model = modelOf(graph);
                structures[index] = std::make_shared<ModelledStructure>(std::move(graph.blocks), std::move(model));
            }
        }
    });
    return structures;
}

Sway::Sway(Site site, std::vector<Swayer> swayers) : site_(std::move(site)), swayers_(std::move(swayers)) {
    buildIndex();
    std::ranges::for_each(swayers_, [&](Swayer& swayer) { swayer.findBrokenSections(site_->joints); });
}

void Sway::buildIndex() {
    std::ranges::sort(swayers_, GridOrder(), [](const Swayer& swayer) { return swayer.structure->blocks[0].cell; });
    std::vector<Box> bounds(swayers_.size());
    std::ranges::transform(swayers_, bounds.begin(), [](const Swayer& swayer) { return swayer.structure->bounds; });
    tree_ = Shared(BoxTree(bounds));
}

std::optional<std::size_t> Sway::find(const Block& block) const {
    std::optional<std::size_t> found;
    tree_->forEachOverlap(block.bounds(), [&](std::uint32_t index) {
        found = swayers_[index].structure->indexOf(block.cell) ? index : found;
    });
    return found;
}

Wrench Sway::momentumOf(std::span<const Block> blocks, const Vec3& about, const MaterialTable& materials) const {
    Wrench momentum;
    if (const std::optional<std::size_t> index = find(blocks[0])) {
        const ModelledStructure& structure = *swayers_[*index].structure;
        const std::vector<Twist> velocities = swayers_[*index].velocities();
        structure.forEachShared(blocks, [&](std::size_t block, std::size_t own) {
            const Vec3 velocity = structure.motionOf(own, velocities).along;
            momentum += actingFrom(blocks[block].centre() - about, {velocity * massOf(blocks[block].kind, materials)});
        });
    }
    return momentum;
}

void Sway::followJoints(const Site& site) {
    if (site.joints.sameAs(site_->joints)) {
        return;
    }
    std::vector<JointStates::Map::value_type> changed;
    const auto isBefore = [](const auto& a, const auto& b) {
        return a.first != b.first ? JointStates::Order()(a.first, b.first) : a.second < b.second;
    };
    std::ranges::set_symmetric_difference(site_->joints.all(), site.joints.all(), std::back_inserter(changed),
                                          isBefore);
    std::set<std::size_t> touched;
    for (const auto& [cells, state] : changed) {
        const std::optional<Block> old = site_->standing.at(cells.first);
        const std::optional<Block> block = old ? old : site.standing.at(cells.first);
        if (const std::optional<std::size_t> index = block ? find(*block) : std::nullopt) {
            touched.insert(*index);
        }
    }
    for (const std::size_t index : touched) {
        swayers_[index].findBrokenSections(site.joints);
        swayers_[index].borne = {};
    }
}

std::vector<Box> Sway::follow(Site site, int frame, const MaterialTable& materials, const Tuning& tuning) {
    followJoints(site);
    auto [removed, open] = site.standing.changesSince(site_->standing);
    for (const Block& block : removed) {
        if (const std::optional<std::size_t> index = find(block)) {
            swayers_[*index].hasLostBlocks = true;
        }
    }
    std::vector<bool> isDue(swayers_.size());
    for (std::size_t index = 0; index < swayers_.size(); ++index) {
        isDue[index] = swayers_[index].hasLostBlocks && hasEarnedAModel(swayers_[index], frame, tuning);
    }
    const auto markNear = [&](const Box& box) {
        tree_->forEachOverlap(box.grown(2 * joiningGap), [&](std::uint32_t index) { isDue[index] = true; });
    };
    std::ranges::for_each(open, markNear, &Block::bounds);
    if (!swayers_.empty() && site.terrain.digest() != site_->terrain.digest()) {
        std::ranges::for_each(site.terrain.changesSince(site_->terrain), markNear, groundingReachOf);
    }
    site_ = Shared(std::move(site));
    if (open.empty() && std::ranges::count(isDue, true) == 0) {
        return {};
    }

    std::vector<Swayer> earlier;
    std::vector<Box> changed;
    std::size_t index = 0;
    for (Swayer& swayer : std::exchange(swayers_, {})) {
        (isDue[index++] ? earlier : swayers_).push_back(std::move(swayer));
    }
    for (const Swayer& swayer : earlier) {
        changed.push_back(swayer.structure->bounds);
        std::ranges::copy_if(swayer.structure->blocks, std::back_inserter(open),
                             [&](const Block& block) { return site_->standing.holds(block); });
    }
    sortBlocks(open);
    open.erase(std::ranges::unique(open).begin(), open.end());
    for (auto& structure : modelStructures(joinedGroups(open), site_->terrain, materials, tuning)) {
        if (structure) {
            changed.push_back(structure->bounds);
            Swayer& swayer = swayers_.emplace_back(Swayer{std::move(structure), frame});
            swayer.findBrokenSections(site_->joints);
            inheritMotion(swayer, earlier, materials);
        }
    }
    buildIndex();
    return changed;
}

void Sway::restart(Site site, int frame, const MaterialTable& materials, const Tuning& tuning) {
    constexpr int longAgo = std::numeric_limits<int>::min() / 4;
    for (Swayer& swayer : swayers_) {
        swayer = {.structure = swayer.structure,
                  .modelledAt = longAgo,
                  .hasLostBlocks = swayer.hasLostBlocks,
                  .brokenSections = swayer.brokenSections};
    }
    follow(std::move(site), frame, materials, tuning);
    std::ranges::for_each(swayers_, [&](Swayer& swayer) { swayer.modelledAt = longAgo; });
}

} // namespace corbel
