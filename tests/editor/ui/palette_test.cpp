#include "editor/render/films/palette.h"
#include "tests/editor/ui/window_test.h"

#include <QTest>

namespace corbel::test {

void WindowTest::aFilmsPaletteKeepsASmallBrightThing() {
    std::vector<Int3> pixels{{250, 10, 10}};
    pixels.reserve(100'001);
    for (int pixel = 0; pixel < 100'000; ++pixel) {
        pixels.emplace_back(60 + pixel % 31, 120 + pixel % 37, 50 + pixel % 23);
    }
    const Palette palette = paletteFor(pixels, 255);
    QVERIFY(palette.colours.size() <= 255);
    for (std::size_t pixel = 0; pixel < pixels.size(); ++pixel) {
        QVERIFY(distance(Vec3(palette.colours[palette.indices[pixel]]), Vec3(pixels[pixel])) < 10);
    }
    QVERIFY(paletteFor({}, 255).colours.empty());
}

} // namespace corbel::test
