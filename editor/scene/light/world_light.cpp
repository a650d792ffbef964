#include "editor/scene/light/world_light.h"

#include "engine/looks/sky_colors.h"

namespace corbel {
namespace {

/// One lamp stands for all that glows in a cube of this many cells.
constexpr int glowCluster = 8;

std::vector<Lamp> lampsOfGlow(std::span<const Block> blocks, const MaterialTable& materials) {
    struct Cluster {
        std::vector<Vec3> centres;
        Vec3 middle{0};
        Vec3 color{0};
        double power = 0;
    };
    std::map<Cell, Cluster, GridOrder> clusters;
    for (const Block& block : blocks) {
        if (const MaterialLook& look = materials[block.kind.material].look; look.glow > 0) {
            Cluster& cluster = clusters[floorToInt(Vec3(block.cover().min) / double{glowCluster})];
            const double power = look.glow * lengthSquared(block.kind.extent()) / 3;
            cluster.centres.push_back(block.centre());
            cluster.middle += block.centre() * power;
            cluster.color += linearColorOf(look.color) * power;
            cluster.power += power;
        }
    }
    std::vector<Lamp> lamps;
    lamps.reserve(clusters.size());
    for (const auto& [key, cluster] : clusters) {
        const Vec3 at =
            std::ranges::min(cluster.centres, {}, [middle = cluster.middle / cluster.power](const Vec3& centre) {
                return distance(centre, middle);
            });
        const double strength = std::sqrt(cluster.power);
        lamps.push_back(
            {at, cluster.color / cluster.power * std::min(0.7 * strength, 1.2), std::min(4 + 3 * strength, 12.0)});
    }
    return lamps;
}

} // namespace

void WorldLight::addPieces(const WorldView& world, Fittings& fittings) {
    constexpr double smallestRoof = 2.5; // m of radius
    constexpr double slowest = 1;        // m/s
    constexpr double noticeableMove = 0.25;
    const bool hasLamps = hasGlow_ || !fittings.lamps.empty();
    std::map<PieceId, PieceLight> known = std::exchange(pieces_, {});
    world.pieces.forEach([&](PieceId id, const Piece& piece) {
        const bool isSlow = piece.topSpeed() < slowest;
        const bool isLarge = piece.shape->radius >= smallestRoof && (isSlow || hasLamps);
        if (!(isLarge || hasGlow_) || !world.shows(piece)) {
            return;
        }
        PieceLight& own = pieces_[id] = std::move(known[id]);
        if (own.shape != piece.shape) {
            std::vector<Block> opaque = piece.shape->blocks;
            std::erase_if(opaque, [&](const Block& block) {
                return materials_[block.kind.material].look.isClear() || materials_[block.kind.material].look.glow > 0;
            });
            own = {piece.shape, lampsOfGlow(piece.shape->blocks, materials_),
                   std::make_shared<std::vector<Block>>(std::move(opaque))};
        }
        const Pose grid = piece.gridPose();
        for (Lamp lamp : own.lamps) {
            lamp.at = grid.toWorld(lamp.at);
            fittings.lamps.push_back(lamp);
        }
        if (isLarge) {
            const Box bounds = piece.roughBounds();
            if (!own.shade ||
                distance(own.shade->bounds.min, bounds.min) + distance(own.shade->bounds.max, bounds.max) >
                    noticeableMove) {
                own.shade = {own.opaque, grid, bounds};
            }
            (isSlow ? fittings.pieces : fittings.fastPieces).push_back(*own.shade);
        }
    });
}

bool WorldLight::update(const WorldView& world, const Terrain& terrain, std::vector<Lamp> lamps, const Vec3& middle) {
    std::vector<IntBox> retested;
    if (!materials_.sameAs(world.materials)) {
        materials_ = world.materials;
        hasGlow_ =
            std::ranges::any_of(materials_.own(), [](const Material& material) { return material.look.glow > 0; });
        retested.push_back(BlockGrid::allCells());
        pieces_.clear();
    }
    const BlockGrid& opaque = opaque_.update(
        world.shown, [&](const BlockKind& kind) { return !materials_[kind.material].look.isClear(); }, retested);
    const BlockGrid& glowing = glowing_.update(
        world.shown, [&](const BlockKind& kind) { return materials_[kind.material].look.glow > 0; }, retested);
    if (!glow_.first.sameAs(glowing) || !retested.empty()) {
        glow_ = {glowing, lampsOfGlow(glowing.blocks(), materials_)};
    }
    Fittings fittings{glow_.second, glowing};
    fittings.lamps.insert(fittings.lamps.end(), lamps.begin(), lamps.end());
    addPieces(world, fittings);
    return updater_.update(terrain, opaque, middle, fittings);
}

} // namespace corbel
