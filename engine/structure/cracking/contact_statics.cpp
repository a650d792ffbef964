#include "engine/structure/cracking/contact_statics.h"

namespace corbel {
namespace {

constexpr int cornerCount = 4;
/// As a multiple of Newton's.
constexpr double longestStep = 4;

/// The share of its stiffness that a flowing spring keeps, without which Newton's steps would be far too long for a
/// light member. It adds half a per cent to the force for each centimetre of flow.
double hardeningOf(const Section& section) {
    constexpr double doublingFlow = 2;
    return std::min(1e-2, section.ductility.tension / (doublingFlow * section.modulus));
}

Vec3 normalOf(const Section& section) {
    return Vec3(axisStep(section.axis)) * section.sign;
}

/// From its centre.
Vec3 cornerOf(const Section& section, int corner) {
    const int u = (section.axis + 1) % 3;
    const int v = (section.axis + 2) % 3;
    return Vec3(axisStep(u)) * (corner % 2 == 0 ? section.bounds.min : section.bounds.max)[u] +
           Vec3(axisStep(v)) * (corner / 2 == 0 ? section.bounds.min : section.bounds.max)[v];
}

std::array<double, cornerCount> gapsOf(const Section& section, const Twist& relative) {
    const int u = (section.axis + 1) % 3;
    const int v = (section.axis + 2) % 3;
    const double middle = relative.along[section.axis];
    const std::array alongU{-relative.about[v] * section.bounds.min[u], -relative.about[v] * section.bounds.max[u]};
    const std::array alongV{relative.about[u] * section.bounds.min[v], relative.about[u] * section.bounds.max[v]};
    return {section.sign * (middle + alongU[0] + alongV[0]), section.sign * (middle + alongU[1] + alongV[0]),
            section.sign * (middle + alongU[0] + alongV[1]), section.sign * (middle + alongU[1] + alongV[1])};
}

double cornerStiffnessOf(const Section& section, const ContactStatics::Grip& grip) {
    return grip.normal * section.modulus * section.area / cornerCount;
}

bool isPlastic(const Section& section) {
    return section.ductility.governs(section.state);
}

/// The state whose springs it has.
JointState springStateOf(const Section& section) {
    return isPlastic(section) ? JointState::Bonded : section.state;
}

double& partOf(SpatialVector& vector, int freedom) {
    return (freedom < 3 ? vector.along : vector.about)[freedom % 3];
}

/// The springs at its centre. A broken section has only those against shear there.
SpatialVector constantsOf(const Section& section, const ContactStatics::Grip& grip, JointState state) {
    const int u = (section.axis + 1) % 3;
    const int v = (section.axis + 2) % 3;
    const double shear = shearShare * section.modulus * grip.shear;
    const double normal = state == JointState::Bonded ? section.modulus : 0;
    SpatialVector constants{Vec3(shear * section.area)};
    constants.along[section.axis] = normal * section.area;
    constants.about[section.axis] = shear * (section.secondMoments[u] + section.secondMoments[v]);
    constants.about[u] = normal * section.secondMoments[v];
    constants.about[v] = normal * section.secondMoments[u];
    return constants;
}

std::vector<BlockCholesky::Ends> endsOfSections(const LumpGraph& graph) {
    std::vector<BlockCholesky::Ends> ends;
    ends.reserve(graph.sections.size());
    for (const Section& section : graph.sections) {
        ends.emplace_back(section.a, section.b);
    }
    return ends;
}

} // namespace

ContactStatics::ContactStatics(const LumpGraph& graph, double stepTime)
    : graph_(graph), grips_(graph.sections.size()), seatings_(grips_.size()), factorised_(grips_.size()),
      loads_(graph.lumps.size()), inertia_(loads_), displacements_(loads_),
      factors_(graph.lumps.size(), endsOfSections(graph)) {
    std::ranges::fill(std::span(grips_).subspan(graph.jointSections), Grip{.shear = 0});
    if (std::ranges::any_of(graph.sections, [](const Section& section) { return section.ductility.tension > 0; })) {
        bounds_.resize(grips_.size());
        fitPlasticLimits();
    }
    restart(stepTime);
}

void ContactStatics::restart(double stepTime) {
    start_ = displacements_;
    for (std::uint32_t index = 0; index < graph_.lumps.size(); ++index) {
        const Lump& lump = graph_.lumps[index];
        inertia_[index] = SpatialVector{Vec3(lump.mass), lump.inertia} * (1 / (stepTime * stepTime));
        factors_.setOwnStiffness(index, inertia_[index]);
    }
}

Twist ContactStatics::relativeMotion(const Section& section, std::span<const Twist> motion) const {
    const auto motionOf = [&](std::uint32_t lump) {
        return movementAt(section.centre - graph_.lumps[lump].centre, motion[lump]);
    };
    return section.axes.toOwn((section.b == Joint::ground ? Twist() : motionOf(section.b)) - motionOf(section.a));
}

ContactStatics::Seating ContactStatics::seatingOf(std::size_t index) const {
    const Section& section = graph_.sections[index];
    if (section.state == JointState::Bonded) {
        return {grips_[index], bonded};
    }
    const Twist relative = relativeMotion(section, displacements_);
    if (isPlastic(section)) {
        Wrench trial = constantsOf(section, {}, JointState::Bonded) * relative;
        auto [least, most, fits] = bounds_[index];
        Seating seating{{}, bonded};
        for (int freedom = 0; freedom < 6; ++freedom) {
            const double force = partOf(trial, freedom);
            seating.flowing |= force < partOf(least, freedom) || force > partOf(most, freedom) ? 1U << freedom : 0;
        }
        return seating;
    }
    const std::array gaps = gapsOf(section, relative);
    Seating seating{grips_[index]};
    for (int corner = 0; corner < cornerCount; ++corner) {
        seating.corners |= gaps[corner] <= 0 ? 1U << corner : 0;
    }
    return seating;
}

ElementStiffness ContactStatics::stiffnessOf(const Section& section, const Seating& seating) const {
    const Vec3 armA = section.centre - graph_.lumps[section.a].centre;
    const Vec3 armB = section.b == Joint::ground ? Vec3(0) : section.centre - graph_.lumps[section.b].centre;
    ElementStiffness stiffness;
    SpatialVector constants = constantsOf(section, seating.grip, springStateOf(section));
    for (int freedom = 0; freedom < 6 && seating.flowing != 0; ++freedom) {
        partOf(constants, freedom) *= (seating.flowing >> freedom & 1) != 0 ? hardeningOf(section) : 1;
    }
    stiffness.add({constants, armA, armB, section.axes});
    for (int corner = 0; corner < cornerCount; ++corner) {
        if ((seating.corners >> corner & 1) != 0) {
            const Vec3 offset = section.axes.toWhole(cornerOf(section, corner));
            stiffness.add({{abs(normalOf(section)) * cornerStiffnessOf(section, seating.grip)},
                           armA + offset,
                           armB + offset,
                           section.axes});
        }
    }
    return stiffness;
}

Wrench ContactStatics::forceUnder(std::size_t index, std::span<const Twist> displacements) const {
    const Section& section = graph_.sections[index];
    const auto& [grip, corners, flowing] = seatings_[index];
    const Twist relative = relativeMotion(section, displacements);
    Wrench force = constantsOf(section, grip, springStateOf(section)) * relative;
    if (flowing != 0) {
        const auto& [least, most, fits] = bounds_[index];
        const Wrench limited{clamp(force.along, least.along, most.along), clamp(force.about, least.about, most.about)};
        force = limited + (force - limited) * hardeningOf(section);
    }
    if (corners % bonded != 0) {
        const std::array gaps = gapsOf(section, relative);
        for (int corner = 0; corner < cornerCount; ++corner) {
            if ((corners >> corner & 1) != 0) {
                force += actingFrom(cornerOf(section, corner),
                                    {normalOf(section) * (gaps[corner] * cornerStiffnessOf(section, grip))});
            }
        }
    }
    return section.axes.toWhole(force);
}

ContactStatics::Opening ContactStatics::openingOf(std::size_t index) const {
    const Section& section = graph_.sections[index];
    Twist relative = relativeMotion(section, displacements_);
    const std::array gaps = gapsOf(section, relative);
    relative.along[section.axis] = 0;
    return {std::ranges::max(gaps), std::ranges::min(gaps),
            length(relative.along) + std::abs(relative.about[section.axis]) * length(section.bounds.max),
            static_cast<int>(std::ranges::count_if(gaps, [](double gap) { return gap <= 0; }))};
}

bool ContactStatics::holds(std::size_t index, double gape) const {
    if (const Section& section = graph_.sections[index];
        section.state == JointState::Bonded || (isPlastic(section) && !flows(index))) {
        return true;
    }
    return !isReleased(index) && gapeOf(index) < gape;
}

void ContactStatics::release(std::size_t index) {
    grips_[index] = {0, 0};
    isReleased_.resize(grips_.size());
    isReleased_[index] = true;
}

bool ContactStatics::isSquashed(std::size_t index) const {
    const Section& section = graph_.sections[index];
    return (seatings_[index].flowing >> section.axis & 1) != 0 && stressesIn(section, forceIn(index)).pull < 0;
}

double ContactStatics::gapeOf(std::size_t index) const {
    const Opening opening = openingOf(index);
    return std::max({opening.widest, -opening.narrowest, opening.slip});
}

double ContactStatics::bearingShareOf(std::size_t index) const {
    return graph_.sections[index].state == JointState::Bonded
               ? 1
               : std::max(1, openingOf(index).bearingCorners) / double{cornerCount};
}

Twist ContactStatics::inelasticMotionOf(std::size_t index) const {
    const Section& section = graph_.sections[index];
    const SpatialVector bond = constantsOf(section, {}, JointState::Bonded);
    const Wrench force = section.axes.toOwn(forceIn(index));
    return section.axes.toWhole(relativeMotion(section, displacements_) -
                                Twist{force.along / bond.along, force.about / bond.about});
}

bool ContactStatics::loosenCracks(double gape) {
    constexpr double softening = 0.02;
    constexpr double negligible = 0.01; // of the tension limit
    bool loosened = false;
    for (std::size_t index = 0; index < graph_.sections.size(); ++index) {
        const Section& section = graph_.sections[index];
        double& grip = grips_[index].shear;
        if (springStateOf(section) == JointState::Bonded || grip == 0) {
            continue;
        }
        const Stresses stresses = stressesIn(section, forceIn(index));
        const double held = friction * std::max(0.0, -stresses.pull);
        if (openingOf(index).narrowest > (section.state == JointState::Slipped ? 0 : gape)) {
            grip = 0;
            loosened = true;
        } else if (section.state == JointState::Slipped && stresses.shear > held + negligible * section.tension) {
            grip *= softening;
            loosened = true;
        }
    }
    return loosened;
}

bool ContactStatics::fitPlasticLimits() {
    constexpr double tolerance = 0.03;
    constexpr double quickFits = 2;
    constexpr int mostFits = 8;
    bool hasChanged = false;
    for (std::size_t index = 0; index < bounds_.size(); ++index) {
        const Section& section = graph_.sections[index];
        if (section.ductility.tension == 0 || bounds_[index].fits == mostFits) {
            continue;
        }
        const Wrench force = forceIn(index);
        const PlasticLimits limits = section.plasticLimitsUnder(force);
        Bounds bounds{Wrench{limits.forces, limits.moments} * -1, {limits.forces, limits.moments}};
        (section.sign > 0 ? bounds.least : bounds.most).along[section.axis] = -section.sign * limits.push;
        if (isPlastic(section)) {
            const Vec3 moment = abs(section.axes.toOwn(force.about));
            const Vec3 old = bounds_[index].most.about;
            const auto isOverOrShort = [&](int axis) {
                const bool isFlowing = (seatings_[index].flowing >> (3 + axis) & 1) != 0;
                return moment[axis] > (1 + tolerance) * limits.moments[axis] ||
                       (isFlowing && old[axis] < (1 - tolerance) * limits.moments[axis]);
            };
            hasChanged = hasChanged || isOverOrShort(0) || isOverOrShort(1) || isOverOrShort(2);
            // Sections hand load back and forth, so a limit goes less of the way each time that it has been fitted.
            bounds.fits = bounds_[index].fits + 1;
            const double share = std::min(1.0, quickFits / bounds.fits);
            bounds.most.about = mix(old, limits.moments, share);
            bounds.least.about = -bounds.most.about;
        }
        bounds_[index] = bounds;
    }
    return hasChanged;
}

std::vector<Twist> ContactStatics::responseTo(std::vector<Wrench> loads) const {
    factors_.solve(loads);
    return loads;
}

std::vector<Wrench> ContactStatics::update() {
    std::vector<Wrench> residual = loads_;
    for (std::size_t lump = 0; lump < residual.size(); ++lump) {
        residual[lump] -= inertia_[lump] * (displacements_[lump] - start_[lump]);
    }
    for (std::size_t index = 0; index < graph_.sections.size(); ++index) {
        const Section& section = graph_.sections[index];
        seatings_[index] = seatingOf(index);
        const Wrench force = forceIn(index);
        residual[section.a] += actingFrom(section.centre - graph_.lumps[section.a].centre, force);
        if (section.b != Joint::ground) {
            residual[section.b] -= actingFrom(section.centre - graph_.lumps[section.b].centre, force);
        }
    }
    return residual;
}

void ContactStatics::addYieldSwitches(std::size_t index, std::span<const Twist> direction,
                                      std::vector<Switch>& switches) const {
    const Section& section = graph_.sections[index];
    const SpatialVector constants = constantsOf(section, {}, JointState::Bonded);
    const double hardening = hardeningOf(section);
    Twist change = relativeMotion(section, direction);
    Wrench trial = constants * relativeMotion(section, displacements_);
    Wrench rates = constants * change;
    auto [least, most, fits] = bounds_[index];
    for (int freedom = 0; freedom < 6; ++freedom) {
        const double rate = partOf(rates, freedom);
        if (rate == 0) {
            continue;
        }
        const auto [enters, leaves] = std::minmax({(partOf(least, freedom) - partOf(trial, freedom)) / rate,
                                                   (partOf(most, freedom) - partOf(trial, freedom)) / rate});
        if (enters > 0) {
            switches.push_back({enters, (1 - hardening) * rate * partOf(change, freedom)});
        }
        if (leaves >= 0 && leaves <= longestStep) {
            switches.push_back({leaves, (hardening - 1) * rate * partOf(change, freedom)});
        }
    }
}

double ContactStatics::lineSearch(std::span<const Twist> direction, double descent) const {
    // Along the line, the energy differs from Newton's parabola only by the corners that open or close on the way.
    // Its slope is linear between the places where they do.
    std::vector<Switch> switches;
    for (std::size_t index = 0; index < graph_.sections.size(); ++index) {
        const Section& section = graph_.sections[index];
        if (section.state == JointState::Bonded) {
            continue;
        }
        if (isPlastic(section)) {
            addYieldSwitches(index, direction, switches);
            continue;
        }
        const std::array gaps = gapsOf(section, relativeMotion(section, displacements_));
        const std::array changes = gapsOf(section, relativeMotion(section, direction));
        for (int corner = 0; corner < cornerCount; ++corner) {
            if ((gaps[corner] <= 0) == (changes[corner] > 0) && changes[corner] != 0) {
                const double curvature = cornerStiffnessOf(section, grips_[index]) * changes[corner] * changes[corner];
                switches.push_back({-gaps[corner] / changes[corner], gaps[corner] <= 0 ? -curvature : curvature});
            }
        }
    }
    std::ranges::sort(switches, {}, [](const Switch& at) { return std::pair(at.share, at.curvature); });
    double share = 0;
    double slope = -descent;
    double curvature = descent;
    for (const Switch& next : switches) {
        if (next.share > longestStep || slope + curvature * (next.share - share) >= 0) {
            break;
        }
        slope += curvature * (next.share - share);
        share = next.share;
        curvature += next.curvature;
    }
    return slope + curvature * (longestStep - share) > 0 ? share - slope / curvature : longestStep;
}

Work ContactStatics::solve() {
    constexpr int maxIterations = 150;
    constexpr double tolerance = 3e-3; // of the residual's norm, as a share of the loads'
    const Effort effortOfUpdate = 60 * std::ssize(graph_.sections);
    const double loadNorm = totalWork(loads_, loads_);
    isConverged_ = false;
    for (int iteration = 0; iteration < maxIterations; ++iteration) {
        const std::vector<Wrench> residual = update();
        const double error = totalWork(residual, residual);
        isConverged_ = error <= tolerance * tolerance * loadNorm;
        if (isConverged_ || !std::isfinite(error)) {
            break;
        }
        Effort effort = effortOfUpdate + factors_.effortOfSolving();
        for (std::size_t index = 0; index < seatings_.size(); ++index) {
            if (std::exchange(factorised_[index], seatings_[index]) != seatings_[index]) {
                factors_.setElement(index, stiffnessOf(graph_.sections[index], seatings_[index]));
                effort += 150;
            }
        }
        for (const Effort part : factors_.factorise()) {
            co_yield part;
        }
        const std::vector<Twist> direction = responseTo(residual);
        const double descent = totalWork(residual, direction);
        const double share = descent > 0 ? lineSearch(direction, descent) : 1;
        for (std::size_t lump = 0; lump < direction.size(); ++lump) {
            displacements_[lump] += direction[lump] * share;
        }
        co_yield effort;
    }
    co_yield effortOfUpdate;
}

} // namespace corbel
