#include "engine/io/formats/import.h"
#include "engine/io/formats/importing/solids.h"
#include "engine/io/native/level_reader.h"
#include "engine/io/native/level_writer.h"
#include "engine/simulation/checks/level_check.h"
#include "engine/simulation/checks/stability.h"
#include "engine/terrain/ground_field.h"
#include "tests/support/ifc_writer.h"
#include "tests/support/property.h"
#include "tests/support/scratch.h"

#include <gmock/gmock.h>

#include <numbers>

namespace corbel::test {
namespace {

Imported importedIfc(const IfcWriter& file, const ImportOptions& options = {}) {
    const Result<Imported> imported = importBytes({file.text(), "house.ifc", options});
    return imported ? *imported : throw std::runtime_error(imported.error().text());
}

BlockGrid elementNamed(const Level& level, const std::string& name) {
    const BuildingId id = level.buildings.firstNamed(name).value();
    return level.blocks.ofKinds([&](const BlockKind& kind) { return kind.building == id; });
}

const Material& materialOfElement(const Level& level, const std::string& name) {
    return level.materials[elementNamed(level, name).blocks().at(0).kind.material];
}

double volumeOfElement(const Level& level, const std::string& name) {
    double volume = 0;
    elementNamed(level, name).forEach([&](const Block& block) {
        volume += massOf(block.kind, level.materials) / level.materials[block.kind.material].physics.density;
    });
    return volume;
}

} // namespace

TEST(IfcImport, AWallOfAnyThicknessAngleUnitAndPlaceHasItsVolumeLessItsOpening) {
    forSeeds(12, [](Dice& dice) {
        const double degrees = dice.real(-44, 44);
        const Vec3 size(dice.real(3, 6), dice.real(0.06, 0.6), dice.real(2.4, 3.5));
        IfcWriter file(dice.chance(0.5) ? 1 : 0.001, dice.chance(0.5) ? Vec3(512'000, 5'400'000, 312) : Vec3(0),
                       degrees);
        file.opening(file.element("IFCWALL", "Wall", file.box({Vec3(0), size})), {{1.1, -1, 0.9}, {2.3, 1, 2.1}});
        const Level level = importedIfc(file).level;
        // A face may be a sixty-fourth of a metre off.
        const double area = size.x * size.z - 1.2 * 1.2;
        EXPECT_NEAR(volumeOfElement(level, "Wall"), area * size.y, area * (0.016 + 0.02 * size.y));
        EXPECT_NEAR(level.buildings[level.buildings.firstNamed("Wall").value()].frame.yaw, degrees, 1e-3);
        EXPECT_NEAR(level.blocks.bounds().min.y, 0, 1e-5);
        EXPECT_LT(length(level.blocks.bounds().centre() * Vec3(1, 0, 1)), 0.15);
        // Its cut layers are bundled as its cubes are.
        EXPECT_LT(level.blocks.blocks().size(), 40 * size.x * size.z);
    });
}

TEST(IfcImport, NoRayCrossesATriangleThatClippingHasLeftAHairWide) {
    forSeeds(200, [](Dice& dice) {
        const Vec3 tip(0, dice.real(1, 2), dice.real(0.1, 0.3));
        int crossings = 0;
        forEachCrossing({Vec3(0), Vec3(0, dice.real(0, 1e-16), 0), tip}, 0, 1.0 / 32,
                        [&](int, int, double) { ++crossings; });
        forEachCrossing({tip, Vec3(0), Vec3(0, std::nextafter(tip.y, 3.0), tip.z)}, 0, 1.0 / 32,
                        [&](int, int, double) { ++crossings; });
        EXPECT_EQ(crossings, 0);
    });
}

TEST(IfcImport, APitchedRoofLiesInATiltedFrameAndAGableIsCutToItsSlope) {
    IfcWriter file;
    const Vec3 normal = normalize(Vec3(0, -1, 2));
    file.element("IFCSLAB", "Pitch",
                 file.extrusion("IFCRECTANGLEPROFILEDEF", "6.,4.", file.axes({0, 0, 9}, normal), 0.22));
    const int above = file.add("IFCHALFSPACESOLID(#{},.F.)", file.add("IFCPLANE(#{})", file.axes({0, 0, 1}, normal)));
    file.element("IFCWALL", "Gable",
                 file.add("IFCBOOLEANCLIPPINGRESULT(.DIFFERENCE.,#{},#{})", file.box({Vec3(0), {0.25, 4, 5}}), above));
    const Level level = importedIfc(file).level;
    EXPECT_NEAR(volumeOfElement(level, "Pitch"), 6 * 4 * 0.22, 0.05);
    EXPECT_NEAR(volumeOfElement(level, "Gable"), 0.25 * 4 * 2, 0.02);
    EXPECT_NEAR(std::abs(elementNamed(level, "Pitch").blocks()[0].kind.part->frame.pitch), glm::degrees(std::atan(0.5)),
                1e-3);
}

TEST(IfcImport, TrianglesOfIfc4MakeTheSolidThatTheyEnclose) {
    IfcWriter file;
    const int points = file.add("IFCCARTESIANPOINTLIST3D(((0.,0.,0.),(3.,0.,0.),(0.,3.,0.),(0.,0.,3.)))");
    file.element("IFCFOOTING", "Wedge",
                 file.add("IFCTRIANGULATEDFACESET(#{},$,.T.,((1,3,2),(1,2,4),(2,3,4),(3,1,4)),$)", points));
    EXPECT_NEAR(volumeOfElement(importedIfc(file).level, "Wedge"), 4.5, 0.1);
}

TEST(IfcImport, MembersBecomeBeamsOfTheirProfileAtAnyRoll) {
    struct Case {
        std::string entity;
        std::string figures;
        Profile profile;
        double area;
    };
    for (const auto& [entity, figures, profile, area] :
         {Case{"IFCRECTANGLEPROFILEDEF", "0.2,0.4", Profile::Solid, 0.08},
          {"IFCCIRCLEPROFILEDEF", "0.2", Profile::Round, std::numbers::pi * 0.04},
          {"IFCRECTANGLEHOLLOWPROFILEDEF", "0.2,0.4,0.01,$,$", Profile::Tube, 0.08 - 0.18 * 0.38},
          {"IFCISHAPEPROFILEDEF", "0.2,0.4,0.01,0.015,$,$,$", Profile::I, 0.006 + 0.0037}}) {
        for (const Vec3& along : {Vec3(0, 0, 1), Vec3(0, 1, 0), normalize(Vec3(0, 2, 1))}) {
            for (const double roll : {0.0, 0.5, std::numbers::pi / 2}) {
                SCOPED_TRACE(fmt::format("{} {} {}", entity, along.z, roll));
                const Vec3 across = glm::angleAxis(roll, along) * Vec3(1, 0, 0);
                IfcWriter file;
                file.element("IFCBEAM", "Beam", file.extrusion(entity, figures, file.axes(Vec3(0), along, across), 5));
                const Part& part = *importedIfc(file).level.blocks.blocks().at(0).kind.part;
                const Beam& beam = part.beam.value();
                EXPECT_EQ(beam.section.profile, profile);
                EXPECT_NEAR(beam.section.area(), area, 0.02 * area);
                EXPECT_NEAR(beam.span(), 5, 0.06);
                const Vec3 width(across.x, across.z, -across.y);
                EXPECT_NEAR(dot(abs(width * part.axes), part.cell * Vec3(0, 1, 1)), 0.2,
                            profile == Profile::Round ? 0.4 : 0.005);
                EXPECT_TRUE(profile != Profile::I || beam.section.depth == 0.4);
            }
        }
    }
}

TEST(IfcImport, ARoomStandsWithGlassAndADoorAndKeepsItsNamesAsATree) {
    IfcWriter file(0.001, Vec3(0), 20);
    file.startStorey("Erdgescho\\X\\DF <b>\\X2\\4E00\\X0\\ ü", 0);
    file.room(Vec3(0));
    file.element("IFCFURNISHINGELEMENT", "Table", file.box({Vec3(1), Vec3(2)}));
    const Imported imported = importedIfc(file);
    const Level level = parseLevel(levelText(imported.level), "a").value().level;
    EXPECT_EQ(level.blocks.size(), imported.level.blocks.size());
    EXPECT_EQ(imported.skipped.at("IfcFurnishingElement"), 1);
    EXPECT_THAT(imported.warnings, testing::IsEmpty());
    const Building& front = level.buildings[level.buildings.firstNamed("Front").value()];
    EXPECT_EQ(level.buildings[front.owner.value()].name, "Erdgeschoß <b>一 ü");
    EXPECT_EQ(materialOfElement(level, "Front").like, Bricks);
    EXPECT_EQ(materialOfElement(level, "Roof").like, ReinforcedConcrete);
    EXPECT_EQ(materialOfElement(level, "Window").like, Glass);
    EXPECT_NEAR(volumeOfElement(level, "Window"), 1.2 * 1.2 * 0.03, 0.003);
    EXPECT_TRUE(checkLevel(level).stands());

    const Block leaf = elementNamed(level, "Door").blocks().back();
    const Vec3 through = leaf.kind.part->axes[2];
    Stage stage;
    stage.level() = level;
    const Piece door = stage.act(0, BodyAction{.at = leaf.centre(), .impulse = through * 30.0}).run(60).pieces[0];
    EXPECT_GT(angle(door.pose.rotation), 0.8);
    EXPECT_LT(distance(door.pose.position, leaf.centre()), 1);
}

TEST(IfcImport, NamesAndLayersSayWhatAMaterialIsAndTheMapOverridesThem) {
    IfcWriter file;
    double x = 0;
    const auto wall = [&](const std::string& name, const std::string& material) {
        x += 2;
        return file.element("IFCWALL", name, file.box({{x, 0, 0}, {x + 1, 0.25, 1}}), material);
    };
    const std::map<std::string, MaterialId> likes{{"Stahlbeton C30/37", ReinforcedConcrete},
                                                  {"Concrete, unreinforced", Concrete},
                                                  {"Masonry - Brick", Bricks},
                                                  {"Wood - Stair", Planks},
                                                  {"Metal - Steel - 345 MPa", Steel},
                                                  {"Unobtainium", Bricks}};
    for (const auto& [name, like] : likes) {
        wall(name, name);
    }
    const auto layer = [&](const char* name, double thickness) {
        return file.add("IFCMATERIALLAYER(#{},{},$,$,$,$,$)", file.add("IFCMATERIAL('{}',$,$)", name),
                        file.length(thickness));
    };
    const int layers =
        file.add("IFCMATERIALLAYERSET((#{},#{}),'Cavity',$)", layer("Rigid insulation", 0.15), layer("Brick", 0.1));
    file.add("IFCRELASSOCIATESMATERIAL('m',$,$,$,(#{}),#{})", wall("Layered", ""), layers);
    const int floor =
        file.add("IFCMATERIALLAYERSET((#{},#{}),'Floor',$)", layer("Plywood", 0.05), layer("Lumber", 0.2));
    file.add("IFCRELASSOCIATESMATERIAL('m',$,$,$,(#{}),#{})", wall("Joists", ""), floor);
    wall("Hollow", "Masonry - Concrete Block");
    wall("Facade", "Glass");
    const Imported imported = importedIfc(file);
    EXPECT_NEAR(materialOfElement(imported.level, "Joists").physics.density, 600 * (0.05 + 0.15 * 0.2) / 0.25, 5);
    EXPECT_EQ(materialOfElement(imported.level, "Hollow").like, Bricks);
    EXPECT_LT(materialOfElement(imported.level, "Hollow").physics.density, 1500);
    EXPECT_LT(materialOfElement(imported.level, "Facade").physics.stiffness, 1);
    for (const auto& [name, like] : likes) {
        EXPECT_EQ(materialOfElement(imported.level, name).physics, builtInMaterial(like).physics) << name;
    }
    EXPECT_EQ(materialOfElement(imported.level, "Layered").like, Bricks);
    EXPECT_NEAR(materialOfElement(imported.level, "Layered").physics.density, (0.15 * 50 + 0.1 * 1900) / 0.25, 5);
    EXPECT_THAT(imported.warnings, testing::ElementsAre(testing::HasSubstr("Unobtainium")));

    const Imported mapped = importedIfc(file, {.map{{{{"unob*"}, builtInMaterial(Slate)}, {{"cavity"}}}}});
    EXPECT_EQ(materialOfElement(mapped.level, "Unobtainium").like, Slate);
    EXPECT_FALSE(mapped.level.buildings.firstNamed("Layered"));
    EXPECT_THAT(mapped.warnings, testing::IsEmpty());
}

TEST(IfcImport, ABasementLiesUnderTheGroundAndIsDugOutAtAnyAngle) {
    for (const double degrees : {0.0, 30.0}) {
        IfcWriter file(1, {0, 0, 250}, degrees);
        file.room(Vec3(0));
        file.startStorey("Cellar", -3);
        file.room({0, 0, -3});
        file.element("IFCSLAB", "Floor", file.box({{0, 0, -3.3}, {5, 4, -3}}), "Concrete");
        const Level level = importedIfc(file).level;
        EXPECT_NEAR(level.blocks.bounds().min.y, -3.3, 0.04);
        GroundField ground(level.terrain);
        EXPECT_GT(ground.distanceAt({0, -2, 0}).distance, 0);
        EXPECT_LT(ground.distanceAt({6, -2, 0}).distance, 0);
        EXPECT_EQ(checkLevel(level).floating, 0);
    }
}

TEST(IfcImport, CrumbsOfAnElementThatTouchNothingAreDroppedAndASmallElementIsKept) {
    IfcWriter file;
    const int solids = file.add("IFCBOOLEANRESULT(.UNION.,#{},#{})", file.box({{0, 0, 0}, {2, 0.25, 2}}),
                                file.box({{2.5, 0, 1}, {2.625, 0.125, 1.125}}));
    file.element("IFCWALL", "Wall", solids);
    file.element("IFCWALL", "Plaque", file.box({{4, 0, 1}, {4.125, 0.125, 1.125}}));
    const Level level = importedIfc(file).level;
    EXPECT_NEAR(volumeOfElement(level, "Wall"), 1, 1e-6);
    EXPECT_EQ(elementNamed(level, "Plaque").size(), 1);
}

TEST(IfcImport, AnElementWithoutAShapeIsNamedAndTheRestComesIn) {
    IfcWriter file;
    file.element("IFCWALL", "Dangling", 99'999);
    file.element("IFCWALL", "Crashing", file.add("IFCEXTRUDEDAREASOLID($,$,$,$)"));
    file.element("IFCWALL", "Astray", file.box({Vec3(90'000), Vec3(90'001)}), "Brick");
    file.room(Vec3(0));
    const Imported imported = importedIfc(file);
    EXPECT_EQ(imported.skipped.at("IfcWall"), 3);
    for (const char* name : {"Dangling", "Crashing", "Astray", "#99999"}) {
        EXPECT_THAT(imported.warnings, testing::Contains(testing::HasSubstr(name)));
    }
    EXPECT_TRUE(checkLevel(imported.level).stands());
}

TEST(IfcImport, DamageAndOversizeAreRefusedWithTheirCause) {
    IfcWriter file;
    file.room(Vec3(0));
    const std::string text = file.text();
    const auto refusalOf = [](const std::string& bytes) {
        const Result<Imported> imported = importBytes({bytes, "a.ifc"});
        return imported ? "" : imported.error().text();
    };
    for (std::size_t size = 20; size < text.size() - 2; size += 97) {
        EXPECT_THAT(refusalOf(text.substr(0, size)), testing::HasSubstr("cut short"));
    }
    EXPECT_THAT(refusalOf(std::string(text).replace(text.find("#20="), 30, 30, '\0')), testing::HasSubstr("line 27"));
    EXPECT_THAT(refusalOf(std::string(text).erase(text.find(";\n#21"), 1)), testing::HasSubstr("damaged"));
    EXPECT_THAT(refusalOf(std::string(text).replace(text.find("IFC4"), 4, "AP214")), testing::HasSubstr("schema"));
    EXPECT_THAT(refusalOf("<?xml version='1.0'?><ifcXML/>"), testing::HasSubstr("ifcXML"));
    file.element("IFCSLAB", "Huge", file.box({Vec3(0), {900, 900, 5}}));
    EXPECT_THAT(refusalOf(file.text()), testing::HasSubstr("limit"));
}

TEST(IfcImport, ThePublicFilesHaveTheirSizesAndStand) {
    if (publicFile("ifc").empty()) {
        GTEST_SKIP();
    }
    for (const auto& [name, size] : {std::pair{"Duplex_A_20110907", Vec3(9.28, 8.18, 26.57)},
                                     {"TallBuilding", {8.28, 16.55, 8.2}},
                                     {"SimpleWall", {4, 4, 0.25}}}) {
        SCOPED_TRACE(name);
        const Level level = importFile(publicFile(fmt::format("ifc/{}.ifc", name))).value().level;
        EXPECT_TRUE(all(lessThan(abs(level.blocks.bounds().size() - size), Vec3(0.25))));
        EXPECT_EQ(stabilityOf(level).outcome, Stability::Outcome::Sound);
    }
}

} // namespace corbel::test
