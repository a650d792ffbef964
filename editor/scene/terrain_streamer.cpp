#include "editor/scene/terrain_streamer.h"

#include "engine/blocks/shape.h"

#include <atomic>
#include <thread>

namespace corbel {
namespace {

constexpr int coarsestLevel = EditedColumns::coarsestLevel;

double distanceOnMap(const TerrainChunk& chunk, const Vec3& eye) {
    const Box bounds = chunk.bounds();
    return bounds.distanceTo({eye.x, bounds.min.y, eye.z});
}

} // namespace

struct TerrainStreamer::Job {
    std::atomic<bool> dropped{false};
    std::atomic<bool> meshed{false};
    std::shared_ptr<const TerrainMesh> mesh;
    bool uploaded = false;
};

TerrainStreamer::~TerrainStreamer() {
    for (const Entry* entry : jobs_) {
        entry->second.job->dropped = true;
    }
    wait();
}

void TerrainStreamer::wait() const {
    for (const Entry* entry : jobs_) {
        entry->second.job->meshed.wait(false);
    }
}

void TerrainStreamer::noteChanges(const Terrain& terrain, Mesher mesher) {
    const bool otherLandscape = terrain.digest() != terrain_.digest() && terrain.settings() != terrain_.settings();
    // A stroke adds edits faster than they are meshed. Each batch is finished first, so that some of it shows.
    if ((terrain.lookDigest() == terrain_.lookDigest() && mesher == mesher_) || (remeshing_ && !otherLandscape)) {
        return;
    }
    for (Entry* entry : std::exchange(jobs_, {})) {
        std::exchange(entry->second.job, nullptr)->dropped = true;
    }
    if (otherLandscape) {
        slots_.clear();
    }
    const std::vector<Box> changes = terrain.changesSince(terrain_);
    const std::vector<Box> lookChanges = terrain.lookChangesSince(terrain_);
    const bool otherMesher = std::exchange(mesher_, mesher) != mesher;
    terrain_ = terrain;
    edited_.update(terrain.edits());
    for (Entry& entry : slots_) {
        const auto touches = [reach = entry.first.reach()](const Box& change) { return change.overlaps(reach); };
        const std::shared_ptr<const TerrainMesh>& mesh = entry.second.mesh;
        if (mesh && (otherMesher || std::ranges::any_of(changes, touches))) {
            startJob(entry);
        } else if (mesh && !mesh->indices.empty() && std::ranges::any_of(lookChanges, touches)) {
            startJob(entry, true);
        }
    }
    remeshing_ = !jobs_.empty();
    detail_ = 0;
}

bool TerrainStreamer::collectJobs(const Upload& upload) {
    const auto deadline = std::chrono::steady_clock::now() + uploadBudget;
    for (const Entry* entry : jobs_) {
        if (Job& job = *entry->second.job;
            job.meshed && !std::exchange(job.uploaded, true) && upload && !job.mesh->indices.empty()) {
            upload(job.mesh);
            if (std::chrono::steady_clock::now() >= deadline) {
                break;
            }
        }
    }
    if (remeshing_ && !std::ranges::all_of(jobs_, [](const Entry* entry) { return entry->second.job->uploaded; })) {
        return false;
    }
    remeshing_ = false;
    return std::erase_if(jobs_, [](Entry* entry) {
               Slot& slot = entry->second;
               if (slot.job->uploaded) {
                   slot.mesh = std::exchange(slot.job, nullptr)->mesh;
               }
               return !slot.job;
           }) > 0;
}

void TerrainStreamer::startJob(Entry& entry, bool isRepaint) {
    jobs_.push_back(&entry);
    entry.second.job = std::make_shared<Job>();
    workers_.start([job = entry.second.job, chunk = entry.first, terrain = terrain_, mesher = mesher_,
                    shape = isRepaint ? entry.second.mesh : nullptr] {
        if (!job->dropped) {
            job->mesh = std::make_shared<TerrainMesh>(shape ? repainted(*shape, terrain, chunk)
                                                            : meshTerrain(terrain, chunk, mesher));
        }
        job->meshed = true;
        job->meshed.notify_all();
    });
}

void TerrainStreamer::dropUnwanted() {
    std::erase_if(jobs_,
                  [&](const Entry* entry) { return entry->second.job->dropped = entry->second.wantedIn != pass_; });
    std::erase_if(slots_, [&](const Entry& entry) { return entry.second.wantedIn != pass_; });
    remeshing_ = remeshing_ && !jobs_.empty();
}

void TerrainStreamer::startNearest(std::vector<std::pair<double, Entry*>> missing) {
    missing_ = missing.size();
    // Few are started at a time, so that the nearest still come first after the eye has moved.
    static const std::size_t maxJobs = std::size_t{64} * std::max(1U, std::thread::hardware_concurrency());
    std::ranges::stable_sort(missing, {}, [](const auto& entry) { return entry.first; });
    for (std::size_t i = 0; i < missing.size() && jobs_.size() < maxJobs && !remeshing_; ++i) {
        startJob(*missing[i].second);
    }
}

/// Chunks above each other get the same distance, and so the same detail: no skirt could close a seam between them
/// where it runs through level ground.
bool TerrainStreamer::wantsSplit(const TerrainChunk& chunk) const {
    const double reach = std::max(detail_ * chunk.side() + 12, edited_.rangeOf(chunk));
    if (chunk.level == 0 || distanceOnMap(chunk, eye_) >= reach) {
        return false;
    }
    Vec3 nearest = clamp(eye_, chunk.bounds().min, chunk.bounds().max);
    nearest.y =
        std::min<double>(eye_.y, terrain_.generator().column(floorToInt(nearest.x), floorToInt(nearest.z)).height + 16);
    return distance(nearest, eye_) < reach;
}

bool TerrainStreamer::select(const TerrainChunk& chunk, Selection& selection) {
    if (distanceOnMap(chunk, eye_) > horizonDistance) {
        return true;
    }
    Entry& entry = *slots_.try_emplace(chunk).first;
    Slot& slot = entry.second;
    slot.wantedIn = pass_;
    if (!slot.mesh) {
        if (!slot.job) {
            selection.missing.emplace_back(chunk.bounds().distanceTo(eye_), &entry);
        }
        return false;
    }
    const std::size_t shownBefore = selection.shown.size();
    bool childrenReady = slot.mesh->nearSurface && wantsSplit(chunk);
    if (childrenReady) {
        IntBox{2 * chunk.key, 2 * chunk.key + 2}.forEach(
            [&](const Int3& key) { childrenReady = select({key, chunk.level - 1}, selection) && childrenReady; });
    }
    if (!childrenReady) {
        selection.shown.resize(shownBefore);
        selection.shown.push_back(&entry);
    }
    return true;
}

void TerrainStreamer::setDraws(const std::vector<Entry*>& shown) {
    std::vector<std::pair<double, const Entry*>> visible;
    for (Entry* entry : shown) {
        entry->second.shownIn = pass_;
        if (const TerrainMesh& mesh = *entry->second.mesh; !mesh.indices.empty()) {
            visible.emplace_back(mesh.bounds.distanceTo(eye_), entry);
        }
    }
    // Near ones first, so that what they hide is never shaded.
    std::ranges::stable_sort(visible, {}, [](const auto& entry) { return entry.first; });
    draws_.clear();
    for (const auto& [away, entry] : visible) {
        const TerrainChunk& chunk = entry->first;
        const bool amongEquals = std::ranges::all_of(allFaces, [&](Face face) {
            if (face.axis == 1) {
                return true;
            }
            const auto next = slots_.find({chunk.key + face.step(), chunk.level});
            return next != slots_.end() && next->second.shownIn == pass_;
        });
        draws_.push_back({entry->second.mesh, chunk.corner(), !amongEquals});
    }
}

bool TerrainStreamer::update(const Terrain& terrain, Mesher mesher, const Vec3& eye, double detail,
                             const Upload& upload) {
    constexpr double smallMove = 2;
    const bool collected = collectJobs(upload);
    noteChanges(terrain, mesher);
    if (!collected && detail == detail_ && distance(eye, eye_) < smallMove) {
        return false;
    }
    eye_ = eye;
    detail_ = detail;
    ++pass_;
    Selection selection;
    Box inView = Box::around(eye, Vec3(horizonDistance));
    inView.min.y = limits::worldBottom - limits::radius;
    inView.max.y = limits::worldTop;
    gridCover(inView, TerrainChunk::cells << coarsestLevel).forEach([&](const Int3& key) {
        select({key, coarsestLevel}, selection);
    });
    setDraws(selection.shown);
    dropUnwanted();
    startNearest(std::move(selection.missing));
    return true;
}

} // namespace corbel
