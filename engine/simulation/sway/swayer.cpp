#include "engine/simulation/sway/swayer.h"

#include "engine/structure/cracking/diagonal_cracks.h"

namespace corbel {
namespace {

/// How far a broken section is past what it bears without opening or sliding, as a share of the stress that is usual
/// in it.
double openingOf(const Section& section, const Wrench& force, const Wrench& resting) {
    constexpr double leastStress = 0.1; // of its limit in tension
    const auto [pull, bendingPull, bendingPush, shear] = stressesIn(section, force);
    const double usual = std::abs(stressesIn(section, resting).pull) + leastStress * section.tension;
    return std::max(pull + bendingPull, shear + friction * pull) / usual;
}

} // namespace

ModelledStructure::ModelledStructure(std::vector<Block> sortedBlocks, std::shared_ptr<const ModalModel> modalModel)
    : blocks(std::move(sortedBlocks)), model(std::move(modalModel)), bounds(boundsAround(blocks)),
      origin(blocks[0].bounds().min) {
    for (const ModalModel::Mode& mode : model->modes()) {
        oscillators.emplace_back(mode.frequency * GroundMotion::step, damping);
    }
}

std::optional<std::size_t> ModelledStructure::indexOf(const Cell& cell) const {
    const auto found = std::ranges::lower_bound(blocks, cell, GridOrder(), &Block::cell);
    return found != blocks.end() && found->cell == cell ? std::optional<std::size_t>(found - blocks.begin())
                                                        : std::nullopt;
}

Twist ModelledStructure::motionOf(std::size_t block, std::span<const Twist> ofLumps) const {
    const std::uint32_t lump = model->graph().lumpOfBlock[block];
    return movementAt(blocks[block].centre() - origin - model->graph().lumps[lump].centre, ofLumps[lump]);
}

void Swayer::advance(const Excitation& excitation) {
    const auto [firstPressure, lastPressure] = excitation.pressures;
    for (std::size_t mode = 0; mode < structure->oscillators.size(); ++mode) {
        const Vec3& participation = model().modes()[mode].participation;
        const double gust = exposure ? exposure->response.participation[mode] * (lastPressure - firstPressure) : 0;
        const auto loadAfter = [&](int steps) {
            return gust * steps / GroundMotion::samplesPerFrame - dot(participation, excitation.ground[steps]);
        };
        Oscillator::State state{load.amplitudes[mode], rates[mode]};
        for (int step = 0; step < GroundMotion::samplesPerFrame; ++step) {
            state = structure->oscillators[mode].after(state, loadAfter(step), loadAfter(step + 1));
        }
        // What the wind would hold steadily is in its own response. And a swing that has died must not go subnormal.
        const bool isDead = std::abs(state.place - gust) + std::abs(state.rate) < 1e-12;
        load.amplitudes[mode] = isDead ? 0 : state.place - gust;
        rates[mode] = isDead ? 0 : state.rate;
    }
    load.pressure = lastPressure;
}

double Swayer::vigour() const {
    double squares = 0;
    for (std::size_t mode = 0; mode < rates.size(); ++mode) {
        squares += load.amplitudes[mode] * load.amplitudes[mode] + rates[mode] * rates[mode];
    }
    return std::sqrt(squares / model().mass());
}

std::vector<Twist> Swayer::displacements() const {
    std::vector<Twist> shape = model().shapeAt(load.amplitudes);
    for (std::size_t lump = 0; exposure && lump < shape.size(); ++lump) {
        shape[lump] += exposure->response.shape[lump] * load.pressure;
    }
    return shape;
}

std::vector<Twist> Swayer::velocities() const {
    ModalModel::Amplitudes speeds{};
    for (std::size_t mode = 0; mode < model().modes().size(); ++mode) {
        speeds[mode] = rates[mode] * model().modes()[mode].frequency;
    }
    return model().shapeAt(speeds);
}

std::vector<Wrench> Swayer::forcesUnder(const Load& under) const {
    std::vector<Wrench> forces = model().forcesAt(under.amplitudes);
    for (std::size_t index = 0; index < forces.size(); ++index) {
        forces[index] += model().restingForces()[index];
        if (exposure) {
            forces[index] += exposure->response.forces[index] * under.pressure;
        }
    }
    return forces;
}

std::vector<float> Swayer::demandsUnder(const Load& under) const {
    const std::vector<Wrench> forces = forcesUnder(under);
    std::vector<float> demands(forces.size());
    for (std::size_t index = 0; index < forces.size(); ++index) {
        const Section& section = model().graph().sections[index];
        double demand = rackedLoadOf(section, forces[index]);
        if (!brokenSections->empty() && (*brokenSections)[index]) {
            demand = std::max(demand, section.ductility.tension > 0
                                          ? plasticUtilisationOf(section, forces[index]).value
                                          : 1 + openingOf(section, forces[index], model().restingForces()[index]));
        }
        demands[index] = static_cast<float>(std::min(demand, limits::maxFigure));
    }
    return demands;
}

bool Swayer::isSurelySound() const {
    double severity = exposure ? exposure->response.severity * load.pressure : 0;
    for (std::size_t mode = 0; mode < model().modes().size(); ++mode) {
        severity += model().modes()[mode].severity * std::abs(load.amplitudes[mode]);
    }
    return severity <= 1 && brokenSections->empty();
}

std::vector<BlockLoad> Swayer::blockLoadsOf(const Load& under, const Structure& graph) const {
    const std::vector<Twist> accelerations = model().accelerationsAt(under.amplitudes);
    std::vector<BlockLoad> loads;
    structure->forEachShared(graph.blocks, [&](std::uint32_t block, std::size_t own) {
        const auto [along, about] = structure->motionOf(own, accelerations) * graph.massOf(block);
        loads.push_back(
            {block, graph.centres[block], {along, about * (graph.sizeOf(block) * graph.sizeOf(block) / 6)}});
    });
    for (const BlockLoad& wind : exposure ? std::span(exposure->loads) : std::span<const BlockLoad>()) {
        if (const std::uint32_t block = graph.index.at(structure->blocks[wind.block].cell); block != BlockIndex::none) {
            loads.push_back({block, wind.at + (structure->origin - graph.origin()), wind.load * under.pressure});
        }
    }
    return loads;
}

void Swayer::findBrokenSections(const JointStates& joints) {
    // A solve may have had finer lumps, so a crack can lie within one of these. Then it counts on all sides.
    const LumpGraph& graph = model().graph();
    std::vector<bool> isBroken(graph.lumps.size());
    for (const auto& [cells, state] : joints.from(structure->blocks.front().cell, structure->blocks.back().cell)) {
        const bool isNear =
            !structure->blocks.back().kind.part.isWorld() || structure->bounds.contains(toMetres(cells.first));
        if (const std::optional<std::size_t> block = isNear ? structure->indexOf(cells.first) : std::nullopt) {
            isBroken[graph.lumpOfBlock[*block]] = true;
        }
    }
    brokenSections = {};
    for (std::size_t index = 0; index < graph.sections.size(); ++index) {
        const Section& section = graph.sections[index];
        if (isBroken[section.a] || (section.b != Joint::ground && isBroken[section.b])) {
            brokenSections.edit().resize(graph.sections.size());
            brokenSections.edit()[index] = true;
        }
    }
}

} // namespace corbel
