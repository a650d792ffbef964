#include "editor/ui/importing/import_preview.h"

#include "editor/ui/widgets/swatches.h"

#include <QPainterPath>

namespace corbel {
namespace {

constexpr int previewSide = 360;

QImage frontOf(const Level& level) {
    constexpr int mostPixels = 2048;
    const Box bounds = level.blocks.bounds();
    const double step = std::max(fineCellSize, std::max(bounds.size().x, bounds.size().y) / mostPixels);
    const auto pixelsTo = [&](const Vec3& at) { return Int3(round((at - bounds.min) / step)); };
    const Int3 size = max(pixelsTo(bounds.max), 1);
    QImage front(size.x, size.y, QImage::Format_ARGB32);
    front.fill(Qt::transparent);
    std::vector<double> nearest(static_cast<std::size_t>(size.x) * size.y, bounds.min.z);
    level.blocks.forEach([&](const Block& block) {
        const Box own = block.bounds();
        IntBox pixels{pixelsTo(own.min), min(pixelsTo(own.max), size)};
        pixels.max.z = 1;
        pixels.min.z = 0;
        pixels.forEach([&](const Int3& pixel) {
            if (double& depth = nearest[pixel.y * size.x + pixel.x]; own.max.z >= depth) {
                depth = own.max.z;
                front.setPixel(pixel.x, size.y - 1 - pixel.y,
                               0xff000000 | level.materials[block.kind.material].look.color);
            }
        });
    });
    return front;
}

/// From above, lit from the north-west as maps are.
QImage reliefOf(const Heightmap& map) {
    const QSize size =
        QSize(map.width, map.depth).scaled(previewSide, previewSide, Qt::KeepAspectRatio).expandedTo({1, 1});
    const QImage shades = QImage(reinterpret_cast<const uchar*>(map.pixels.data()), map.width, map.depth,
                                 qsizetype{2} * map.width, QImage::Format_Grayscale16)
                              .convertToFormat(QImage::Format_RGBX64)
                              .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    const std::ranges::min_max_result<std::uint16_t> range = std::ranges::minmax(map.pixels);
    const auto heightAt = [&](int x, int y) {
        return (shades.pixelColor(std::max(x, 0), std::max(y, 0)).rgba64().red() - range.min) /
               std::max(1.0, 1.0 * range.max - range.min);
    };
    QImage relief(size, QImage::Format_RGB32);
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            const double light = std::clamp(0.9 + 12 * (heightAt(x, y) - heightAt(x - 1, y - 1)), 0.4, 1.25);
            const Int3 color = min(mix(Vec3(96, 140, 78), Vec3(222, 205, 170), heightAt(x, y)) * light, 255.0);
            relief.setPixel(x, y, qRgb(color.x, color.y, color.z));
        }
    }
    return relief;
}

ImportPreview previewOf(Imported imported, const ImportChoices& choices, Progress* progress) {
    ImportPreview preview{std::move(imported)};
    Level& level = preview.imported.level;
    level.rules = choices.rules;
    if (const GeneratorSettings& ground = level.terrain.settings(); ground.heightmap) {
        preview.size = {(ground.heightmap->width - 1) * ground.spacing, std::abs(ground.heights[1] - ground.heights[0]),
                        (ground.heightmap->depth - 1) * ground.spacing};
        preview.picture = reliefOf(*ground.heightmap);
        return preview;
    }
    level.blocks.forEach(
        [&](const Block& block) { preview.blocksByMaterial[block.kind.material] += block.kind.count(); });
    if (choices.stands) {
        preview.stand = makeStand(level, [](BuildingId) { return true; }, progress);
    }
    preview.size = level.blocks.bounds().size();
    preview.picture = thumbnailOf(level, previewSide);
    preview.front = frontOf(level);
    return preview;
}

} // namespace

Result<ImportPreview> ImportPreview::of(const std::filesystem::path& path, ImportChoices choices, Progress* progress) {
    return (choices.mapFile.empty() ? MaterialMap() : loadMaterialMap(choices.mapFile))
        .and_then([&](const MaterialMap& map) {
            std::ranges::copy(map.rules, std::back_inserter(choices.options.map.rules));
            return importFile(path, choices.options, progress);
        })
        .and_then([&](Imported imported) {
            return catchReadError(path, [&] { return previewOf(std::move(imported), choices, progress); });
        });
}

ScaleStrip::ScaleStrip() {
    setAccessibleName(tr("The model beside a person"));
    setFixedSize(previewSide, 130);
}

void ScaleStrip::setFront(const QImage& front, const Vec3& size) {
    front_ = front;
    size_ = size;
    update();
}

void ScaleStrip::paintEvent(QPaintEvent* /*event*/) {
    constexpr double personHeight = 1.8;
    constexpr double labelWidth = 70;
    if (front_.isNull()) {
        return;
    }
    QPainter painter(this);
    const double ground = height() - 1;
    const double scale =
        std::min((ground - 4) / std::max(size_.y, personHeight), (width() - 2 * labelWidth) / (size_.x + 1.5));
    const QRectF model(labelWidth + 1.5 * scale, ground - size_.y * scale, size_.x * scale, size_.y * scale);
    painter.drawImage(model, front_);
    painter.setPen(palette().color(QPalette::WindowText));
    painter.drawLine(QLineF(0, ground, width(), ground));
    painter.drawLine(QLineF(model.topRight(), model.topRight() + QPointF(labelWidth, 0)));
    painter.drawText(QRectF(model.right() + 6, std::min(model.top(), ground - 20), labelWidth, 20),
                     tr("%L1 m").arg(size_.y));
    painter.drawText(QRectF(0, ground - 20, labelWidth - 4, 20), Qt::AlignRight, tr("%L1 m").arg(personHeight));

    QPainterPath person;
    person.addEllipse(QPointF(0, 1.66), 0.13, 0.14);
    person.addRoundedRect(QRectF(-0.25, 0.8, 0.5, 0.7), 0.1, 0.1);
    person.addRect(QRectF(-0.18, 0, 0.15, 0.8));
    person.addRect(QRectF(0.03, 0, 0.15, 0.8));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(labelWidth + 0.5 * scale, ground);
    painter.scale(scale, -scale);
    painter.fillPath(person, palette().color(QPalette::Highlight));
}

} // namespace corbel
