#pragma once

#include "editor/scene/landscape/edited_columns.h"
#include "engine/core/parallel.h"
#include "engine/meshing/terrain_mesher.h"

#include <chrono>
#include <functional>
#include <unordered_map>

namespace corbel {

/// The view reaches this far, and fog runs from a quarter of it to 95%.
constexpr double horizonDistance = 2048;

/// The `detail` of each preset.
constexpr double lowDetail = 0.45;
constexpr double highDetail = 1.6;

struct TerrainDraw {
    std::shared_ptr<const TerrainMesh> mesh;
    Vec3 origin;
    bool withSkirt;
};

/// Keeps the terrain around the eye meshed, ever coarser toward the horizon, on worker threads. A chunk is drawn until
/// all that replace it are ready, so there are no holes, and the chunks that an edit changes are swapped in together.
class TerrainStreamer {
public:
    /// Hands a mesh to the GPU. A chunk is ready only after that.
    using Upload = std::function<void(const std::shared_ptr<const TerrainMesh>&)>;
    /// An update starts no further upload once it has spent this long on them.
    static constexpr std::chrono::microseconds uploadBudget{1000};

    explicit TerrainStreamer(int threads = 0) : workers_(threads) {}
    TerrainStreamer(const TerrainStreamer&) = delete;
    TerrainStreamer& operator=(const TerrainStreamer&) = delete;
    ~TerrainStreamer();

    /// Takes in finished chunks and starts new ones. A chunk is split when the eye is within `detail` of its widths,
    /// and a few metres. Returns whether `draws` may have changed.
    bool update(const Terrain& terrain, Mesher mesher, const Vec3& eye, double detail, const Upload& upload = {});

    [[nodiscard]] const std::vector<TerrainDraw>& draws() const { return draws_; }
    [[nodiscard]] bool isBusy() const { return !jobs_.empty(); }
    [[nodiscard]] std::size_t loaded() const { return draws_.size(); }
    [[nodiscard]] std::size_t waiting() const { return isBusy() ? std::max(missing_, jobs_.size()) : 0; }
    /// Blocks until the chunks that were started are meshed.
    void wait() const;

private:
    struct Job;
    struct Slot {
        std::shared_ptr<const TerrainMesh> mesh; ///< null until the first is ready
        std::shared_ptr<Job> job;
        /// The last passes over the view that wanted it, and that drew it.
        std::uint64_t wantedIn = 0;
        std::uint64_t shownIn = 0;
    };
    using Slots = std::unordered_map<TerrainChunk, Slot, TerrainChunk::Hash>;
    using Entry = Slots::value_type;
    struct Selection {
        std::vector<Entry*> shown;
        std::vector<std::pair<double, Entry*>> missing; ///< with their distances
    };

    void noteChanges(const Terrain& terrain, Mesher mesher);
    bool collectJobs(const Upload& upload);
    /// With `isRepaint`, the slot's mesh keeps its shape.
    void startJob(Entry& entry, bool isRepaint = false);
    void dropUnwanted();
    void startNearest(std::vector<std::pair<double, Entry*>> missing);
    [[nodiscard]] bool wantsSplit(const TerrainChunk& chunk) const;
    /// Adds what to draw for `chunk`, or returns false if some of it is not ready.
    bool select(const TerrainChunk& chunk, Selection& selection);
    void setDraws(const std::vector<Entry*>& shown);

    Workers workers_;
    Terrain terrain_;
    EditedColumns edited_;
    Mesher mesher_ = Mesher::SurfaceNets;
    Vec3 eye_{0};
    double detail_ = 0;
    Slots slots_;
    std::vector<Entry*> jobs_; ///< the slots that have one, the oldest first
    bool remeshing_ = false;   ///< the jobs are one edit's, and count only together
    std::uint64_t pass_ = 0;
    std::size_t missing_ = 0;
    std::vector<TerrainDraw> draws_;
};

} // namespace corbel
