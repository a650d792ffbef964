#include "editor/scene/terrain_streamer.h"
#include "editor/tools/toolbox.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/benchmarks/peers/openvdb_peer.h"
#include "tests/support/levels.h"
#include "tests/support/scalar_hills.h"

#include <tbb/global_control.h>

#include <thread>

namespace corbel::bench {
namespace {

const Terrain sevenHills({.kind = GeneratorKind::Hills, .seed = 7});

void compareSampling() {
    // The chunk at the surface every 128 m, from the meadow to the mountains.
    std::vector<SampleGrid> scalar;
    IntBox{{-4, 0, -10}, {4, 1, 2}}.forEach([&](Int3 key) {
        key *= 4;
        key.y = floorToInt(sevenHills.generator().column(32 * key.x, 32 * key.z).height / 32);
        scalar.push_back(TerrainChunk{key}.emptyGrid());
    });
    std::vector<SampleGrid> vector = scalar;
    const auto timeToFill = [](const Generator& generator, std::vector<SampleGrid>& grids) {
        return millisecondsOf([&] { std::ranges::for_each(grids, [&](SampleGrid& grid) { generator.fill(grid); }); }) /
               std::ssize(grids);
    };
    const auto [slow, fast] = mediansOf(
        9, [&] { return timeToFill(test::ScalarHills(7), scalar); },
        [&] { return timeToFill(sevenHills.generator(), vector); });
    figure("sampling a chunk: scalar", slow, "ms");
    figure("sampling a chunk: Highway", fast, "ms");
    atLeast("sampling: Highway is as fast by", slow / fast, 4, "times");
    double differing = 0;
    for (std::size_t i = 0; i < scalar.size(); ++i) {
        differing +=
            std::ranges::equal(std::as_bytes(std::span(scalar[i].density)), std::as_bytes(std::span(vector[i].density)))
                ? 0
                : 1;
    }
    atMost("sampling: chunks with a bit that differs", differing, 0, "");
}

void compareMeshing() {
    // A mountain with its caves, cut out as a closed solid, so that both meshers have the same surface to find.
    const Int3 chunks(6, 8, 6);
    const Int3 corner(-320, -32, -896);
    SampleGrid all(corner - TerrainChunk::padding, chunks * TerrainChunk::cells + 2 * TerrainChunk::padding);
    sevenHills.sample(all);
    all.samples().forEach([&](const Int3& at) {
        const Int3 toRim = min(at, all.size - 1 - at);
        all.at(at) = std::min(all.at(at), static_cast<float>(std::min({toRim.x, toRim.y, toRim.z})) - 5.5F);
    });
    std::vector<SampleGrid> grids;
    IntBox{Int3(0), chunks}.forEach([&](const Int3& key) {
        SampleGrid& grid = grids.emplace_back(TerrainChunk{key}.emptyGrid());
        grid.samples().forEach([&](const Int3& at) { grid.at(at) = all.at(at + key * TerrainChunk::cells); });
    });
    const auto peer = openVdbMesher(all);
    const tbb::global_control oneThread(tbb::global_control::max_allowed_parallelism, 1);
    std::size_t theirs = 0;
    std::size_t ours = 0;
    const auto meshAll = [&] {
        ours = 0;
        for (const SampleGrid& grid : grids) {
            ours += surfaceNets(grid).indices.size() / 3;
        }
    };
    const auto [slow, fast] =
        mediansOf(9, [&] { return millisecondsOf([&] { theirs = peer(); }); }, [&] { return millisecondsOf(meshAll); });
    figure("meshing: OpenVDB's triangles", static_cast<double>(theirs) / 1000, "k");
    figure("meshing: surface nets' triangles", static_cast<double>(ours) / 1000, "k");
    figure("meshing: OpenVDB", slow, "ms");
    figure("meshing: surface nets", fast, "ms");
    atLeast("meshing: surface nets are as fast by", slow / fast, 2, "times");
}

/// Polls as the window does, until the view is complete.
double millisecondsToStream(int threads) {
    TerrainStreamer streamer(threads);
    return millisecondsOf([&] {
        do {
            streamer.update(sevenHills, Mesher::SurfaceNets, {0, 120, -700}, highDetail);
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        } while (streamer.isBusy());
    });
}

void compareStreaming() {
    const auto [one, two] =
        mediansOf(7, [] { return millisecondsToStream(1); }, [] { return millisecondsToStream(2); });
    figure("streaming the whole view: one thread", one, "ms");
    figure("streaming the whole view: two threads", two, "ms");
    atLeast("streaming: two threads are as fast by", one / two, 1.7, "times");
}

/// A click of the terrain brush, from the press until its chunks are ready to draw. It is then undone.
class Sculptor {
public:
    explicit Sculptor(int editsElsewhere, ToolKind tool = ToolKind::Terrain) {
        Level level{.terrain = sevenHills};
        test::Dice dice(1);
        while (static_cast<int>(level.terrain.edits().size()) < editsElsewhere) {
            Vec3 at = dice.point({Vec3(-4000), Vec3(4000)});
            at.y = level.terrain.generator().column(floorToInt(at.x), floorToInt(at.z)).height;
            if (std::hypot(at.x, at.z) > 100) {
                level.terrain.add({dice.chance(0.5) ? EditOp::Dig : EditOp::Build, at, dice.real(1, 6)});
            }
        }
        session_.open(Document(level));
        toolbox_.brush().tool = tool;
        toolbox_.brush().terrainOp = EditOp::Dig;
        settle();
    }

    double stroke() {
        const double taken = millisecondsOf([&] {
            toolbox_.press({{eye_, normalize(Vec3(3, 0, 2) - eye_)}});
            toolbox_.release();
            settle();
        });
        session_.document().undo();
        settle();
        return taken;
    }

private:
    void settle() {
        while (streamer_.update(session_.world().terrain, Mesher::SurfaceNets, eye_, highDetail)) {
            streamer_.wait();
        }
    }

    Vec3 eye_{0, 10, 20};
    Session session_;
    Toolbox toolbox_{session_};
    TerrainStreamer streamer_;
};

void compareStrokes() {
    Sculptor fresh(0);
    Sculptor worked(10'000);
    const auto [first, later] = mediansOf(31, [&] { return fresh.stroke(); }, [&] { return worked.stroke(); });
    figure("brush: the first stroke", first, "ms");
    figure("brush: after 10,000 edits elsewhere", later, "ms");
    atMost("brush: the later stroke costs", later / first, 1.5, "times");
    Sculptor painter(0, ToolKind::Ground);
    const auto [dug, painted] = mediansOf(31, [&] { return fresh.stroke(); }, [&] { return painter.stroke(); });
    figure("brush: a stroke of paint", painted, "ms");
    atMost("brush: against a dig, paint costs", painted / dug, 1, "times");
}

} // namespace

void benchmarkTerrain() {
    compareSampling();
    compareMeshing();
    compareStreaming();
    compareStrokes();
}

} // namespace corbel::bench
