#include "engine/io/native/level_writer.h"
#include "engine/meshing/region_meshes.h"
#include "engine/structure/support_map.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/benchmarks/collapse_run.h"
#include "tests/support/scenes.h"
#include "tests/support/scratch.h"

namespace corbel::bench {
namespace {

/// What the window does after an edit: it keeps the old level to undo to, checks support, and meshes.
class EditedLevel {
public:
    explicit EditedLevel(Level level) : level_(std::move(level)), ground_(level_.terrain) { refresh(); }

    /// The mean time to break or to place a block of the first house, over blocks from its footing to its roof.
    double edit(bool timeBreaking) {
        double total = 0;
        int edits = 0;
        const std::vector<Block> house = level_.blocks.blocksIn({Cell(0), Cell(32)});
        for (std::size_t i = 0; i < house.size(); i += 7, ++edits) {
            const double breaking = timed([&] { level_.blocks.erase(house[i]); });
            const double placing = timed([&] { level_.blocks.insert(house[i]); });
            total += timeBreaking ? breaking : placing;
        }
        return total / edits;
    }

private:
    template <class Change>
    double timed(const Change& change) {
        return millisecondsOf([&] {
            undo_ = level_;
            change();
            refresh();
        });
    }

    void refresh() {
        support_.update(level_.blocks, ground_);
        meshes_.update(level_.blocks);
    }

    Level level_;
    Level undo_;
    GroundField ground_;
    SupportMap support_;
    RegionMeshes meshes_;
};

void compareWithOneHouse(const std::string& name, const std::pair<double, double>& times) {
    figure(name + ", one house", times.first * 1000, "us");
    figure(name + ", town", times.second * 1000, "us");
    atMost(name + " in town costs", times.second / times.first, 2, "times");
}

} // namespace

void benchmarkTown() {
    const test::Scratch scratch;
    const std::string townFile = scratch.write("town.corbel.json", levelText(test::townScene()));
    const double empty = peakBytesOf({"check", scratch.write("empty.corbel.json", levelText({}))});
    const double full = peakBytesOf({"check", townFile});
    const Level house = test::townScene(1);
    const Level town = test::townScene();
    atMost("check: memory beyond an empty level's, a block", (full - empty) / static_cast<double>(town.blocks.size()),
           64, "bytes");

    EditedLevel editedHouse(house);
    EditedLevel editedTown(town);
    for (const bool breaking : {true, false}) {
        compareWithOneHouse(
            breaking ? "breaking a block" : "placing a block",
            mediansOf(9, [&] { return editedHouse.edit(breaking); }, [&] { return editedTown.edit(breaking); }));
    }
    compareWithOneHouse(
        "a frame of a collapse",
        mediansOf(9, [&] { return runInCorbel(house).times.mean; }, [&] { return runInCorbel(town).times.mean; }));
}

} // namespace corbel::bench
