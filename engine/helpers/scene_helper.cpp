// corbel-scene: reads a mesh file with Assimp. The request is the file's extension and its bytes.
#include "engine/core/limits.h"
#include "engine/helpers/serve.h"

#include <assimp/Importer.hpp>
#include <assimp/config.h>
#include <assimp/scene.h>

#include <glm/glm.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace corbel::helper {
namespace {

const glm::dmat4 yUpToZUp(glm::dmat3({1, 0, 0}, {0, 0, 1}, {0, -1, 0}));

glm::dmat4 transformOf(const aiNode& node) {
    return {transpose(glm::make_mat4(node.mTransformation[0]))};
}

double settingOf(const aiScene& scene, const char* name, double absent) {
    std::int32_t whole = 0;
    float single = 0;
    if (scene.mMetaData == nullptr) {
        return absent;
    }
    if (scene.mMetaData->Get(name, whole)) {
        return whole;
    }
    if (scene.mMetaData->Get(name, single)) {
        return single;
    }
    double precise = 0;
    return scene.mMetaData->Get(name, precise) ? precise : absent;
}

/// From an FBX file's own axes and centimetres to y up and metres. Only later versions of Assimp put this in the root.
glm::dmat4 frameOfFbx(const aiScene& scene) {
    glm::dmat3 turn(0);
    int row = 0;
    for (const std::string name : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        const auto axis = static_cast<int>(std::clamp(settingOf(scene, name.c_str(), row), 0.0, 2.0));
        turn[axis][row++] = settingOf(scene, (name + "Sign").c_str(), 1) < 0 ? -1 : 1;
    }
    return {(determinant(turn) != 0 ? turn : glm::dmat3(1)) * (settingOf(scene, "UnitScaleFactor", 1) / 100)};
}

aiTextureType colorTextureOf(const aiMaterial& material) {
    return material.GetTextureCount(aiTextureType_DIFFUSE) > 0 ? aiTextureType_DIFFUSE : aiTextureType_BASE_COLOR;
}

void putMaterial(const aiMaterial& material, const aiScene& scene, Writer& reply) {
    const aiTextureType type = colorTextureOf(material);
    aiString name;
    aiString texture;
    aiColor3D color(1, 1, 1);
    aiColor3D emission(0, 0, 0);
    aiUVTransform placement;
    Look look;
    material.Get(AI_MATKEY_NAME, name);
    material.Get(AI_MATKEY_TEXTURE(type, 0), texture);
    material.Get(AI_MATKEY_UVTRANSFORM(type, 0), placement);
    material.Get(AI_MATKEY_COLOR_DIFFUSE, color);
    material.Get(AI_MATKEY_OPACITY, look.opacity);
    if (material.GetTextureCount(aiTextureType_EMISSIVE) == 0) {
        material.Get(AI_MATKEY_COLOR_EMISSIVE, emission);
    }
    for (const int axis : {0, 1}) {
        int mode = aiTextureMapMode_Wrap;
        material.Get(axis == 0 ? _AI_MATKEY_MAPPINGMODE_U_BASE : _AI_MATKEY_MAPPINGMODE_V_BASE, type, 0, mode);
        look.wraps[axis] = mode == aiTextureMapMode_Decal ? aiTextureMapMode_Clamp : mode;
    }
    look.color = {color.r, color.g, color.b};
    look.glow = std::max({emission.r, emission.g, emission.b});
    look.placement = {placement.mTranslation.x, placement.mTranslation.y, placement.mScaling.x, placement.mScaling.y,
                      placement.mRotation};
    look.isCutOut = material.GetTextureCount(aiTextureType_OPACITY) > 0;
    look.isDefault = name == aiString(AI_DEFAULT_MATERIAL_NAME) || (name.length == 0 && texture.length == 0);
    const aiTexture* embedded = texture.length > 0 ? scene.GetEmbeddedTexture(texture.C_Str()) : nullptr;
    const bool isFile = embedded != nullptr && embedded->mHeight == 0;
    reply.putList(std::string_view(name.C_Str()))
        .put(look)
        .putList(std::string_view(texture.C_Str()))
        .putList(isFile ? std::string_view(reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth) : "");
}

/// Returns how many triangles its faces make.
std::size_t putMesh(const aiMesh& mesh, const glm::dmat4& transform, const aiScene& scene, Writer& reply) {
    unsigned channel = 0;
    const aiMaterial& material = *scene.mMaterials[mesh.mMaterialIndex];
    material.Get(AI_MATKEY_UVWSRC(colorTextureOf(material), 0), channel);
    const aiVector3D* onImage = mesh.mTextureCoords[mesh.HasTextureCoords(channel) ? channel : 0];
    std::vector<Corner> corners(mesh.mNumVertices);
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const aiVector3D& own = mesh.mVertices[index];
        const glm::dvec4 at = transform * glm::dvec4(own.x, own.y, own.z, 1);
        const aiVector3D place = onImage != nullptr ? onImage[index] : aiVector3D();
        const aiColor4D color = mesh.HasVertexColors(0) ? mesh.mColors[0][index] : aiColor4D(1);
        corners[index] = {{at.x, at.y, at.z}, {place.x, place.y}, {color.r, color.g, color.b, color.a}};
    }
    std::vector<std::uint32_t> sizes;
    std::vector<std::uint32_t> indices;
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        if (face.mNumIndices >= 3) {
            sizes.push_back(face.mNumIndices);
            indices.insert(indices.end(), face.mIndices, face.mIndices + face.mNumIndices);
        }
    }
    // A mirror turns each face inside out.
    if (determinant(glm::dmat3(transform)) < 0) {
        std::ranges::reverse(sizes);
        std::ranges::reverse(indices);
    }
    reply.put(mesh.mMaterialIndex).putList(corners).putList(sizes).putList(indices);
    return std::max(indices.size() - 2 * sizes.size(), corners.size() / 3);
}

void answer(Reader& request, Writer& reply) {
    const std::string kind(request.takeText());
    const std::string_view file = request.takeText();
    // With no descriptor to spare, no reader can open a file that the model names.
    limit(RLIMIT_NOFILE, 0);
    Assimp::Importer importer;
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
    const aiScene* scene = importer.ReadFileFromMemory(file.data(), file.size(), 0, kind.c_str());
    if (scene == nullptr || scene->mRootNode == nullptr) {
        finish(Verdict::Refused, importer.GetErrorString());
    }
    glm::dmat4 root = kind == "fbx" ? frameOfFbx(*scene) : transformOf(*scene->mRootNode);
    Axes axes = Axes::Unstated;
    if (kind == "fbx" || kind == "dae") {
        // The file keeps its own upward axis, so that --up means the same for all.
        axes = std::abs(root[2].y) > std::abs(root[1].y) ? Axes::MetresZUp : Axes::MetresYUp;
        root = axes == Axes::MetresZUp ? yUpToZUp * root : root;
    }
    reply.put(axes).put(scene->mNumMaterials);
    for (const aiMaterial* material : std::span(scene->mMaterials, scene->mNumMaterials)) {
        putMaterial(*material, *scene, reply);
    }
    std::size_t triangles = 0;
    for (std::vector open{std::pair<const aiNode*, glm::dmat4>(scene->mRootNode, root)}; !open.empty();) {
        const auto [node, transform] = open.back();
        open.pop_back();
        for (const unsigned mesh : std::span(node->mMeshes, node->mNumMeshes)) {
            triangles += putMesh(*scene->mMeshes[mesh], transform, *scene, reply);
            if (triangles > limits::meshTriangles) {
                finish(Verdict::TooManyTriangles);
            }
        }
        for (const aiNode* child : std::span(node->mChildren, node->mNumChildren)) {
            open.emplace_back(child, transform * transformOf(*child));
        }
    }
}

} // namespace
} // namespace corbel::helper

int main() {
    corbel::helper::serve(corbel::helper::answer);
}
