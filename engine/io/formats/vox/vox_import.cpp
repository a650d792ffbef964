
#include "engine/io/formats/vox/vox_import.h"
#include "engine/core/text.h"
#include "engine/io/base/read_error.h"

#include "engine/io/formats/importing/grid_model.h"
#include "engine/io/formats/vox/vox_file.h"
#include "engine/io/json/json_stream.h"
#include "engine/io/json/json_text.h"
#include "engine/io/native/records/record_writers.h"

#include <nlohmann/json.hpp>

namespace corbel {
namespace {

/// One appearance of a model in the scene.
struct Instance {
    const VoxFile::Model* model;
    Mat3 turn;
    Vec3 move;
    std::string_view name;

    /// Calls `visit(place, colour index)` for each voxel, with y up.
    template <class Visit>
    void forEachVoxel(const Visit& visit) const {
        const Vec3 pivot = floor(Vec3(model->size) / 2.0);
        for (std::size_t i = 0; i < model->voxels.size(); i += 4) {
            const auto byte = [&](std::size_t offset) { return static_cast<unsigned char>(model->voxels[i + offset]); };
            const Vec3 centre = turn * (Vec3(byte(0), byte(1), byte(2)) + 0.5 - pivot) + move;
            visit(floor(Vec3(centre.x, centre.z, -centre.y)), byte(3));
        }
    }
};

/// Lays the scene graph out flat. It counts before it expands, so a graph that loops or multiplies is refused at once.
class SceneFlattener {
public:
    explicit SceneFlattener(const VoxFile& file) : file_(file) {}

    std::vector<Instance> run() {
        if (file_.nodes.empty()) {
            // Without a scene, further models are the frames of an animation.
            if (!file_.models.empty()) {
                refuseIfTooMany(std::ssize(file_.models[0].voxels) / 4);
                instances_.push_back({file_.models.data(), Mat3(1), Vec3(0)});
            }
        } else {
            countVoxels(file_.nodes.begin()->first, 0);
            expand(file_.nodes.begin()->first, Mat3(1), Vec3(0));
        }
        return std::move(instances_);
    }

private:
    static constexpr int deepest = 256;
    static constexpr std::int64_t counting = -1;

    static void refuseIfTooMany(std::int64_t voxels) {
        if (voxels > limits::blocks) {
            throw ReadError("", Text::tr("the scene holds more than the limit of {0} blocks", limits::blocks));
        }
    }

    std::int64_t countVoxels(int id, int depth) {
        const std::string place = Text::tr("node {0}", id);
        const auto node = file_.nodes.find(id);
        if (node == file_.nodes.end()) {
            throw ReadError(place, Text::tr("the scene refers to this node, but the file lacks it"));
        }
        if (const auto [known, isNew] = counts_.try_emplace(id, counting); !isNew) {
            if (known->second == counting) {
                throw ReadError(place, Text::tr("the scene graph loops back to this node"));
            }
            return known->second;
        }
        if (depth > deepest) {
            throw ReadError(place, Text::tr("nested deeper than the limit of {0}", deepest));
        }
        std::int64_t count = 0;
        if (node->second.hidden || file_.hiddenLayers.contains(node->second.layer)) {
            return counts_[id] = 0;
        }
        if (const std::optional<int> model = node->second.model) {
            if (*model < 0 || *model >= std::ssize(file_.models)) {
                throw ReadError(place,
                                Text::tr("this shows model {0}, but the file has {1}", *model, file_.models.size()));
            }
            count = std::ssize(file_.models[*model].voxels) / 4;
        }
        for (const int child : node->second.children) {
            count += countVoxels(child, depth + 1);
        }
        refuseIfTooMany(count);
        return counts_[id] = count;
    }

    void expand(int id, const Mat3& turn, const Vec3& move, std::string_view name = {}, int depth = 0) {
        constexpr std::size_t maxVisits = 4'000'000;
        if (counts_.at(id) == 0) {
            return;
        }
        if (++visits_ > maxVisits || depth > deepest) {
            throw ReadError(Text::tr("node {0}", id), Text::tr("the scene graph is too large to lay out"));
        }
        const VoxFile::Node& node = file_.nodes.at(id);
        name = node.name.empty() ? name : node.name;
        if (node.model) {
            instances_.push_back({&file_.models[*node.model], turn, move, name});
        }
        for (const int child : node.children) {
            expand(child, turn * node.turn, move + turn * node.move, name, depth + 1);
        }
    }

    const VoxFile& file_;
    std::map<int, std::int64_t> counts_;
    std::size_t visits_ = 0;
    std::vector<Instance> instances_;
};

class VoxImporter {
public:
    explicit VoxImporter(const ImportJob& job) : job_(job), file_(readVoxFile(job.bytes)) {}

    Imported run() {
        const std::vector<Instance> instances = SceneFlattener(file_).run();
        const std::vector<BuildingId> buildings = addBuildings(instances);
        const Box bounds = boundsOf(instances);
        const std::uint8_t side = job_.coarseSide(0.5);
        const Cell corner = cornerOnGround(bounds.size(), side);
        imported_.size = bounds.size();
        BlockGrid& blocks = imported_.level.blocks;
        // Backwards, so that where models overlap the later one wins and the loser's colour makes no material.
        for (std::size_t left = instances.size(); left > 0; --left) {
            reportProgress(job_.progress, 1 - static_cast<double>(left) / static_cast<double>(instances.size()));
            instances[left - 1].forEachVoxel([&](const Vec3& place, std::uint8_t colour) {
                const Cell cell = corner + Cell(place - bounds.min) * int{side};
                if (blocks.at(cell)) {
                    return;
                }
                ++imported_.cells;
                if (const std::optional<MaterialId> material = materialFor(colour)) {
                    blocks.insert(Block{cell, {*material, side, {}, buildings[left - 1]}});
                } else {
                    ++imported_.skipped[colorText(file_.palette[colour])];
                }
            });
        }
        reshape(blocks, side, job_);
        return std::move(imported_);
    }

private:
    static Box boundsOf(const std::vector<Instance>& instances) {
        Box bounds;
        for (const Instance& instance : instances) {
            instance.forEachVoxel([&](const Vec3& place, std::uint8_t) { bounds.include(Box{place, place + 1.0}); });
        }
        if (bounds.empty()) {
            throw ReadError("", Text::tr("the file holds no visible voxel"));
        }
        return bounds;
    }

    /// Returns that of each instance. Those of one name are one building.
    std::vector<BuildingId> addBuildings(const std::vector<Instance>& instances) {
        std::map<std::string_view, BuildingId> byName;
        std::vector<BuildingId> ids;
        for (const Instance& instance : instances) {
            const auto [found, isNew] = byName.try_emplace(instance.name);
            if (isNew) {
                found->second =
                    imported_.level.buildings.add({instance.name.empty() ? job_.name() : validText(instance.name)});
            }
            ids.push_back(found->second);
        }
        return ids;
    }

    std::optional<MaterialId> materialFor(std::uint8_t colour) {
        if (!isChosen_[colour]) {
            isChosen_[colour] = true;
            const VoxFile::Finish& finish = file_.finishes[colour];
            const std::uint32_t color = file_.palette[colour];
            materials_[colour] =
                chooser_.choose({colorText(color)}, chooser_.materialOf(color, finish.opacity, finish.glow));
        }
        return materials_[colour];
    }

    const ImportJob& job_;
    VoxFile file_;
    Imported imported_;
    MaterialChooser chooser_{job_.options, imported_};
    std::array<bool, 256> isChosen_{};
    std::array<std::optional<MaterialId>, 256> materials_;
};

} // namespace

Imported importVox(const ImportJob& job) {
    return VoxImporter(job).run();
}

} // namespace corbel
