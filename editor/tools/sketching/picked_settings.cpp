#include "editor/tools/sketching/picked_settings.h"

namespace corbel {
namespace {

FormRecord formWith(FormRecord form, const Brush& before, const Brush& brush) {
    if (brush.formOptions != before.formOptions) {
        form.spec = withOptions(form.spec, brush.formOptions);
    }
    if (form.purpose == FormRecord::Purpose::Beams) {
        form.beams = brush.beams;
    }
    if (form.isOpening()) {
        form.hasLeaves = form.purpose == FormRecord::Purpose::Door ? brush.hangsDoors : brush.hangsShutters;
    } else {
        form.spec.box.first.kind.material = brush.kind.material;
    }
    return form;
}

void takeUp(const FormRecord& form, Brush& brush) {
    brush.picked = form.purpose;
    if (form.isOpening()) {
        (form.purpose == FormRecord::Purpose::Door ? brush.hangsDoors : brush.hangsShutters) = form.hasLeaves;
        return;
    }
    brush.kind.material = form.spec.box.first.kind.material;
    if (form.purpose == FormRecord::Purpose::Beams) {
        brush.beams = form.beams;
    } else {
        brush.form = form.spec.form;
        brush.formOptions = form.spec.options;
    }
}

void givePath(const PathRef& picked, const Brush& before, const Brush& brush, Document& document) {
    Level level = document.applied();
    TerrainEdit path = level.terrain.edits()[picked.edit];
    path.radius = brush.radius;
    path.falloff = brush.falloff;
    path.ground = brush.ground;
    std::vector<Vec3> points = path.path.points();
    for (Vec3& point : points) {
        point = brush.pathDepth == before.pathDepth
                    ? point
                    : snappedIntoWorld(point - upward * (brush.pathDepth - before.pathDepth));
    }
    path.path = PathCurve(points);
    if (path != level.terrain.edits()[picked.edit]) {
        level.terrain = level.terrain.withEdit(picked.edit, path);
        document.apply(Text::tr("Change a path"), std::move(level));
    }
}

} // namespace

void PickedSettings::follow(Session& session, Adjuster& adjuster, Brush& brush) {
    Document& document = session.document();
    const bool isPicking = brush.tool == ToolKind::Form && session.mode().isAuthoring();
    const Selection selection = isPicking ? document.selection() : Selection();
    if (last_ && last_->first.sameAs(selection) && last_->second != brush) {
        if (const FormRecord* form = adjuster.shape();
            form != nullptr && formWith(*form, last_->second, brush) != *form) {
            session.notify(adjuster.reshape(formWith(*form, last_->second, brush)).value_or(""));
        } else if (selection.path) {
            givePath(*selection.path, last_->second, brush, document);
        }
    }
    brush.picked.reset();
    brush.hasPickedPath = selection.path.has_value();
    last_.reset();
    if (const FormRecord* form = selection.form ? adjuster.shape() : nullptr) {
        takeUp(*form, brush);
    } else if (selection.path) {
        const TerrainEdit& path = document.applied().terrain.edits()[selection.path->edit];
        brush.radius = path.radius;
        brush.falloff = path.falloff;
        brush.ground = path.ground;
    } else {
        return;
    }
    last_ = {selection, brush};
}

} // namespace corbel
