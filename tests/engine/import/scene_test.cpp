#include "engine/io/base/files.h"
#include "engine/io/formats/assets/mesh_assembler.h"
#include "engine/io/formats/import.h"
#include "engine/io/native/png_writer.h"
#include "tests/support/property.h"
#include "tests/support/scratch.h"

#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <numbers>

namespace corbel::test {
namespace {

using testing::HasSubstr;

/// Polygons, to be written in any format.
struct Model {
    std::vector<Vec3> corners;
    std::vector<std::vector<int>> faces;

    /// With y up. Its ridge runs along z.
    static Model house(const Vec3& size, double roof) {
        Model model{.faces = {{4, 3, 2, 1, 0}, {5, 6, 7, 8, 9}}};
        for (const double z : {0.0, size.z}) {
            const double eaves = size.y - roof;
            model.corners.insert(
                model.corners.end(),
                {{0, 0, z}, {size.x, 0, z}, {size.x, eaves, z}, {size.x / 2, size.y, z}, {0, eaves, z}});
        }
        for (int side = 0; side < 5; ++side) {
            model.faces.push_back({side, (side + 1) % 5, (side + 1) % 5 + 5, side + 5});
        }
        return model;
    }

    [[nodiscard]] Model moved(const Mat3& turn, const Vec3& offset = Vec3(0)) const {
        Model model = *this;
        std::ranges::for_each(model.corners, [&](Vec3& corner) { corner = turn * corner + offset; });
        return model;
    }

    [[nodiscard]] std::string cornersAs(std::string_view pattern) const {
        std::string text;
        std::ranges::for_each(corners,
                              [&](const Vec3& at) { text += fmt::format(fmt::runtime(pattern), at.x, at.y, at.z); });
        return text;
    }

    [[nodiscard]] std::string obj() const {
        std::string text = cornersAs("v {} {} {}\n");
        for (std::vector<int> face : faces) {
            std::ranges::for_each(face, [&](int& corner) { corner -= static_cast<int>(corners.size()); });
            text += fmt::format("f {}\n", fmt::join(face, " "));
        }
        return text;
    }

    [[nodiscard]] std::string ply() const {
        std::string text = fmt::format(
            "ply\nformat ascii 1.0\nelement vertex {}\nproperty float x\nproperty float y\nproperty float z\n"
            "element face {}\nproperty list uchar int vertex_indices\nend_header\n{}",
            corners.size(), faces.size(), cornersAs("{} {} {}\n"));
        std::ranges::for_each(
            faces, [&](const auto& face) { text += fmt::format("{} {}\n", face.size(), fmt::join(face, " ")); });
        return text;
    }

    [[nodiscard]] std::string binaryPly() const {
        std::string bytes = ply().substr(0, ply().find("end_header\n") + 11);
        bytes.replace(bytes.find("ascii"), 5, "binary_little_endian");
        for (const Vec3f corner : corners) {
            bytes.append(reinterpret_cast<const char*>(&corner), sizeof(corner));
        }
        for (const std::vector<int>& face : faces) {
            bytes.append(1, static_cast<char>(face.size()))
                .append(reinterpret_cast<const char*>(face.data()), 4 * face.size());
        }
        return bytes;
    }

    [[nodiscard]] std::string collada(double metres, char up) const {
        std::string counts;
        std::string indices;
        for (const std::vector<int>& face : faces) {
            counts += fmt::format("{} ", face.size());
            indices += fmt::format("{} ", fmt::join(face, " "));
        }
        return fmt::format(
            R"(<?xml version="1.0"?><COLLADA version="1.4.1"><asset><unit meter="{}"/><up_axis>{}_UP</up_axis></asset>
            <library_geometries><geometry id="g"><mesh><source id="s"><float_array id="a" count="{}">{}</float_array>
            <technique_common><accessor source="#a" count="{}" stride="3"><param name="X"/><param name="Y"/><param name="Z"/></accessor></technique_common></source>
            <vertices id="v"><input semantic="POSITION" source="#s"/></vertices>
            <polylist count="{}"><input semantic="VERTEX" source="#v" offset="0"/><vcount>{}</vcount><p>{}</p></polylist></mesh></geometry></library_geometries>
            <library_visual_scenes><visual_scene id="w"><node><instance_geometry url="#g"/></node></visual_scene></library_visual_scenes>
            <scene><instance_visual_scene url="#w"/></scene></COLLADA>)",
            metres, up, 3 * corners.size(), cornersAs("{} {} {} "), corners.size(), faces.size(), counts, indices);
    }

    [[nodiscard]] std::string fbx(double centimetres, bool isZUp) const {
        std::vector<int> indices;
        for (const std::vector<int>& face : faces) {
            indices.insert(indices.end(), face.begin(), face.end());
            indices.back() = ~indices.back();
        }
        const std::string places = cornersAs(",{},{},{}").substr(1);
        return fmt::format(R"(; FBX 7.4.0 project file
FBXHeaderExtension: {{
FBXVersion: 7400
}}
GlobalSettings: {{
Properties70: {{
P: "UpAxis", "int", "Integer", "",{}
P: "FrontAxis", "int", "Integer", "",{}
P: "FrontAxisSign", "int", "Integer", "",{}
P: "UnitScaleFactor", "double", "Number", "",{}
}}
}}
Objects: {{
Geometry: 1, "Geometry::", "Mesh" {{
Vertices: *{} {{
a: {}
}}
PolygonVertexIndex: *{} {{
a: {}
}}
}}
Model: 2, "Model::House", "Mesh" {{
Version: 232
}}
}}
Connections: {{
C: "OO",2,0
C: "OO",1,2
}})",
                           isZUp ? 2 : 1, isZUp ? 1 : 2, isZUp ? -1 : 1, centimetres, 3 * corners.size(), places,
                           indices.size(), fmt::join(indices, ","));
    }
};

const Mat3 toZUp({1, 0, 0}, {0, 0, 1}, {0, -1, 0});
const Model shed = Model::house({2, 3, 2.5}, 1);

Imported importedFrom(const std::string& bytes, const char* name, const ImportOptions& options = {}) {
    const Result<Imported> imported = importBytes({bytes, name, options});
    EXPECT_TRUE(imported) << imported.error().text();
    return imported.value_or(Imported());
}

std::vector<Cell> cellsOf(const Imported& imported) {
    std::vector<Cell> cells;
    std::ranges::transform(sorted(imported.level.blocks.blocks()), std::back_inserter(cells), &Block::cell);
    return cells;
}

} // namespace

TEST(SceneImport, AShedOfThreeMetresIsTheSameInAnyFormatUnitAndAxis) {
    const Imported plain = importedFrom(shed.obj(), "a.obj");
    EXPECT_EQ(plain.level.blocks.bounds().size(), Vec3(2, 3, 2.5));
    for (const auto& [name, bytes] : std::vector<std::pair<const char*, std::string>>{
             {"far.obj", shed.moved(Mat3(1), {5'432'103.3, 700, -412'345.6}).obj()},
             {"a.ply", shed.moved(toZUp).ply()},
             {"binary.ply", shed.moved(toZUp).binaryPly()},
             {"metres.dae", shed.collada(1, 'Y')},
             {"inches.dae", shed.moved(toZUp / 0.0254).collada(0.0254, 'Z')},
             {"centimetres.fbx", shed.moved(Mat3(100)).fbx(1, false)},
             {"feet.fbx", shed.moved(toZUp / 0.3048).fbx(30.48, true)}}) {
        const Imported imported = importedFrom(bytes, name);
        EXPECT_EQ(cellsOf(imported), cellsOf(plain)) << name;
        EXPECT_THAT(imported.warnings, testing::IsEmpty()) << name;
    }
}

TEST(SceneImport, StatedMetresAreBelievedWhereTheResultFits) {
    EXPECT_EQ(importedFrom(Model::house({3, 300, 3}, 1).collada(1, 'Y'), "mast.dae").size.y, 600);
    EXPECT_EQ(importedFrom(Model::house({900, 600, 800}, 200).collada(1, 'Y'), "centimetres.dae").size.y, 32);
}

TEST(SceneImport, EveryCutIsRefused) {
    for (const auto& [name, bytes] : {std::pair("a.ply", shed.ply()),
                                      {"b.ply", shed.binaryPly()},
                                      {"a.dae", shed.collada(1, 'Y')},
                                      {"a.fbx", shed.fbx(100, false)}}) {
        for (std::size_t length = 0; length + 2 < bytes.size(); length += 7) {
            const Result<Imported> imported = importBytes({bytes.substr(0, length), name});
            ASSERT_FALSE(imported) << name << " " << length;
            EXPECT_EQ(imported.error().kind, ProblemKind::BadInput) << imported.error().text();
        }
    }
}

TEST(SceneImport, AFileThatAsksForTooMuchOrCrashesTheLibraryIsOnlyRefused) {
    const auto refusalOf = [](std::string text, const std::string& from, const std::string& to, const char* name) {
        const Result<Imported> imported = importBytes({text.replace(text.find(from), from.size(), to), name});
        return imported ? "" : imported.error().cause;
    };
    EXPECT_THAT(refusalOf(shed.ply(), "vertex 10", "vertex 900000000", "a.ply"), HasSubstr("over the limit"));
    EXPECT_THAT(refusalOf(shed.collada(1, 'Y'), "count=\"30\"", "count=\"2000000000\"", "a.dae"),
                HasSubstr("over the limit"));
    EXPECT_THAT(refusalOf(shed.ply(), "5 4 3", "5 44444 3", "a.ply"), HasSubstr("a face names a vertex"));
    // A node within itself takes the library round until its stack is gone.
    EXPECT_THAT(refusalOf(shed.collada(1, 'Y'), "<node>", R"(<node id="n"><instance_node url="#n"/>)", "a.dae"),
                HasSubstr("cannot be read as COLLADA"));
}

TEST(SceneImport, AHouseStandsUprightWhicheverAxisItsFileHasUp) {
    forSeeds(30, [](Dice& dice) {
        const Vec3 size = dice.point({{5, 5, 4}, {12, 9, 14}});
        const double yaw = dice.chance(0.5) ? dice.whole(0, 1) * std::numbers::pi / 2 : dice.real(0, 3);
        const auto [sine, cosine] = std::pair(std::sin(yaw), std::cos(yaw));
        const Model house =
            Model::house(size, size.x * dice.real(0.2, 0.35))
                .moved({{cosine, 0, -sine}, {0, 1, 0}, {sine, 0, cosine}}, dice.point({Vec3(-9), Vec3(9)}));
        EXPECT_EQ(importedFrom(house.obj(), "a.obj").up, UpAxis::Y);
        EXPECT_EQ(importedFrom(house.ply(), "a.ply").up, UpAxis::Y);
        const Imported turned = importedFrom(house.moved(toZUp).obj(), "a.obj");
        EXPECT_EQ(turned.up, UpAxis::Z);
        EXPECT_THAT(turned.warnings, testing::ElementsAre(HasSubstr("--up y")));
    });
}

TEST(SceneImport, ASpeckInAnyDirectionDecidesNeitherSizeNorGround) {
    const Model house = Model::house({8, 6, 5}, 2);
    const std::vector<Cell> plain = cellsOf(importedFrom(house.obj(), "a.obj"));
    const auto withSpeckAt = [&](const Vec3& at) {
        return importedFrom(Model{{at, at + Vec3(0.1, 0, 0), at + Vec3(0, 0.1, 0.1)}, {{0, 1, 2}}}.obj() + house.obj(),
                            "a.obj");
    };
    for (const Face side : allFaces) {
        for (const double away : {30.0, 900.0, 5e6}) {
            const Imported imported = withSpeckAt(Vec3(4, 3, 2) + Vec3(side.step()) * away);
            EXPECT_EQ(cellsOf(imported), plain);
            EXPECT_THAT(imported.warnings, testing::ElementsAre(HasSubstr("speck")));
        }
    }
    EXPECT_EQ(cellsOf(withSpeckAt({4, -1, 2})), plain);
    // One that is near may be a lamp or a bird, and stays.
    EXPECT_THAT(cellsOf(withSpeckAt({4.1, 8.1, 2.3})), testing::IsSupersetOf(plain));
}

TEST(SceneImport, APolygonsTrianglesCoverJustWhatItEncloses) {
    forSeeds(60, [](Dice& dice) {
        // A star with a smaller one cut out of it, the two joined by a slit.
        std::vector<Vec3> outline;
        for (const double radius : {8.0, 1.5}) {
            const std::size_t first = outline.size();
            for (int corner = 0, count = dice.whole(6, 14); corner < count; ++corner) {
                const double angle = (first == 0 ? 2 : -2) * std::numbers::pi * corner / count;
                outline.push_back(round(Vec3(std::cos(angle), std::sin(angle), 0) * radius * dice.real(2, 4)));
            }
            outline.push_back(outline[first]);
        }
        const Vec3 normal = dice.direction();
        const Vec3 across = directionOr(cross(normal, dice.direction()), upward);
        const Mat3 turn = dice.chance(0.5) ? Mat3(1) : Mat3(across, cross(normal, across), normal);
        MeshAssembler assembler;
        std::vector<std::uint32_t> corners;
        double area = 0;
        for (std::size_t corner = 0; corner < outline.size(); ++corner) {
            corners.push_back(assembler.addVertex(turn * outline[corner], {}));
            area += cross(outline[corner], outline[(corner + 1) % outline.size()]).z / 2;
        }
        assembler.addPolygon(assembler.addLook({}), corners);
        const PropMesh mesh = std::move(assembler).finish();
        for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
            const auto at = [&](std::size_t index) {
                return Vec3(mesh.vertices[mesh.indices[first + index]].position);
            };
            const double own = dot(cross(at(1) - at(0), at(2) - at(0)), turn[2]) / 2;
            ASSERT_GT(own, -1e-3);
            area -= own;
        }
        EXPECT_NEAR(area, 0, 1e-2);
    });
}

TEST(SceneImport, AnMtlPlacesMasksAndFindsItsTextures) {
    const Scratch scratch;
    std::filesystem::create_directory(scratch.path("Textures"));
    scratch.write("Textures/red blue.png", colorPng(2, 1, std::vector<std::uint8_t>{255, 0, 0, 255, 0, 0, 255, 255}));
    scratch.write("mask.png", colorPng(2, 1, std::vector<std::uint8_t>{255, 255, 255, 255, 0, 0, 0, 255}));
    const std::string path = scratch.write(
        "a.obj",
        "mtllib A.MTL\rv 0 0 0\rv 8 0 0\rv 8 4 0\rv 0 4 0\rvt 0 0\rvt 1 0\rusemtl my wall\rf 1/1 2/2 \\\r3/2 4/1");
    for (const auto& [lines, stripes] : {std::pair("map_Kd Red Blue.PNG", "rrbb"),
                                         {"map_Kd -s 2 red blue.png", "rbrb"},
                                         {"map_Kd -blendu on -o 0,5 0 0 -mm 0 1 -bm 2 red blue.png", "bbrr"},
                                         {"map_Kd -clamp on -s 2 1 1 red blue.png", "rbbb"},
                                         {"Kd 0,8 0,1 0,1\nmap_d mask.png", "rr  "}}) {
        scratch.write("a.mtl", std::string("newmtl my wall\n") + lines);
        const Level level = importFile(path).value().level;
        std::string found;
        for (const double x : {-3.0, -1.0, 1.0, 3.0}) {
            const std::optional<Block> block = level.blocks.at(cellAt({x, 1, level.blocks.bounds().centre().z}));
            found += block ? "br"[level.materials[block->kind.material].look.color > 0x800000 ? 1 : 0] : ' ';
        }
        EXPECT_EQ(found, stripes) << lines;
    }
    const MaterialMap map =
        loadMaterialMap(scratch.write("map.json", R"({"my wlal": "steel", "my *": "stone"})")).value();
    EXPECT_THAT(importFile(path, {.map = map}).value().warnings,
                testing::ElementsAre(HasSubstr("nearest name is \"my wall\"")));
    scratch.write("a.mtl", "newmtl my wall\nKd red");
    EXPECT_THAT(importFile(path).error().cause, HasSubstr("A.MTL: line 2"));
}

} // namespace corbel::test
