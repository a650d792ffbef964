#pragma once

#include "engine/meshing/terrain_mesher.h"

#include <map>
#include <set>

namespace corbel {

/// The view reaches this far, and fog runs from a quarter of it to 95%.
constexpr double horizonDistance = 2048;

struct TerrainDraw {
    std::shared_ptr<const TerrainMesh> mesh;
    Vec3 origin;
    bool withSkirt;
};

/// Keeps the terrain around the eye meshed, ever coarser toward the horizon, on worker threads. A chunk is drawn until
/// all that replace it are ready, so there are no holes, and the chunks that an edit changes are swapped in together.
class TerrainStreamer {
public:
    TerrainStreamer() = default;
    TerrainStreamer(const TerrainStreamer&) = delete;
    TerrainStreamer& operator=(const TerrainStreamer&) = delete;
    ~TerrainStreamer();

    /// Takes in finished chunks and starts new ones. A chunk is split when the eye is within `detail` of its widths.
    /// Returns whether `draws` changed.
    bool update(const Terrain& terrain, Mesher mesher, const Vec3& eye, double detail);

    [[nodiscard]] const std::vector<TerrainDraw>& draws() const { return draws_; }
    [[nodiscard]] bool isBusy() const { return !jobs_.empty(); }
    /// Blocks until the chunks that were started are finished.
    void wait() const;

private:
    struct Job;

    void noteChanges(const Terrain& terrain, Mesher mesher);
    bool collectJobs();
    void startJob(const TerrainChunk& chunk);
    void startJobs(std::vector<TerrainChunk> wanted);
    /// Adds what to draw for `chunk` to `shown`, or returns false if some of it is not ready.
    bool select(const TerrainChunk& chunk, std::vector<TerrainChunk>& shown, std::vector<TerrainChunk>& wanted) const;
    void setDraws(const std::vector<TerrainChunk>& shown);

    Terrain terrain_;
    Mesher mesher_ = Mesher::SurfaceNets;
    Vec3 eye_{0};
    double detail_ = 0;
    std::map<TerrainChunk, std::shared_ptr<const TerrainMesh>> slots_;
    std::map<TerrainChunk, std::shared_ptr<Job>> jobs_;
    bool remeshing_ = false; ///< the jobs are one edit's, and count only together
    std::vector<TerrainDraw> draws_;
};

} // namespace corbel
