#include "editor/render/film.h"

#include "editor/render/films/film_encoder.h"
#include "editor/render/snapshot.h"
#include "engine/core/text.h"
#include "engine/io/base/atomic_file.h"
#include "engine/io/base/files.h"

namespace corbel {
namespace {

std::string endingOf(const std::filesystem::path& path) {
    return foldName(path.extension().string());
}

} // namespace

Result<void> checkFilmPath(const std::filesystem::path& path) {
    if (endingOf(path) != ".gif" && endingOf(path) != ".webm") {
        return failure(path, Text::tr("a film's name must end in .gif or .webm"));
    }
    if (endingOf(path) == ".webm" && findFfmpeg().isEmpty()) {
        return failure(path,
                       Text::tr("a .webm film needs ffmpeg, which is not installed; install it, or write a .gif"));
    }
    return {};
}

Result<void> writeFilm(const Level& level, const Scenario& scenario, const Film& film,
                       const std::filesystem::path& path, const std::function<void(double)>& report) {
    if (const int most = Film::maxFrames / film.slowdown; film.lastFrame - film.firstFrame > most) {
        return failure(path, Text::tr("a film may last at most {0} frames", most));
    }
    if (Result<void> possible = checkFilmPath(path); !possible) {
        return possible;
    }
    const std::unique_ptr<FilmEncoder> encoder =
        endingOf(path) == ".gif" ? makeGifEncoder(film.size) : makeWebmEncoder(film.size);
    Studio studio(film.options, film.size);
    Session session;
    session.open(Document(level));
    Playback& playback = session.startSimulation(scenario);
    playback.wait();
    // A frame of the run has `slowdown` ticks.
    const int firstTick = film.firstFrame * film.slowdown;
    const int lastTick = film.lastFrame * film.slowdown;
    for (int tick = 0;; ++tick) {
        if (tick == lastTick || (tick >= firstTick && (tick - firstTick) % encoder->stride() == 0)) {
            if (Result<void> added = studio.draw(session, film.camera).and_then([&](const QImage& picture) {
                    return encoder->add(picture);
                });
                !added) {
                return added;
            }
        }
        if (tick == lastTick) {
            return encoder->finish().and_then([&](const std::string& bytes) { return writeFile(path, bytes); });
        }
        report(static_cast<double>(tick) / lastTick);
        if (tick % film.slowdown == 0) {
            playback.seek(playback.frame() + 1);
            playback.wait();
            playback.takeEffects();
        }
        playback.setBlend((tick % film.slowdown + 1.0) / film.slowdown);
    }
}

} // namespace corbel
