#include "engine/io/base/files.h"
#include "engine/io/native/comments/json_tokens.h"
#include "engine/io/native/level_reader.h"
#include "engine/io/native/level_writer.h"
#include "tests/support/property.h"
#include "tests/support/scratch.h"

#include <gmock/gmock.h>

namespace corbel::test {
namespace {

/// The line of a text that has these words.
std::string lineWith(const std::string& text, std::string_view words) {
    const std::size_t at = text.find(words);
    const std::size_t start = text.rfind('\n', at) + 1;
    return at == std::string::npos ? "" : text.substr(start, text.find('\n', at) - start);
}

} // namespace

TEST(Comments, AnyNumberAnywhereAreKeptOnceAndChangeNothingElse) {
    for (const std::string name : {"1", "2", "2-things", "2-landscape", "2-challenge", "3"}) {
        SCOPED_TRACE(name);
        const std::filesystem::path path = sourcePath("tests/samples/version-" + name + ".corbel.json");
        const std::string clean = readFile(path).value();
        const auto saved = [&](const std::string& text, Comments comments = Comments::Keep) {
            return levelText(parseLevel(text, path).value().level, path, comments);
        };
        forSeeds(12, [&](Dice& dice) {
            const double share = dice.real(0, 0.2);
            std::string text;
            int count = 0;
            std::size_t done = 0;
            for (JsonToken token = tokenFrom(clean, 0); done < clean.size(); token = tokenFrom(clean, token.end)) {
                const std::size_t upTo = token.kind == '\0' ? clean.size() : token.end;
                text += clean.substr(done, upTo - done);
                done = upTo;
                if (dice.chance(share)) {
                    const std::string note = fmt::format("\"<{}>{{ ü", count++);
                    text += std::array{" // " + note + "\n", "\n// " + note + "\r\n",
                                       "/*" + note + "\n*/"}[dice.whole(0, 2)];
                }
            }
            const std::string once = saved(text);
            for (int note = 0; note < count; ++note) {
                const std::string mark = fmt::format("\"<{}>{{ ü", note);
                ASSERT_NE(once.find(mark), std::string::npos) << lineWith(text, mark);
                ASSERT_EQ(once.find(mark), once.rfind(mark)) << lineWith(text, mark);
            }
            EXPECT_EQ(saved(once), once);
            EXPECT_EQ(saved(saved(once, Comments::Drop)), saved(clean));
        });
    }
}

TEST(Comments, EachStaysByItsRecordOrFieldThroughEdits) {
    Level level = parseLevel(R"({"format": "corbel-level", "version": 1, // on the version
      "buildings": [
        {"name": "Gone", "blocks": [{"at": [9, 0, 0], "material": "stone"}]},
        {"name": "Hut", // on the name
         "blocks": [{"at": [0, 5, 0], "material": "planks"}, // on the roof
                    {"at": [0, 0, 0], "material": "stone"}]}],
      "scenarios": [{"name": "a", "frames": 9 /* on the frames */}]})",
                             "a")
                      .value()
                      .level;
    level.blocks.erase(level.blocks.at(cellAt({9, 0, 0})).value());
    level.scenarios.edit().insert(level.scenarios.edit().begin(), {.name = "first"});
    const std::string text = levelText(level);
    EXPECT_THAT(lineWith(text, "on the version"), testing::HasSubstr("\"version\": 3"));
    EXPECT_THAT(lineWith(text, "on the name"), testing::HasSubstr("\"Hut\""));
    EXPECT_THAT(lineWith(text, "on the roof"), testing::HasSubstr("planks"));
    EXPECT_THAT(lineWith(text, "on the frames"), testing::HasSubstr("\"frames\": 9"));
}

} // namespace corbel::test
