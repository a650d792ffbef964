#include "engine/structure/cracking/buckling.h"

#include "engine/core/hash.h"
#include "engine/structure/linear/tridiagonal.h"
#include <numbers>
#include <numeric>

namespace corbel {
namespace {

/// The geometric stiffness, with its sign turned: what a turn of each lump adds to the moment on it, since the forces
/// that squeeze it are then out of line. Tension steadies it.
class Softening {
public:
    Softening(const LumpGraph& graph, const ContactStatics& solved, bool isAnchored)
        : ofAll_(graph.lumps.size(), Mat3(0)), ofPushes_(ofAll_) {
        for (std::size_t index = 0; index < graph.sections.size(); ++index) {
            const Section& section = graph.sections[index];
            const Vec3 normal = section.axes.toWhole(Vec3(axisStep(section.axis))) * section.sign;
            const double push = -dot(solved.forceIn(index).along, normal);
            const Mat3 across = Mat3(1) - outerProduct(normal, normal);
            for (const auto& [lump, sign] : {std::pair{section.a, 1}, {section.b, -1}}) {
                if (lump != Joint::ground) {
                    const double work = sign * push * dot(section.centre - graph.lumps[lump].centre, normal);
                    ofAll_[lump] += across * work;
                    ofPushes_[lump] += across * std::max(0.0, work);
                }
            }
        }
        const Mat3 whole = std::accumulate(ofPushes_.begin(), ofPushes_.end(), Mat3(0));
        size_ = whole[0][0] + whole[1][1] + whole[2][2];
        evening_ = isAnchored || size_ == 0 ? Mat3(0) : inverse(whole + Mat3(1e-9 * size_));
    }

    [[nodiscard]] bool isSqueezed() const { return size_ > 0; }

    /// A free structure that turns as a whole topples, which is the business of its contacts. So that is left out.
    [[nodiscard]] std::vector<Wrench> pushOf(std::span<const Twist> shape) const {
        Vec3 mean(0);
        for (std::size_t lump = 0; lump < shape.size(); ++lump) {
            mean += ofPushes_[lump] * shape[lump].about;
        }
        mean = evening_ * mean;
        std::vector<Wrench> push(shape.size());
        Vec3 unbalanced(0);
        for (std::size_t lump = 0; lump < shape.size(); ++lump) {
            unbalanced += push[lump].about = ofAll_[lump] * (shape[lump].about - mean);
        }
        unbalanced = evening_ * unbalanced;
        for (std::size_t lump = 0; lump < shape.size(); ++lump) {
            push[lump].about -= ofPushes_[lump] * unbalanced;
        }
        return push;
    }

private:
    std::vector<Mat3> ofAll_;
    std::vector<Mat3> ofPushes_;
    double size_ = 0;
    Mat3 evening_{0};
};

void addScaled(std::span<const SpatialVector> from, double scale, std::vector<SpatialVector>& to) {
    to.resize(from.size());
    for (std::size_t lump = 0; lump < from.size(); ++lump) {
        to[lump] += from[lump] * scale;
    }
}

/// A shape, with the forces that would hold it.
struct Deflection {
    std::vector<Twist> shape;
    std::vector<Wrench> forces;

    /// Makes its energy of strain one, and returns what it was divided by.
    double normalise() {
        const double norm = std::sqrt(totalWork(forces, shape));
        for (std::size_t lump = 0; lump < shape.size(); ++lump) {
            shape[lump] = shape[lump] * (1 / norm);
            forces[lump] = forces[lump] * (1 / norm);
        }
        return norm;
    }
};

/// By Lanczos's method.
Work iterateMode(const LumpGraph& graph, const ContactStatics& solved, bool isAnchored, int rounds,
                 BucklingMode& mode) {
    mode = {};
    const Softening softening(graph, solved, isAnchored);
    if (!softening.isSqueezed()) {
        co_return;
    }
    std::vector<Twist> start(graph.lumps.size());
    for (std::size_t lump = 0; lump < start.size(); ++lump) {
        const std::uint64_t noise = Hasher().add(lump).value();
        start[lump].about =
            Vec3(noise >> 8 & 0xff, noise >> 24 & 0xff, noise >> 40 & 0xff) / 255.0 + Vec3(0.4, 0, -0.2);
    }
    std::vector<Deflection> basis;
    Tridiagonal projected;
    std::vector<Wrench> push = softening.pushOf(start);
    for (int round = 0; round < rounds; ++round) {
        Deflection next{solved.responseTo(push), push};
        const double norm = next.normalise();
        if (!(norm > (round > 0 ? 1e-7 * std::abs(projected.diagonal[0]) : 0))) {
            break;
        }
        push = softening.pushOf(next.shape);
        projected.diagonal.push_back(totalWork(push, next.shape));
        addScaled(next.forces, -projected.diagonal.back(), push);
        if (round > 0) {
            projected.beside.push_back(norm);
            addScaled(basis.back().forces, -norm, push);
        }
        basis.push_back(std::move(next));
        co_yield solved.effortOfResponding();
    }
    if (basis.empty()) {
        co_return;
    }
    Deflection best;
    const std::vector<double> weights = projected.topEigenvector();
    for (std::size_t index = 0; index < weights.size(); ++index) {
        addScaled(basis[index].shape, weights[index], best.shape);
        addScaled(basis[index].forces, weights[index], best.forces);
    }
    best.normalise();
    push = softening.pushOf(best.shape);
    // This is Rayleigh's quotient.
    const double share = totalWork(push, best.shape);
    if (share > 0 && std::isfinite(share)) {
        mode = {share, std::move(best.shape), std::move(push)};
    }
}

} // namespace

double bucklingBoundOf(const Structure& graph, double strainOverGyration) {
    return strainOverGyration * lengthSquared(graph.index.bounds().size()) * 4 / (std::numbers::pi * std::numbers::pi);
}

bool mayBuckle(const Structure& graph, const LumpGraph& lumps, const ContactStatics& solved) {
    // Inertia stiffens those factors, and a few rounds fall short, so the margin is wide.
    constexpr double suspect = 0.1;
    constexpr int rounds = 5;
    double worst = 0;
    for (std::size_t index = 0; index < lumps.jointSections; ++index) {
        const Section& section = lumps.sections[index];
        const JointKind& kind = graph.kindOf(graph.joints[section.joints[0]]);
        const double push = -section.sign * section.axes.toOwn(solved.forceIn(index).along)[section.axis];
        const double moment =
            std::min(section.secondMoments[(section.axis + 1) % 3], section.secondMoments[(section.axis + 2) % 3]);
        worst = std::max(worst, push / (kind.modulus * std::abs(kind.length) * moment));
    }
    BucklingMode mode;
    if (bucklingBoundOf(graph, worst) > 1) {
        iterateMode(lumps, solved, graph.isAnchored(), rounds, mode).finish();
    }
    return mode.share > suspect;
}

Work findBucklingMode(LumpGraph lumps, std::vector<Wrench> loads, bool isAnchored, BucklingMode& mode) {
    // So long that inertia holds nothing up, yet a free structure can be factorised.
    constexpr double stepTime = 60;
    constexpr int rounds = 24;
    for (Section& section : std::span(lumps.sections).first(lumps.jointSections)) {
        section.modulus *= std::exchange(section.state, JointState::Bonded) == JointState::Yielded ? reducedModulus : 1;
    }
    ContactStatics statics(lumps, stepTime);
    statics.loads() = std::move(loads);
    co_yield statics.effortOfMaking();
    for (const Effort effort : statics.solve()) {
        co_yield effort;
    }
    for (const Effort effort : iterateMode(lumps, statics, isAnchored, rounds, mode)) {
        co_yield effort;
    }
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
}

} // namespace corbel
