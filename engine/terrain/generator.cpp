#include "engine/terrain/generator.h"

#include "engine/terrain/hills.h"

namespace corbel {
namespace {

class FlatGenerator final : public Generator {
public:
    [[nodiscard]] GroundColumn column(int /*x*/, int /*z*/) const override { return {}; }
};

class HeightmapGenerator final : public Generator {
public:
    explicit HeightmapGenerator(GeneratorSettings settings) : settings_(std::move(settings)) {}

    [[nodiscard]] GroundColumn column(int x, int z) const override {
        const Heightmap& map = *settings_.heightmap;
        const double u = std::clamp(x / settings_.spacing + (map.width - 1) / 2.0, 0.0, map.width - 1.0);
        const double v = std::clamp(z / settings_.spacing + (map.depth - 1) / 2.0, 0.0, map.depth - 1.0);
        const int left = floorToInt(u);
        const int top = floorToInt(v);
        const auto alongRow = [&](int row) {
            const std::uint16_t* pixels =
                &map.pixels[static_cast<std::size_t>(std::min(row, map.depth - 1)) * map.width];
            return glm::mix<double>(pixels[left], pixels[std::min(left + 1, map.width - 1)], u - left);
        };
        const double shade = glm::mix(alongRow(top), alongRow(top + 1), v - top) / 65535;
        return {.height = static_cast<float>(glm::mix(settings_.heights[0], settings_.heights[1], shade))};
    }

private:
    GeneratorSettings settings_;
};

} // namespace

void Generator::columns(const MapPatch& patch, GroundColumn* out) const {
    for (int i = 0; i < patch.count(); ++i) {
        const auto [x, z] = patch.placeOf(i);
        out[i] = column(x, z);
    }
}

void Generator::fill(SampleGrid& grid) const {
    const MapPatch patch = MapPatch::under(grid);
    std::vector<GroundColumn> ground(patch.count());
    columns(patch, ground.data());
    auto density = grid.density.begin();
    for (int layer = 0; layer < grid.size.y; ++layer) {
        const auto y = static_cast<float>(grid.origin.y + layer * grid.stride);
        density = std::ranges::transform(ground, density, [y](const GroundColumn& at) { return at.height - y; }).out;
    }
}

std::shared_ptr<const Generator> makeGenerator(const GeneratorSettings& settings) {
    switch (settings.kind) {
    case GeneratorKind::Hills:
        return std::make_shared<HillsGenerator>(settings.seed);
    case GeneratorKind::Heightmap:
        return std::make_shared<HeightmapGenerator>(settings);
    default:
        return std::make_shared<FlatGenerator>();
    }
}

} // namespace corbel
