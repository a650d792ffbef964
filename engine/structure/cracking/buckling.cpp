#include "engine/structure/cracking/buckling.h"

#include "engine/core/hash.h"
#include <numbers>

namespace corbel {
namespace {

/// The geometric stiffness, with its sign turned: what a turn of each lump adds to the moment on it, since the forces
/// that squeeze it are then out of line. Tension would steady it, and is left out.
std::vector<Mat3> softeningOf(const LumpGraph& graph, const ContactStatics& solved) {
    std::vector<Mat3> softening(graph.lumps.size(), Mat3(0));
    for (std::size_t index = 0; index < graph.sections.size(); ++index) {
        const Section& section = graph.sections[index];
        const Vec3 normal = section.axes.toWhole(Vec3(axisStep(section.axis))) * section.sign;
        const double push = -dot(solved.forceIn(index).along, normal);
        const Mat3 across = Mat3(1) - outerProduct(normal, normal);
        softening[section.a] +=
            across * (std::max(0.0, push) * dot(section.centre - graph.lumps[section.a].centre, normal));
        if (section.b != Joint::ground) {
            softening[section.b] +=
                across * (std::max(0.0, push) * dot(graph.lumps[section.b].centre - section.centre, normal));
        }
    }
    return softening;
}

/// By the power method, with momentum.
BucklingMode iterateMode(const LumpGraph& graph, const ContactStatics& solved, bool isAnchored, int rounds) {
    const std::vector<Mat3> softening = softeningOf(graph, solved);
    BucklingMode mode{.shape = std::vector<Twist>(softening.size()), .push = std::vector<Wrench>(softening.size())};
    Mat3 whole(0);
    for (std::size_t lump = 0; lump < softening.size(); ++lump) {
        const std::uint64_t noise = Hasher().add(lump).value();
        mode.shape[lump].about =
            Vec3(noise >> 8 & 0xff, noise >> 24 & 0xff, noise >> 40 & 0xff) / 255.0 + Vec3(0.4, 0, -0.2);
        whole += softening[lump];
    }
    const double size = whole[0][0] + whole[1][1] + whole[2][2];
    if (size == 0) {
        return {};
    }
    const Mat3 evening = isAnchored ? Mat3(0) : inverse(whole + Mat3(1e-9 * size));
    const auto findPush = [&] {
        // A free structure that turns as a whole topples, which is the business of its contacts.
        Vec3 sum(0);
        for (std::size_t lump = 0; lump < softening.size(); ++lump) {
            sum += softening[lump] * mode.shape[lump].about;
        }
        for (std::size_t lump = 0; lump < softening.size(); ++lump) {
            mode.shape[lump].about -= evening * sum;
            mode.push[lump] = {Vec3(0), softening[lump] * mode.shape[lump].about};
        }
        return totalWork(mode.push, mode.shape);
    };
    // Each has the forces that would hold it, which give its energy of strain.
    struct Iterate {
        std::vector<Twist> shape;
        std::vector<Wrench> forces;
    };
    Iterate earlier{mode.push, mode.push};
    Iterate last = earlier;
    double work = findPush();
    for (int round = 0; round < rounds && work > 0; ++round) {
        // This much momentum damps all modes that are a twentieth further from buckling than the estimate.
        const double momentum = 0.225 * mode.share * mode.share;
        Iterate next{solved.responseTo(mode.push), mode.push};
        for (std::size_t lump = 0; lump < softening.size(); ++lump) {
            next.shape[lump] -= earlier.shape[lump] * momentum;
            next.forces[lump] -= earlier.forces[lump] * momentum;
        }
        const double scale = 1 / std::sqrt(totalWork(next.forces, next.shape));
        earlier = std::exchange(last, std::move(next));
        for (auto* vectors : {&earlier.shape, &earlier.forces, &last.shape, &last.forces}) {
            std::ranges::for_each(*vectors, [&](SpatialVector& vector) { vector = vector * scale; });
        }
        mode.shape = last.shape;
        // Rayleigh's quotient, for a shape whose energy of strain is now one.
        work = mode.share = findPush();
    }
    return std::isfinite(mode.share) ? mode : BucklingMode();
}

} // namespace

double bucklingBoundOf(const Structure& graph, double strainOverGyration) {
    return strainOverGyration * lengthSquared(graph.index.bounds().size()) * 4 / (std::numbers::pi * std::numbers::pi);
}

bool mayBuckle(const Structure& graph, const LumpGraph& lumps, const ContactStatics& solved) {
    // Inertia stiffens those factors, and a few rounds fall short, so the margin is wide.
    constexpr double suspect = 0.1;
    constexpr int rounds = 3;
    double worst = 0;
    for (std::size_t index = 0; index < lumps.jointSections; ++index) {
        const Section& section = lumps.sections[index];
        const JointKind& kind = graph.kindOf(graph.joints[section.joints[0]]);
        const double push = -section.sign * section.axes.toOwn(solved.forceIn(index).along)[section.axis];
        const double moment =
            std::min(section.secondMoments[(section.axis + 1) % 3], section.secondMoments[(section.axis + 2) % 3]);
        worst = std::max(worst, push / (kind.modulus * std::abs(kind.length) * moment));
    }
    return bucklingBoundOf(graph, worst) > 1 && iterateMode(lumps, solved, graph.isAnchored(), rounds).share > suspect;
}

BucklingMode bucklingModeOf(LumpGraph lumps, std::vector<Wrench> loads, bool isAnchored) {
    // So long that inertia holds nothing up, yet a free structure can be factorised.
    constexpr double stepTime = 60;
    constexpr int rounds = 30;
    for (Section& section : std::span(lumps.sections).first(lumps.jointSections)) {
        section.modulus *= std::exchange(section.state, JointState::Bonded) == JointState::Yielded ? reducedModulus : 1;
    }
    ContactStatics statics(lumps, stepTime);
    statics.loads() = std::move(loads);
    for (Work work = statics.solve(); work.advance();) {
    }
    BucklingMode mode = iterateMode(lumps, statics, isAnchored, rounds);
    const std::vector<Twist> bent = mode.share > 0 ? statics.responseTo(mode.push) : std::vector<Twist>();
    double worst = 0;
    for (std::size_t index = 0; index < lumps.jointSections && !bent.empty(); ++index) {
        if (const double load = utilisationOf(lumps.sections[index], statics.forceUnder(index, bent)).value;
            load > worst) {
            worst = load;
            mode.section = index;
            mode.amplitude = 1 / load;
        }
    }
    return mode;
}

} // namespace corbel
