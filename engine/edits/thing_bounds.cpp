#include "engine/edits/thing_bounds.h"

namespace corbel {
namespace {

/// A handle reaches no further than this from its entity, which bounds the search.
constexpr double widestHandle = 2;

std::optional<double> entryInto(const Box& box, const Ray& ray) {
    const Vec3 low = (box.min - ray.origin) / ray.direction;
    const Vec3 high = (box.max - ray.origin) / ray.direction;
    const Vec3 enters = min(low, high);
    const Vec3 leaves = max(low, high);
    const double entry = std::max({enters.x, enters.y, enters.z});
    return entry > 0 && entry <= std::min({leaves.x, leaves.y, leaves.z}) ? std::optional(entry) : std::nullopt;
}

/// How far along the ray it passes a line, if it comes near enough to seem to touch it.
std::optional<double> passingOf(const Vec3& from, const Vec3& to, double radius, const Ray& ray) {
    constexpr double nearAngle = 0.006;
    const auto across = [&](const Vec3& vector) { return vector - ray.direction * dot(vector, ray.direction); };
    const Vec3 span = across(to - from);
    const Vec3 nearest =
        mix(from, to, std::clamp(dot(across(ray.origin - from), span) / (lengthSquared(span) + 1e-12), 0.0, 1.0));
    const double along = dot(nearest - ray.origin, ray.direction);
    return along > 0 && distance(nearest, ray.at(along)) < std::max(radius, nearAngle * along)
               ? std::optional(along - radius)
               : std::nullopt;
}

} // namespace

Vec3 signSizeOf(const Entity& sign) {
    int lines = 1;
    double longest = 1;
    double width = 0;
    for (const char letter : sign.text("text")) {
        const auto byte = static_cast<unsigned char>(letter);
        // In UTF-8, letters of three bytes or more are mostly those that take a whole square.
        width += byte >= 0xe0 ? 0.75 : 0;
        width += byte < 0x80 || (byte >= 0xc0 && byte < 0xe0) ? 0.46 : 0;
        longest = std::max(longest, width);
        if (letter == '\n') {
            ++lines;
            width = 0;
        }
    }
    const double height = sign.number("height");
    return {height * std::min(longest / lines + 0.4, 40.0), height, 0.06};
}

Box handleOf(const Entity& entity) {
    if (entity.kind() == EntityKind::Sign) {
        const Vec3 half = absolute(mat3_cast(entity.pose().rotation)) * signSizeOf(entity) / 2.0;
        return Box::around(entity.at, clamp(half, 0.1, widestHandle));
    }
    return entity.kind() == EntityKind::Prop ? Box::around(entity.at + 0.5 * upward, Vec3(0.55))
                                             : Box::around(entity.at, Vec3(markerRadius));
}

Box boundsOf(const std::set<ObjectRef>& objects, const Level& level) {
    Box bounds;
    for (const auto& [kind, id] : objects) {
        if (kind == ObjectRef::Kind::Entity && level.entities.contains(id)) {
            bounds.include(Box::around(level.entities[id].at, Vec3(markerRadius)));
        } else if (kind == ObjectRef::Kind::Link && level.links.contains(id)) {
            std::ranges::for_each(level.links[id].ends, [&](const Vec3& end) { bounds.include(end); });
        }
    }
    return bounds;
}

std::optional<ThingHit> castAtThings(const Level& level, const Ray& ray, double reach, std::optional<int> slice) {
    constexpr double stride = 24;
    constexpr double furthest = 240; // where a marker is a pixel or two
    std::optional<ThingHit> hit;
    const auto consider = [&](const ObjectRef& thing, const Vec3& place, std::optional<double> along) {
        if (along && *along < reach && (!slice || place.y < *slice * cellSize)) {
            reach = *along;
            hit = {thing, *along};
        }
    };
    for (int step = 0; !level.entities.empty() && step * stride < std::min(reach, furthest); ++step) {
        const Vec3 from = ray.at(step * stride);
        for (const EntityId id : level.entities.within(
                 Box{from, from}.swept(ray.direction * std::min(stride, reach - step * stride)).grown(widestHandle))) {
            if (const Entity& entity = level.entities[id]; level.buildings.isEditable(holderOf(entity))) {
                consider({ObjectRef::Kind::Entity, id}, entity.at, entryInto(handleOf(entity), ray));
            }
        }
    }
    level.links.forEach([&](LinkId id, const Link& link) {
        const double radius = link.type == LinkType::Rope ? 0.08 : markerRadius;
        consider({ObjectRef::Kind::Link, id}, min(link.grip(0), link.grip(1)),
                 level.buildings.isEditable(holderOf(link)) ? passingOf(link.grip(0), link.grip(1), radius, ray)
                                                            : std::nullopt);
    });
    return hit;
}

} // namespace corbel
