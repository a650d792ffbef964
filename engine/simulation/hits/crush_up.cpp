#include "engine/simulation/hits/crush_up.h"

#include "engine/physics/constants.h"

namespace corbel {
namespace {

/// A slice of a piece across the way of a hit, one cell thick.
struct Layer {
    double strength = 0; ///< in N
    double momentum = 0; ///< that the hit took from it
    double energy = 0;
    bool canCrush = true;
};

/// Both are in the piece's grid.
struct Stop {
    Vec3 way; ///< in which it was pushed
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
            const double speed = dot(movementAt(block.centre() - shape.centre, stop.jolt).along, way_);
            const auto [low, high] = spanOf(block);
            all.resize(std::max(all.size(), layerAt(high) + 1));
            for (std::size_t index = layerAt(low); index <= layerAt(high); ++index) {
                const double bottom = start_ + static_cast<double>(index) * cellSize;
                const double share = (std::min(high, bottom + cellSize) - std::max(low, bottom)) / (high - low);
                all[index].strength += share * 1e6 * material.compressionLimit() * mass / material.density / cellSize;
                all[index].momentum += share * mass * speed;
                all[index].energy += share * mass * speed * speed / 2;
            }
            // Metal folds instead.
            if (material.isUnbreakable || (material.isDuctile() && material.reinforcement == 0)) {
                all[layerOf(block)].canCrush = false;
            }
        }
    }

    [[nodiscard]] std::size_t layerOf(const Block& block) const { return layerAt(dot(block.centre(), way_)); }

    std::vector<Layer> all; ///< from where it was hit

private:
    [[nodiscard]] std::pair<double, double> spanOf(const Block& block) const {
        const double middle = dot(block.centre(), way_);
        const double half = dot(block.bounds().size(), way_ * way_) / 2;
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
Crushing crushingBy(const Stop& stop, double time, const PieceShape& shape, const Demolition& demolition) {
    const Layers layers(shape, stop, demolition.materials());
    std::vector<std::vector<Block>> blocks(layers.all.size());
    for (const Block& block : shape.blocks) {
        blocks[layers.layerOf(block)].push_back(block);
    }
    Crushing worst;
    double worstLoad = 1;
    double momentum = 0;
    double energy = 0;
    for (std::size_t index = layers.all.size(); index-- > 0;) {
        const Layer& layer = layers.all[index];
        const double work = demolition.settings().failureStrain * layer.strength * cellSize;
        if (layer.canCrush && !blocks[index].empty() && momentum > worstLoad * time * layer.strength && energy > work) {
            worstLoad = momentum / (time * layer.strength);
            worst = {std::move(blocks[index]), 1 - std::sqrt(1 - work / energy)};
        }
        momentum += layer.momentum;
        energy += layer.energy;
    }
    return worst;
}

} // namespace

void crushUp(std::span<const PieceImpact> impacts, const StepContacts& step, Breakage& breakage,
             Demolition& demolition) {
    std::vector<PieceImpact> hardest;
    for (const PieceImpact& impact : impacts) {
        if (!step.before()[impact.piece].shape->isDuctile) {
            continue;
        }
        if (hardest.empty() || hardest.back().piece != impact.piece) {
            hardest.push_back(impact);
        }
        hardest.back() = std::ranges::max(hardest.back(), impact, {}, &PieceImpact::energy);
    }
    std::ranges::stable_sort(hardest, std::greater(), &PieceImpact::energy);
    for (const PieceImpact& impact : hardest) {
        const PieceId id = impact.piece;
        const Piece& before = step.before()[id];
        const Piece& after = step.after()[id];
        if (breakage.isBreaking(id) || breakage.shareOf(id) < 1) {
            continue;
        }
        const Quat back = conjugate(before.pose.rotation);
        const Stop stop{back * impact.normal,
                        {back * (after.velocity - before.velocity + upward * (before.fallRate() * frameTime)),
                         back * (after.spin - before.spin)}};
        Crushing crushing = crushingBy(stop, demolition.settings().impactTime(impact.speed), *before.shape, demolition);
        if (!crushing.blocks.empty()) {
            const Cause hit{demolition.log({EventType::Hit,
                                            before.pose.toWorld(impact.arm),
                                            {impact.cause},
                                            id,
                                            impact.speed,
                                            0,
                                            crushing.blocks[0].kind})};
            breakage.bound(id, std::nullopt, crushing.share);
            breakage.breakLater(id, [&demolition, id, hit, blocks = std::move(crushing.blocks)] {
                demolition.breakOff(id, blocks, hit);
            });
        }
    }
}

} // namespace corbel
