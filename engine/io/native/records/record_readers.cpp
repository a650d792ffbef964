#include "engine/io/native/records/record_readers.h"

#include "engine/blocks/shape_geometry.h"
#include "engine/core/text.h"
#include "engine/io/native/migration.h"

namespace corbel {
namespace {

const Box anyNumbers{Vec3(-1e300), Vec3(1e300)};

void readSize(const Field& size, BlockKind& kind) {
    const double metres = size.number(anyNumbers.min.x, anyNumbers.max.x);
    const bool isFine = metres < cellSize;
    const auto side = std::ranges::find(blockSides, metres / (isFine ? fineCellSize : cellSize));
    if (side == blockSides.end()) {
        size.refuseAsNot(Text::tr("a size of 0.125, 0.25, 0.5, 1 or 2"));
    }
    kind.side = *side;
    kind.part = PartRef({.isFine = isFine});
}

Vec3 readMultiples(const Field& at, const Box& within, double step) {
    const Vec3 corner = at.vector(within);
    const Vec3 snapped = round(corner / step) * step;
    if (snapped != corner) {
        at.refuse(Text::tr("[{0}, {1}, {2}] is off the grid; use multiples of {6}, such as [{3}, {4}, {5}]", corner.x,
                           corner.y, corner.z, snapped.x + 0.0, snapped.y + 0.0, snapped.z + 0.0, step));
    }
    return corner;
}

Shape withEdges(Shape shape, const Field& edges) {
    unsigned seen = 0;
    edges.forEachMember([&](const std::string& name, const Field& cut) {
        const std::optional<Edge> edge = Edge::named(name);
        if (!edge) {
            cut.refuse(Text::tr("{0} is no edge; an edge is named by two faces on different axes, such as +x+y or +y-z",
                                quote(name)));
        }
        if ((std::exchange(seen, seen | 1U << edge->index) >> edge->index & 1) != 0) {
            cut.refuse(Text::tr("the edge {0} is given twice; keep one", edge->name()));
        }
        shape = shape.with(*edge, static_cast<Cut>(cut.choice(cutNames)));
    });
    return shape;
}

Shape readPlanes(const Field& list) {
    if (list.size() > Shape::maxPlanes) {
        list.refuse(Text::tr("a shape has at most {0} planes", Shape::maxPlanes));
    }
    std::vector<CutPlane> planes;
    list.forEachItem([&](const Field& plane) {
        plane.requireSize(4);
        const auto part = [&](std::size_t index) {
            return plane.item(index).number(-limits::maxFigure, limits::maxFigure);
        };
        const Vec3 normal{part(0), part(1), part(2)};
        if (length(normal) < limits::minFigure) {
            plane.refuse(Text::tr("the first three numbers of a plane are its normal, which cannot be zero"));
        }
        planes.push_back(CutPlane::nearest({normal, part(3)}));
    });
    const Shape shape = Shape::cutBy(planes);
    if (volumeShareOf(shape) < minVolumeShare) {
        list.refuse(Text::tr("these planes leave next to nothing of the block"));
    }
    return shape;
}

} // namespace

Cell readCell(const Field& at, const Box& within) {
    return cellAt(readMultiples(at, within, cellSize));
}

std::uint32_t readColor(const Field& field) {
    const std::optional<std::uint32_t> color = colorFromText(field.text());
    if (!color) {
        field.refuseAsNot(Text::tr("a colour such as #a0483c"));
    }
    return *color;
}

BuildingId readBuilding(const Field& name, const BuildingList& buildings) {
    if (buildings.empty()) {
        name.refuse(Text::tr("there is no building {0}; this level has none", quote(name.text())));
    }
    const std::optional<BuildingId> id = buildings.firstNamed(name.text());
    if (!id) {
        std::vector<std::string_view> names;
        buildings.forEach([&](BuildingId, const Building& building) { names.emplace_back(building.name); });
        name.refuse(unknownNameMessage(name.text(), names));
    }
    return *id;
}

MaterialLookup lookupIn(const MaterialTable& materials) {
    return [&materials](const Field& name) {
        const std::optional<MaterialId> id = materials.find(name.text());
        if (!id) {
            name.refuse(unknownNameMessage(name.text(), materials.names()));
        }
        return *id;
    };
}

Shape readShape(Record& record) {
    const std::optional<Field> name = record.optional("shape");
    if (name && name->isList()) {
        return readPlanes(*name);
    }
    const Shape shape = name ? namedShapes()[name->choice(shapeNames)] : Shape();
    const std::optional<Field> edges = record.optional("edges");
    return edges ? withEdges(shape, *edges) : shape;
}

BlockKind readBlockKind(Record& record, const MaterialLookup& materials) {
    BlockKind kind{.material = materials(record.required("material"))};
    if (const auto size = record.optional("size")) {
        readSize(*size, kind);
    }
    kind.shape = readShape(record);
    return kind;
}

BlockRun readBlockRun(Record& record, const MaterialLookup& materials, const Box& within) {
    const Field at = record.required("at");
    const BlockKind kind = readBlockKind(record, materials);
    const Part& part = *kind.part;
    // No page of a part is as tall as the world is wide.
    const Vec3 page = part.cell * Vec3(Part::reach - BlockChunk::side);
    const Box room = part.isFine ? Box{max(within.min, -page), min(within.max, page)} : within;
    const Vec3 corner = readMultiples(at, room, std::min(cellSize, kind.size()));
    BlockRun run{{part.origin + Int3(corner / part.cell), kind}};
    const std::optional<Field> count = record.optional("count");
    if (count) {
        count->requireSize(3);
        for (int axis = 0; axis < 3; ++axis) {
            run.count[axis] = static_cast<int>(count->item(axis).wholeNumber(1, limits::blocks));
        }
    }
    const Vec3 end = corner + Vec3(run.count) * kind.size();
    if (!room.contains(end)) {
        count.value_or(at).refuse(Text::tr("this reaches to [{0}, {1}, {2}], past the world's edge at [{3}, {4}, {5}]",
                                           end.x, end.y, end.z, room.max.x, room.max.y, room.max.z));
    }
    return run;
}

void checkFormat(Record& file, std::string_view name) {
    if (const Field format = file.required("format"); foldName(format.text()) != name) {
        format.refuseAsNot(quote(name));
    }
    const Field version = file.required("version");
    const std::int64_t number = version.wholeNumber(1, std::numeric_limits<int>::max());
    if (number > formatVersion) {
        version.refuse(Text::tr("this is version {0}, and this Corbel reads up to version {1}; use a newer Corbel",
                                number, formatVersion));
    }
}

Spawn readSpawn(const Field& field, FieldWarnings& warnings) {
    Record record(field);
    Spawn spawn;
    if (const auto at = record.optional("at")) {
        spawn.at = at->vector(worldBounds);
    }
    if (const auto yaw = record.optional("yaw")) {
        spawn.yaw = yaw->number(-limits::maxFigure, limits::maxFigure);
    }
    spawn.unknownFields = record.unknownFields(warnings);
    return spawn;
}

Pose readPose(Record& record) {
    // A piece's grid may start outside the world while the piece is still in it.
    Pose pose{record.required("position").vector(worldBounds.grown(2 * limits::worldRadius))};
    if (const auto rotation = record.optional("rotation")) {
        rotation->requireSize(4);
        const auto part = [&](std::size_t index) { return rotation->item(index).number(-1.01, 1.01); };
        pose.rotation = {part(3), part(0), part(1), part(2)};
        if (std::abs(length(pose.rotation) - 1) > 0.01) {
            rotation->refuse(Text::tr("this is no unit quaternion; no rotation is [0, 0, 0, 1]"));
        }
    }
    return pose;
}

Environment readEnvironment(const Field& field, FieldWarnings& warnings) {
    Record record(field);
    Environment environment;
    if (const auto sun = record.optional("sun")) {
        Record angles(*sun);
        if (const auto azimuth = angles.optional("azimuth")) {
            environment.sun.azimuth = azimuth->number(-360, 360);
        }
        if (const auto elevation = angles.optional("elevation")) {
            environment.sun.elevation = elevation->number(0, 90);
        }
        environment.sun.unknownFields = angles.unknownFields(warnings);
    }
    if (const auto sky = record.optional("sky")) {
        environment.sky = static_cast<Sky>(sky->choice(skyNames));
    }
    if (const auto fog = record.optional("fog")) {
        environment.fog = fog->number(0, 1);
    }
    environment.unknownFields = record.unknownFields(warnings);
    return environment;
}

} // namespace corbel
