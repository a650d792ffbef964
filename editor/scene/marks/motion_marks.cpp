#include "editor/scene/marks/motion_marks.h"

namespace corbel {
namespace {

void addOnTop(const Vec3& from, const Vec3& to, std::uint32_t color, float width, Picture& picture) {
    picture.lines.push_back({from, to, color, 1, width, true});
}

/// Its arms are this many pixels long in a view 720 high, however far off it is.
void addCross(const Vec3& at, std::uint32_t color, double pixels, bool diagonal, Picture& picture) {
    const double arm = pixels * distance(at, picture.camera.eye) * picture.camera.fieldOfView / 720;
    const Vec3 right = picture.camera.right() * arm;
    const Vec3 up = picture.camera.up() * arm;
    for (const auto& [ink, width] : {std::pair{marks::rim, 4.5F}, {color, 2.0F}}) {
        for (const Vec3& half : {diagonal ? right + up : right, diagonal ? right - up : up}) {
            addOnTop(at - half, at + half, ink, width, picture);
        }
    }
}

void addArrow(const Vec3& from, const Vec3& along, std::uint32_t color, Picture& picture) {
    const double size = length(along);
    if (size < 0.02) {
        return;
    }
    const Vec3 back = along * (-std::min(0.35, 0.3 * size) / size);
    const Vec3 aside = directionOr(cross(along, from - picture.camera.eye), upward) * (0.5 * length(back));
    for (const Vec3& tail : {-along, back + aside, back - aside}) {
        addOnTop(from + along, from + along + tail, color, 2, picture);
    }
}

void addContacts(const Piece& piece, const Vec3& centre, Picture& picture) {
    constexpr double normalLength = 0.5;
    for (const Contact& contact : *piece.contacts) {
        for (const ContactPoint& point : contact.points) {
            if (point.pushed()) {
                const Vec3 at = centre + Vec3(point.armA);
                const Vec3 dot = picture.camera.up() * (0.0025 * distance(at, picture.camera.eye));
                addOnTop(at, at + Vec3(contact.normal) * normalLength, marks::contact, 1.5F, picture);
                addOnTop(at - dot, at + dot, marks::contact, 4, picture);
            }
        }
    }
}

void addPaths(const Playback& playback, std::optional<PieceId> inspected, Picture& picture) {
    constexpr std::size_t maxShown = 20'000;
    const std::size_t end = playback.record().pathsUpTo(playback.state().frame);
    for (std::size_t i = end - std::min(end, maxShown); i < end; ++i) {
        const RunRecord::Stretch& stretch = playback.record().paths[i];
        const bool chosen = stretch.piece == inspected;
        addOnTop(stretch.from, stretch.to, chosen ? marks::selected : marks::path, chosen ? 3 : 1.5F, picture);
    }
}

} // namespace

Pose drawnPose(PieceId id, const Piece& piece, const Playback* playback) {
    if (playback == nullptr || playback->blend() >= 1 || id >= playback->earlierPieces().nextId() ||
        !playback->earlierPieces()[id].shape) {
        return piece.pose;
    }
    const Pose& before = playback->earlierPieces()[id].pose;
    return {mix(before.position, piece.pose.position, playback->blend()),
            slerp(before.rotation, piece.pose.rotation, playback->blend())};
}

void addMotionMarks(Session& session, const MotionOverlays& overlays, Picture& picture) {
    constexpr double arrowSeconds = 0.25;
    if (overlays.has(MotionOverlay::Paths) && session.playback() != nullptr) {
        addPaths(*session.playback(), session.inspection().target().piece, picture);
    }
    if (!overlays.has(MotionOverlay::Contacts) && !overlays.has(MotionOverlay::Velocities) &&
        !overlays.has(MotionOverlay::Centres)) {
        return;
    }
    session.world().pieces.forEach([&](PieceId id, const Piece& piece) {
        const Vec3 centre = drawnPose(id, piece, session.playback()).position;
        if (overlays.has(MotionOverlay::Contacts)) {
            addContacts(piece, centre, picture);
        }
        if (overlays.has(MotionOverlay::Velocities)) {
            addArrow(centre, piece.velocity * arrowSeconds, marks::velocity, picture);
        }
        if (overlays.has(MotionOverlay::Centres)) {
            addCross(centre, marks::aimed, 7, false, picture);
        }
    });
}

void addBrokenMarks(Session& session, Picture& picture) {
    for (const EventIndex index : session.inspection().brokenBlocks()) {
        addCross(session.playback()->state().events[index].at, marks::refused, 4, true, picture);
    }
}

void addInspectedMark(Session& session, Picture& picture) {
    if (const Event* event = session.inspection().event()) {
        addCross(event->at, marks::selected, 9, true, picture);
    } else if (const std::optional<Vec3>& joint = session.inspection().target().joint) {
        addCross(*joint, marks::selected, 12, true, picture);
    } else if (const std::optional<Block> block = session.inspection().block()) {
        Pose grid;
        if (const Piece* piece = session.inspection().piece()) {
            grid =
                piece->shape->gridPoseFor(drawnPose(*session.inspection().target().piece, *piece, session.playback()));
        }
        picture.addOutline(block->bounds(), grid, marks::selected, 1, 2.5F);
    }
}

} // namespace corbel
