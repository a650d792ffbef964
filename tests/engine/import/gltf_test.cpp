#include "engine/io/formats/assets/assets.h"
#include "engine/io/formats/import.h"
#include "engine/io/native/png_writer.h"
#include "tests/support/property.h"
#include "tests/support/scratch.h"

#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <gmock/gmock.h>
#include <meshoptimizer.h>
#include <nlohmann/json.hpp>
#include <webp/encode.h>

namespace corbel::test {
namespace {

template <class Items>
std::string rawBytesOf(const Items& items) {
    return {reinterpret_cast<const char*>(items.data()), items.size() * sizeof(items[0])};
}

const std::vector<Vec3f> wallCorners{{0, 0, 0}, {8, 0, 0}, {0, 4, 0}, {8, 4, 0}};
const std::vector<std::uint16_t> wallIndices{0, 1, 2, 2, 1, 3};

/// A wall of 8 x 4 m that faces +z, to be changed by each test.
class GltfWall {
public:
    GltfWall() {
        primitive()["attributes"]["POSITION"] = accessor(wallCorners, "VEC3");
        primitive()["indices"] = accessor(wallIndices, "SCALAR", 5123);
    }

    Json& primitive() { return json["meshes"][0]["primitives"][0]; }
    Json& material() { return json["materials"][0]; }

    std::size_t view(const std::string& bytes) {
        json["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", buffer_.size()}, {"byteLength", bytes.size()}});
        buffer_ += bytes;
        return json["bufferViews"].size() - 1;
    }

    template <class Item>
    std::size_t accessor(const std::vector<Item>& items, const char* type, int componentType = 5126) {
        const std::size_t own = view(rawBytesOf(items));
        json["accessors"].push_back(
            {{"bufferView", own}, {"count", items.size()}, {"type", type}, {"componentType", componentType}});
        return json["accessors"].size() - 1;
    }

    /// Its left half is red and its right half blue. The wall spans it from -1 to 3.
    void paint(std::uint8_t alphaOfBlue = 255, const char* set = "TEXCOORD_0") {
        json["images"][0]["bufferView"] =
            view(colorPng(2, 1, std::vector<std::uint8_t>{255, 0, 0, 255, 0, 0, 255, alphaOfBlue}));
        json["textures"][0]["source"] = 0;
        material()["pbrMetallicRoughness"]["baseColorTexture"]["index"] = 0;
        primitive()["attributes"][set] = accessor<glm::vec2>({{-1, 1}, {3, 1}, {-1, 0}, {3, 0}}, "VEC2");
    }

    [[nodiscard]] std::string path() {
        json["buffers"][0] = {{"uri", "a+b%20c.bin"}, {"byteLength", buffer_.size()}};
        scratch_.write("a+b c.bin", buffer_);
        return scratch_.write("wall.gltf", json.dump());
    }

    [[nodiscard]] PropMesh mesh() { return loadPropMesh(path()).value(); }

    /// A letter for each metre of the wall: r or b, in upper case for glass, and a space for no block.
    [[nodiscard]] std::string stripes() {
        const Level level = importFile(path()).value().level;
        std::string letters;
        for (int metre = -4; metre < 4; ++metre) {
            const std::optional<Block> block =
                level.blocks.at(cellAt({metre + 0.25, 1.25, level.blocks.bounds().centre().z}));
            const MaterialLook look = block ? level.materials[block->kind.material].look : MaterialLook();
            letters += block ? "brBR"[(look.color > 0x800000 ? 1 : 0) + (look.opacity < 1 ? 2 : 0)] : ' ';
        }
        return letters;
    }

    Json json = Json::parse(R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
                                "meshes": [{"primitives": [{"material": 0}]}], "materials": [{}]})");

private:
    Scratch scratch_;
    std::string buffer_;
};

/// Each triangle's area along its normal, summed.
Vec3 facingOf(const PropMesh& mesh) {
    Vec3 sum(0);
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto corner = [&](std::size_t index) {
            return Vec3(mesh.vertices[mesh.indices[first + index]].position);
        };
        sum += cross(corner(1) - corner(0), corner(2) - corner(0)) / 2.0;
    }
    return sum;
}

/// No changed byte of the packed data may do worse than be refused.
void damageEachByteOf(const std::string& packed, GltfWall& wall, const std::function<void(const std::string&)>& use) {
    int refused = 0;
    for (std::size_t index = 0; index < packed.size(); ++index) {
        std::string damaged = packed;
        damaged[index] = '\xff';
        use(damaged);
        refused += loadPropMesh(wall.path()) ? 0 : 1;
    }
    EXPECT_GT(refused, 0);
}

} // namespace

TEST(GltfImport, EachWrapModeTextureSetAndTransform) {
    for (const auto& [wrap, stripes] : {std::pair(10497, "rbrbrbrb"), {33071, "rrrbbbbb"}, {33648, "brrbbrrb"}}) {
        GltfWall wall;
        wall.paint();
        wall.json["textures"][0]["sampler"] = 0;
        wall.json["samplers"][0] = {{"wrapS", wrap}};
        EXPECT_EQ(wall.stripes(), stripes);
    }
    GltfWall wall;
    wall.paint(255, "TEXCOORD_1");
    Json& use = wall.material()["pbrMetallicRoughness"]["baseColorTexture"];
    use["extensions"]["KHR_texture_transform"] = {{"texCoord", 1}, {"scale", {0.5, 1}}};
    EXPECT_EQ(wall.stripes(), "bbrrbbrr");
    wall.material()["extensions"]["KHR_materials_pbrSpecularGlossiness"]["diffuseFactor"] = {1, 0, 0, 1};
    EXPECT_EQ(wall.stripes(), "rrrrrrrr");
}

TEST(GltfImport, EachAlphaMode) {
    for (const auto& [mode, alpha, cutoff, stripes] : {std::tuple("OPAQUE", 0, 0.5, "rbrbrbrb"),
                                                       {"MASK", 100, 0.5, "r r r r "},
                                                       {"MASK", 100, 0.3, "rbrbrbrb"},
                                                       {"BLEND", 0, 0.5, "r r r r "},
                                                       {"BLEND", 100, 0.5, "rBrBrBrB"}}) {
        GltfWall wall;
        wall.paint(alpha);
        wall.material().update({{"alphaMode", mode}, {"alphaCutoff", cutoff}});
        // A sliver of the next stripe may reach into a cell, but never into that of a stripe's start.
        EXPECT_EQ(wall.stripes().substr(2, 4), std::string(stripes).substr(2, 4)) << mode << " " << alpha;
    }
}

TEST(GltfImport, StripsFansAndMirrorsKeepTheirFront) {
    for (const int mirror : {1, -1}) {
        for (const auto& [mode, indices] : {std::pair(4, wallIndices), {5, {0, 1, 2, 3}}, {6, {0, 1, 3, 2}}}) {
            GltfWall wall;
            wall.primitive().update({{"mode", mode}, {"indices", wall.accessor(indices, "SCALAR", 5123)}});
            wall.json["nodes"][0]["scale"] = {mirror, 1, 1};
            EXPECT_EQ(facingOf(wall.mesh()), Vec3(0, 0, 32)) << mode;
            EXPECT_FALSE(wall.mesh().parts[0].isDoubleSided);
        }
    }
}

TEST(GltfImport, SkinsMorphsAndInstancesPlaceTheirVertices) {
    GltfWall skinned;
    skinned.json["nodes"] =
        Json::parse(R"([{"mesh": 0, "skin": 0, "translation": [99, 0, 0]}, {"translation": [0, 0, 6]}, {}])");
    skinned.json["scenes"][0]["nodes"] = {0, 1, 2};
    skinned.json["skins"][0]["joints"] = {1, 2};
    skinned.primitive()["attributes"]["JOINTS_0"] =
        skinned.accessor(std::vector<std::array<std::uint8_t, 4>>(4, {0, 1}), "VEC4", 5121);
    skinned.primitive()["attributes"]["WEIGHTS_0"] =
        skinned.accessor(std::vector<glm::vec4>(4, {0.5, 0.5, 0, 0}), "VEC4");
    EXPECT_EQ(skinned.mesh().bounds, (Box{{0, 0, 3}, {8, 4, 3}}));

    GltfWall wall;
    wall.primitive()["targets"][0]["POSITION"] = wall.accessor(wallCorners, "VEC3");
    wall.json["meshes"][0]["weights"] = {0.5};
    EXPECT_EQ(wall.mesh().bounds, (Box{Vec3(0), {12, 6, 0}}));
    wall.json["nodes"][0]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"] = {
        {"TRANSLATION", wall.accessor<Vec3f>({Vec3f(0), {0, 0, 5}}, "VEC3")},
        {"SCALE", wall.accessor<Vec3f>({Vec3f(1), Vec3f(2)}, "VEC3")}};
    EXPECT_EQ(wall.mesh().bounds, (Box{Vec3(0), {24, 12, 5}}));
}

TEST(GltfImport, MeshoptAndWebPGiveThePlainWall) {
    GltfWall wall;
    wall.paint();
    std::uint8_t* webp = nullptr;
    const std::size_t size =
        WebPEncodeLosslessRGB(std::array<std::uint8_t, 6>{255, 0, 0, 0, 0, 255}.data(), 2, 1, 6, &webp);
    wall.json["images"][0]["bufferView"] = wall.view({reinterpret_cast<const char*>(webp), size});
    WebPFree(webp);
    wall.json["textures"][0] = Json::parse(R"({"extensions": {"EXT_texture_webp": {"source": 0}}})");

    const auto pack = [&](int view, const std::string& bytes, const char* mode, int count, int stride) {
        const std::size_t source = wall.view(bytes);
        Json packed = wall.json["bufferViews"][source];
        packed.update({{"mode", mode}, {"count", count}, {"byteStride", stride}});
        wall.json["bufferViews"][view] = {
            {"buffer", 1}, {"byteLength", count * stride}, {"extensions", {{"EXT_meshopt_compression", packed}}}};
        wall.json["buffers"][1]["byteLength"] = 100;
    };
    std::vector<unsigned char> vertices(999);
    std::vector<unsigned char> indices(999);
    vertices.resize(meshopt_encodeVertexBuffer(vertices.data(), vertices.size(), wallCorners.data(), 4, 12));
    indices.resize(meshopt_encodeIndexBuffer(indices.data(), indices.size(), wallIndices.data(), 6));
    pack(0, rawBytesOf(vertices), "ATTRIBUTES", 4, 12);
    pack(1, rawBytesOf(indices), "TRIANGLES", 6, 2);
    EXPECT_EQ(wall.stripes(), "rbrbrbrb");
    damageEachByteOf(rawBytesOf(indices), wall, [&](const std::string& bytes) { pack(1, bytes, "TRIANGLES", 6, 2); });
}

TEST(GltfImport, DracoGivesThePlainWall) {
    draco::TriangleSoupMeshBuilder builder;
    builder.Start(2);
    const int id = builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
    for (std::uint32_t face = 0; face < 2; ++face) {
        const auto corner = [&](std::size_t index) { return &wallCorners[wallIndices[std::size_t{3} * face + index]]; };
        builder.SetAttributeValuesForFace(id, draco::FaceIndex(face), corner(0), corner(1), corner(2));
    }
    draco::EncoderBuffer packed;
    ASSERT_TRUE(draco::Encoder().EncodeMeshToBuffer(*builder.Finalize(), &packed).ok());
    GltfWall wall;
    std::ranges::for_each(wall.json["accessors"], [](Json& accessor) { accessor.erase("bufferView"); });
    const auto use = [&](const std::string& bytes) {
        const std::size_t view = wall.view(bytes);
        wall.primitive()["extensions"]["KHR_draco_mesh_compression"] = {{"bufferView", view},
                                                                        {"attributes", {{"POSITION", id}}}};
    };
    use(rawBytesOf(*packed.buffer()));
    EXPECT_EQ(facingOf(wall.mesh()), Vec3(0, 0, 32));
    damageEachByteOf(rawBytesOf(*packed.buffer()), wall, use);
}

TEST(GltfImport, InstancesAndEmptyAccessorsCannotAskForMoreThanTheLimits) {
    GltfWall wall;
    wall.json["accessors"].push_back({{"count", 5'000'000}, {"type", "VEC3"}, {"componentType", 5126}});
    wall.json["nodes"][0]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"]["TRANSLATION"] = 2;
    EXPECT_THAT(loadPropMesh(wall.path()).error().cause, testing::HasSubstr("over the limit"));
}

} // namespace corbel::test
