#include "editor/render/films/film_encoder.h"
#include "editor/render/films/palette.h"

#include <gif_lib.h>

#include <array>

namespace corbel {
namespace {

/// Each picture has its own palette, and only the pixels that differ from the last. The rest show through.
class GifEncoder final : public FilmEncoder {
public:
    explicit GifEncoder(const QSize& size) : size_(size), file_(EGifOpen(&bytes_, append, nullptr)) {
        constexpr std::array<GifByteType, 3> loopForEver{1, 0, 0};
        const std::string_view application = "NETSCAPE2.0";
        EGifSetGifVersion(file_.get(), true);
        EGifPutScreenDesc(file_.get(), size.width(), size.height(), 8, 0, nullptr);
        EGifPutExtensionLeader(file_.get(), APPLICATION_EXT_FUNC_CODE);
        EGifPutExtensionBlock(file_.get(), static_cast<int>(application.size()), application.data());
        EGifPutExtensionBlock(file_.get(), loopForEver.size(), loopForEver.data());
        EGifPutExtensionTrailer(file_.get());
    }

    /// A GIF counts in hundredths of a second, and this is five.
    [[nodiscard]] int stride() const override { return 3; }

    Result<void> add(const QImage& picture) override {
        std::vector<std::size_t> changed;
        const auto [found, indices] = paletteFor(takeChanges(picture, changed), transparent);
        std::array<GifColorType, 256> colours{};
        std::ranges::transform(found, colours.begin(), [](const glm::vec<3, GifByteType>& colour) {
            return GifColorType{colour.x, colour.y, colour.z};
        });
        const ColorMapObject palette{colours.size(), 8, false, colours.data()};
        std::vector<GifPixelType> pixels(static_cast<std::size_t>(size_.width()) * size_.height(), transparent);
        for (std::size_t index = 0; index < changed.size(); ++index) {
            pixels[changed[index]] = indices[index];
        }
        const GraphicsControlBlock control{DISPOSE_DO_NOT, false, 5, transparent};
        std::array<GifByteType, 4> extension{};
        EGifGCBToExtension(&control, extension.data());
        EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data());
        if (EGifPutImageDesc(file_.get(), 0, 0, size_.width(), size_.height(), false, &palette) != GIF_OK ||
            EGifPutLine(file_.get(), pixels.data(), static_cast<int>(pixels.size())) != GIF_OK) {
            return failure("", GifErrorString(file_->Error));
        }
        return {};
    }

    Result<std::string> finish() override {
        file_.reset();
        return std::move(bytes_);
    }

private:
    static constexpr GifPixelType transparent = 255;

    struct Closer {
        void operator()(GifFileType* file) const { EGifCloseFile(file, nullptr); }
    };

    static int append(GifFileType* file, const GifByteType* data, int size) {
        auto* bytes = static_cast<std::string*>(file->UserData);
        bytes->insert(bytes->end(), data, data + size);
        return size;
    }

    /// Returns the colours of the pixels that have changed, with a Bayer pattern, or the sky would be banded.
    std::vector<Int3> takeChanges(const QImage& picture, std::vector<std::size_t>& changed) {
        constexpr int unnoticed = 3;
        constexpr std::array bayer{-3, 1, -2, 2, 3, -1, 4, 0, -2, 2, -3, 1, 4, 0, 3, -1};
        std::vector<Int3> colours;
        const bool isFirst = shown_.isNull();
        shown_ = isFirst ? picture.copy() : shown_;
        for (int y = 0; y < size_.height(); ++y) {
            const uchar* now = picture.constScanLine(y);
            uchar* shown = shown_.scanLine(y);
            for (int x = 0; x < size_.width(); ++x, now += 3, shown += 3) {
                if (isFirst ||
                    !std::equal(now, now + 3, shown, [](int a, int b) { return std::abs(a - b) <= unnoticed; })) {
                    changed.push_back(static_cast<std::size_t>(y) * size_.width() + x);
                    std::copy_n(now, 3, shown);
                    colours.push_back(clamp(Int3(now[0], now[1], now[2]) + bayer[y % 4 * 4 + x % 4], 0, 255));
                }
            }
        }
        return colours;
    }

    QSize size_;
    QImage shown_;
    std::string bytes_;
    std::unique_ptr<GifFileType, Closer> file_;
};

} // namespace

std::unique_ptr<FilmEncoder> makeGifEncoder(const QSize& size) {
    return std::make_unique<GifEncoder>(size);
}

} // namespace corbel
