#include "editor/scene/terrain_streamer.h"

#include "engine/blocks/shape.h"
#include "engine/core/parallel.h"

#include <atomic>
#include <thread>

namespace corbel {
namespace {

constexpr int coarsestLevel = 5;

} // namespace

struct TerrainStreamer::Job {
    std::atomic<bool> dropped{false};
    std::atomic<bool> done{false};
    TerrainMesh mesh;
};

TerrainStreamer::~TerrainStreamer() {
    for (const auto& [chunk, job] : jobs_) {
        job->dropped = true;
    }
    wait();
}

void TerrainStreamer::wait() const {
    for (const auto& [chunk, job] : jobs_) {
        job->done.wait(false);
    }
}

void TerrainStreamer::noteChanges(const Terrain& terrain, Mesher mesher) {
    const bool otherLandscape = terrain.digest() != terrain_.digest() && terrain.settings() != terrain_.settings();
    // A stroke adds edits faster than they are meshed. Each batch is finished first, so that some of it shows.
    if ((terrain.digest() == terrain_.digest() && mesher == mesher_) || (remeshing_ && !otherLandscape)) {
        return;
    }
    for (const auto& [chunk, job] : std::exchange(jobs_, {})) {
        job->dropped = true;
    }
    if (otherLandscape) {
        slots_.clear();
    }
    const std::vector<Box> changes = terrain.changesSince(terrain_);
    const bool otherMesher = std::exchange(mesher_, mesher) != mesher;
    terrain_ = terrain;
    for (const auto& [chunk, slot] : slots_) {
        const Box reach = chunk.reach();
        if (otherMesher || std::ranges::any_of(changes, [&](const Box& change) { return change.overlaps(reach); })) {
            startJob(chunk);
        }
    }
    remeshing_ = !jobs_.empty();
    detail_ = 0;
}

bool TerrainStreamer::collectJobs() {
    if (remeshing_ && !std::ranges::all_of(jobs_, [](const auto& entry) { return entry.second->done.load(); })) {
        return false;
    }
    remeshing_ = false;
    return std::erase_if(jobs_, [&](const auto& entry) {
               const bool done = entry.second->done;
               if (done) {
                   slots_[entry.first] = std::shared_ptr<const TerrainMesh>(entry.second, &entry.second->mesh);
               }
               return done;
           }) > 0;
}

void TerrainStreamer::startJob(const TerrainChunk& chunk) {
    const auto job = jobs_[chunk] = std::make_shared<Job>();
    runInBackground([job, chunk, terrain = terrain_, mesher = mesher_] {
        if (!job->dropped) {
            job->mesh = meshTerrain(terrain, chunk, mesher);
        }
        job->done = true;
        job->done.notify_all();
    });
}

void TerrainStreamer::startJobs(std::vector<TerrainChunk> wanted) {
    const std::set<TerrainChunk> needed(wanted.begin(), wanted.end());
    std::erase_if(slots_, [&](const auto& entry) { return !needed.contains(entry.first); });
    if (remeshing_) {
        return;
    }
    std::erase_if(jobs_, [&](const auto& entry) { return entry.second->dropped = !needed.contains(entry.first); });
    // Few are started at a time, so that the nearest still come first after the eye has moved.
    const std::size_t mostJobs = std::size_t{64} * std::max(1U, std::thread::hardware_concurrency());
    std::erase_if(wanted, [&](const TerrainChunk& chunk) { return slots_.contains(chunk) || jobs_.contains(chunk); });
    std::ranges::sort(wanted, {}, [&](const TerrainChunk& chunk) { return chunk.bounds().distanceTo(eye_); });
    for (std::size_t i = 0; i < wanted.size() && jobs_.size() < mostJobs; ++i) {
        startJob(wanted[i]);
    }
}

bool TerrainStreamer::select(const TerrainChunk& chunk, std::vector<TerrainChunk>& shown,
                             std::vector<TerrainChunk>& wanted) const {
    // Chunks above each other get the same distance, and so the same detail: no skirt could close a seam between them
    // where it runs through level ground.
    const Box bounds = chunk.bounds();
    Vec3 nearest = clamp(eye_, bounds.min, bounds.max);
    nearest.y =
        std::min<double>(eye_.y, terrain_.generator().column(floorToInt(nearest.x), floorToInt(nearest.z)).height + 16);
    if (std::hypot(nearest.x - eye_.x, nearest.z - eye_.z) > horizonDistance) {
        return true;
    }
    wanted.push_back(chunk);
    const auto slot = slots_.find(chunk);
    if (slot == slots_.end()) {
        return false;
    }
    const std::size_t shownBefore = shown.size();
    bool childrenReady =
        chunk.level > 0 && slot->second->nearSurface && distance(nearest, eye_) < detail_ * chunk.side();
    if (childrenReady) {
        IntBox{2 * chunk.key, 2 * chunk.key + 2}.forEach(
            [&](const Int3& key) { childrenReady = select({key, chunk.level - 1}, shown, wanted) && childrenReady; });
    }
    if (childrenReady) {
        return true;
    }
    shown.resize(shownBefore);
    shown.push_back(chunk);
    return true;
}

void TerrainStreamer::setDraws(const std::vector<TerrainChunk>& shown) {
    const std::set<TerrainChunk> all(shown.begin(), shown.end());
    draws_.clear();
    for (const TerrainChunk& chunk : shown) {
        if (const std::shared_ptr<const TerrainMesh>& mesh = slots_.at(chunk); !mesh->indices.empty()) {
            const bool amongEquals = std::ranges::all_of(allFaces, [&](Face face) {
                return face.axis == 1 || all.contains({chunk.key + face.step(), chunk.level});
            });
            draws_.push_back({mesh, chunk.corner(), !amongEquals});
        }
    }
    // Near ones first, so that what they hide is never shaded.
    std::ranges::sort(draws_, {}, [&](const TerrainDraw& draw) { return draw.mesh->bounds.distanceTo(eye_); });
}

bool TerrainStreamer::update(const Terrain& terrain, Mesher mesher, const Vec3& eye, double detail) {
    constexpr double smallMove = 2;
    const bool collected = collectJobs();
    noteChanges(terrain, mesher);
    if (!collected && detail == detail_ && distance(eye, eye_) < smallMove) {
        return false;
    }
    eye_ = eye;
    detail_ = detail;
    std::vector<TerrainChunk> shown;
    std::vector<TerrainChunk> wanted;
    Box inView = Box::around(eye, Vec3(horizonDistance));
    inView.min.y = limits::worldBottom - limits::radius;
    inView.max.y = limits::worldTop;
    gridCover(inView, TerrainChunk::cells << coarsestLevel).forEach([&](const Int3& key) {
        select({key, coarsestLevel}, shown, wanted);
    });
    setDraws(shown);
    startJobs(std::move(wanted));
    return true;
}

} // namespace corbel
