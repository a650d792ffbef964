#include "engine/structure/swaying/ritz_modes.h"

#include "engine/math/chance.h"

#include <deque>

namespace corbel {
namespace {

/// A shape with a strain energy of a half, and the forces that hold it.
struct RitzVector {
    std::vector<Twist> shape;
    std::vector<Wrench> forces;
};

void addMultiple(std::span<const SpatialVector> from, double factor, std::vector<SpatialVector>& to) {
    to.resize(from.size());
    for (std::size_t lump = 0; lump < from.size(); ++lump) {
        to[lump] += from[lump] * factor;
    }
}

template <class Motion>
std::vector<Wrench> inertiaOfAll(std::span<const Lump> lumps, const Motion& motionOf) {
    std::vector<Wrench> forces(lumps.size());
    for (std::size_t lump = 0; lump < lumps.size(); ++lump) {
        forces[lump] = inertiaOf(lumps[lump], motionOf(lump));
    }
    return forces;
}

std::vector<RitzVector> krylovBasisOf(std::span<const Lump> lumps, const ContactStatics& solved, std::size_t most) {
    constexpr double negligible = 1e-12;
    std::deque<std::vector<Wrench>> loads;
    for (int axis = 0; axis < 3; ++axis) {
        loads.push_back(inertiaOfAll(lumps, [&](std::size_t) { return Twist{axisStep(axis)}; }));
    }
    // The ground does not twist a symmetric building, but that is a mode too.
    Chance chance{Hasher()};
    loads.push_back(inertiaOfAll(lumps, [&](std::size_t) { return Twist{chance.inCube(), chance.inCube()}; }));

    std::vector<RitzVector> basis;
    for (; !loads.empty() && basis.size() < most; loads.pop_front()) {
        std::vector<Wrench>& forces = loads.front();
        double known = 0;
        // Once is not enough for what cancels almost wholly.
        for (int pass = 0; pass < 2; ++pass) {
            for (const RitzVector& earlier : basis) {
                const double share = totalWork(forces, earlier.shape);
                addMultiple(earlier.forces, -share, forces);
                known += share * share;
            }
        }
        const std::vector<Twist> shape = solved.responseTo(forces);
        if (const double work = totalWork(forces, shape); work > negligible * known && std::isfinite(work)) {
            RitzVector& next = basis.emplace_back();
            addMultiple(shape, 1 / std::sqrt(work), next.shape);
            addMultiple(forces, 1 / std::sqrt(work), next.forces);
            loads.push_back(inertiaOfAll(lumps, [&](std::size_t lump) { return next.shape[lump]; }));
        }
    }
    return basis;
}

/// Makes a symmetric matrix diagonal by Jacobi's rotations, and returns its eigenvectors as columns. They keep even the
/// smallest eigenvalues accurate, and their order of operations is the same on every machine.
Eigen::MatrixXd diagonalise(Eigen::MatrixXd& matrix) {
    constexpr int mostSweeps = 30;
    const Eigen::Index size = matrix.rows();
    Eigen::MatrixXd vectors = Eigen::MatrixXd::Identity(size, size);
    const auto rotate = [&](Eigen::Index p, Eigen::Index q) {
        const double ratio = (matrix(q, q) - matrix(p, p)) / (2 * matrix(p, q));
        const double tangent = std::copysign(1.0, ratio) / (std::abs(ratio) + std::sqrt(ratio * ratio + 1));
        const double cosine = 1 / std::sqrt(tangent * tangent + 1);
        const auto turn = [&](double& a, double& b) {
            std::tie(a, b) = std::pair(cosine * (a - tangent * b), cosine * (b + tangent * a));
        };
        for (Eigen::Index row = 0; row < size; ++row) {
            turn(matrix(row, p), matrix(row, q));
            turn(vectors(row, p), vectors(row, q));
        }
        for (Eigen::Index column = 0; column < size; ++column) {
            turn(matrix(p, column), matrix(q, column));
        }
    };
    bool goesOn = true;
    for (int sweep = 0; sweep < mostSweeps && std::exchange(goesOn, false); ++sweep) {
        for (Eigen::Index p = 0; p < size; ++p) {
            for (Eigen::Index q = p + 1; q < size; ++q) {
                if (matrix(p, q) * matrix(p, q) > 1e-24 * std::abs(matrix(p, p) * matrix(q, q))) {
                    rotate(p, q);
                    goesOn = true;
                }
            }
        }
    }
    return vectors;
}

} // namespace

std::vector<RitzMode> ritzModesOf(std::span<const Lump> lumps, const ContactStatics& solved, std::size_t most) {
    const std::vector<RitzVector> basis = krylovBasisOf(lumps, solved, most);
    const Eigen::Index size = std::ssize(basis);
    // The stiffness is the identity in this basis, so the eigenvalues of the mass are the squares of the periods.
    Eigen::MatrixXd mass(size, size);
    for (Eigen::Index row = 0; row < size; ++row) {
        const auto momenta = inertiaOfAll(lumps, [&](std::size_t lump) { return basis[row].shape[lump]; });
        for (Eigen::Index column = 0; column <= row; ++column) {
            mass(row, column) = mass(column, row) = totalWork(momenta, basis[column].shape);
        }
    }
    const Eigen::MatrixXd weights = diagonalise(mass);
    std::vector<RitzMode> modes;
    for (Eigen::Index column = 0; column < size; ++column) {
        if (mass(column, column) > 0) {
            RitzMode& mode = modes.emplace_back(RitzMode{1 / std::sqrt(mass(column, column))});
            for (Eigen::Index row = 0; row < size; ++row) {
                addMultiple(basis[row].shape, weights(row, column) * mode.frequency, mode.shape);
            }
        }
    }
    std::ranges::stable_sort(modes, {}, &RitzMode::frequency);
    return modes;
}

} // namespace corbel
