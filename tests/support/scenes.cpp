#include "tests/support/scenes.h"
#include "engine/blocks/parts/bundles.h"

namespace corbel::test {
namespace {

void addWalls(Stage& stage, const Vec3& at, int side, int height, const BlockKind& kind) {
    for (const double far : {0, side - 1}) {
        stage.blocks(at + Vec3(0, 0, far), {side, height, 1}, kind)
            .blocks(at + Vec3(far, 0, 1), {1, height, side - 2}, kind);
    }
}

Level withScenario(Stage& stage, int frames) {
    stage.level().scenarios.edit().push_back({"run", frames, stage.actions()});
    return stage.level();
}

} // namespace

Level pileScene(int side) {
    Stage stage = classicStage();
    IntBox{Int3(0), Int3(side)}.forEach([&](const Int3& i) {
        const Vec3 at(4 * i.x + i.y % 2 * 1.5, 2 + 3 * i.y, 4 * i.z + i.y % 3 * 0.5);
        const int stub = (i.x + side * (i.y + side * i.z)) % 3;
        const bool alongX = (i.x + i.y + i.z) % 2 == 1;
        stage.blocks(at, alongX ? Int3(3, 1, 1) : Int3(1, 1, 3))
            .blocks(at + (alongX ? Vec3(stub, 0, 1) : Vec3(1, 0, stub)));
    });
    return withScenario(stage, 600);
}

Level floorsScene() {
    Stage stage = classicStage();
    for (int n = 0; n < 40; ++n) {
        stage.blocks({n % 3 * 0.5, 1 + 2 * n, n % 2 * 0.5}, {8, 1, 8});
    }
    return withScenario(stage, 600);
}

Level towerScene() {
    Stage stage = classicStage();
    addWalls(stage, {0, 4, 0}, 12, 114, {Bricks});
    return withScenario(stage.blocks({0, 1, 0}, {1, 3, 12}, {Bricks}), 900);
}

Level keepScene() {
    Stage stage;
    addWalls(stage, Vec3(0), 6, 30, {Bricks});
    return withScenario(stage.act(0, BreakAction{{1, 0, 0}, Vec3(6, 3, 6)}), 1200);
}

Level standingTowerScene() {
    Stage stage = classicStage();
    addWalls(stage, Vec3(0), 12, 114, {Bricks});
    return stage.level();
}

Level townScene(int side) {
    Stage stage = classicStage();
    for (int house = 0; house < side * side; ++house) {
        const Vec3 at = Int3(house / side, 0, house % side) * 20;
        const std::uint32_t building = house == 0 ? 0 : stage.level().addBuilding();
        const auto of = [&](MaterialId material) { return BlockKind{.material = material, .building = building}; };
        addWalls(stage, at, 15, 12, of(Bricks));
        stage.blocks(at + Vec3(0, 12, 0), {15, 1, 15}, of(Planks)).blocks(at + Vec3(7, 0, 7), {1, 12, 1}, of(Stone));
        stage.blocks(at + Vec3(1, 13, 4), {13, 1, 7}, of(Slate));
    }
    return withScenario(stage.act(0, BreakAction{Vec3(0), Vec3(15, 2, 15)}), 300);
}

Level highriseScene(int side, int storeys, int pause) {
    Stage stage;
    for (int y = 0; y < 5 * storeys; y += 5) {
        addWalls(stage, {0, y, 0}, side, 5, {Stone});
        for (int x = 6; x < side - 2; x += 6) {
            for (int z = 6; z < side - 2; z += 6) {
                stage.blocks({x, y, z}, {1, 4, 1});
            }
        }
        stage.blocks({1, y + 4, 1}, {side - 2, 1, side - 2}, {Planks});
    }
    for (int strip = 0; strip < side / 3; ++strip) {
        stage.act(strip * pause, BreakAction{{2 * strip, 0, 0}, Vec3(2 * strip + 2, 4, side)});
    }
    return withScenario(stage, 1800);
}

Level inBlocksOf(double size, Level level) {
    for (const BlockRun& run : mergeIntoRuns(std::exchange(level.blocks, {}).blocks())) {
        BlockKind kind = run.first.kind;
        kind.part = PartRef({.isFine = size < cellSize});
        kind.side = static_cast<std::uint8_t>(size / kind.part->cell.x);
        const Cell cell = kind.part->origin + run.first.cell * (kind.part.isFine() ? fineCells : 1);
        level.blocks.insert(BlockRun{{cell, kind}, run.count * floorToInt(1 / size)});
    }
    bundleFineBlocks(level.blocks, level.damage);
    return level;
}

Level frameScene(bool isOfBeams) {
    constexpr int bay = 6;
    constexpr int storey = 4;
    Stage stage;
    const auto addBeam = [&](const Vec3& from, const Vec3& to, double width, double depth) {
        const Beam beam{from, to, {.width = width, .depth = depth}};
        const BlockKind kind{.material = ReinforcedConcrete, .side = 1, .part = PartRef({.beam = beam})};
        stage.level().blocks.insert(BlockRun{Block::firstOf(kind), {beam.segments(), 1, 1}});
    };
    IntBox{Int3(0), {5, 20, 5}}.forEach([&](const Int3& node) {
        const Vec3 foot(node * Int3(bay, storey, bay));
        const Vec3 head = foot + upward * double{storey};
        if (isOfBeams) {
            addBeam(foot, head, 0.7, 0.7);
        } else {
            stage.blocks(foot, {1, storey, 1}, {ReinforcedConcrete});
        }
        for (const int axis : {0, 2}) {
            const Vec3 way(axisStep(axis));
            if (node[axis] < 4 && isOfBeams) {
                addBeam(head, head + way * double{bay}, 0.4, 0.6);
            } else if (node[axis] < 4) {
                stage.blocks(head - upward + way, 1 + axisStep(axis, bay - 2), {ReinforcedConcrete});
            }
        }
    });
    for (int row = 0; row < 4; ++row) {
        stage.act(20 * row, BreakAction{{bay * row - 1, 0, -1}, Vec3(bay * row + 2, 3, 26)});
    }
    return withScenario(stage, 1800);
}

Level hollowScene(int side, int height) {
    Stage stage;
    addWalls(stage, Vec3(0), side, height, {Stone});
    return stage.level();
}

Level withVolley(Level level) {
    constexpr int blasts = 12;
    const Box bounds = level.blocks.bounds();
    Scenario volley{"run", 600};
    for (int blast = 0; blast < blasts; ++blast) {
        const Vec3 at = bounds.min + Vec3(bounds.size().x * (blast + 0.5) / blasts, 2, 0);
        volley.actions.push_back({20 * blast, BlastAction{at, 4, 300}});
    }
    level.rules = Rules::Physical;
    level.scenarios.edit() = {volley};
    return level;
}

} // namespace corbel::test
