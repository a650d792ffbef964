#include "engine/io/base/text_encoding.h"
#include "engine/io/formats/assets/assets.h"
#include "engine/io/formats/assets/gltf/gltf_accessors.h"
#include "engine/io/formats/assets/gltf/gltf_look.h"
#include "engine/io/formats/assets/mesh_assembler.h"
#include "engine/io/formats/importing/byte_cursor.h"
#include "engine/io/formats/importing/import_job.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <nlohmann/json.hpp>

namespace corbel {
namespace {

using Transform = glm::dmat4;

enum GltfMode : std::uint8_t { GltfTriangles = 4, GltfStrip, GltfFan };

Transform transformOf(const Vec3& translation, const glm::dvec4& turn, const Vec3& scale) {
    return glm::scale(
        glm::translate(Transform(1), translation) * mat4_cast(normalize(Quat(turn.w, turn.x, turn.y, turn.z))), scale);
}

Transform transformOf(const GltfItem& node) {
    Transform transform = transformOf(node["translation"].vector(Vec3(0)),
                                      node["rotation"].vector(glm::dvec4(0, 0, 0, 1)), node["scale"].vector(Vec3(1)));
    for (int entry = 0; entry < 16 && node["matrix"]; ++entry) {
        transform[entry / 4][entry % 4] = node["matrix"].at(entry).number(0);
    }
    return transform;
}

/// Puts all triangles of a scene into one mesh, in its pose at rest.
class GltfScene {
public:
    GltfScene(const GltfItem& root, std::string_view chunk, const std::filesystem::path& folder,
              std::vector<std::string>& warnings)
        : root_(root), buffers_(root, chunk, folder), accessors_(root, buffers_), images_(folder, warnings) {}

    PropMesh run() && {
        for (const GltfItem& node : placeNodes()) {
            const GltfItem mesh = root_["meshes"].at(node["mesh"]);
            const std::vector<Transform> joints = jointsOf(node);
            for (const Transform& transform : instancesOf(node)) {
                for (const GltfItem& primitive : mesh["primitives"].items()) {
                    add(primitive, {transform, joints, node["weights"] ? node["weights"] : mesh["weights"]});
                }
            }
        }
        return std::move(assembler_).finish();
    }

private:
    /// How one copy of a mesh lies. With joints, those take the place of the transform.
    struct Posture {
        Transform transform;
        std::span<const Transform> joints;
        GltfItem morphWeights;
    };

    /// The accessors of one primitive.
    struct Attributes {
        const GltfElements* positions;
        const GltfElements* normals;
        const GltfElements* colors;
        const GltfElements* onImage;
        std::vector<std::pair<double, const GltfElements*>> morphs;
        std::vector<std::array<const GltfElements*, 2>> bindings; ///< joints and their weights
    };

    /// Instances could multiply a small file's work without end, even with nothing to show.
    void spend(std::size_t steps) {
        steps_ += steps;
        requireTriangles(steps_ / 16);
    }

    /// Returns those with a mesh to show.
    std::vector<GltfItem> placeNodes() {
        std::vector<GltfItem> shown;
        std::vector<std::tuple<GltfItem, Transform, bool>> open;
        for (const GltfItem& index : root_["scenes"].at(root_["scene"].count(0))["nodes"].items()) {
            open.emplace_back(root_["nodes"].at(index), 1, true);
        }
        for (std::size_t head = 0; head < open.size(); ++head) {
            const auto [node, outer, isOuterVisible] = open[head];
            const auto [placed, isNew] = placed_.emplace(node.place(), outer * transformOf(node));
            // Nodes form trees, so one that comes up again may be its own ancestor.
            if (!isNew) {
                node.refuse();
            }
            const bool isVisible = isOuterVisible && node.extension("KHR_node_visibility")["visible"].flag(true);
            for (const GltfItem& index : node["children"].items()) {
                open.emplace_back(root_["nodes"].at(index), placed->second, isVisible);
            }
            if (isVisible && node["mesh"]) {
                shown.push_back(node);
            }
        }
        return shown;
    }

    std::vector<Transform> jointsOf(const GltfItem& node) {
        const GltfItem skin = node["skin"] ? root_["skins"].at(node["skin"]) : GltfItem();
        const GltfElements& inverses = accessors_[skin["inverseBindMatrices"]];
        std::vector<Transform> joints;
        for (const GltfItem& index : skin["joints"].items()) {
            spend(1);
            const GltfItem joint = root_["nodes"].at(index);
            const bool isBound = inverses.width == 16 && joints.size() < inverses.size();
            const Transform inverse =
                isBound ? Transform(glm::make_mat4(&inverses.values[16 * joints.size()])) : Transform(1);
            joints.push_back((placed_.contains(joint.place()) ? placed_[joint.place()] : transformOf(joint)) * inverse);
        }
        return joints;
    }

    std::vector<Transform> instancesOf(const GltfItem& node) {
        const GltfItem lists = node.extension("EXT_mesh_gpu_instancing")["attributes"];
        const GltfElements& places = accessors_[lists["TRANSLATION"]];
        const GltfElements& turns = accessors_[lists["ROTATION"]];
        const GltfElements& scales = accessors_[lists["SCALE"]];
        const std::size_t count = std::max({places.size(), turns.size(), scales.size(), std::size_t{1}});
        spend(16 * count);
        std::vector<Transform> instances(count, placed_[node.place()]);
        for (std::size_t index = 0; index < count; ++index) {
            instances[index] *=
                transformOf(places.at(index), turns.at(index, {0, 0, 0, 1}), scales.at(index, glm::dvec4(1)));
        }
        return instances;
    }

    const std::pair<GltfLook, std::uint32_t>& lookFor(const GltfItem& index) {
        const GltfItem material = index ? root_["materials"].at(index) : GltfItem();
        const auto [known, isNew] = looks_.try_emplace(material.place());
        if (isNew) {
            known->second.first = lookOf(material, root_, buffers_, images_);
            known->second.second = assembler_.addLook(known->second.first.part);
        }
        return known->second;
    }

    Attributes attributesOf(const GltfItem& primitive, const GltfLook& look, const Posture& posture) {
        const auto named = [&](const std::string& name) { return &accessors_.attribute(primitive, name); };
        Attributes all{named("POSITION"), named("NORMAL"), named("COLOR_0"),
                       named(fmt::format("TEXCOORD_{}", look.textureSet))};
        const std::vector<GltfItem> weights = posture.morphWeights.items();
        for (std::size_t target = 0; target < weights.size(); ++target) {
            spend(1);
            if (const double weight = weights[target].number(0); weight != 0) {
                all.morphs.emplace_back(weight, &accessors_[primitive["targets"].at(target)["POSITION"]]);
            }
        }
        for (int set = 0; !posture.joints.empty() && primitive["attributes"][fmt::format("JOINTS_{}", set)]; ++set) {
            spend(1);
            all.bindings.push_back({named(fmt::format("JOINTS_{}", set)), named(fmt::format("WEIGHTS_{}", set))});
        }
        return all;
    }

    static Transform transformAt(std::size_t vertex, const Attributes& all, const Posture& posture) {
        Transform blend(0);
        double total = 0;
        for (const auto& [joints, weights] : all.bindings) {
            for (int slot = 0; slot < 4; ++slot) {
                const double joint = joints->at(vertex)[slot];
                if (joint >= 0 && joint < static_cast<double>(posture.joints.size())) {
                    blend += posture.joints[static_cast<std::size_t>(joint)] * weights->at(vertex)[slot];
                    total += weights->at(vertex)[slot];
                }
            }
        }
        return total > 0 ? blend / total : posture.transform;
    }

    std::uint32_t addVertex(std::size_t index, const Attributes& all, const GltfLook& look, const Posture& posture) {
        spend(all.morphs.size() + all.bindings.size());
        Vec3 position = all.positions->at(index);
        for (const auto& [weight, offsets] : all.morphs) {
            position += weight * Vec3(offsets->at(index));
        }
        const Transform transform = transformAt(index, all, posture);
        const glm::dvec4 color = all.colors->at(index, glm::dvec4(1)) * look.color;
        return assembler_.addVertex(
            transform * glm::dvec4(position, 1),
            {.normal = directionOr(transpose(inverse(Mat3(transform))) * Vec3(all.normals->at(index)), Vec3(0)),
             .onImage = look.onImage * Vec3(glm::dvec2(all.onImage->at(index)), 1),
             .color = color,
             .alpha = static_cast<float>(color.a)});
    }

    void add(const GltfItem& primitive, const Posture& posture) {
        spend(16);
        const bool isPacked = static_cast<bool>(primitive.extension("KHR_draco_mesh_compression"));
        const std::size_t mode = isPacked ? std::size_t{GltfTriangles} : primitive["mode"].count(GltfTriangles);
        if (mode < GltfTriangles || !primitive["attributes"]["POSITION"]) {
            return;
        }
        const auto& [look, number] = lookFor(primitive["material"]);
        const Attributes all = attributesOf(primitive, look, posture);
        const GltfElements* indices = accessors_.indices(primitive);
        // Primitives often share one long list of vertices, so only those that are used are taken.
        std::vector<std::uint32_t> listed(indices != nullptr ? indices->size() : all.positions->size());
        taken_.resize(std::max(taken_.size(), all.positions->size()));
        ++pass_;
        for (std::size_t corner = 0; corner < listed.size(); ++corner) {
            const double index = indices != nullptr ? indices->at(corner).x : static_cast<double>(corner);
            if (!(index >= 0) || index >= static_cast<double>(all.positions->size())) {
                primitive["indices"].refuse();
            }
            Taken& vertex = taken_[static_cast<std::size_t>(index)];
            if (std::exchange(vertex.pass, pass_) != pass_) {
                vertex.number = addVertex(static_cast<std::size_t>(index), all, look, posture);
            }
            listed[corner] = vertex.number;
        }
        const bool isMirrored = determinant(Mat3(transformAt(0, all, posture))) < 0;
        for (std::size_t last = 2; last < listed.size(); last += mode == GltfTriangles ? 3 : 1) {
            std::array corners{listed[mode == GltfFan ? 0 : last - 2], listed[last - 1], listed[last]};
            if (isMirrored != (mode == GltfStrip && last % 2 == 1)) {
                std::swap(corners[1], corners[2]);
            }
            assembler_.addTriangle(number, corners);
        }
    }

    struct Taken {
        std::uint32_t pass = 0; ///< in which it was last taken
        std::uint32_t number = 0;
    };

    GltfItem root_;
    GltfBuffers buffers_;
    GltfAccessors accessors_;
    ModelImages images_;
    MeshAssembler assembler_;
    std::map<std::string, Transform> placed_;                         ///< nodes, by their places in the file
    std::map<std::string, std::pair<GltfLook, std::uint32_t>> looks_; ///< likewise, each with its number
    std::vector<Taken> taken_;
    std::uint32_t pass_ = 0;
    std::size_t steps_ = 0;
};

} // namespace

PropMesh parseGltf(std::string_view bytes, const std::filesystem::path& folder, std::vector<std::string>& warnings) {
    std::array<std::string_view, 2> chunks{bytes};
    if (bytes.starts_with("glTF")) {
        ByteCursor header(bytes);
        header.take(8);
        ByteCursor file = ByteCursor(bytes).stretch(header.little(4));
        file.take(12);
        for (std::size_t index = 0; index < chunks.size() && !file.atEnd(); ++index) {
            const std::size_t length = file.little(4);
            file.take(4);
            chunks[index] = file.take(length);
        }
    }
    const Json json = parseJson(decodeText(std::string(chunks[0])));
    const GltfItem root(&json);
    if (const GltfItem version = root["asset"]["version"]; !version.text().starts_with('2')) {
        throw ReadError(version.place(), Text::tr("only version 2 of glTF can be read"));
    }
    return GltfScene(root, chunks[1], folder, warnings).run();
}

} // namespace corbel
