#include "engine/runtime/aftermath/aftermath.h"
#include "engine/api/c/boundary.h"
#include "engine/light/sky_light.h"
#include "engine/looks/sky_colors.h"

namespace corbel {
namespace {

static_assert(CORBEL_BIT_MODELS == debrisModelCount);

corbel_bit bitFrom(const Bit& bit) {
    const Vec3f tint(linearColorOf(bit.color));
    return {{bit.at.x, bit.at.y, bit.at.z},       {bit.turn.x, bit.turn.y, bit.turn.z, bit.turn.w},
            {bit.half.x, bit.half.y, bit.half.z}, {tint.r, tint.g, tint.b},
            static_cast<std::int32_t>(bit.model), bit.material};
}

corbel_puff puffFrom(const PuffLook& puff) {
    const Vec3f color = puff.color * puff.color;
    return {{puff.at.x, puff.at.y, puff.at.z},
            puff.radius,
            {color.r, color.g, color.b},
            puff.opacity,
            glm::degrees(puff.turn),
            puff.sun,
            puff.glow,
            puff.grain};
}

void listBits(const Debris& debris, std::vector<corbel_bit>& out) {
    out.clear();
    for (std::size_t model = 0; model < debrisModelCount; ++model) {
        const auto addAll = [&](const auto& bits) {
            for (const auto& own : bits) {
                if (own.bit.model == static_cast<DebrisModel>(model)) {
                    out.push_back(bitFrom(own.bit));
                }
            }
        };
        addAll(debris.lying());
        addAll(debris.flying());
    }
}

} // namespace
} // namespace corbel

int corbel_world_keep_aftermath(corbel_world* world) {
    using namespace corbel;
    return guarded(__func__, world, [&](corbel_world& own) {
        own.breaks.emplace(own.run.level());
        own.run.setObserver(Aftermath::observerOf(own.run.level()));
    });
}

int corbel_world_aftermath(corbel_world* world, corbel_aftermath* aftermath) {
    using namespace corbel;
    return guarded(__func__, world, [&](corbel_world& own) {
        corbel_aftermath& told = required(aftermath, "aftermath");
        const Aftermath& kept = Aftermath::of(own.run.state());
        listBits(kept.debris, own.out.bits);
        own.out.puffs.clear();
        for (const Puff& puff : kept.clouds.puffs()) {
            own.out.puffs.push_back(puffFrom(puff.lookAfter(0)));
        }
        own.out.scorches.clear();
        for (const Scorch& scorch : kept.scorches) {
            own.out.scorches.push_back({toC(scorch.at), scorch.radius, scorch.flashAt(own.run.state().frame)});
        }
        handOut(own.out.bits, &told.bits, &told.bit_count);
        handOut(own.out.puffs, &told.puffs, &told.puff_count);
        handOut(own.out.scorches, &told.scorches, &told.scorch_count);
        told.is_astir = kept.isAstir() ? 1 : 0;
    });
}

int corbel_world_stains(corbel_world* world, const corbel_vec3* low, uint32_t side, corbel_image* image) {
    using namespace corbel;
    return guarded(__func__, world, [&](corbel_world& own) {
        constexpr int largestSide = 2048;
        corbel_image& told = required(image, "image");
        const auto pixels = static_cast<int>(numberIn(side, "side", 1, largestSide));
        const Cell first = cellAt(pointFrom(low, "low")) * Int3(1, 0, 1);
        const IntBox wanted{first, first + Int3(pixels, 1, pixels)};
        own.out.stains.assign(sizeof(Stain) * side * side, 0);
        for (const auto& [key, shared] : *Aftermath::of(own.run.state()).stains.tiles()) {
            const Stains::Tile& tile = *shared;
            const Cell corner = key * Stains::tileSide;
            wanted.clipped({corner, corner + Stains::tileSide}).forEach([&](const Cell& cell) {
                const Stain& stain = tile.stains[(cell.z - corner.z) * Stains::tileSide + cell.x - corner.x];
                const std::size_t pixel = (cell.z - first.z) * pixels + cell.x - first.x;
                std::ranges::copy(std::array{stain.film, stain.clay, stain.scar, stain.soot},
                                  &own.out.stains[sizeof(Stain) * pixel]);
            });
        }
        told = {own.out.stains.data(), side, side};
    });
}

int corbel_world_sky_light(corbel_world* world, const corbel_vec3* low, const corbel_vec3* high,
                           corbel_sky_light* light) {
    using namespace corbel;
    return guarded(__func__, world, [&](corbel_world& own) {
        constexpr double longestSide = 128;
        corbel_sky_light& told = required(light, "light");
        const Vec3 from = pointFrom(low, "low");
        const Vec3 to = vectorIn(high, "high", {from + cellSize, from + longestSide});
        const IntBox cells{cellAt(floor(from)), cellAt(ceil(to))};
        const MaterialTable& materials = own.run.level().materials;
        const BlockGrid& opaque =
            own.opaque.update(own.run.state().standing,
                              [&](const BlockKind& kind) { return !materials[kind.material].look.isClear(); }, {});
        const SkyLight spread = spreadSkyLight(own.run.state().terrain, opaque, cells);
        own.out.light.resize(2 * spread.levels.size());
        for (std::size_t index = 0; index < spread.levels.size(); ++index) {
            own.out.light[2 * index] = spread.texelAt(index).level;
            own.out.light[2 * index + 1] = spread.texelAt(index).air;
        }
        own.out.walls.assign(4 * spread.levels.size(), 0);
        for (const auto& [cell, walls] : spread.walls) {
            std::uint8_t* bytes = &own.out.walls[4 * spread.indexOf(cell)];
            bytes[0] = walls.yaw;
            std::ranges::copy(walls.planes, bytes + 1);
        }
        const glm::uvec3 size(cells.size());
        told = {toC(toMetres(cells.min)), own.out.light.data(), own.out.walls.data(), size.x, size.z, size.y};
    });
}
