#include "editor/scene/things/link_draws.h"

#include "editor/scene/marks/motion_marks.h"
#include "editor/scene/things/fixtures.h"
#include "engine/runtime/rope_stretches.h"

namespace corbel {
namespace {

class LinkPainter {
public:
    /// With a `mark`, it has that colour, whatever the light.
    LinkPainter(std::optional<std::uint32_t> mark, Picture& picture) : mark_(mark), picture_(picture) {}

    /// `grips` say where it holds each block, and how that has turned since it was authored.
    void add(const Link& link, const std::array<Pose, 2>& grips, std::vector<Vec3> bends = {}) {
        constexpr std::uint32_t iron = 0x4a4d55;
        if (link.type == LinkType::Rope) {
            bends.insert(bends.begin(), grips[0].position);
            bends.push_back(grips[1].position);
            for (const RopeStretch& stretch : stretchesOf(bends, link.ropeLength())) {
                addRope(stretch.from, stretch.to, stretch.length);
            }
            return;
        }
        // A door's hinge is smaller than a drawbridge's.
        const double scale = std::clamp(2 * distance(link.ends[0], link.ends[1]) / 3, 0.2, 1.0);
        const Vec3 pivot = grips[0].position;
        for (std::size_t end = 0; end < 2; ++end) {
            addRod(pivot, grips[end].toWorld(link.ends[end] - link.grip(end)), 0.14 * scale, iron);
        }
        if (link.type == LinkType::Hinge) {
            const Vec3 half = grips[0].rotation * normalize(link.axis) * (0.45 * scale);
            addRod(pivot - half, pivot + half, 0.26 * scale, iron);
        } else {
            picture_.props.push_back(
                {ballMesh(), {pivot}, Vec3(0.34 * scale), mark_.value_or(iron), mark_.has_value()});
        }
    }

private:
    void addRod(const Vec3& from, const Vec3& to, double thickness, std::uint32_t color) {
        picture_.props.emplace_back(rodBetween(from, to, thickness, mark_.value_or(color))).isMarker =
            mark_.has_value();
    }

    /// A slack rope hangs in about the parabola that has its length, where its weight and the wind pull it.
    void addRope(const Vec3& from, const Vec3& to, double ropeLength) {
        const double span = distance(from, to);
        const double slack = std::max(0.0, ropeLength - span);
        const double sag = std::max(std::sqrt(3 * span * slack / 8), slack / 2);
        const int segments = slack > 0.01 ? 12 : 1;
        constexpr double thickness = 0.09;
        constexpr double weight = 30; // N/m
        const double drag = thickness * windPressureAt(length(picture_.wind));
        const double flutter = 1 + 0.25 * std::sin(5 * picture_.seconds + from.x + from.z);
        const Vec3 pull =
            directionOr(directionOr(picture_.wind, Vec3(0)) * (drag * flutter) - upward * weight, -upward);
        const auto pointAt = [&](int index) {
            const double share = static_cast<double>(index) / segments;
            return mix(from, to, share) + pull * (4 * sag * share * (1 - share));
        };
        for (int index = 0; index < segments; ++index) {
            addRod(pointAt(index), pointAt(index + 1), thickness, 0xb89c68);
        }
    }

    std::optional<std::uint32_t> mark_;
    Picture& picture_;
};

} // namespace

void addProposedLink(const Link& link, Picture& picture) {
    LinkPainter(marks::fits, picture).add(link, {Pose{link.grip(0)}, Pose{link.grip(1)}});
}

void addLinks(Session& session, bool showsLoads, Picture& picture) {
    const WorldView world = session.world();
    const LinkList& links = session.document().level().links;
    if (world.things == nullptr) {
        links.forEach([&](LinkId id, const Link& link) {
            const bool isSelected = session.document().selection().objects.contains({ObjectRef::Kind::Link, id});
            if (session.document().level().buildings.isShown(holderOf(link)) &&
                (!world.slice || std::min(link.ends[0].y, link.ends[1].y) < *world.slice * cellSize)) {
                LinkPainter(isSelected ? std::optional(marks::selected) : std::nullopt, picture)
                    .add(link, {Pose{link.grip(0)}, Pose{link.grip(1)}});
            }
        });
        return;
    }
    for (std::size_t index = 0; index < world.things->links.size(); ++index) {
        const Rig::Link& rigged = world.things->rig->links[index];
        const auto gripAt = [&](std::size_t end) {
            return drawnPose(world.things->anchors[rigged.grips[end]], world.pieces, session.playback());
        };
        if (const LinkState& state = world.things->links[index]; !state.isSnapped) {
            const std::uint32_t loadColor = marks::load[LoadSurvey::gradeOf(state.force / rigged.constraint.strength)];
            std::vector<Vec3> bends;
            bends.reserve(state.bends.size());
            for (const RopeBend& bend : state.bends) {
                bends.push_back(
                    drawnPose(world.things->anchors[bend.anchor], world.pieces, session.playback()).position);
            }
            LinkPainter(showsLoads ? std::optional(loadColor) : std::nullopt, picture)
                .add(links[rigged.link], {gripAt(0), gripAt(1)}, std::move(bends));
        }
    }
}

} // namespace corbel
