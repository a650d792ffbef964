#include "engine/io/native/parts/tie_records.h"

#include "engine/core/text.h"
#include "engine/io/json/json_text.h"
#include "engine/io/native/records/record_readers.h"

namespace corbel {
namespace {

constexpr std::array<std::string_view, 2> tieEndNames{"from", "to"};

} // namespace

KeptTie readTie(const Field& field, const MaterialTable& materials, FieldWarnings& warnings) {
    constexpr std::size_t mostJoints = 1024;
    constexpr double least = 1e-9;
    constexpr double most = 100;
    Record record(field);
    KeptTie tie;
    for (std::size_t end = 0; end < 2; ++end) {
        const Field given = record.required(tieEndNames[end]);
        Record pose(given);
        tie.ends[end] = readPose(pose);
    }
    const Field name = record.required("material");
    const std::optional<MaterialId> material = materials.find(name.text());
    if (!material) {
        name.refuse(unknownNameMessage(name.text(), materials.names()));
    }
    const auto pairOf = [&](std::string_view key) {
        const Field pair = record.required(key);
        pair.requireSize(2);
        return Vec3(0, pair.item(1).number(least, most), pair.item(0).number(least, most));
    };
    const Vec3 size = pairOf("section");
    tie.section = {*material, {size.z, size.y}, record.required("area").number(least, most), pairOf("levers")};
    if (const std::optional<Field> profile = record.optional("profile")) {
        tie.section.outline.profile = static_cast<Profile>(profile->choice(profileNames));
    }
    const std::optional<Field> wall = record.optional("wall");
    tie.section.outline.wall = wall ? wall->number(0, most) : 0;
    const std::optional<Field> play = record.optional("play");
    tie.play = play ? play->number(0, 1) : 0;
    const std::optional<Field> ground = record.optional("ground");
    tie.isToGround = ground && ground->boolean();
    record.forEachItem("joints", mostJoints, [&](const Field& joint) {
        joint.requireSize(2);
        const Box reach = worldBounds.grown(limits::worldRadius);
        tie.joints.push_back({joint.item(0).vector(reach), joint.item(1).vector(reach)});
    });
    tie.unknownFields = record.unknownFields(warnings);
    return tie;
}

std::string tieText(const KeptTie& tie, const MaterialTable& materials) {
    const auto& [material, outline, area, levers] = tie.section;
    const auto pairOf = [](const auto& first, const auto& second) {
        return "[" + jsonText(first) + ", " + jsonText(second) + "]";
    };
    JsonLine line;
    for (std::size_t end = 0; end < 2; ++end) {
        line.raw(tieEndNames[end],
                 JsonLine().add("position", tie.ends[end].position).add("rotation", tie.ends[end].rotation).text());
    }
    line.add("material", materials[material].name).raw("section", pairOf(outline.width, outline.depth));
    if (outline.profile != Profile::Solid) {
        line.add("profile", profileNames[static_cast<std::size_t>(outline.profile)]).add("wall", outline.wall);
    }
    line.add("area", area).raw("levers", pairOf(levers.z, levers.y));
    if (tie.play > 0) {
        line.add("play", tie.play);
    }
    if (tie.isToGround) {
        line.raw("ground", "true");
    }
    std::string joints;
    for (const auto& [first, second] : tie.joints) {
        joints += (joints.empty() ? "" : ", ") + pairOf(first, second);
    }
    return line.raw("joints", "[" + joints + "]").text(tie.unknownFields);
}

} // namespace corbel
