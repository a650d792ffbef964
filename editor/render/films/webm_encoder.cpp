#include "editor/render/films/film_encoder.h"
#include "engine/core/text.h"
#include "engine/io/base/files.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace corbel {
namespace {

/// Pipes raw pictures to ffmpeg. That writes a file of its own, since it must seek to finish one.
class WebmEncoder final : public FilmEncoder {
public:
    explicit WebmEncoder(const QSize& size) {
        const QString options = "-loglevel error -f rawvideo -pixel_format rgb24 -video_size %1x%2 -framerate 30 -i - "
                                "-pix_fmt yuv420p -crf 30 -b:v 0 -deadline realtime -cpu-used 6";
        ffmpeg_.start(findFfmpeg(), options.arg(size.width()).arg(size.height()).split(' ') << output());
    }

    [[nodiscard]] int stride() const override { return 2; }

    Result<void> add(const QImage& picture) override {
        for (int y = 0; y < picture.height(); ++y) {
            ffmpeg_.write(reinterpret_cast<const char*>(picture.constScanLine(y)), 3LL * picture.width());
        }
        while (ffmpeg_.bytesToWrite() > 0) {
            if (!ffmpeg_.waitForBytesWritten(-1)) {
                return finish().and_then([this](const std::string&) { return Result<void>(complaint()); });
            }
        }
        return {};
    }

    Result<std::string> finish() override {
        ffmpeg_.closeWriteChannel();
        ffmpeg_.waitForFinished(-1);
        if (ffmpeg_.error() == QProcess::FailedToStart || ffmpeg_.exitStatus() != QProcess::NormalExit ||
            ffmpeg_.exitCode() != 0) {
            return complaint();
        }
        return readFile(QFile::encodeName(output()).toStdString());
    }

private:
    [[nodiscard]] QString output() const { return folder_.filePath("film.webm"); }

    tl::unexpected<Problem> complaint() {
        const QString said = QString::fromLocal8Bit(ffmpeg_.readAllStandardError()).trimmed();
        return failure("",
                       Text::tr("ffmpeg failed: {0}", (said.isEmpty() ? ffmpeg_.errorString() : said).toStdString()));
    }

    QTemporaryDir folder_;
    QProcess ffmpeg_;
};

} // namespace

QString findFfmpeg() {
    return QStandardPaths::findExecutable("ffmpeg");
}

std::unique_ptr<FilmEncoder> makeWebmEncoder(const QSize& size) {
    return std::make_unique<WebmEncoder>(size);
}

} // namespace corbel
