#include "engine/io/native/forcing/accelerogram_reader.h"
#include "engine/io/native/level_reader.h"
#include "engine/io/native/level_writer.h"
#include "tests/support/scratch.h"

#include <gmock/gmock.h>

namespace corbel::test {
namespace {

constexpr const char* cleanRecord = "0,0\n0.02,0.0063\n0.04,-0.125\n0.06,1.5\n";

std::string levelWithAction(const std::string& fields) {
    return R"({"format": "corbel-level", "version": 3, "scenarios": [{"actions": [{)" + fields + "}]}]}";
}

} // namespace

TEST(Records, ReadAsTheCleanOneHoweverTheyWereSaved) {
    const Accelerogram clean = parseAccelerogram(cleanRecord, "").value();
    EXPECT_THAT(clean.samples, testing::ElementsAre(testing::FieldsAre(0, 0), testing::FieldsAre(0.02, 0.0063),
                                                    testing::FieldsAre(0.04, -0.125), testing::FieldsAre(0.06, 1.5)));
    for (const char* text : {
             "time,acc (g)\r\n0,0\r\n0.02,0.0063\r\n0.04,-0.125\r\n0.06,1.5",
             "\xef\xbb\xbfZeit;a\n0;0\n0,02;0,0063\n0,04;-0,125\n0,06;1,5\n\n",
             "0\t0\r0,02\t6,3E-03\r0,04\t-0,125\r0,06\t1,5\r",
             "# El Centro, 1940\n  0.00   0.0\n  0.02   .63D-02\n# gap\n  0.04  -.125d+00\n  0.06  +1.5\n",
             "0, 0\n0.02, 0.0063\n0.04 , \u22120.125\n0.06, 1.5,\n,\n",
             "\"t\",\"a\"\n\"0\",\"0\"\n\"0,02\",\"0,0063\"\n\"0,04\",\"-0,125\"\n\"0,06\",\"1,5\"\n",
             "10 0\n10.02 0.63-002\n10.04-0.125\n10.06 1.5\n",
             "PEER\nEl Centro, 5/19/1940\nIN UNITS OF G\nNPTS=  4, DT=   .0200 SEC,\n 0.0 .63E-02-.125E+00\n 1.5\n",
             "PEER\nIN UNITS OF G, PGV= 29 CM/SEC\n 4  0.02  NPTS, DT\n0\n0.0063\n-0.125\n1.5 0 0\n",
             "NPTS=4, DT=0.02\n0 0\n0.02 0.0063\n0.04 -0.125\n0.06 1.5\n",
         }) {
        const Result<Accelerogram> read = parseAccelerogram(text, "");
        ASSERT_TRUE(read) << text << read.error().text();
        EXPECT_EQ(read->samples, clean.samples) << text;
    }
}

TEST(Records, AreRefusedWithTheLineAndTheCause) {
    for (const auto& [text, place, cause] : std::initializer_list<std::array<const char*, 3>>{
             {"0,0\n0,02,0,0063\n", "line 2", "decimal commas"},
             {"0 0\n0.02 310\n", "line 2", "cm/s²"},
             {"t (s), a (m/s2)\n0 0\n0.02 3.1\n", "line 1", "another unit"},
             {"VELOCITY IN UNITS OF CM/S\nNPTS=2, DT=.01\n1 2\n", "line 1", "another unit"},
             {"0.1\n0.2\n", "line 1", "one number"},
             {"0 0\n0.02 0.1\n0.02 0.2\n", "line 3", "does not come after"},
             {"0 0\n0.02 nan\n", "line 2", "no number"},
             {"0 O.1\n0.02 0.1\n0.04 0\n", "line 1", "no number"},
             {"0 0\n500 0.1\n1000 0\n", "line 3", "milliseconds"},
             {"NPTS=5, DT=.01\n.1 .2 .3\n", "line 2", "cut short"},
             {"NPTS=3, DT=.01\n.1 .2 .3 .4\n", "line 2", "more than the 3"},
             {"t,a\nn/a,0.1\n1,0.2\n2,0\n", "line 2", "no number"},
             {"0,0.1,calm\n1,0.2\n2,0\n", "line 1", "no number"},
             {"0 0\n1 0\n", "", "does not move"},
             {"", "", "two samples"}}) {
        const Result<Accelerogram> read = parseAccelerogram(text, "record");
        ASSERT_FALSE(read) << text;
        EXPECT_EQ(read.error().place, place) << text;
        EXPECT_THAT(read.error().cause, testing::HasSubstr(cause));
    }
}

TEST(Records, StayWithTheirLevelWhereverItIsSaved) {
    const Scratch scratch;
    scratch.write("record.csv", cleanRecord);
    const Level level =
        loadLevel(scratch.write("a.corbel.json", levelWithAction(R"("do": "quake", "file": "record.csv")")))
            .value()
            .level;
    std::filesystem::create_directory(scratch.path("other"));
    ASSERT_TRUE(saveLevel(level, scratch.path("other/b.corbel.json")));
    EXPECT_THAT(scratch.read("other/b.corbel.json"), testing::HasSubstr(R"("file": "../record.csv")"));
    EXPECT_EQ(*loadLevel(scratch.path("other/b.corbel.json")).value().level.scenarios, *level.scenarios);
}

TEST(Records, QuakesAndWindsPastTheirLimitsAreRefused) {
    for (const auto& [fields, cause] : std::initializer_list<std::array<const char*, 2>>{
             {R"("do": "quake", "peak": 340, "seconds": 5)", "cm/s²"},
             {R"("do": "quake", "peak": 3, "seconds": 601)", "600"},
             {R"("do": "quake", "peak": 3)", "seconds"},
             {R"("do": "quake", "peak": 3, "seconds": 5, "hertz": 2)", "sine"},
             {R"("do": "quake", "peak": 3, "seconds": 5, "direction": [0, 0, 0])", "length"},
             {R"("do": "quake", "wave": "sine", "samples": [[0, 0], [1, 1]])", "not both"},
             {R"("do": "quake", "file": "absent.at2")", "absent.at2"},
             {R"("do": "wind", "velocity": [120, 0, 120], "seconds": 5)", "km/h"}}) {
        const Result<LoadedLevel> read = parseLevel(levelWithAction(fields), "level");
        ASSERT_FALSE(read) << fields;
        EXPECT_THAT(read.error().text(), testing::HasSubstr(cause));
    }
}

} // namespace corbel::test
