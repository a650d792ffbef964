#include "engine/blocks/shape_form.h"
#include "engine/io/base/files.h"
#include "engine/io/formats/import.h"
#include "engine/math/trigonometry.h"
#include "tests/support/property.h"
#include "tests/support/scratch.h"

#include <gmock/gmock.h>

#include <numbers>

namespace corbel::test {
namespace {

using testing::HasSubstr;
using Triangles = std::vector<Vec3f>;

void addQuad(Triangles& mesh, const Vec3& corner, const Vec3& u, const Vec3& v) {
    mesh.insert(mesh.end(), {corner, corner + u, corner + u + v, corner, corner + u + v, corner + v});
}

Triangles boxMesh(const Mat3& edges) {
    Triangles mesh;
    for (int axis = 0; axis < 3; ++axis) {
        addQuad(mesh, Vec3(0), edges[(axis + 2) % 3], edges[(axis + 1) % 3]);
        addQuad(mesh, edges[axis], edges[(axis + 1) % 3], edges[(axis + 2) % 3]);
    }
    return mesh;
}

std::string objOf(const Triangles& mesh) {
    std::string text;
    for (std::size_t corner = 0; corner < mesh.size(); ++corner) {
        text += fmt::format("v {} {} {}\n{}", mesh[corner].x, mesh[corner].y, mesh[corner].z,
                            corner % 3 == 2 ? "f -3 -2 -1\n" : "");
    }
    return text;
}

std::string textStlOf(const Triangles& mesh) {
    std::string text = "solid a\r\n";
    for (std::size_t corner = 0; corner < mesh.size(); ++corner) {
        text += fmt::format("{} VERTEX {:+e} {} {}\r\n{}",
                            corner % 3 == 0 ? "facet normal 0 0 0\r\nouter loop\r\n" : "", mesh[corner].x,
                            mesh[corner].y, mesh[corner].z, corner % 3 == 2 ? "endloop\r\nendfacet\r\n" : "");
    }
    return text + "endsolid a\r\n";
}

std::string binaryStlOf(const Triangles& mesh) {
    const std::uint32_t count = mesh.size() / 3;
    std::string bytes = fmt::format("{:80}", "solid") + std::string(reinterpret_cast<const char*>(&count), 4);
    for (std::size_t first = 0; first < mesh.size(); first += 3) {
        bytes.append(12, '\0').append(reinterpret_cast<const char*>(&mesh[first]), 36).append(2, '\0');
    }
    return bytes;
}

/// Its buffer is the file a.bin.
std::string gltfOf(const Triangles& mesh, const std::string& material) {
    return fmt::format(R"({{"asset": {{"version": "2.0"}}, "scenes": [{{"nodes": [0]}}], "nodes": [{{"mesh": 0}}],
        "meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0}}, "material": 0}}]}}], "materials": [{}],
        "textures": [{{"source": 0}}], "images": [{{"uri": "gone.png"}}],
        "accessors": [{{"bufferView": 0, "componentType": 5126, "count": {}, "type": "VEC3"}}],
        "bufferViews": [{{"buffer": 0, "byteLength": {}}}], "buffers": [{{"uri": "a.bin", "byteLength": {}}}]}})",
                       material, mesh.size(), 12 * mesh.size(), 12 * mesh.size());
}

const Mat3 houseEdges({6, 0, 0}, {0, 5, 0}, {0, 0, 4});

} // namespace

TEST(MeshImport, ABoxIsItsSkinInEveryFormatAndSolidFillsIt) {
    const Scratch scratch;
    const Triangles box = boxMesh(houseEdges);
    scratch.write("a.bin", {reinterpret_cast<const char*>(box.data()), 12 * box.size()});
    for (const std::string& path :
         {scratch.write("a.obj", objOf(box)), scratch.write("a.stl", textStlOf(box)),
          scratch.write("b.STL", binaryStlOf(box)), scratch.write("a.gltf", gltfOf(box, "{}"))}) {
        const BlockGrid skin = importFile(path, {.up = UpAxis::Y}).value().level.blocks;
        EXPECT_EQ(skin.bounds(), (Box{{-3, 0, -2}, {3, 5, 2}})) << path;
        EXPECT_EQ(skin.size(), 12 * 10 * 8 - 10 * 8 * 6) << path;
        EXPECT_EQ(importFile(path, {.fills = true}).value().level.blocks.size(), 12 * 10 * 8) << path;
    }
    EXPECT_EQ(importFile(scratch.path("a.stl"), {.height = 8, .up = UpAxis::Z}).value().level.blocks.bounds().size(),
              Vec3(12, 8, 10));
}

TEST(MeshImport, WallsAtAnyAngleAreClosedAndJoinedByFaces) {
    forSeeds(25, [](Dice& dice) {
        const Vec3 turn = dice.chance(0.3) ? Vec3(0, 0, std::numbers::pi / 4) : dice.direction() * dice.real(0, 3);
        const std::string file = objOf(boxMesh(mat3_cast(rotationBy(turn)) * houseEdges));
        const BlockGrid skin = importBytes({file, "a.obj"}).value().level.blocks;
        EXPECT_EQ(joinedGroups(skin).size(), 1);
        // A leak would leave the middle empty.
        const BlockGrid solid = importBytes({file, "a.obj", {.fills = true}}).value().level.blocks;
        const Vec3 middle = skin.bounds().centre();
        EXPECT_TRUE(!skin.holding(middle) && solid.holding(middle));
    });
}

TEST(MeshImport, AHouseAskewGetsAFrameAndFlatWalls) {
    const std::int64_t straight = importBytes({objOf(boxMesh(houseEdges)), "a.obj"}).value().level.blocks.size();
    for (int step = 0; step < 10; ++step) {
        const double degrees = -40 + 9.3 * step;
        const Mat3 turn = mat3_cast(rotationBy(upward * glm::radians(degrees)));
        const Level level = importBytes({objOf(boxMesh(turn * houseEdges)), "a.obj"}).value().level;
        EXPECT_NEAR(level.buildings[0].frame.yaw, degrees, 0.01);
        EXPECT_EQ(level.blocks.size(), straight);
    }
}

TEST(MeshImport, TheDefaultSizeKeepsWallsAndTheGapBetweenThem) {
    for (const auto& [thickness, gap, size] :
         {std::array{1.0, 3.0, 0.5}, {0.3, 3, 0.25}, {0.15, 3, 0.125}, {1, 1, 0.25}, {1, 0.5, 0.125}}) {
        Triangles mesh = boxMesh({{3, 0, 0}, {0, 3, 0}, {0, 0, thickness}});
        for (const Vec3f& corner : Triangles(mesh)) {
            mesh.push_back(corner + Vec3f(3 + gap, 0, 0));
        }
        const Imported imported = importBytes({objOf(mesh), "a.obj", {.up = UpAxis::Y}}).value();
        EXPECT_EQ(imported.blockSize, size) << thickness << " " << gap;
        EXPECT_NEAR(imported.level.blocks.bounds().size().z, thickness, size);
        EXPECT_FALSE(imported.level.blocks.holding(imported.level.blocks.bounds().centre()));
    }
}

TEST(MeshImport, LikeMayGoByTheNamesOfMaterials) {
    const Scratch scratch;
    scratch.write("a.mtl", "newmtl Old_Oak_Wood\nKd 0.5 0.3 0.1\n");
    const std::string file = scratch.write("a.obj", "mtllib a.mtl\nusemtl Old_Oak_Wood\n" + objOf(boxMesh(houseEdges)));
    EXPECT_EQ(importFile(file).value().level.materials.own().at(0).like, Bricks);
    EXPECT_EQ(importFile(file, {.likesByName = true}).value().level.materials.own().at(0).like, Planks);
}

TEST(MeshImport, AnOpenRoofBecomesSlopesThatFollowIt) {
    for (const double rise : {4.0, 8.0, 12.0}) {
        Triangles roof;
        addQuad(roof, Vec3(0), {8, rise, 0}, {0, 0, 4});
        const BlockGrid blocks = importBytes({objOf(roof), "roof.obj", {.up = UpAxis::Y}}).value().level.blocks;
        for (int step = 1; step < 80; ++step) {
            // Off the corners of the cells, where a thin roof has no thickness.
            const double along = 0.1 * step + 0.05;
            const Vec3 onRoof(along - 4, along * rise / 8, 0.2);
            const auto isSolid = [&](const Vec3& point) {
                const std::optional<Block> block = blocks.at(cellAt(point));
                return block && ShapeForm(block->kind.shape).contains((point - block->centre()) * 4.0);
            };
            EXPECT_FALSE(isSolid(onRoof + Vec3(0, 0.12, 0))) << rise << " " << step;
            EXPECT_TRUE(isSolid(onRoof - Vec3(0, 0.02, 0))) << rise << " " << step;
        }
    }
}

TEST(MeshImport, ColoursComeFromTexturesMaterialsAndVertices) {
    const Scratch scratch;
    const std::string image = readFile(sourcePath("tests/samples/quarters.png")).value();
    scratch.write("four colours.png", image);
    scratch.write("my wall.mtl", "newmtl a\nmap_Kd C:\\Users\\me\\four colours.png\nnewmtl pane\nKd 0 0 1\nd 0.5\n");
    const std::string wall = "v 0 0 0\nv 8 0 0\nv 8 8 0\nv 0 8 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n";
    const auto materialsOf = [&](const std::string& text) {
        return importFile(scratch.write("a.obj", "mtllib my wall.mtl\n" + text)).value().level.materials.own();
    };
    EXPECT_EQ(materialsOf(wall + "usemtl a\nf 1/1 2/2 3/3 4/4\n").size(), 4);
    const Material pane = materialsOf(wall + "usemtl pane\nf 1 2 3 4\n").at(0);
    EXPECT_EQ(std::tuple(pane.like, pane.look.color, pane.look.opacity), std::tuple(Glass, 0x0000ff, 0.5));
    EXPECT_EQ(materialsOf("v 0 0 0 1 0 0\nv 8 0 0 1 0 0\nv 8 8 0 1 0 0\nf 1 2 3\n").at(0).look.color, 0xff0000);
}

TEST(MeshImport, AMissingTextureIsAWarningAndDamageNamesItsPlace) {
    const Scratch scratch;
    const Triangles box = boxMesh(houseEdges);
    const std::string gltf = gltfOf(box, R"({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}})");
    EXPECT_THAT(importFile(scratch.write("a.gltf", gltf)).error().cause, HasSubstr("a.bin"));
    scratch.write("a.bin", {reinterpret_cast<const char*>(box.data()), 12 * box.size()});
    EXPECT_THAT(importFile(scratch.path("a.gltf")).value().warnings, testing::ElementsAre(HasSubstr("gone.png")));
    EXPECT_THAT(importBytes({"mtllib gone.mtl\n" + objOf(box), "a.obj"}).value().warnings,
                testing::ElementsAre(HasSubstr("gone.mtl")));
    const auto refusal = [](const std::string& bytes, const char* name) {
        return importBytes({bytes, name}).error().text();
    };
    EXPECT_THAT(refusal(gltf.substr(0, 200), "a.gltf"), HasSubstr("a.gltf: line 2"));
    EXPECT_THAT(refusal("v 0 0 0\nv 1.5.2 0 0\n", "a.obj"), HasSubstr("line 2: a vertex needs"));
    EXPECT_THAT(refusal("v 0 0 0\nf 1 1 2\n", "a.obj"), HasSubstr("line 2: \"2\" is none"));
    EXPECT_THAT(refusal(binaryStlOf(box).substr(0, 300), "a.stl"), HasSubstr("byte 84: the file is cut short"));
    EXPECT_THAT(refusal(textStlOf(box).substr(0, 300), "a.stl"), HasSubstr("a.stl: line "));
    std::string returnsOnly = textStlOf(box);
    std::ranges::replace(returnsOnly, '\n', '\r');
    EXPECT_TRUE(importBytes({returnsOnly, "a.stl"}));
    EXPECT_THAT(refusal(std::string(80, '\0') + "\xff\xff\xff\x7f", "a.stl"), HasSubstr("over the limit"));
    EXPECT_THAT(
        importBytes({objOf(boxMesh({{900, 0, 0}, {0, 9, 0}, {0, 0, 900}})), "a.obj", {.height = 100}}).error().cause,
        HasSubstr("over the limit"));
}

} // namespace corbel::test
