#include "editor/ui/commands/commands.h"

#include "editor/ui/shell/application.h"
#include "editor/ui/shell/theme.h"

#include <QActionGroup>
#include <QMenuBar>
#include <QSettings>

namespace corbel {

void Commands::addLanguageMenu(QMenu* parent) {
    QMenu* menu = parent->addMenu(tr("Lan&guage"));
    const auto addLanguage = [&](const QString& code, const QString& name) {
        QAction* choice = add(menu, "language-" + code, name, {}, [this, code] {
            QSettings().setValue(languageKey, code);
            applyLanguage();
            Q_EMIT languageChanged();
        });
        choice->setCheckable(true);
        choice->setChecked(QSettings().value(languageKey).toString() == code);
    };
    addLanguage("", tr("As the system"));
    addLanguage("en", "English");
    addLanguage("de", "Deutsch");
    addLanguage("ja", "日本語");
    menu->addSeparator();
    menu->addAction(tr("German and Japanese are model-translated"))->setEnabled(false);
}

void Commands::addThemeMenu(QMenu* parent) {
    QMenu* menu = parent->addMenu(tr("T&heme"));
    auto* group = new QActionGroup(this);
    for (const auto& [name, text] :
         {std::pair{QString(), tr("As the system")}, {"dark", tr("Dark")}, {"light", tr("Light")}}) {
        QAction* choice = group->addAction(add(menu, "theme-" + name, text, {}, [name] {
            QSettings().setValue(themeKey, name);
            Theme::instance().apply();
        }));
        choice->setCheckable(true);
        choice->setChecked(QSettings().value(themeKey).toString() == name);
    }
}

void Commands::addPaneLayouts(QMenu* menu) {
    const std::array names{"perspective", "top", "front", "side", "split"};
    const std::array texts{tr("&Perspective view"), tr("&Top view"), tr("Fr&ont view"), tr("&Side view"),
                           tr("&All four views")};
    for (std::size_t index = 0; index < names.size(); ++index) {
        const auto layout = static_cast<PaneLayout>(index);
        addChoice(
            menu, QString("view-") + names[index], texts[index], {tr("Alt+%1").arg(index + 1)},
            [=, this] { return viewport_.paneLayout() == layout; },
            [=, this] {
                viewport_.setPaneLayout(layout);
                editor_.announce(Change::View);
            });
    }
    const auto isLinedUp = [this] { return !viewport_.draftingGrid().isWorld(); };
    addChoice(menu, "line-up", tr("Line the views up with a building"), {tr("Alt+6")}, isLinedUp, [=, this] {
        const Frame frame = isLinedUp() ? Frame() : subjectFrame();
        if (!isLinedUp() && frame.isWorld()) {
            editor_.session().notify(tr("Select a turned building first, or point at one").toStdString());
        }
        viewport_.lineUpWith(frame);
        editor_.announce(Change::View);
    });
}

void Commands::addBookmark() {
    Level level = editor_.level();
    if (std::cmp_greater_equal(level.entities.size(), limits::entities)) {
        return;
    }
    const Camera& camera = viewport_.camera();
    const auto degrees = [](double radians) {
        return std::round(std::remainder(glm::degrees(radians), 360) * 10) / 10;
    };
    Entity bookmark{.type = "camera",
                    .at = snappedIntoWorld(camera.eye),
                    .yaw = degrees(camera.yaw),
                    .properties = {{"pitch", degrees(camera.pitch)}}};
    for (int number = 1;
         bookmark.name.empty() || level.entities.findNamed(EntityKind::Camera, bookmark.name) != nullptr; ++number) {
        bookmark.name = tr("View %1").arg(number).toStdString();
    }
    level.entities.add(bookmark);
    editor_.change([&] { editor_.session().document().apply(tr("Bookmark the view").toStdString(), level); });
    Q_EMIT dockWanted("buildings");
}

void Commands::addViewMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("&View"));
    add(menu, "frame", tr("&Frame the selection or the level"), {tr("F")}, [this] {
        if (editor_.hasSelection() && !editor_.isSimulating()) {
            Q_EMIT editor_.placeWanted(subject());
        } else {
            viewport_.frameLevel();
        }
    });
    enableWhileEditing(
        add(menu, "bookmark", tr("&Bookmark the view"), {tr("Ctrl+Shift+B")}, [this] { addBookmark(); }));
    menu->addSeparator();
    addPaneLayouts(menu);
    menu->addSeparator();
    const auto addSwitch = [&](const QString& name, const QString& text, const QString& key, bool& isOn) {
        addChoice(menu, name, text, {key}, [&isOn] { return isOn; }, [&isOn] { isOn = !isOn; });
    };
    addSwitch("grid", tr("Gr&id"), tr("Shift+G"), editor_.view().showsGrid);
    addSwitch("figure", tr("Fig&ure for scale"), tr("Shift+F"), editor_.view().showsFigure);
    addSwitch("aftermath", tr("Dust, debris and broken f&aces"), tr("Shift+D"), editor_.view().showsAftermath);
    const auto marching = [this] { return editor_.view().mesher == Mesher::MarchingCubes; };
    addChoice(menu, "mesher", tr("&Marching cubes"), {tr("M")}, marching,
              [=, this] { editor_.view().mesher = marching() ? Mesher::SurfaceNets : Mesher::MarchingCubes; });
    addChoice(
        menu, "wireframe", tr("&Wireframe"), {tr("L")}, [this] { return viewport_.isWireframe(); },
        [this] { viewport_.setWireframe(!viewport_.isWireframe()); });

    QMenu* qualities = menu->addMenu(tr("&Quality"));
    auto* group = new QActionGroup(this);
    const auto addQuality = [&](const QString& name, const QString& text, std::optional<Quality> quality) {
        QAction* choice = group->addAction(add(qualities, "quality-" + name, text, {}, [=, this] {
            QSettings().setValue("quality", name);
            viewport_.setQuality(quality);
        }));
        choice->setCheckable(true);
        if (QSettings().value("quality", "automatic") == name) {
            choice->trigger();
        }
    };
    addQuality("automatic", tr("&Automatic"), std::nullopt);
    addQuality("low", tr("&Low"), Quality::Low);
    addQuality("high", tr("&High"), Quality::High);

    menu->addSeparator();
    addThemeMenu(menu);
    addLanguageMenu(menu);
    dockMenu_ = menu->addMenu(tr("&Docks"));
    add(menu, "reset-layout", tr("&Reset layout"), {}, [this] { Q_EMIT layoutResetWanted(); });
}

} // namespace corbel
