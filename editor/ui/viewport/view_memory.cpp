#include "editor/ui/viewport/view_memory.h"

#include "editor/ui/shell/application.h"

#include <QFileInfo>
#include <QSettings>

namespace corbel {
namespace {

constexpr auto viewsKey = "views";

std::array<double*, 9> figuresOf(Panes& panes) {
    Camera& camera = panes.perspective;
    return {&camera.eye.x,  &camera.eye.y,  &camera.eye.z,  &camera.yaw,  &camera.pitch,
            &panes.focus.x, &panes.focus.y, &panes.focus.z, &panes.height};
}

QString viewNameOf(const std::filesystem::path& level) {
    return QFileInfo(shownPath(level)).absoluteFilePath();
}

} // namespace

void rememberView(const std::filesystem::path& level, const Panes& panes) {
    constexpr qsizetype mostViews = 100;
    QVariantList view{viewNameOf(level), static_cast<int>(panes.layout)};
    Panes copy = panes;
    for (const double* figure : figuresOf(copy)) {
        view.append(*figure);
    }
    QVariantList views = QSettings().value(viewsKey).toList();
    views.removeIf([&](const QVariant& other) { return other.toList().value(0) == view[0]; });
    views.prepend(QVariant(view));
    QSettings().setValue(viewsKey, views.mid(0, mostViews));
}

std::optional<Panes> rememberedView(const std::filesystem::path& level) {
    for (const QVariant& stored : QSettings().value(viewsKey).toList()) {
        QVariantList view = stored.toList();
        Panes panes;
        if (view.size() == 2 + std::ssize(figuresOf(panes)) && view.takeFirst() == viewNameOf(level)) {
            panes.layout =
                static_cast<PaneLayout>(std::clamp(view.takeFirst().toInt(), 0, static_cast<int>(PaneLayout::Split)));
            for (double* figure : figuresOf(panes)) {
                *figure = view.takeFirst().toDouble();
            }
            return panes;
        }
    }
    return std::nullopt;
}

} // namespace corbel
