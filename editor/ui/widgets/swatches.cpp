#include "editor/ui/widgets/swatches.h"

#include "editor/scene/things/fixtures.h"
#include "editor/scene/thumbnail.h"
#include "engine/blocks/shape_geometry.h"
#include "engine/io/formats/assets/assets.h"
#include "engine/looks/patterns.h"

#include <QCoreApplication>
#include <QPixmapCache>

namespace corbel {
namespace {

constexpr int swatchSide = 96;
const Vec3 towardViewer = normalize(Vec3(0.5, 0.55, 0.67));
const Vec3 viewerRight = normalize(cross(upward, towardViewer));

} // namespace

QString materialLabel(const MaterialTable& materials, MaterialId id) {
    constexpr std::array labels{QT_TRANSLATE_NOOP("corbel::Material", "Stone"),
                                QT_TRANSLATE_NOOP("corbel::Material", "Bricks"),
                                QT_TRANSLATE_NOOP("corbel::Material", "Planks"),
                                QT_TRANSLATE_NOOP("corbel::Material", "Plaster"),
                                QT_TRANSLATE_NOOP("corbel::Material", "Slate"),
                                QT_TRANSLATE_NOOP("corbel::Material", "Copper"),
                                QT_TRANSLATE_NOOP("corbel::Material", "Glass"),
                                QT_TRANSLATE_NOOP("corbel::Material", "Concrete"),
                                QT_TRANSLATE_NOOP("corbel::Material", "Steel"),
                                QT_TRANSLATE_NOOP("corbel::Material", "Thatch"),
                                QT_TRANSLATE_NOOP("corbel::Material", "Tiles"),
                                QT_TRANSLATE_NOOP("corbel::Material", "Logs"),
                                QT_TRANSLATE_NOOP("corbel::Material", "Reinforced concrete")};
    return id < labels.size() ? QCoreApplication::translate("corbel::Material", labels[id])
                              : QString::fromStdString(materials[id].name);
}

QIcon materialSwatch(const Material& material) {
    constexpr int side = patternSide / 2;
    QImage image(side, side, QImage::Format_RGB32);
    const std::vector<Texel>& pattern = patternOf(material.look.pattern);
    for (int y = 0; y < side; ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(side - 1 - y));
        for (int x = 0; x < side; ++x) {
            row[x] = 0xff000000 | colorOfTexel(pattern[std::size_t{2} * (y * patternSide + x)], material.look.color);
        }
    }
    if (!material.look.texture.empty()) {
        // Play mode asks for its swatches in every frame.
        QPixmap texture;
        if (const QString key = QString::fromStdString(material.look.texture); !QPixmapCache::find(key, &texture)) {
            const Image read = loadImage(material.look.texture).value_or(*standInImage());
            texture = QPixmap::fromImage(QImage(read.pixels.data(), read.width, read.height, QImage::Format_RGBX8888)
                                             .scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                             .copy());
            QPixmapCache::insert(key, texture);
        }
        image = texture.toImage();
    }
    QIcon icon(QPixmap::fromImage(image));
    icon.addPixmap(QPixmap::fromImage(image), QIcon::Selected);
    return icon;
}

QPointF projectInCube(const Vec3& point, const QRectF& area) {
    const double scale = std::min(area.width(), area.height()) / 3.45;
    return area.center() + QPointF(dot(point, viewerRight), -dot(point, cross(towardViewer, viewerRight))) * scale;
}

void paintShape(QPainter& painter, Shape shape, const QRectF& area) {
    const Vec3 light = normalize(Vec3(-0.25, 0.85, 0.5));
    painter.setRenderHint(QPainter::Antialiasing);
    const auto geometry = ShapeGeometry::of(shape);
    // It is convex, so the facets that face the viewer hide nothing of each other.
    for (const Facet& facet : geometry->facets) {
        if (dot(facet.plane.normal, towardViewer) > 0) {
            QPolygonF outline;
            for (const Vec3& corner : facet.corners) {
                outline += projectInCube(corner, area);
            }
            const Vec3f color(mix(Vec3(0.36, 0.3, 0.52), Vec3(0.96, 0.84, 0.7),
                                  std::max(0.0, 0.25 + 0.75 * dot(facet.plane.normal, light))));
            painter.setBrush(QColor::fromRgbF(color.x, color.y, color.z));
            painter.setPen(QPen(painter.brush(), 1, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.drawPolygon(outline);
        }
    }
}

QImage thumbnailOf(const Level& level, int side) {
    const std::vector<std::uint32_t> pixels = drawThumbnail(level, 2 * side);
    return QImage(reinterpret_cast<const uchar*>(pixels.data()), 2 * side, 2 * side,
                  QImage::Format_ARGB32_Premultiplied)
        .scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QIcon formSwatch(Form form) {
    const std::array<std::pair<Int3, int>, formNames.size()> samples{{{{3, 0, 3}, 2},
                                                                      {{5, 0, 0}, 0},
                                                                      {{6, 0, 6}, -1},
                                                                      {{4, 0, 4}, 0},
                                                                      {{6, 0, 0}, 0},
                                                                      {{0, 0, -1}, 0},
                                                                      {{7, 0, 1}, 0},
                                                                      {{4, 0, 5}, 0},
                                                                      {{6, 0, 4}, 0},
                                                                      {{10, 0, 0}, 0},
                                                                      {{7, 0, 0}, 0},
                                                                      {{3, 0, 0}, 1},
                                                                      {{4, 0, 4}, 1},
                                                                      {{12, 0, 2}, 1}}};
    const auto& [reach, notches] = samples[static_cast<std::size_t>(form)];
    const Sweep sweep{.anchor = {Cell(0), {isRoof(form) || form == Form::Cone ? Bricks : Planks}},
                      .reach = reach,
                      .notches = notches};
    const Result<std::vector<BlockRun>> runs = runsOf(specOf(form, sweep, Plaster));
    Level level;
    for (const BlockRun& run : *runs) {
        level.blocks.insert(run);
    }
    // A shell is cut open, to show that it is hollow.
    for (const Block& block : level.blocks.blocksIn(form == Form::Shell ? IntBox{{4, 4, 4}, Cell(10)} : IntBox())) {
        level.blocks.erase(block);
    }
    return QPixmap::fromImage(thumbnailOf(level, 72));
}

QIcon shapeSwatch(Shape shape) {
    QPixmap image(swatchSide, swatchSide);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paintShape(painter, shape, image.rect());
    painter.end();
    return image;
}

} // namespace corbel
