#include "editor/render/textures/prop_images.h"

#include <QPainter>

namespace corbel {
namespace {

QImage paintLettering(const PropMesh::Lettering& lettering) {
    constexpr qsizetype maxLetters = 2000;
    const int height = static_cast<int>(std::min(192.0, 2048 / lettering.aspect));
    QImage board(static_cast<int>(height * lettering.aspect), height, QImage::Format_RGB32);
    // Dark letters get a light board.
    board.fill(qGray(lettering.color) < 110 ? 0xefe6d2 : 0x2b2420);
    QPainter painter(&board);
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(100);
    const QString text = QString::fromStdString(lettering.text).left(maxLetters);
    const QSizeF size = QFontMetricsF(font).size(0, text).expandedTo({1, 1});
    const double scale = std::min((board.width() - 0.3 * height) / size.width(), 0.86 * height / size.height());
    painter.setFont(font);
    painter.setPen(QColor(lettering.color));
    painter.translate(QRectF(board.rect()).center());
    painter.scale(scale, scale);
    painter.drawText(QRectF(QPointF(-size.width() / 2, -size.height() / 2), size), Qt::AlignCenter, text);
    return board;
}

QImage imageOf(const PropMesh& mesh, const Image* image, bool isLettered) {
    if (image != nullptr) {
        return {image->pixels.data(), image->width, image->height, QImage::Format_RGBA8888};
    }
    QImage white(1, 1, QImage::Format_RGB32);
    white.fill(Qt::white);
    return isLettered ? paintLettering(mesh.lettering) : white;
}

} // namespace

void PropImages::bind(const std::shared_ptr<const PropMesh>& mesh, std::size_t part) {
    const std::shared_ptr<const Image>& image = mesh->parts[part].image;
    const bool isLettered = part == 0 && !mesh->lettering.text.empty();
    const std::shared_ptr<const void> source = isLettered ? std::shared_ptr<const void>(mesh) : image;
    Entry& entry = entries_[source.get()];
    if (!entry.texture) {
        entry = {source, std::make_unique<QOpenGLTexture>(imageOf(*mesh, image.get(), isLettered))};
        entry.texture->setMinMagFilters(QOpenGLTexture::LinearMipMapLinear, QOpenGLTexture::Linear);
    }
    // Parts that share an image may wrap it differently.
    constexpr std::array wraps{QOpenGLTexture::Repeat, QOpenGLTexture::ClampToEdge, QOpenGLTexture::MirroredRepeat};
    entry.texture->bind(ImageUnit);
    entry.texture->setWrapMode(QOpenGLTexture::DirectionS, wraps[static_cast<int>(mesh->parts[part].wraps[0])]);
    entry.texture->setWrapMode(QOpenGLTexture::DirectionT, wraps[static_cast<int>(mesh->parts[part].wraps[1])]);
}

void PropImages::freeUnused() {
    std::erase_if(entries_, [](const auto& entry) { return entry.first != nullptr && entry.second.source.expired(); });
}

} // namespace corbel
