#include "tests/benchmarks/peers/openvdb_peer.h"

#include <openvdb/openvdb.h>
#include <openvdb/tools/VolumeToMesh.h>

namespace corbel::bench {

std::function<std::size_t()> openVdbMesher(const SampleGrid& samples) {
    constexpr float band = 3;
    openvdb::initialize();
    const openvdb::FloatGrid::Ptr grid = openvdb::FloatGrid::create(band);
    grid->setGridClass(openvdb::GRID_LEVEL_SET);
    openvdb::FloatGrid::Accessor voxels = grid->getAccessor();
    samples.samples().forEach([&](const Int3& at) {
        const float distance = -samples.at(at);
        if (std::abs(distance) < band) {
            voxels.setValueOn({at.x, at.y, at.z}, distance);
        } else if (distance < 0) {
            voxels.setValueOff({at.x, at.y, at.z}, -band);
        }
    });
    grid->pruneGrid();
    return [grid] {
        std::vector<openvdb::Vec3s> points;
        std::vector<openvdb::Vec4I> quads;
        openvdb::tools::volumeToMesh(*grid, points, quads);
        return 2 * quads.size();
    };
}

} // namespace corbel::bench
