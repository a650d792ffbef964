#include "editor/scene/light/light_updater.h"

namespace corbel {
namespace {

using Lit = LightUpdater::Lit;
constexpr int tileSide = LightVolume::tileSide;
static_assert(tileSide * cellSize >= skyLightReach, "light must cross no more than one tile");

/// The tiles around `middle`, or `keys` as they are while it stays near their centre.
IntBox tilesAround(const Vec3& middle, IntBox keys) {
    const Vec3 wanted = middle / (tileSide * cellSize) - Vec3(LightVolume::extent / 2);
    for (int axis = 0; axis < 3; ++axis) {
        if (keys.max[axis] == keys.min[axis] || std::abs(wanted[axis] - keys.min[axis]) > 0.9) {
            keys.min[axis] = floorToInt(wanted[axis] + 0.5);
        }
    }
    return {keys.min, keys.min + LightVolume::extent};
}

/// Calls `visit(item)` for each item that only one of two lists has. Most keep their places, so those are passed over
/// first.
template <class Item, class Visit>
void forEachUnmatched(std::span<const Item> one, std::span<const Item> other, const Visit& visit) {
    std::vector<const Item*> left;
    std::vector<const Item*> right;
    for (std::size_t index = 0; index < std::max(one.size(), other.size()); ++index) {
        if (index < std::min(one.size(), other.size()) && one[index] == other[index]) {
            continue;
        }
        if (index < one.size()) {
            left.push_back(&one[index]);
        }
        if (index < other.size()) {
            right.push_back(&other[index]);
        }
    }
    for (const Item* item : left) {
        if (const auto match = std::ranges::find_if(right, [&](const Item* own) { return *own == *item; });
            match != right.end()) {
            right.erase(match);
        } else {
            visit(*item);
        }
    }
    std::ranges::for_each(right, [&](const Item* item) { visit(*item); });
}

/// The cells in which something that keeps light out has changed.
std::vector<IntBox> changesBetween(const Lit& last, const Lit& next) {
    std::vector<IntBox> changes;
    std::ranges::transform(next.terrain.changesSince(last.terrain), std::back_inserter(changes), cellsReachedBy);
    next.blocks.chunks().forEachChange(
        last.blocks.chunks(), [&](const Int3& key, const BlockChunk* before, const BlockChunk* after) {
            changes.push_back(cellsCovering((after != nullptr ? after : before)->boundsAt(key)));
        });
    forEachUnmatched<LooseShade>(last.fittings.pieces, next.fittings.pieces,
                                 [&](const LooseShade& piece) { changes.push_back(cellsReachedBy(piece.bounds)); });
    return changes;
}

IntBox united(const IntBox& box, const IntBox& more) {
    if (box.empty() || more.empty()) {
        return box.empty() ? more : box;
    }
    return {min(box.min, more.min), max(box.max, more.max)};
}

IntBox enteredTiles(const Lit& last, const Lit& next) {
    IntBox entered;
    next.volume.keys.forEach(
        [&](const Int3& key) { entered = last.volume.keys.contains(key) ? entered : united(entered, {key, key + 1}); });
    return entered;
}

std::shared_ptr<const LightVolume::LampTile> lampTileOf(const Int3& key, std::span<const Vec3f> light,
                                                        const IntBox& cells) {
    auto tile = std::make_shared<LightVolume::LampTile>();
    bool isLit = false;
    IntBox{key * tileSide, (key + 1) * tileSide}.forEach([&](const Cell& cell) {
        const Int3 local = cell - cells.min;
        if (const Vec3f& own =
                light[(static_cast<std::size_t>(local.y) * cells.size().z + local.z) * cells.size().x + local.x];
            own != Vec3f(0)) {
            const glm::vec<3, std::uint8_t> bytes(sqrt(min(own / LightVolume::brightestLamp, 1.0F)) * 255.0F + 0.5F);
            (*tile)[LightVolume::indexInTile(cell)] = {bytes.x, bytes.y, bytes.z};
            isLit = true;
        }
    });
    return isLit ? tile : nullptr;
}

/// An equal tile stays, and so is not uploaded again.
template <class Tile>
void replaceTile(std::shared_ptr<const Tile>& slot, std::shared_ptr<const Tile> tile) {
    if (!slot || !tile || *slot != *tile) {
        slot = std::move(tile);
    }
}

void relightLamps(const Lit& last, std::vector<IntBox> changes, Lit& next) {
    forEachUnmatched<LooseShade>(last.fittings.fastPieces, next.fittings.fastPieces,
                                 [&](const LooseShade& piece) { changes.push_back(cellsReachedBy(piece.bounds)); });
    std::vector<LooseShade> pieces = next.fittings.pieces;
    pieces.insert(pieces.end(), next.fittings.fastPieces.begin(), next.fittings.fastPieces.end());
    const std::vector<Lamp>& all = next.fittings.lamps;
    IntBox stale = enteredTiles(last, next);
    const auto mark = [&](const Lamp& lamp) {
        stale = united(stale, lamp.cells().coarser(LightVolume::tileShift).clipped(next.volume.keys));
    };
    forEachUnmatched<Lamp>(last.fittings.lamps, all, mark);
    for (const Lamp& lamp : all) {
        if (std::ranges::any_of(changes,
                                [reach = lamp.cells()](const IntBox& change) { return change.overlaps(reach); })) {
            mark(lamp);
        }
    }
    std::vector<Lamp> lamps;
    IntBox reached;
    for (const Lamp& lamp : all) {
        if (const IntBox tiles = lamp.cells().coarser(LightVolume::tileShift).clipped(stale); !tiles.empty()) {
            lamps.push_back(lamp);
            reached = united(reached, tiles);
        }
    }
    const IntBox cells{reached.min * tileSide, reached.max * tileSide};
    const std::vector<Vec3f> light =
        lamps.empty() ? std::vector<Vec3f>()
                      : spreadLampLight(next.terrain, next.blocks, next.fittings.glowing, pieces, lamps, cells);
    stale.forEach([&](const Int3& key) {
        replaceTile(next.volume.lampTiles[LightVolume::slotOf(key)],
                    reached.contains(key) ? lampTileOf(key, light, cells) : nullptr);
    });
}

/// A box around the tiles of `next` whose sky light may differ from what `last` holds. Shade falls straight down, so
/// they are whole columns.
IntBox staleTiles(const Lit& last, std::span<const IntBox> changes, const Lit& next) {
    const IntBox& keys = next.volume.keys;
    const auto columnsUnder = [&](IntBox tiles) {
        tiles.max.y = tiles.max.y > keys.min.y && !tiles.empty() ? keys.max.y : keys.min.y;
        tiles.min.y = keys.min.y;
        return tiles.clipped(keys);
    };
    IntBox stale = columnsUnder(enteredTiles(last, next));
    for (const IntBox& change : changes) {
        stale = united(stale, columnsUnder(change.coarser(LightVolume::tileShift).grown(1)));
    }
    return stale;
}

Lit relit(const Lit& last, Lit next) {
    const std::vector<IntBox> changes = changesBetween(last, next);
    next.volume.roofs.update(next.blocks, next.fittings.pieces);
    relightLamps(last, changes, next);
    const IntBox stale = staleTiles(last, changes, next);
    if (stale.empty()) {
        return next;
    }
    const Int3 margin(1, 0, 1);
    const SkyLight light =
        spreadSkyLight(next.terrain, next.blocks, {(stale.min - margin) * tileSide, (stale.max + margin) * tileSide},
                       next.fittings.pieces);
    std::array<std::shared_ptr<LightVolume::WallTile>, LightVolume::tileCount> walls;
    for (const auto& [cell, near] : light.walls) {
        if (const Int3 key = cell >> LightVolume::tileShift; stale.contains(key)) {
            makeUnshared<LightVolume::WallTile>(walls[LightVolume::slotOf(key)])[LightVolume::indexInTile(cell)] = near;
        }
    }
    stale.forEach([&](const Int3& key) {
        auto tile = std::make_shared<LightVolume::Tile>();
        IntBox{key * tileSide, key * tileSide + Int3(1, tileSide, tileSide)}.forEach([&](const Cell& row) {
            SkyTexel* texels = &(*tile)[LightVolume::indexInTile(row)];
            const std::size_t first = light.indexOf(row);
            for (int x = 0; x < tileSide; ++x) {
                texels[x] = light.texelAt(first + x);
            }
        });
        const int slot = LightVolume::slotOf(key);
        replaceTile<LightVolume::Tile>(next.volume.tiles[slot], std::move(tile));
        replaceTile<LightVolume::WallTile>(next.volume.wallTiles[slot], std::move(walls[slot]));
    });
    return next;
}

} // namespace

/// Cells that blocks have just left would stay black until the next job is done, so they borrow the light around them.
bool LightUpdater::guessWhereBlocksWent(const BlockGrid& blocks) {
    constexpr std::int64_t maxGuessed = 50'000;
    const BlockGrid before = std::exchange(guessedFor_, blocks);
    std::vector<Block> gone = std::abs(before.size() - blocks.size()) < maxGuessed ? blocks.changesSince(before).removed
                                                                                   : std::vector<Block>();
    const IntBox lit = light_->cells();
    std::erase_if(gone, [&](const Block& block) { return !block.cells().overlaps(lit) || blocks.at(block.cell); });
    if (gone.empty()) {
        return false;
    }
    auto guess = std::make_shared<LightVolume>(*light_);
    std::map<int, std::shared_ptr<LightVolume::Tile>> copies;
    std::ranges::sort(gone, std::greater(), [](const Block& block) { return block.cell.y; });
    for (const Block& block : gone) {
        std::uint8_t brightest = 0;
        block.cells().grown(1).clipped(lit).forEach(
            [&](const Cell& cell) { brightest = std::max(brightest, guess->at(cell)); });
        block.cells().clipped(lit).forEach([&](const Cell& cell) {
            const int slot = LightVolume::slotOf(cell >> LightVolume::tileShift);
            std::shared_ptr<LightVolume::Tile>& copy = copies[slot];
            if (!copy) {
                guess->tiles[slot] = copy = std::make_shared<LightVolume::Tile>(*guess->tiles[slot]);
            }
            (*copy)[LightVolume::indexInTile(cell)] = {brightest, 255};
        });
    }
    light_ = std::move(guess);
    return true;
}

bool LightUpdater::update(const Terrain& terrain, const BlockGrid& blocks, const Vec3& middle,
                          const Fittings& fittings) {
    const bool finished = job_.valid() && job_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    if (finished && std::exchange(isJobStale_, false)) {
        job_.get();
    } else if (finished) {
        exact_ = job_.get();
        light_ = std::make_shared<LightVolume>(exact_.volume);
        guessedFor_ = exact_.blocks;
    }
    const bool guessed = light_ && guessWhereBlocksWent(blocks);
    const IntBox keys = tilesAround(middle, exact_.volume.keys);
    if (!job_.valid() && (keys != exact_.volume.keys || terrain.digest() != exact_.terrain.digest() ||
                          !blocks.sameAs(exact_.blocks) || !fittings.sameAs(exact_.fittings))) {
        // A thread of its own, so that it never queues behind the terrain's meshing.
        Lit next{terrain, blocks, exact_.volume, fittings};
        next.volume.keys = keys;
        job_ = std::async(std::launch::async, relit, exact_, std::move(next));
    }
    return finished || guessed;
}

void LightUpdater::forget() {
    exact_ = {};
    light_.reset();
    isJobStale_ = job_.valid();
}

void LightUpdater::wait() const {
    if (job_.valid()) {
        job_.wait();
    }
}

} // namespace corbel
