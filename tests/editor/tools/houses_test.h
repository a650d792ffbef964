#pragma once

#include "editor/document/selection_commands.h"
#include "engine/edits/blueprint.h"
#include "engine/io/base/files.h"
#include "engine/io/native/building_file.h"
#include "engine/io/native/level_reader.h"
#include "engine/io/native/level_writer.h"
#include "engine/level/things/adoption.h"
#include "tests/editor/tools/tools_test.h"
#include "tests/support/scratch.h"

namespace corbel::test {

class Houses : public Tools {
protected:
    static Level libraryItem(const std::string& name) {
        const std::string path = sourcePath("resources/library/" + name + ".building.json");
        return parseBuilding(readFile(path).value(), path).value().level;
    }

    void stamp(const Level& blueprint, const GridMove& move = {}) {
        const Level adopted = withMaterials(blueprint, level().materials).value();
        ASSERT_TRUE(session.apply("", placeBlueprint(level(), adopted, {&move, 1}, {}))) << session.takeNotice();
    }

    [[nodiscard]] BuildingId named(const std::string& name) const { return level().buildings.firstNamed(name).value(); }

    [[nodiscard]] Box boundsOfBuilding(const std::string& name) const {
        return level().blocks.ofKinds([&](const BlockKind& kind) { return kind.building == named(name); }).bounds();
    }

    /// Saves the level and reads it again. Saving that must give the same text.
    [[nodiscard]] Level reopened() const {
        const std::string text = levelText(level());
        const Result<LoadedLevel> read = parseLevel(text, "saved");
        EXPECT_TRUE(read) << read.error().text();
        EXPECT_TRUE(read.value().warnings.empty()) << read.value().warnings[0].text();
        EXPECT_EQ(levelText(read.value().level), text);
        return read.value().level;
    }

    /// Each block by its place, size, material and shape, however it is bundled.
    static std::vector<std::string> blocksOf(const Level& level) {
        std::vector<std::string> all;
        level.blocks.forEach([&](const Block& bundle) {
            BlockRun::within(bundle).forEach([&](const Block& block) {
                const Int3 at(round(block.centre() * 100.0 + 0.123));
                all.push_back(fmt::format("{} {} {} {:.3f} {} {:.4f}", at.x, at.y, at.z, block.kind.size(),
                                          level.materials[block.kind.material].name,
                                          massOf(block.kind, level.materials)));
            });
        });
        std::ranges::sort(all);
        return all;
    }

    static void expectSameBlocks(const Level& one, const Level& other) {
        std::vector<std::string> differing;
        std::ranges::set_symmetric_difference(blocksOf(one), blocksOf(other), std::back_inserter(differing));
        EXPECT_TRUE(differing.empty()) << differing.size() << " differ, such as " << differing[0];
    }
};

} // namespace corbel::test
