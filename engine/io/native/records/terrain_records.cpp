#include "engine/io/native/records/terrain_records.h"

#include "engine/core/text.h"

#include <nlohmann/json.hpp>

namespace corbel {
namespace {

void readBrush(Record& record, TerrainEdit& edit) {
    edit.at = record.required("at").vector(worldBounds);
    const std::optional<Field> radius = record.optional("radius");
    const std::optional<Field> box = record.optional("box");
    if (radius.has_value() == box.has_value()) {
        record.field().refuse(Text::tr("an edit needs either a radius or a box"));
    }
    if (radius) {
        edit.radius = radius->number(limits::minFigure, limits::radius);
    } else if (box) {
        edit.box = box->vector({Vec3(limits::minFigure), Vec3(2 * limits::radius)});
    }
}

void readPath(Record& record, TerrainEdit& edit) {
    const Field list = record.required("points");
    if (list.size() < 2 || list.size() > limits::pathPoints) {
        list.refuse(Text::tr("a path needs from 2 to {0} points", limits::pathPoints));
    }
    std::vector<Vec3> points;
    list.forEachItem([&](const Field& point) { points.push_back(point.vector(worldBounds)); });
    edit.path = PathCurve(std::move(points));
    edit.radius = record.required("width").number(limits::minFigure, limits::radius) / 2;
}

double readShare(Record& record, std::string_view key, double usual) {
    const std::optional<Field> share = record.optional(key);
    return share ? share->number(0, 1) : usual;
}

} // namespace

TerrainEdit readEdit(Record& record, EditOp op) {
    TerrainEdit edit{.op = op};
    if (edit.paints()) {
        const std::optional<Field> ground = op == EditOp::Paint ? record.required("ground") : record.optional("ground");
        edit.ground = ground ? static_cast<GroundType>(ground->choice(groundTypeNames)) : GroundType::Gravel;
    }
    if (op == EditOp::Path) {
        readPath(record, edit);
    } else {
        readBrush(record, edit);
    }
    edit.strength = readShare(record, "strength", edit.strength);
    edit.falloff = readShare(record, "falloff", edit.falloff);
    return edit;
}

void addEdit(JsonLine& line, const TerrainEdit& edit) {
    if (edit.op == EditOp::Path) {
        std::string points;
        for (const Vec3& point : edit.path.points()) {
            points += (points.empty() ? "[" : ", ") + jsonText(point);
        }
        line.raw("points", points + "]").add("width", 2 * edit.radius);
    } else if (edit.box) {
        line.add("at", edit.at).add("box", *edit.box);
    } else {
        line.add("at", edit.at).add("radius", edit.radius);
    }
    if (edit.paints()) {
        line.add("ground", groundTypeNames[static_cast<std::size_t>(edit.ground)]);
    }
    if (edit.strength != 1) {
        line.add("strength", edit.strength);
    }
    if (edit.falloff != 0) {
        line.add("falloff", edit.falloff);
    }
}

void readLandscape(Record& record, Terrain& terrain, FieldWarnings& warnings) {
    if (const std::optional<Field> water = record.optional("water")) {
        terrain.setWater(water->number(limits::worldBottom, limits::worldTop));
    }
    record.forEachItem("scatter", limits::scatterAreas, [&](const Field& item) {
        Record area(item);
        terrain.addScatter({static_cast<ScatterType>(area.required("type").choice(scatterTypeNames)),
                            area.required("at").vector(worldBounds),
                            area.required("radius").number(limits::minFigure, limits::radius),
                            readShare(area, "density", 1), area.unknownFields(warnings)});
    });
}

void addLandscape(JsonBlock& text, const Terrain& terrain) {
    if (const std::optional<double> water = terrain.water()) {
        text.raw("water", jsonText(*water));
    }
    text.list("scatter", terrain.scatter(), [](const ScatterArea& area) {
        JsonLine line;
        line.add("type", scatterTypeNames[static_cast<std::size_t>(area.type)])
            .add("at", area.at)
            .add("radius", area.radius);
        if (area.density != 1) {
            line.add("density", area.density);
        }
        return line.text(area.unknownFields);
    });
}

} // namespace corbel
