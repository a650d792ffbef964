#pragma once

#include "engine/edits/shapes/forms.h"
#include "engine/level/level.h"

#include <QIcon>
#include <QPainter>

namespace corbel {

/// Built-in materials' names are translated; a level's own are shown as they are.
QString materialLabel(const MaterialTable& materials, MaterialId id);

/// One square metre of the material's pattern.
QIcon materialSwatch(const Material& material);

/// Where a point of the cube [-1, 1]^3 is drawn in `area`, seen from above and to one side.
QPointF projectInCube(const Vec3& point, const QRectF& area);
void paintShape(QPainter& painter, Shape shape, const QRectF& area);
QIcon shapeSwatch(Shape shape);
QIcon formSwatch(Form form);
/// Safe on any thread.
QImage thumbnailOf(const Level& level, int side);

} // namespace corbel
