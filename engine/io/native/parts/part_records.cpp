#include "engine/io/native/parts/part_records.h"

#include "engine/blocks/grid_move.h"
#include "engine/core/text.h"

namespace corbel {
namespace {

/// The origin of a frame may lie outside the world while its blocks are in it.
const Box anyOrigin = Box::around(Vec3(0), Vec3(4 * limits::worldRadius));

double readDegrees(Record& record, std::string_view key) {
    const std::optional<Field> degrees = record.optional(key);
    return degrees ? degrees->number(-limits::maxFigure, limits::maxFigure) + 0.0 : 0;
}

BeamSection readSection(Record& record) {
    const Field size = record.required("section");
    size.requireSize(2);
    BeamSection section{size.item(0).number(limits::minSection, limits::maxSection),
                        size.item(1).number(limits::minSection, limits::maxSection)};
    if (const std::optional<Field> profile = record.optional("profile")) {
        section.profile = static_cast<Profile>(profile->choice(profileNames));
    }
    if (!section.hasWall()) {
        if (const std::optional<Field> wall = record.optional("wall")) {
            wall->refuse(Text::tr("only the profiles i and tube have a wall; name one of them, or remove this field"));
        }
        return section;
    }
    const Field wall = record.required("wall");
    section.wall = wall.number(limits::minWall, limits::maxSection);
    if (!section.isSound()) {
        wall.refuse(
            Text::tr("a wall of {0} m is too thick for a section of {1} x {2} m; make it thinner, or the beam solid",
                     section.wall, section.width, section.depth));
    }
    return section;
}

} // namespace

Frame readFrame(Record& record, const Frame& within) {
    const std::optional<Field> at = record.optional("at");
    return within.carrying({at ? at->vector(anyOrigin) : Vec3(0), readDegrees(record, "yaw"),
                            readDegrees(record, "pitch"), readDegrees(record, "roll")});
}

Vec3 readPlace(const Field& field, const Frame& within) {
    if (within.isWorld()) {
        return field.vector(worldBounds);
    }
    const Vec3 point = GridMove{.frame = within}.point(field.vector(anyOrigin)) + 0.0;
    if (!worldBounds.contains(point)) {
        field.refuse(Text::tr("this reaches past the world's edge"));
    }
    return point;
}

Vec3 placeWithin(const Frame& within, const Vec3& point) {
    Vec3 local = point;
    for (const double perMetre : {1e3, 1e6, 1e9}) {
        if (!within.isWorld() && (perMetre == 1e3 || GridMove{.frame = within}.point(local) != point)) {
            local = round(within.pose().toLocal(point) * perMetre) / perMetre + 0.0;
        }
    }
    return local;
}

Frame frameWithin(const Frame& within, const Frame& frame) {
    if (within.isWorld() || frame == within) {
        return within.isWorld() ? frame : Frame();
    }
    Frame local = within.isTilted()
                      ? Frame::of({Vec3(0), conjugate(within.pose().rotation) * frame.pose().rotation})
                      : Frame{Vec3(0), normalisedDegrees(frame.yaw - within.yaw), frame.pitch, frame.roll};
    local.at = placeWithin(within, frame.at);
    return local;
}

Beam readBeam(Record& record) {
    const Beam beam{record.required("from").vector(anyOrigin), record.required("to").vector(anyOrigin),
                    readSection(record), readDegrees(record, "roll")};
    if (beam.span() < limits::minBeamLength || beam.span() > limits::maxBeamLength) {
        record.field().refuse(Text::tr("this beam is {0:.6g} m long; its ends must be {1} to {2} m apart", beam.span(),
                                       limits::minBeamLength, limits::maxBeamLength));
    }
    return beam;
}

void addBeam(JsonLine& line, const Beam& beam) {
    const BeamSection& section = beam.section;
    line.add("from", beam.from).add("to", beam.to);
    line.raw("section", fmt::format("[{}, {}]", jsonText(section.width), jsonText(section.depth)));
    if (section.profile != Profile::Solid) {
        line.add("profile", profileNames[static_cast<std::size_t>(section.profile)]);
    }
    if (section.hasWall()) {
        line.add("wall", section.wall);
    }
    if (beam.roll != 0) {
        line.add("roll", beam.roll);
    }
}

} // namespace corbel
