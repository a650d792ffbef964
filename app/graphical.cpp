#include "app/graphical.h"

#include "app/commands/console.h"
#include "app/commands/outputs.h"
#include "editor/render/film.h"
#include "editor/render/offscreen.h"
#include "editor/render/snapshot.h"
#include "editor/ui/shell/application.h"
#include "editor/ui/shell/main_window.h"
#include "editor/ui/widgets/dialogs.h"
#include "engine/core/text.h"
#include "engine/io/base/files.h"
#include "engine/io/json/json_field.h"
#include "engine/simulation/runs/run_warnings.h"

#include <QApplication>
#include <QBuffer>

namespace corbel {
namespace {

/// Qt aborts when it finds no display. That is a matter of usage, so it gets a message and the status for it.
class DisplayGuard {
public:
    DisplayGuard() : previous_(qInstallMessageHandler(handle)) {}
    DisplayGuard(const DisplayGuard&) = delete;
    DisplayGuard& operator=(const DisplayGuard&) = delete;
    ~DisplayGuard() { qInstallMessageHandler(previous_); }

private:
    static void handle(QtMsgType type, const QMessageLogContext& /*context*/, const QString& /*message*/) {
        if (type == QtFatalMsg) {
            printError(
                {.cause = Text::tr(
                     "this needs a display, and none could be opened; on a server, put xvfb-run before the command")});
            std::_Exit(static_cast<int>(ExitStatus::BadInput));
        }
    }
    QtMessageHandler previous_;
};

std::unique_ptr<QApplication> startApplication() {
    static int count = 1;
    static std::string name = "corbel";
    static std::array<char*, 2> arguments{name.data(), nullptr};
    QSurfaceFormat::setDefaultFormat(requiredFormat());
    const DisplayGuard guard;
    auto application = std::make_unique<QApplication>(count, arguments.data());
    setUpApplication();
    QApplication::setApplicationVersion(CORBEL_VERSION);
    return application;
}

Result<Camera> cameraNamed(const std::string& name, const Level& level) {
    if (const Entity* bookmark = level.entities.findNamed(EntityKind::Camera, name)) {
        return Camera::of(*bookmark);
    }
    std::vector<std::string_view> names;
    level.entities.forEach([&](EntityId, const Entity& entity) {
        if (entity.kind() == EntityKind::Camera) {
            names.emplace_back(entity.name);
        }
    });
    return failure("--camera", names.empty() ? Text::tr("this level has no camera") : unknownNameMessage(name, names));
}

Result<Camera> cameraFor(const RenderCommand& command, const Level& level) {
    if (command.camera) {
        return cameraNamed(*command.camera, level);
    }
    // The level as authored is framed, so that pictures of different frames line up.
    const Box subject = subjectOf(level, level.blocks, keptPieces(level));
    const double aspect = static_cast<double>(command.width) / command.height;
    if (command.view) {
        return elevationOf(subject, *command.view, aspect);
    }
    return command.eye ? Camera::looking(*command.eye, command.look.value_or(subject.centre()))
                       : overview(subject, level.terrain, aspect);
}

Outcome render(const RenderCommand& command, const Scenario& scenario, Session& session) {
    const Level& level = session.document().level();
    const Result<Camera> chosen = cameraFor(command, level);
    if (!chosen) {
        return tl::unexpected(chosen.error());
    }
    const Camera& camera = *chosen;
    ViewOptions options{command.overlay, command.mesher, command.quality, false, command.motion, false};
    options.showsAftermath = !command.isClean;
    const auto application = startApplication();
    // Like the other commands, this one reports in English.
    Text::setTranslator(nullptr);
    if (command.frames) {
        ProgressLine line(Text::tr("Filming"));
        const Film film{
            command.frames->first, command.frames->second, camera, options, {command.width, command.height}};
        return writeFilm(level, scenario, film, command.output, [&](double share) { line.progress().fraction = share; })
            .map([] { return ExitStatus::Done; });
    }
    return drawSnapshot(session, camera, options, {command.width, command.height})
        .and_then([&](const QImage& image) {
            QBuffer png;
            image.save(&png, "PNG");
            return writeFile(command.output, png.data().toStdString());
        })
        .map([] { return ExitStatus::Done; });
}

} // namespace

Outcome run(const WindowCommand& command) {
    std::optional<OpenedFile> opened;
    if (command.file) {
        Result<OpenedFile> read = openOrImport(*command.file, &ProgressLine(Text::tr("Reading")).progress());
        if (!read) {
            return tl::unexpected(read.error());
        }
        if (const auto scenario = pickScenario(read->document.level(), command.scenario, *command.file); !scenario) {
            return tl::unexpected(scenario.error());
        }
        opened = std::move(*read);
    } else if (command.scenario) {
        return failure("--scenario", Text::tr("name the level that holds it too"));
    }
    const auto application = startApplication();
    // Without any OpenGL, Qt crashes on showing a window that has a view in it.
    if (const OffscreenContext context; !canDraw()) {
        printError({.cause = missingOpenGlMessage()});
        showMessage(nullptr, QMessageBox::Critical, QString::fromStdString(missingOpenGlMessage()), {});
        return ExitStatus::BadInput;
    }
    MainWindow window;
    window.show();
    if (opened) {
        window.files().show(std::move(*opened));
        window.files().recover();
    } else {
        if (command.isNew) {
            window.files().newLevel();
        } else {
            window.files().openAtStart();
        }
    }
    if (command.scenario) {
        window.editor().simulateScenario(*command.scenario, command.variedRun, command.frame);
    }
    if (command.plays) {
        window.editor().walk(window.viewport().camera());
    }
    if (command.showsChallenges) {
        QTimer::singleShot(0, &window.games(), &GameScreens::chooseChallenge);
    }
    window.welcome();
    QApplication::exec();
    return ExitStatus::Done;
}

Outcome run(const RenderCommand& command) {
    if (command.frames) {
        if (const Result<void> possible = checkFilmPath(command.output); !possible) {
            return tl::unexpected(possible.error());
        }
    }
    return openLevel(command.level).and_then([&](const Level& level) {
        return checkOutput(command.output, Output::Kind::Report)
            .and_then([&] { return pickScenario(level, command.scenario, command.level); })
            .and_then([&](const Scenario& scenario) {
                Session session;
                session.open(Document(level));
                // A named scenario without a frame is drawn at its end.
                if (const int frame = command.frame.value_or(command.scenario ? scenario.frames : 0);
                    frame > 0 && !command.frames) {
                    session.startSimulation(scenario).seek(frame);
                    session.playback()->wait();
                    std::ranges::for_each(warningsOfRun(scenario, session.playback()->state(), command.level),
                                          printWarning);
                }
                return render(command, scenario, session);
            });
    });
}

} // namespace corbel
