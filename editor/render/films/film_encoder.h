#pragma once

#include "engine/core/error.h"

#include <QImage>

#include <memory>

namespace corbel {

/// Turns pictures of one size, in RGB888, into the bytes of a film.
class FilmEncoder {
public:
    virtual ~FilmEncoder() = default;

    /// How many of the simulation's frames one picture lasts.
    [[nodiscard]] virtual int stride() const = 0;
    virtual Result<void> add(const QImage& picture) = 0;
    virtual Result<std::string> finish() = 0;
};

std::unique_ptr<FilmEncoder> makeGifEncoder(const QSize& size);

/// Empty if it is not installed.
QString findFfmpeg();
std::unique_ptr<FilmEncoder> makeWebmEncoder(const QSize& size);

} // namespace corbel
