#pragma once

#include "editor/tools/toolbox.h"
#include "engine/edits/part_edits.h"
#include "tests/support/property.h"

namespace corbel::test {

class Tools : public testing::Test {
protected:
    Session session;
    Toolbox toolbox{session};

    static Pointer from(const Vec3& eye, const Vec3& target, bool opposite = false) {
        const Vec3 forward = normalize(target - eye);
        const Vec3 right = normalize(cross(forward, upward));
        return {{eye, forward}, opposite, false, Mat3(right, cross(right, forward), forward)};
    }
    static Pointer above(const Vec3& target, bool opposite = false) {
        return from(target + Vec3(0.01, 30, 0.02), target, opposite);
    }

    void open(Stage stage) { session.open(Document(stage.level())); }
    [[nodiscard]] const Level& level() const { return session.document().level(); }
    [[nodiscard]] const BlockGrid& selection() const { return session.document().selection().blocks; }

    void placeRun(const BlockRun& run) { session.apply("", placeBlocks(level(), std::array{run}, {})); }
    void eraseRuns(const std::vector<BlockRun>& runs) {
        Level split = level();
        const BlockGrid erased =
            cutOutBlocks(runs, [&](const Block& block) { return session.mode().isEditable(block); }, split);
        session.apply("", eraseBlocks(split, erased));
    }

    void click(const Pointer& pointer) { drag(pointer, pointer); }

    void drag(const Pointer& first, const Pointer& last, int notches = 0) {
        toolbox.press(first);
        toolbox.move(last);
        toolbox.scroll(notches);
        toolbox.release();
    }

    Preview previewAt(const Pointer& pointer) {
        toolbox.move(pointer);
        return toolbox.preview();
    }
};

} // namespace corbel::test
