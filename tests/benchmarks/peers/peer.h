#pragma once

#include "engine/physics/bodies/piece_shape.h"
#include <memory>

namespace corbel::bench {

/// Another engine of rigid bodies, with flat ground. Each piece is a compound of the same merged boxes that Corbel
/// uses, with the same mass and friction. All else is as its makers set it.
class Peer {
public:
    virtual ~Peer() = default;

    virtual void add(const PieceShape& shape) = 0;
    virtual void step() = 0;
    [[nodiscard]] virtual bool isAwake(std::size_t piece) const = 0;
    /// Of its centre of mass, with the axes of its grid.
    [[nodiscard]] virtual Pose poseOf(std::size_t piece) const = 0;
};

/// Half the side of the box that stands for the ground, where a peer has no plane.
constexpr float groundReach = 400;

/// For a piece of one material.
inline float densityOf(const PieceShape& shape) {
    double volume = 0;
    std::ranges::for_each(shape.blocks, [&](const Block& block) { volume += block.kind.volume(); });
    return static_cast<float>(shape.mass / volume);
}

std::unique_ptr<Peer> bulletPeer();
std::unique_ptr<Peer> joltPeer(int threads);
std::unique_ptr<Peer> box3dPeer(int threads);

} // namespace corbel::bench
