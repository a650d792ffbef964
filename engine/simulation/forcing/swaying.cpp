#include "engine/simulation/forcing/swaying.h"

#include "engine/core/parallel.h"
#include "engine/simulation/forcing/windbreaks.h"

namespace corbel {
namespace {

std::vector<BlockLoad> windLoadsOn(const ModelledStructure& structure, const Vec3& way, const Windbreaks& windbreaks,
                                   GroundField& ground) {
    std::vector<BlockLoad> loads;
    std::vector<Windbreaks::Patch> patches;
    for (std::uint32_t block = 0; block < structure.blocks.size(); ++block) {
        patches.clear();
        windbreaks.addOpenPatches(BlockShape(structure.blocks[block], Vec3(0)).convex, ground, patches);
        for (const auto& [at, area] : patches) {
            loads.push_back({block, at - structure.origin, {way * area}});
        }
    }
    return loads;
}

bool areSameLoads(std::span<const BlockLoad> a, std::span<const BlockLoad> b) {
    return std::ranges::equal(a, b,
                              [](const BlockLoad& x, const BlockLoad& y) { return x.at == y.at && x.load == y.load; });
}

/// A new wind or a new model needs its exposure at once. Shelter that comes or goes is noticed within half a second.
void findExposures(std::span<const Box> changed, Demolition& demolition) {
    const SimulationState& state = demolition.state();
    const std::span<Swayer> swayers = demolition.forcing().sway->editSwayers();
    const Vec3 wind = state.forcing.windVelocityIn(state.frame);
    if (wind == Vec3(0)) {
        return;
    }
    const Vec3 way = normalize(state.forcing.wind->action.velocity);
    const int age = state.forcing.wind->framesBlownBy(state.frame);
    const bool looksAgain = age % Tuning::whole(demolition.settings().stillFrames) == 0;
    std::vector<Box> moving(changed.begin(), changed.end());
    for (const PieceId id : looksAgain ? state.pieces.falling() : std::vector<PieceId>()) {
        moving.push_back(state.pieces[id].roughBounds());
    }
    const BoxTree movingTree(moving);
    std::vector<Swayer*> due;
    for (Swayer& swayer : swayers) {
        movingTree.forEachOverlap(Windbreaks::upwindOf(swayer.structure->bounds, way),
                                  [&](std::uint32_t) { swayer.isShelterChanged = true; });
        if (age == 0 || !swayer.exposure || (looksAgain && swayer.isShelterChanged)) {
            due.push_back(&swayer);
        }
    }
    if (due.empty()) {
        return;
    }
    const Windbreaks windbreaks(state, way);
    parallelFor(due.size(), 1, [&](std::size_t begin, std::size_t end) {
        GroundField ground(state.terrain);
        for (Swayer* swayer : std::span(due).subspan(begin, end - begin)) {
            std::vector<BlockLoad> loads = windLoadsOn(*swayer->structure, way, windbreaks, ground);
            if (!swayer->exposure || !areSameLoads(loads, swayer->exposure->loads)) {
                ModalModel::Response response = swayer->model().responseTo(loads);
                swayer->exposure = std::make_shared<WindExposure>(WindExposure{std::move(loads), std::move(response)});
            }
            swayer->isShelterChanged = false;
        }
    });
}

/// Which of them carry pieces or the pulls of links, of which their models know nothing.
std::vector<bool> findBurdened(const SimulationState& state) {
    const Sway& sway = *state.forcing.sway;
    std::vector<bool> isBurdened(sway.swayers().size());
    const auto mark = [&](const Block& block) {
        if (const std::optional<std::size_t> index = sway.find(block)) {
            isBurdened[*index] = true;
        }
    };
    for (const SupportReaction& reaction : *state.loads.reactions | std::views::values) {
        std::ranges::for_each(reaction.blocks, mark);
    }
    for (const PointLoad& pull : state.things.pullsOnStanding()) {
        if (const std::optional<Block> block = state.standing.at(pull.cell)) {
            mark(*block);
        }
    }
    return isBurdened;
}

/// Notes its present load, if that is the worst that it has yet to be solved for. Returns a block where it is so.
std::optional<Block> noteOverload(Swayer& swayer, bool isBurdened, double tolerance) {
    if (swayer.model().modes().empty() || (!isBurdened && swayer.isSurelySound())) {
        return std::nullopt;
    }
    if (swayer.borne->empty()) {
        swayer.borne = Shared(swayer.demandsUnder({}));
    }
    const std::vector<float> demands = swayer.demandsUnder(swayer.load);
    std::pair<double, std::size_t> worst{0, 0};
    for (std::size_t section = 0; section < demands.size(); ++section) {
        const double borne = (*swayer.borne)[section];
        const double most = borne >= 1 ? borne * (1 + tolerance) : std::min(1.0, borne + (isBurdened ? tolerance : 1));
        worst = std::max(worst, {demands[section] / most, section});
    }
    if (worst.first <= (swayer.overload ? swayer.overload->excess : 1)) {
        return std::nullopt;
    }
    swayer.overload = {swayer.load, worst.first};
    return swayer.structure->blocks[swayer.model().blockAt(worst.second)];
}

} // namespace

void swayBuildings(Demolition& demolition) {
    const SimulationState& state = demolition.state();
    const Settings& settings = demolition.settings();
    std::optional<Sway>& sway = demolition.forcing().sway;
    Sway::Site site{state.terrain, state.standing, state.joints};
    std::vector<Box> changed;
    if (sway) {
        changed = sway->follow(std::move(site), state.frame, demolition.materials(), settings);
    } else {
        demolition.lastSway().restart(std::move(site), state.frame, demolition.materials(), settings);
        sway = demolition.lastSway();
    }
    findExposures(changed, demolition);

    const std::span<Swayer> swayers = sway->editSwayers();
    const Excitation excitation = state.forcing.excitationIn(state.frame);
    const std::vector<bool> isBurdened = findBurdened(state);
    std::vector<std::optional<Block>> overloaded(swayers.size());
    parallelFor(swayers.size(), 8, [&](std::size_t begin, std::size_t end) {
        for (std::size_t index = begin; index < end; ++index) {
            Swayer& swayer = swayers[index];
            if (excitation.pressures[1] == 0 && !swayer.overload) {
                swayer.exposure.reset();
            }
            swayer.advance(excitation);
            overloaded[index] = noteOverload(swayer, isBurdened[index], settings.loadTolerance);
        }
    });
    for (std::size_t index = 0; index < swayers.size(); ++index) {
        if (const std::optional<Block>& block = overloaded[index]; block && state.standing.holds(*block)) {
            demolition.disturb({*block, state.forcing.cause});
        } else if (block) {
            swayers[index].overload.reset();
        }
    }

    const auto isStill = [&](const Swayer& swayer) { return swayer.vigour() < settings.feltAcceleration(); };
    if (!state.forcing.isUnderWay() && !state.loads.isSolving() && std::ranges::all_of(swayers, isStill)) {
        sway.reset();
    }
}

std::vector<BlockLoad> takeSwayLoads(const Structure& building, bool isForOverload, Demolition& demolition) {
    std::optional<Sway>& sway = demolition.forcing().sway;
    const std::optional<std::size_t> index = sway ? sway->find(building.blocks[0]) : std::nullopt;
    if (!index) {
        return {};
    }
    Swayer& swayer = sway->editSwayers()[*index];
    const std::optional<Swayer::Overload> overload =
        isForOverload ? std::exchange(swayer.overload, std::nullopt) : std::nullopt;
    if (overload && !swayer.borne->empty()) {
        std::vector<float> demands = swayer.demandsUnder(overload->load);
        std::ranges::transform(demands, *swayer.borne, demands.begin(), std::ranges::max);
        swayer.borne = Shared(std::move(demands));
    }
    return swayer.blockLoadsOf(overload ? overload->load : swayer.load, building);
}

} // namespace corbel
