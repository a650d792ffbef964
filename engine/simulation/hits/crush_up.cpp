#include "engine/simulation/hits/crush_up.h"

#include "engine/physics/constants.h"
#include <ranges>

namespace corbel {
namespace {

/// A slice of a piece across the way of a hit, one cell thick.
struct Layer {
    double strength = 0;  ///< in N
    double momentum = 0;  ///< that the hit took from it
    double energy = 0;    ///< likewise
    double firstRate = 0; ///< at which a share of that momentum would have taken energy
    bool hasBars = false;
    bool hasMetal = false;

    /// Masonry and timber shatter instead, and metal folds.
    [[nodiscard]] bool canCrush() const { return hasBars && !hasMetal; }
};

/// All are in the piece's grid.
struct Stop {
    Vec3 way;     ///< in which it was pushed
    Twist motion; ///< that it would have had
    Twist jolt;
};

class Layers {
public:
    Layers(const PieceShape& shape, const Stop& stop, const MaterialTable& materials) : way_(stop.way) {
        for (const Block& block : shape.blocks) {
            start_ = std::min(start_, spanOf(block).first);
        }
        for (const Block& block : shape.blocks) {
            const MaterialPhysics& material = materials[block.kind.material].physics;
            const double mass = massOf(block.kind, materials);
            const Vec3 arm = block.centre() - shape.centre;
            const double speed = -dot(movementAt(arm, stop.motion).along, way_);
            const double loss = dot(movementAt(arm, stop.jolt).along, way_);
            const auto [low, high] = spanOf(block);
            all.resize(std::max(all.size(), layerAt(high) + 1));
            for (std::size_t index = layerAt(low); index <= layerAt(high); ++index) {
                const double bottom = start_ + static_cast<double>(index) * cellSize;
                const double share = (std::min(high, bottom + cellSize) - std::max(low, bottom)) / (high - low);
                all[index].strength += share * 1e6 * material.compressionLimit() * mass / material.density / cellSize;
                all[index].momentum += share * mass * loss;
                all[index].energy += share * mass * loss * (speed - loss / 2);
                all[index].firstRate += share * mass * loss * speed;
            }
            Layer& own = all[layerOf(block)];
            own.hasBars = own.hasBars || material.hasBars();
            own.hasMetal = own.hasMetal || material.isUnbreakable || material.isMetal();
        }
    }

    [[nodiscard]] std::size_t layerOf(const Block& block) const { return layerAt(dot(block.centre(), way_)); }

    std::vector<Layer> all; ///< from where it was hit

private:
    [[nodiscard]] std::pair<double, double> spanOf(const Block& block) const {
        const double middle = dot(block.centre(), way_);
        const Vec3 own = way_ * block.kind.part->axes;
        const double half = dot(block.kind.extent(), own * own) / 2;
        return {middle - half, middle + half};
    }
    [[nodiscard]] std::size_t layerAt(double place) const {
        return static_cast<std::size_t>((place - start_) / cellSize);
    }

    Vec3 way_;
    double start_ = std::numeric_limits<double>::max();
};

struct Crushing {
    std::vector<Block> blocks;
    double share = 1; ///< of the blow that they bore
};

/// The layer that is loaded most gives, if the stop overloads it and has the energy to break it up.
Crushing crushingBy(const Stop& stop, const PieceShape& shape, const Demolition& demolition) {
    const Layers layers(shape, stop, demolition.materials());
    std::vector<std::vector<Block>> blocks(layers.all.size());
    for (const Block& block : shape.blocks) {
        blocks[layers.layerOf(block)].push_back(block);
    }
    Crushing worst;
    double worstLoad = 1;
    double momentum = 0;
    double energy = 0;
    double firstRate = 0;
    for (std::size_t index = layers.all.size(); index-- > 0;) {
        const Layer& layer = layers.all[index];
        const double work = demolition.settings().failureStrain * layer.strength * cellSize;
        if (layer.canCrush() && momentum > worstLoad * frameTime * layer.strength && energy > work) {
            worstLoad = momentum / (frameTime * layer.strength);
            worst = {std::move(blocks[index]), work / firstRate};
        }
        momentum += layer.momentum;
        energy += layer.energy;
        firstRate += layer.firstRate;
    }
    return worst;
}

} // namespace

void crushUp(const StepContacts& step, Breakage& breakage, Demolition& demolition) {
    std::vector<std::pair<double, PieceId>> fast;
    for (const PieceId id : step.moved()) {
        const Piece& piece = step.before()[id];
        if (piece.shape->isDuctile && length(piece.velocity) > demolition.settings().harmlessSpeed) {
            fast.emplace_back(-piece.shape->mass, id);
        }
    }
    // The heaviest comes first, since it may spare those that it lands on.
    std::ranges::sort(fast);
    for (const PieceId id : fast | std::views::values) {
        const Piece& before = step.before()[id];
        const Piece& after = step.after()[id];
        const Quat back = conjugate(before.pose.rotation);
        const Twist motion{back * (before.velocity + before.freeGain()), back * before.spin};
        const Stop stop{-normalize(motion.along), motion, Twist{back * after.velocity, back * after.spin} - motion};
        const bool isSlowed = dot(stop.jolt.along, stop.way) > gravity * frameTime;
        if (!isSlowed || breakage.isBreaking(id) || breakage.shareOf(id) < 1) {
            continue;
        }
        Crushing crushing = crushingBy(stop, *before.shape, demolition);
        if (!crushing.blocks.empty()) {
            const Block& block = crushing.blocks[0];
            const Cause hit{demolition.log({EventType::Hit, before.gridPose().toWorld(block.centre()),
                                            demolition.causeOfMotion(id), id, length(motion.along), 0, block.kind})};
            breakage.bound(id, std::nullopt, crushing.share);
            breakage.breakLater(id, [&demolition, id, hit, blocks = std::move(crushing.blocks)] {
                demolition.breakOff(id, blocks, hit);
            });
        }
    }
}

} // namespace corbel
