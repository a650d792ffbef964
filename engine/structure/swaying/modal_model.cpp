#include "engine/structure/swaying/modal_model.h"

#include "engine/structure/cracking/diagonal_cracks.h"
#include "engine/structure/swaying/ritz_modes.h"

namespace corbel {
namespace {

/// In seconds: so long a step that inertia holds nothing back.
constexpr double forEver = 1e4;

std::vector<Wrench> sectionForcesUnder(const LumpGraph& graph, const ContactStatics& solved,
                                       std::span<const Twist> shape) {
    std::vector<Wrench> forces(graph.sections.size());
    for (std::size_t index = 0; index < forces.size(); ++index) {
        forces[index] = solved.forceUnder(index, shape);
    }
    return forces;
}

/// No less than what this force adds to the section's load, whatever else it carries.
double mostLoadAddedBy(const CrossSection& section, const Wrench& force) {
    const auto [pull, bendingPull, bendingPush, shear] = stressesIn(section, force);
    return std::max((std::abs(pull) + std::max(bendingPull, bendingPush)) /
                        std::min(section.tension, section.compression),
                    (shear + std::abs(pull)) / section.tension);
}

} // namespace

void ModalModel::Table::append(std::span<const SpatialVector> list) {
    values_.reserve(6 * length_ * mostModes);
    for (const auto& [along, about] : list) {
        for (const Vec3f part : {Vec3f(along), Vec3f(about)}) {
            values_.insert(values_.end(), {part.x, part.y, part.z});
        }
    }
}

std::vector<SpatialVector> ModalModel::Table::sum(const Amplitudes& weights) const {
    std::vector<float> sums(6 * length_);
    for (std::size_t mode = 0; mode * sums.size() < values_.size(); ++mode) {
        const auto weight = static_cast<float>(weights[mode]);
        const float* const values = &values_[mode * sums.size()];
        for (std::size_t index = 0; index < sums.size(); ++index) {
            sums[index] += weight * values[index];
        }
    }
    std::vector<SpatialVector> list(length_);
    for (std::size_t index = 0; index < length_; ++index) {
        const float* const own = &sums[6 * index];
        list[index] = {{own[0], own[1], own[2]}, {own[3], own[4], own[5]}};
    }
    return list;
}

double ModalModel::Table::work(std::size_t mode, std::span<const SpatialVector> other) const {
    double sum = 0;
    for (std::size_t index = 0; index < length_; ++index) {
        const float* const own = &values_[6 * (mode * length_ + index)];
        sum += dot(Vec3(own[0], own[1], own[2]), other[index].along) +
               dot(Vec3(own[3], own[4], own[5]), other[index].about);
    }
    return sum;
}

ModalModel::ModalModel(const Structure& graph, const Tuning& tuning)
    : graph_(LumpGraph::forSwinging(graph, Tuning::whole(tuning.lumps))), forces_(graph_.sections.size()),
      shapes_(graph_.lumps.size()) {
    ContactStatics statics(graph_, forEver);
    for (std::uint32_t block = 0; block < graph.blocks.size(); ++block) {
        const std::uint32_t lump = graph_.lumpOfBlock[block];
        statics.loads()[lump] += actingFrom(graph.centres[block] - graph_.lumps[lump].centre, graph.forces[block]);
        mass_ += graph.massOf(block);
    }
    effort_ = 150 * std::ssize(graph.blocks) + statics.effortOfMaking() + statics.solve().finish();
    restingForces_ = sectionForcesUnder(graph_, statics, statics.displacements());
    for (std::size_t index = 0; index < graph_.sections.size(); ++index) {
        Section& section = graph_.sections[index];
        blocksAtSections_.push_back(graph.joints[section.joints[0]].a);
        headroom_.push_back(std::max(1e-9, 1 - rackedLoadOf(section, restingForces_[index])));
        section.joints = {};
    }
    if (!statics.isConverged()) {
        return;
    }
    for (auto& [frequency, shape] : ritzModesOf(graph_.lumps, statics, mostModes)) {
        Vec3 participation(0);
        for (std::size_t lump = 0; lump < shape.size(); ++lump) {
            participation += shape[lump].along * graph_.lumps[lump].mass;
            shape[lump] = shape[lump] * (1 / (frequency * frequency));
        }
        const std::vector<Wrench> forces = sectionForcesUnder(graph_, statics, shape);
        modes_.push_back({frequency, participation, severityOf(forces)});
        forces_.append(forces);
        shapes_.append(shape);
        effort_ += statics.effortOfResponding() + 60 * std::ssize(forces);
    }
}

std::size_t ModalModel::bytes() const {
    return forces_.bytes() + shapes_.bytes() + graph_.sections.capacity() * (sizeof(Section) + sizeof(Wrench)) +
           graph_.lumps.size() * sizeof(Lump) + graph_.lumpOfBlock.size() * sizeof(std::uint32_t);
}

std::vector<Twist> ModalModel::accelerationsAt(const Amplitudes& amplitudes) const {
    // The higher Ritz vectors are no true modes, so this goes by what the sections push back with.
    const std::vector<Wrench> forces = forcesAt(amplitudes);
    std::vector<Twist> accelerations(graph_.lumps.size());
    for (std::size_t index = 0; index < forces.size(); ++index) {
        const Section& section = graph_.sections[index];
        accelerations[section.a] -= actingFrom(section.centre - graph_.lumps[section.a].centre, forces[index]);
        if (section.b != Joint::ground) {
            accelerations[section.b] += actingFrom(section.centre - graph_.lumps[section.b].centre, forces[index]);
        }
    }
    for (std::size_t lump = 0; lump < accelerations.size(); ++lump) {
        accelerations[lump].along /= graph_.lumps[lump].mass;
        accelerations[lump].about /= graph_.lumps[lump].inertia;
    }
    return accelerations;
}

ModalModel::Amplitudes ModalModel::amplitudesOf(std::span<const Wrench> weighedShape) const {
    Amplitudes amplitudes{};
    for (std::size_t mode = 0; mode < modes_.size(); ++mode) {
        const double square = modes_[mode].frequency * modes_[mode].frequency;
        amplitudes[mode] = shapes_.work(mode, weighedShape) * square * square;
    }
    return amplitudes;
}

ModalModel::Response ModalModel::responseTo(std::span<const BlockLoad> loads) const {
    ContactStatics statics(graph_, forEver);
    for (const BlockLoad& load : loads) {
        const std::uint32_t lump = graph_.lumpOfBlock[load.block];
        statics.loads()[lump] += actingFrom(load.at - graph_.lumps[lump].centre, load.load);
    }
    statics.solve().finish();
    Response response{sectionForcesUnder(graph_, statics, statics.displacements()),
                      {statics.displacements().begin(), statics.displacements().end()}};
    response.severity = severityOf(response.forces);
    for (std::size_t mode = 0; mode < modes_.size(); ++mode) {
        response.participation[mode] =
            shapes_.work(mode, statics.loads()) * modes_[mode].frequency * modes_[mode].frequency;
    }
    return response;
}

double ModalModel::severityOf(std::span<const Wrench> forces) const {
    double severity = 0;
    for (std::size_t index = 0; index < forces.size(); ++index) {
        severity = std::max(severity, mostLoadAddedBy(graph_.sections[index], forces[index]) / headroom_[index]);
    }
    return severity;
}

} // namespace corbel
