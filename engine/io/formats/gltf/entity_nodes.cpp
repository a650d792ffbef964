#include "engine/io/formats/gltf/entity_nodes.h"

#include "engine/core/text.h"
#include "engine/io/formats/assets/assets.h"
#include "engine/looks/sky_colors.h"

#include <nlohmann/json.hpp>

namespace corbel {
namespace {

Json extrasOf(const Entity& entity, const Level& level) {
    Json extras = Json::object();
    for (const auto& [name, value] : allPropertiesOf(entity, *level.entityTypes)) {
        extras[name] = std::visit([](const auto& own) { return Json(own); }, value);
    }
    if (entity.kind() == EntityKind::Prop) {
        extras["mesh"] = std::filesystem::path(entity.text("mesh")).filename().string();
    }
    extras[extras.contains("type") ? "corbel:type" : "type"] = entity.type;
    return extras;
}

Json lightOf(const Entity& lamp) {
    // With these candelas it is as bright as in the editor, at a third of its range.
    const double range = lamp.number("range");
    const Vec3 color = linearColorOf(lamp.color());
    Json light{{"type", "point"},
               {"color", {color.r, color.g, color.b}},
               {"intensity", 0.23 * range * range * lamp.number("intensity")},
               {"range", range}};
    if (const double halfCone = glm::radians(lamp.number("cone") / 2); halfCone > 0) {
        light["type"] = "spot";
        light["spot"] = {{"innerConeAngle", 0.7 * halfCone}, {"outerConeAngle", halfCone}};
    }
    return light;
}

} // namespace

std::vector<Problem> addEntityNodes(const Level& level, GltfBuilder& file, Colliders* colliders) {
    constexpr const char* lightExtension = "KHR_lights_punctual";
    std::vector<Problem> warnings;
    std::map<std::string, std::shared_ptr<const PropMesh>> props;
    const auto propAt = [&](const std::string& path) {
        if (!props.contains(path)) {
            Result<PropMesh> mesh = loadPropMesh(path);
            props[path] = mesh && !mesh->indices.empty() ? std::make_shared<PropMesh>(std::move(*mesh)) : nullptr;
            if (!mesh) {
                warnings.push_back({"", path, Text::tr("{0}; it is left out", mesh.error().cause)});
            }
        }
        return props[path];
    };
    const int parent = level.entities.empty() ? 0 : file.addNode("Entities", {});
    level.entities.forEach([&](EntityId, const Entity& entity) {
        // A zone's box does not turn with it.
        const Pose pose = entity.kind() == EntityKind::Zone ? Pose{entity.at} : entity.pose();
        const int node = file.addNode(entity.name.empty() ? entity.type : entity.name, pose, parent);
        file.setExtras(node, extrasOf(entity, level));
        if (entity.kind() == EntityKind::Light) {
            file.extend(node, lightExtension, "light", file.listed(lightExtension, "lights", lightOf(entity)));
        } else if (entity.kind() == EntityKind::Zone && colliders != nullptr) {
            colliders->addTrigger(node, entity.zoneBox().moved(-entity.at));
        } else if (entity.kind() == EntityKind::Prop && !entity.text("mesh").empty() && propAt(entity.text("mesh"))) {
            file.setMesh(node, propAt(entity.text("mesh")));
            file.setScale(node, Vec3(entity.number("scale")));
        }
    });
    return warnings;
}

} // namespace corbel
