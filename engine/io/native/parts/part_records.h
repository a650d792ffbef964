#pragma once

#include "engine/blocks/parts/part.h"
#include "engine/io/json/json_field.h"
#include "engine/io/json/json_text.h"

namespace corbel {

/// Reads `at`, `yaw`, `pitch` and `roll`, which are given `within` another frame.
Frame readFrame(Record& record, const Frame& within = {});
/// A point in the world that is given in a frame.
Vec3 readPlace(const Field& field, const Frame& within);
/// The ways back, in as few digits as read to the same again.
Frame frameWithin(const Frame& within, const Frame& frame);
Vec3 placeWithin(const Frame& within, const Vec3& point);

/// Writes those of them that are not 0, to a JsonLine or a JsonBlock.
template <class Text>
Text& addFrame(Text& text, const Frame& frame) {
    if (frame.at != Vec3(0)) {
        text.raw("at", jsonText(frame.at));
    }
    for (const auto& [key, degrees] : {std::pair{"yaw", frame.yaw}, {"pitch", frame.pitch}, {"roll", frame.roll}}) {
        if (degrees != 0) {
            text.raw(key, jsonText(degrees));
        }
    }
    return text;
}

/// Reads `from`, `to`, `section`, `profile`, `wall` and `roll`.
Beam readBeam(Record& record);
void addBeam(JsonLine& line, const Beam& beam);

} // namespace corbel
