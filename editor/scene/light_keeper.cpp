#include "editor/scene/light_keeper.h"

namespace corbel {

bool LightKeeper::isStale(const Terrain& terrain, const BlockGrid& blocks, const Vec3& middle) const {
    const Box lit = toMetres(cells_);
    return cells_.empty() || !Box::around(lit.centre(), lit.size() / 8.0).contains(middle) ||
           terrain.digest() != terrain_.digest() || !blocks.sameAs(blocks_);
}

/// Cells that blocks have just left would stay black until the next job is done, so they borrow the light around them.
bool LightKeeper::guessWhereBlocksWent(const BlockGrid& blocks) {
    constexpr std::int64_t mostGuessed = 50'000;
    const BlockGrid before = std::exchange(litBlocks_, blocks);
    std::vector<Block> gone =
        before.size() - blocks.size() < mostGuessed ? blocks.changesSince(before).removed : std::vector<Block>();
    if (gone.empty()) {
        return false;
    }
    auto guess = std::make_shared<SkyLight>(*light_);
    std::ranges::sort(gone, std::greater(), [](const Block& block) { return block.cell.y; });
    for (const Block& block : gone) {
        std::uint8_t brightest = 0;
        block.cells().grown(1).clipped(guess->cells).forEach([&](const Cell& cell) {
            brightest = std::max(brightest, guess->levels[guess->indexOf(cell)]);
        });
        block.cells().clipped(guess->cells).forEach([&](const Cell& cell) {
            guess->levels[guess->indexOf(cell)] = brightest;
        });
    }
    light_ = std::move(guess);
    return true;
}

bool LightKeeper::update(const Terrain& terrain, const BlockGrid& blocks, const Vec3& middle) {
    const bool finished = job_.valid() && job_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    if (finished) {
        light_ = std::make_shared<SkyLight>(job_.get());
        litBlocks_ = blocks_;
    }
    const bool guessed = light_ && guessWhereBlocksWent(blocks);
    if (!job_.valid() && isStale(terrain, blocks, middle)) {
        const Int3 half(128, 64, 128);
        const Cell centre = 2 * floorToInt(middle);
        cells_ = {centre - half, centre + half};
        terrain_ = terrain;
        blocks_ = blocks;
        // A thread of its own, so that it never queues behind the terrain's meshing.
        job_ = std::async(std::launch::async, spreadSkyLight, terrain, blocks, cells_);
    }
    return finished || guessed;
}

void LightKeeper::wait() const {
    if (job_.valid()) {
        job_.wait();
    }
}

} // namespace corbel
