#include "engine/io/native/things/link_records.h"

#include "engine/io/json/json_text.h"
#include "engine/io/native/parts/part_records.h"

namespace corbel {
namespace {

constexpr std::array endNames{"from", "to"};

Frame turnOf(const Frame& frame) {
    return {Vec3(0), frame.yaw, frame.pitch, frame.roll};
}

void readHinge(Record& record, Link& hinge) {
    if (const std::optional<Field> axis = record.optional("axis")) {
        hinge.axis = axis->vector(Box::around(Vec3(0), Vec3(limits::maxFigure)));
        if (length(hinge.axis) < limits::minFigure) {
            axis->refuse(Text::tr("an axis needs a direction, such as [0, 1, 0]"));
        }
    }
    if (const std::optional<Field> range = record.optional("limits")) {
        range->requireSize(2);
        const auto [least, most] =
            hinge.limits.emplace(std::array{range->item(0).number(-360, 360), range->item(1).number(-360, 360)});
        if (least > most) {
            range->refuse(Text::tr("a range is [least, most], so this should be [{0}, {1}]", most, least));
        }
    }
}

} // namespace

Link readLink(const Field& field, const HostFinder& hosts, FieldWarnings& warnings, const Frame& within) {
    Record record(field);
    Link link{.type = static_cast<LinkType>(record.required("type").choice(linkTypeNames))};
    for (std::size_t end = 0; end < endNames.size(); ++end) {
        const Field point = record.required(endNames[end]);
        link.ends[end] = readPlace(point, within);
        if (hosts.nearest(link.ends[end], HostFinder::linkReach).empty()) {
            point.refuse(Text::tr("no block holds the point {0}; each end of a {1} must lie in one",
                                  jsonText(link.ends[end]), linkTypeNames[static_cast<std::size_t>(link.type)]));
        }
    }
    if (const std::optional<Field> rope = link.type == LinkType::Rope ? record.optional("length") : std::nullopt) {
        link.length = rope->number(0, limits::ropeLength);
    }
    if (const std::optional<Field> pivot = link.type != LinkType::Rope ? record.optional("pivot") : std::nullopt) {
        link.pivot = readPlace(*pivot, within);
    }
    if (link.type == LinkType::Hinge) {
        readHinge(record, link);
        link.axis = turnOf(within).isWorld() ? link.axis : GridMove{.frame = turnOf(within)}.point(link.axis) + 0.0;
    }
    if (const std::optional<Field> strength = record.optional("strength")) {
        link.strength = strength->number(limits::minFigure, limits::linkStrength);
    }
    link.unknownFields = record.unknownFields(warnings);
    return link;
}

std::string linkText(const Link& link, const Frame& within) {
    JsonLine line;
    line.add("type", linkTypeNames[static_cast<std::size_t>(link.type)])
        .add(endNames[0], placeWithin(within, link.ends[0]))
        .add(endNames[1], placeWithin(within, link.ends[1]));
    if (link.length && link.type == LinkType::Rope) {
        line.add("length", *link.length);
    }
    if (link.pivot && link.type != LinkType::Rope) {
        line.add("pivot", placeWithin(within, *link.pivot));
    }
    if (link.type == LinkType::Hinge) {
        line.add("axis", placeWithin(turnOf(within), link.axis));
    }
    if (link.limits && link.type == LinkType::Hinge) {
        line.raw("limits", fmt::format("[{}, {}]", jsonText((*link.limits)[0]), jsonText((*link.limits)[1])));
    }
    if (link.strength) {
        line.add("strength", *link.strength);
    }
    return line.text(link.unknownFields);
}

} // namespace corbel
